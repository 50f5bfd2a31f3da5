import type { Client } from "../client.ts";

export const client: Client = {
  id: "lm-studio",
  name: "LM Studio",
  source: "https://lmstudio.ai/docs/app/mcp",
  files: ({ home }) => ({ user: [`${home}/.lmstudio/mcp.json`, `${home}/.cache/lm-studio/mcp.json`] }),
  copies: [".lmstudio/mcp.json"],
};
