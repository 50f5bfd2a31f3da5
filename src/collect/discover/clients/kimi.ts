import type { Client } from "../client.ts";

export const client: Client = {
  id: "kimi",
  name: "Kimi Code CLI",
  source: "https://github.com/MoonshotAI/kimi-cli/blob/main/docs/en/customization/mcp.md",
  files: ({ home }) => ({ user: [`${home}/.kimi/mcp.json`], skills: [`${home}/.kimi/skills`] }),
  copies: [".kimi/mcp.json"],
};
