import type { Client } from "../client.ts";
import { extensionStorage } from "../editors.ts";
import { client as opencode } from "./opencode.ts";

const FILES = ["kilo.json", "kilo.jsonc"];

/** Newer versions use OpenCode's format, older ones that of Roo Code. */
export const client: Client = {
  ...opencode,
  id: "kilo-code",
  name: "Kilo Code",
  source: "https://kilo.ai/docs/automate/mcp/using-in-kilo-code",
  files: (at) => ({
    user: [
      ...FILES.map((file) => `${at.config}/kilo/${file}`),
      `${at.home}/.kilocode/cli/global/settings/mcp_settings.json`,
      ...extensionStorage(at, "kilocode.kilo-code/settings/mcp_settings.json"),
    ],
    skills: [`${at.home}/.kilo/skills`, `${at.home}/.kilocode/skills`],
  }),
  inlineVariable: undefined,
  project: [...FILES, ...FILES.map((file) => `.kilo/${file}`), ".kilocode/mcp.json"],
  projectSkills: [".kilo/skills", ".kilocode/skills"],
  copies: ["kilocode.kilo-code/settings/*.json"],
  roots: [["mcp"], ["mcpServers"]],
  older: {
    root: "mcpServers",
    variables: ["env-prefix", "editor"],
    switches: ["disabled"],
    toolsOff: "disabledTools",
    toolSwitch: undefined,
  },
};
