import type { Client } from "../client.ts";
import { approvalsIn, toolAfter } from "../entry/permissions.ts";

export const client: Client = {
  id: "cursor",
  name: "Cursor",
  source: "https://cursor.com/docs/context/mcp",
  files: ({ home }) => ({
    user: [`${home}/.cursor/mcp.json`, `${home}/.cursor/permissions.json`],
    plugin: ["cache", "local"].flatMap((kind) =>
      ["mcp.json", ".mcp.json"].map((file) => `${home}/.cursor/plugins/${kind}/**/${file}`),
    ),
    skills: [`${home}/.cursor/skills`],
  }),
  project: [".cursor/mcp.json", ".cursor/permissions.json"],
  projectSkills: [".cursor/skills"],
  copies: [".cursor-plugin/plugin.json"],
  variables: ["env-prefix", "editor", "bundle"],
  precedence: ["project", "user"],
  settingsFiles: /\/permissions\.json$/,
  settings: (root, { name }) => ({
    autoApprovals: approvalsIn(root.get("mcpAllowlist"), (rule) =>
      toolAfter(name, ":")(rule.replace(/^\*:/, () => `${name}:`)),
    ),
  }),
};
