import type { Client } from "../client.ts";

export const client: Client = {
  id: "mistral-vibe",
  name: "Mistral Vibe",
  source: "https://docs.mistral.ai/vibe/code/cli/mcp-servers",
  files: ({ home }) => ({ user: [`${home}/.vibe/config.toml`], skills: [`${home}/.vibe/skills`] }),
  project: [".vibe/config.toml"],
  projectSkills: [".vibe/skills"],
  roots: [["mcp_servers"]],
  precedence: ["project", "user"],
};
