import type { Client } from "../client.ts";
import { vscodeUserFolders } from "../editors.ts";
import { approvesAllIf } from "../entry/permissions.ts";

const IN_SETTINGS = [["mcp", "servers"], ["mcp.servers"]];

export const client: Client = {
  id: "vscode",
  name: "VS Code",
  source: "https://code.visualstudio.com/docs/copilot/customization/mcp-servers",
  files: (at) => ({
    user: vscodeUserFolders(at).flatMap((user) => [`${user}/mcp.json`, `${user}/settings.json`]),
    profile: vscodeUserFolders(at).flatMap((user) => [
      `${user}/profiles/*/mcp.json`,
      `${user}/profiles/*/settings.json`,
    ]),
  }),
  project: [
    ".vscode/mcp.json",
    ".vscode/settings.json",
    "*.code-workspace",
    ".devcontainer.json",
    ".devcontainer/**/devcontainer.json",
    ".devcontainer/**/devcontainer-feature.json",
  ],
  copies: ["Code*/User/mcp.json", "Code*/User/settings.json"],
  roots: [
    ["servers"],
    ...[[], ["settings"], ["customizations", "vscode"], ["customizations", "vscode", "settings"]].flatMap(
      (holder) => IN_SETTINGS.map((path) => [...holder, ...path]),
    ),
  ],
  variables: ["env-prefix", "editor"],
  precedence: ["project", "user"],
  settings: (root) => ({
    autoApprovals: approvesAllIf(
      (root.get("settings") ?? root).first("chat.tools.global.autoApprove", "chat.tools.autoApprove"),
      "true",
    ),
  }),
};
