import type { Client } from "../client.ts";

export const client: Client = {
  id: "windsurf",
  name: "Windsurf (Devin Desktop)",
  source: "https://docs.windsurf.com/windsurf/cascade/mcp",
  files: ({ home, roaming }) => ({
    user: [
      `${home}/.codeium/windsurf*/mcp_config.json`,
      `${home}/.codeium/mcp_config.json`,
      `${roaming}/devin/mcp_config.json`,
    ],
    skills: [`${home}/.codeium/windsurf/skills`],
  }),
  project: [".devin/mcp_config.json", ".devin/mcp_config.local.json"],
  projectSkills: [".windsurf/skills"],
  copies: [".codeium/**/mcp_config.json", ".windsurf/mcp*.json"],
  variables: ["env-prefix", "file-prefix"],
  switches: ["disabled"],
  toolsOff: "disabledTools",
  precedence: ["local", "project", "user"],
};
