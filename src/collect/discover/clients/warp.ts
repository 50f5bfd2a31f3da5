import type { Client } from "../client.ts";

export const client: Client = {
  id: "warp",
  name: "Warp",
  source: "https://docs.warp.dev/agents/capabilities/mcp",
  files: ({ home }) => ({ user: [`${home}/.warp/.mcp.json`], skills: [`${home}/.warp/skills`] }),
  project: [".warp/.mcp.json"],
  projectSkills: [".warp/skills"],
};
