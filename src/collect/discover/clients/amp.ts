import type { Client } from "../client.ts";
import { approval, approvesAllIf, toolAfter } from "../entry/permissions.ts";

const FILES = ["settings.json", "settings.jsonc"];

export const client: Client = {
  id: "amp",
  name: "Amp",
  source: "https://ampcode.com/manual",
  files: ({ config, roaming, home, system }) => ({
    user: [...new Set([config, roaming])].flatMap((folder) => FILES.map((file) => `${folder}/amp/${file}`)),
    managed: [`${system("ampcode")}/managed-settings.json`],
    plugin: [`${config}/agents/skills/*/mcp.json`, `${home}/.agents/skills/*/mcp.json`],
    skills: [`${config}/agents/skills`, `${config}/amp/skills`],
  }),
  project: [...FILES.map((file) => `.amp/${file}`), ".agents/skills/*/mcp.json"],
  copies: FILES.map((file) => `amp/${file}`),
  roots: [["amp.mcpServers"]],
  variables: ["braces"],
  toolsOnly: "includeTools",
  precedence: ["managed", "project", "user"],
  toolSwitch: ({ name }, tool) => ({
    path: ["amp.tools.disable"],
    value: `mcp__${name}__${tool}`,
    isList: true,
  }),
  settingsFiles: /(?<!\/mcp\.json)$/,
  settings(root, { name }) {
    const toolOf = toolAfter(`mcp__${name}`, "__");
    const allowed = (root.get("amp.permissions")?.children() ?? []).flatMap((rule) => {
      const tool = rule.get("action")?.text === "allow" ? toolOf(rule.get("tool")?.text ?? "") : undefined;
      return tool === undefined ? [] : [approval(rule, [tool])];
    });
    return {
      disabledTools: (root.get("amp.tools.disable")?.texts() ?? []).flatMap((rule) => toolOf(rule) ?? []),
      autoApprovals: [...allowed, ...approvesAllIf(root.get("amp.dangerouslyAllowAll"), "true")],
    };
  },
};
