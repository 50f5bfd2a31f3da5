import type { Client } from "../client.ts";
import { approval, approvesAllIf } from "../entry/permissions.ts";

export const client: Client = {
  id: "zed",
  name: "Zed",
  source: "https://zed.dev/docs/ai/mcp",
  files: ({ roaming, platform }) => ({
    user: [`${roaming}/${platform === "win32" ? "Zed" : "zed"}/settings.json`],
  }),
  project: [".zed/settings.json"],
  copies: ["zed/settings.json", "Zed/settings.json"],
  roots: [["context_servers"]],
  switches: ["enabled"],
  precedence: ["project", "user"],
  toolSwitch: permission("deny"),
  askSwitch: permission("confirm"),
  settings(root, { name }) {
    const permissions = root.get("agent", "tool_permissions");
    const prefix = `mcp:${name}:`;
    const own = (permissions?.get("tools")?.children() ?? []).filter(({ key }) => key.startsWith(prefix));
    const setTo = (mode: string) => own.filter((each) => each.get("default")?.text === mode);
    return {
      disabledTools: setTo("deny").map(({ key }) => key.slice(prefix.length)),
      askedTools: setTo("confirm").map(({ key }) => key.slice(prefix.length)),
      autoApprovals: [
        ...approvesAllIf(root.get("agent", "always_allow_tool_actions"), "true"),
        ...approvesAllIf(permissions?.get("default"), "allow"),
        ...setTo("allow").map((each) => approval(each, [each.key.slice(prefix.length)])),
      ],
    };
  },
};

function permission(value: "deny" | "confirm"): Client["toolSwitch"] {
  return ({ name }, tool) => ({
    path: ["agent", "tool_permissions", "tools", `mcp:${name}:${tool}`, "default"],
    value,
    isList: false,
  });
}
