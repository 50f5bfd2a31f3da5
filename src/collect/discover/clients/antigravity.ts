import type { Client } from "../client.ts";

export const client: Client = {
  id: "antigravity",
  name: "Antigravity",
  source: "https://antigravity.google/docs/mcp",
  files: ({ home }) => ({
    user: [`${home}/.gemini/config/mcp_config.json`, `${home}/.gemini/antigravity*/mcp_config.json`],
    plugin: [`${home}/.gemini/config/plugins/*/mcp_config.json`],
    skills: [`${home}/.gemini/config/skills`, `${home}/.gemini/antigravity/skills`],
  }),
  project: [".agents/mcp_config.json", ".agent/mcp_config.json"],
  projectSkills: [".agent/skills"],
  copies: [".gemini/*/mcp_config.json", ".antigravity*/mcp_config.json"],
  switches: ["disabled"],
  toolsOff: "disabledTools",
};
