import type { Client } from "../client.ts";
import { approvalsIn, toolAfter } from "../entry/permissions.ts";

export const client: Client = {
  id: "crush",
  name: "Crush",
  source: "https://github.com/charmbracelet/crush#mcps",
  files({ config, env }) {
    const own = env.CRUSH_GLOBAL_CONFIG || `${config}/crush`;
    return { user: [`${own}/crush.json`, `${own}/crushrc`], skills: [`${own}/skills`] };
  },
  project: ["crush.json", ".crush.json", "crushrc", ".crushrc"],
  roots: [["mcp"]],
  variables: ["braces", "dollar", "substitution"],
  switches: ["disabled"],
  toolsOff: "disabled_tools",
  precedence: ["project", "user"],
  settings: (root, { name }) => ({
    autoApprovals: approvalsIn(root.get("permissions", "allowed_tools"), toolAfter(`mcp_${name}`, "_")),
  }),
};
