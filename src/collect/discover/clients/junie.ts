import type { Client } from "../client.ts";

export const client: Client = {
  id: "junie",
  name: "JetBrains Junie",
  source: "https://junie.jetbrains.com/docs/junie-cli-mcp-configuration.html",
  files: ({ home }) => ({ user: [`${home}/.junie/mcp/mcp.json`], skills: [`${home}/.junie/skills`] }),
  project: [".junie/mcp/mcp.json"],
  projectSkills: [".junie/skills"],
};
