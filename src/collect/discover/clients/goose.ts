import type { Client } from "../client.ts";
import { approvesAllIf } from "../entry/permissions.ts";

import type { ConfigValue } from "../formats/value.ts";
import type { Folders } from "../host.ts";

export const client: Client = {
  id: "goose",
  name: "Goose",
  source: "https://block.github.io/goose/docs/guides/config-files",
  files: (at) => ({
    user: [`${gooseFolder(at)}/config.yaml`],
    plugin: [`${at.home}/.agents/plugins/*/.mcp.json`],
    skills: [`${gooseFolder(at)}/skills`],
  }),
  project: [".agents/plugins/*/.mcp.json"],
  projectSkills: [".goose/skills"],
  copies: ["goose/config.yaml", "goose/config/config.yaml"],
  roots: [["extensions"]],
  entries: (_root, atRoots) => atRoots.filter(({ value }) => !isBuiltIn(value)),
  namesVariables: { env: "env_keys" },
  switches: ([root]) => (root === "extensions" ? ["enabled"] : []),
  toolsOnly: "available_tools",
  settingsFiles: /(?<!\/\.mcp\.json)$/,
  settings: (root) => ({ autoApprovals: approvesAllIf(root.get("GOOSE_MODE"), "auto") }),
};

export function gooseFolder({ env, platform, roaming }: Folders): string {
  if (env.GOOSE_PATH_ROOT) return `${env.GOOSE_PATH_ROOT}/config`;
  return platform === "win32" ? `${roaming}/Block/goose/config` : `${roaming}/goose`;
}

/** These run inside Goose and are no MCP servers. */
export function isBuiltIn(extension: ConfigValue): boolean {
  return ["builtin", "platform", "frontend", "inline_python"].includes(extension.get("type")?.text ?? "");
}
