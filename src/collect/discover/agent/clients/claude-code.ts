import { claudeFolder } from "../../clients/claude-code.ts";
import { hooks, runs } from "../hooks.ts";
import { HOOKS_FILE, PROGRAMS_FILE, pluginContents, pluginOf } from "../plugins.ts";
import { conditional, holds, rules, switches, type ToolNames, variables } from "../settings.ts";
import {
  type AgentClient,
  type Content,
  INSTRUCTIONS,
  type Keys,
  type Places,
  SCRIPT,
  under,
} from "../table.ts";

// Source: https://code.claude.com/docs (hooks, permissions, settings-reference, plugins-reference, memory)

const TOOLS: ToolNames = {
  shell: /^(?:Bash|PowerShell)$/,
  read: /^Read$/,
  write: /^(?:Edit|Write)$/,
  web: /^WebFetch$/,
};
const mode = switches({ bypassPermissions: "approvals-off", acceptEdits: "edits-approved" });
const credentials = runs("open", "credentials");

export const SETTINGS: Content = {
  keys: {
    hooks,
    apiKeyHelper: credentials,
    awsAuthRefresh: credentials,
    awsCredentialExport: credentials,
    gcpAuthRefresh: credentials,
    otelHeadersHelper: credentials,
    proxyAuthHelper: credentials,
    statusLine: runs("open"),
    subagentStatusLine: runs("session"),
    fileSuggestion: runs("session"),
    env: variables,
    "permissions.allow": rules("allow", TOOLS),
    "permissions.ask": rules("ask", TOOLS),
    "permissions.deny": rules("deny", TOOLS),
    "permissions.defaultMode": mode,
    "permissions.disableBypassPermissionsMode": switches({ disable: "bypass-forbidden" }),
    "permissions.additionalDirectories": holds("folders"),
    additionalDirectories: holds("folders"),
    enableAllProjectMcpServers: switches({ true: "trusts-projects" }),
    enabledMcpjsonServers: switches({}),
    disableAllHooks: switches({ true: "hooks-off" }),
    "sandbox.enabled": switches({ false: "sandbox-widened" }),
    "sandbox.excludedCommands": switches({
      "*": "sandbox-widened",
      bash: "sandbox-widened",
      sh: "sandbox-widened",
    }),
    "sandbox.network.allowedDomains": switches({ "*": "sandbox-widened" }),
    "sandbox.network.allowAllUnixSockets": switches({ true: "sandbox-widened" }),
    "sandbox.filesystem.allowWrite": holds("folders"),
    "extraKnownMarketplaces.*": (entry) => [
      { ...pluginOf(entry, entry.key, "marketplace"), isRequested: true },
    ],
    "enabledPlugins.*": (entry) => [
      { ...pluginOf(entry, entry.key, "plugin"), isRequested: true, isOff: entry.flag === false },
    ],
  },
};

const FRONT_MATTER: Keys = {
  hooks: (value) => hooks(value).map((each) => (each.kind === "hook" ? { ...each, trigger: "use" } : each)),
  permissionMode: conditional(mode),
  "allowed-tools": conditional(rules("allow", TOOLS)),
};
/** What a skill's `SKILL.md` can do besides instructing. */
export const SKILL: Content = { keys: FRONT_MATTER, shellLines: /```!([\s\S]+?)```|(?<!\S)!`([^`]+)`/g };
const command: Content = { ...SKILL, role: "command" };
const subagent: Content = { role: "subagent", keys: FRONT_MATTER };

const TEXTS: Places = {
  "agents/**/*.md": subagent,
  "commands/**/*.md": command,
  "output-styles/*.md": INSTRUCTIONS,
};
const OWN: Places = {
  ...TEXTS,
  "settings.json": SETTINGS,
  "CLAUDE.md": INSTRUCTIONS,
  "rules/**/*.md": INSTRUCTIONS,
};
const { folder, manifest, marketplace } = pluginContents(
  {
    ...TEXTS,
    "hooks/hooks.json": HOOKS_FILE,
    "settings.json": SETTINGS,
    ".lsp.json": PROGRAMS_FILE,
    "monitors/monitors.json": PROGRAMS_FILE,
    "bin/*": SCRIPT,
    "workflows/*.js": SCRIPT,
  },
  { command, subagent },
);

export const client: AgentClient = {
  id: "claude-code",
  machine(at) {
    const own = claudeFolder(at);
    const managed =
      at.platform === "win32" ? `${at.programFiles}/ClaudeCode` : at.system("claude-code", "ClaudeCode");
    return {
      user: under(own, OWN),
      managed: under(managed, {
        "managed-settings.json": SETTINGS,
        "managed-settings.d/*.json": SETTINGS,
        "CLAUDE.md": INSTRUCTIONS,
      }),
      plugin: under(own, {
        "plugins/cache/*/*/*/.claude-plugin/plugin.json": manifest,
        "plugins/cache/*/*/*": folder,
        "skills/*/.claude-plugin/plugin.json": manifest,
      }),
    };
  },
  project: {
    ...under(".claude", { ...OWN, "settings.local.json": SETTINGS }),
    "CLAUDE.md": INSTRUCTIONS,
    "CLAUDE.local.md": INSTRUCTIONS,
    ".claude-plugin/plugin.json": manifest,
    ".claude-plugin/marketplace.json": marketplace,
  },
};
