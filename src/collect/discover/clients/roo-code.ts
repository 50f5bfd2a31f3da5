import type { Client } from "../client.ts";
import { extensionStorage } from "../editors.ts";

export const client: Client = {
  id: "roo-code",
  name: "Roo Code",
  source: "https://docs.roocode.com/features/mcp/using-mcp-in-roo",
  files: (at) => ({
    user: extensionStorage(at, "rooveterinaryinc.roo-cline/settings/mcp_settings.json"),
    skills: [`${at.home}/.roo/skills`],
  }),
  project: [".roo/mcp.json"],
  projectSkills: [".roo/skills"],
  copies: ["rooveterinaryinc.roo-cline/settings/*.json"],
  variables: ["env-prefix", "editor"],
  switches: ["disabled"],
  toolsOff: "disabledTools",
  precedence: ["project", "user"],
};
