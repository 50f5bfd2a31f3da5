import type { Client } from "../client.ts";
import { extensionStorage } from "../editors.ts";

export const client: Client = {
  id: "cline",
  name: "Cline",
  source: "https://docs.cline.bot/mcp/configuring-mcp-servers",
  files: (at) => ({
    user: [
      at.env.CLINE_MCP_SETTINGS_PATH,
      `${at.env.CLINE_DATA_DIR || `${at.home}/.cline/data`}/settings/cline_mcp_settings.json`,
      ...extensionStorage(at, "saoudrizwan.claude-dev/settings/cline_mcp_settings.json"),
    ],
    skills: [`${at.home}/.cline/skills`],
  }),
  projectSkills: [".cline/skills"],
  copies: ["cline_mcp_settings.json"],
  variables: ["env-prefix"],
  switches: ["disabled"],
};
