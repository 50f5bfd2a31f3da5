import { commandsIn, writtenOf } from "../hooks.ts";
import { HOOKS_FILE, pluginContents } from "../plugins.ts";
import { holds, instructs, rules, rulesOf, switches, type ToolNames } from "../settings.ts";
import {
  type AgentClient,
  COMMAND,
  type Content,
  INSTRUCTIONS,
  type Meaning,
  type Places,
  SUBAGENT,
  under,
} from "../table.ts";

// Source: https://cursor.com/docs (hooks, reference/plugins, agent/security/run-modes, cli/reference/permissions)

const TOOLS: ToolNames = { shell: /^Shell$/, read: /^Read$/, write: /^Write$/, web: /^WebFetch$/ };

const CLI: Content = {
  keys: {
    "permissions.allow": rules("allow", TOOLS, true),
    "permissions.deny": rules("deny", TOOLS, true),
    approvalMode: switches({ unrestricted: "approvals-off" }),
  },
};

const terminalAllowlist: Meaning = (list) =>
  rulesOf(
    list.key,
    list.place.location,
    list.children().map((item) => {
      const prefix = item.text?.replace(/[:\s]*\*$/, "");
      return {
        ...writtenOf(item),
        decision: "allow",
        tool: "shell",
        pattern: prefix ? `${prefix} *` : undefined,
      };
    }),
  );

/** A list of commands, or the path of a script. */
const worktreeSetup: Meaning = (value) =>
  value.key.startsWith("setup-worktree")
    ? (value.isList ? value.children() : [value]).flatMap((each) =>
        commandsIn(each, { name: value.key, trigger: "session" }),
      )
    : [];

const TEXTS: Places = {
  "rules/**/*.mdc": INSTRUCTIONS,
  "rules/**/*.md": INSTRUCTIONS,
  "commands/**/*.md": COMMAND,
  "agents/**/*.md": SUBAGENT,
};
const OWN: Places = {
  ...TEXTS,
  "hooks.json": HOOKS_FILE,
  "permissions.json": { keys: { terminalAllowlist, "autoRun.allow_instructions": instructs } },
  "sandbox.json": {
    keys: {
      type: switches({ insecure_none: "sandbox-off" }),
      "networkPolicy.default": switches({ allow: "network-open" }),
      "networkPolicy.allow": switches({ "*": "network-open" }),
      additionalReadwritePaths: holds("folders"),
      additionalReadonlyPaths: holds("folders"),
    },
  },
};
const { manifest, marketplace } = pluginContents(
  { ...TEXTS, "hooks/hooks.json": HOOKS_FILE },
  { command: COMMAND, subagent: SUBAGENT },
);

export const client: AgentClient = {
  id: "cursor",
  machine: ({ home, system }) => ({
    user: under(`${home}/.cursor`, { ...OWN, "cli-config.json": CLI }),
    managed: { [`${system("cursor", "Cursor", "Cursor")}/hooks.json`]: HOOKS_FILE },
    plugin: under(`${home}/.cursor/plugins`, {
      "**/.cursor-plugin/plugin.json": manifest,
      "local/*/plugin.json": { ...manifest, root: "." },
    }),
  }),
  project: {
    ...under(".cursor", { ...OWN, "cli.json": CLI, "worktrees.json": { keys: { "*": worktreeSetup } } }),
    ".cursorrules": INSTRUCTIONS,
    ".cursor-plugin/plugin.json": manifest,
    "plugin.json": { ...manifest, root: ".", beside: ["rules", "skills", "agents", "commands", "mcp.json"] },
    ".cursor-plugin/marketplace.json": marketplace,
  },
};
