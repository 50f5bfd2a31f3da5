import type { Client } from "../client.ts";

export const client: Client = {
  id: "factory",
  name: "Factory Droid",
  source: "https://github.com/Factory-AI/factory/blob/main/docs/cli/configuration/mcp.mdx",
  files: ({ home, app }) => ({
    user: [`${home}/.factory/mcp.json`, `${app}/Factory Bridge/mcp.json`],
    skills: [`${home}/.factory/skills`],
  }),
  project: [".factory/mcp.json"],
  projectSkills: [".factory/skills"],
  switches: ["disabled"],
};
