import { join } from "node:path";
import type { DeclaredServer } from "../../../model/declared.ts";
import { isInside } from "../../../platform/paths.ts";
import type { Client, Effect } from "../client.ts";
import { entriesIn } from "../entry/entries.ts";
import { approvalsIn, approvesAllIf, toolAfter } from "../entry/permissions.ts";
import type { ConfigValue } from "../formats/value.ts";
import type { Folders } from "../host.ts";

const SWITCHED_OFF = "switched off in Claude Code's settings";
const STATE_FILE = /[\\/]\.claude\.json$/;
const SETTINGS_FILE = /[\\/](?:managed-)?settings(?:\.local)?\.json$/;
/** Files in which Claude Code would not look for `projects`. */
const WITHOUT_PROJECTS = /(?:[\\/](?:\.mcp|plugin|settings(?:\.local)?)\.json|\.md)$/;

export const client: Client = {
  id: "claude-code",
  name: "Claude Code",
  source: "https://code.claude.com/docs/en/mcp",
  files(at) {
    const own = claudeFolder(at);
    const managed =
      at.platform === "win32" ? `${at.programFiles}/ClaudeCode` : at.system("claude-code", "ClaudeCode");
    return {
      user: [
        `${at.env.CLAUDE_CONFIG_DIR || at.home}/.claude.json`,
        `${own}/settings.json`,
        `${own}/agents/**/*.md`,
        `${own}/plugins/installed_plugins.json`,
      ],
      managed: [`${managed}/managed-mcp.json`, `${managed}/managed-settings.json`],
      plugin: [`${own}/plugins/cache/**`, `${own}/skills/*`].flatMap((plugin) => [
        `${plugin}/.mcp.json`,
        `${plugin}/.claude-plugin/plugin.json`,
      ]),
      skills: [`${own}/skills`],
      pluginSkills: [`${own}/plugins/cache/*/*/*/skills`],
    };
  },
  project: [".mcp.json", ".claude/settings.json", ".claude/settings.local.json", ".claude/agents/**/*.md"],
  projectSkills: [".claude/skills"],
  copies: [
    ".claude.json",
    ".claude-plugin/plugin.json",
    ".claude-plugin/marketplace.json",
    "managed-mcp.json",
  ],
  entries: (root, atRoots) => [
    ...atRoots,
    ...(root.get("plugins")?.children() ?? []).flatMap((plugin) => {
      const servers = plugin.get("mcpServers");
      return servers ? entriesIn(servers) : [];
    }),
    ...(root.get("projects")?.children() ?? []).flatMap((project) => {
      const servers = project.get("mcpServers");
      const folder = WITHOUT_PROJECTS.test(root.source.file) ? undefined : project.key;
      return servers ? entriesIn(servers).map((entry) => ({ ...entry, project: folder })) : [];
    }),
  ],
  variables: ["braces", "bundle"],
  precedence: ["managed", "local", "project", "user"],
  toolSwitch: (server, tool) => ({
    file: settingsFileOf(server),
    path: ["permissions", "deny"],
    value: `${toolPrefixOf(server)}__${tool}`,
    isList: true,
  }),
  settingsFiles: /\/(?:\.claude|(?:managed-)?settings(?:\.local)?|managed-mcp|installed_plugins)\.json$/,
  settings,
};

export function claudeFolder({ env, home }: Folders): string {
  return env.CLAUDE_CONFIG_DIR || `${home}/.claude`;
}

/** How Claude Code writes a server in the names of its tools: `mcp__SERVER__tool`. */
export function toolPrefixOf(server: DeclaredServer): string {
  const plugin = pluginOf(server)?.name;
  return `mcp__${(plugin ? `plugin_${plugin}_${server.name}` : server.name).replace(/[^\w-]/g, "_")}`;
}

function pluginOf({ origin }: DeclaredServer): { name: string; id: string } | undefined {
  const [, market, name] =
    /[\\/]plugins[\\/]cache[\\/]([^\\/]+)[\\/]([^\\/]+)/.exec(origin?.location.file ?? "") ?? [];
  return name ? { name, id: `${name}@${market}` } : undefined;
}

function settingsFileOf({ origin }: DeclaredServer): string {
  if (origin?.project)
    return join(
      origin.project,
      ".claude",
      origin.scope === "local" ? "settings.local.json" : "settings.json",
    );
  const file = origin?.location.file ?? "";
  const plugins = file.search(/[\\/]plugins[\\/]cache[\\/]/);
  if (plugins >= 0) return join(file.slice(0, plugins), "settings.json");
  const moved = process.env.CLAUDE_CONFIG_DIR;
  return moved && isInside(moved, file)
    ? join(moved, "settings.json")
    : join(file, "../.claude/settings.json");
}

function settings(
  root: ConfigValue,
  server: DeclaredServer,
  project: string | undefined,
  all: ConfigValue[],
): Effect {
  const { file } = root.source;
  if (SETTINGS_FILE.test(file))
    return ofSettings(
      root,
      server,
      all.filter(({ source }) => SETTINGS_FILE.test(source.file)),
    );
  if (STATE_FILE.test(file))
    return ofProjectState(project === undefined ? undefined : root.get("projects", project), server);
  if (file.endsWith("installed_plugins.json"))
    return { disabled: isStale(root, server) && "an old version in the plugin cache" };
  const isExclusive = /[\\/](?:claude-code|ClaudeCode)[\\/]managed-mcp\.json$/.test(file);
  return { disabled: isExclusive && server.origin?.location.file !== file && "shut out by managed-mcp.json" };
}

function ofSettings(root: ConfigValue, server: DeclaredServer, all: ConfigValue[]): Effect {
  const toolOf = toolAfter(toolPrefixOf(server), "__");
  return {
    disabled: whyOff(root, server, all),
    disabledTools: (root.get("permissions", "deny")?.texts() ?? []).flatMap((rule) => toolOf(rule) ?? []),
    autoApprovals: [
      ...approvalsIn(root.get("permissions", "allow"), (rule) =>
        rule.startsWith("mcp__") ? toolOf(rule) : undefined,
      ),
      ...approvesAllIf(root.get("permissions", "defaultMode"), "bypassPermissions"),
    ],
  };
}

/** What `~/.claude.json` keeps for one project. */
function ofProjectState(state: ConfigValue | undefined, server: DeclaredServer): Effect {
  const isOff = names(state?.get("disabledMcpServers"), server) || isDeclined(state, server);
  return {
    disabled: isOff && SWITCHED_OFF,
    autoApprovals: approvalsIn(state?.get("allowedTools"), toolAfter(toolPrefixOf(server), "__")),
  };
}

function whyOff(root: ConfigValue, server: DeclaredServer, all: ConfigValue[]): string | false {
  if (isDeclined(root, server)) return SWITCHED_OFF;
  // The lists of all settings files are merged. Rules that go by command or address are not evaluated, so
  // a list with any of them rules nothing out.
  const allowLists = all.flatMap((each) => each.get("allowedMcpServers") ?? []);
  const rulesOut = (list: ConfigValue) =>
    list.isList && list.children().every((rule) => rule.get("serverName")) && !names(list, server);
  const denied = root.get("deniedMcpServers")?.children() ?? [];
  if (
    denied.some((rule) => rule.get("serverName")?.text === server.name) ||
    (allowLists.length > 0 && allowLists.every(rulesOut))
  )
    return "not allowed by Claude Code's policy";
  const id = pluginOf(server)?.id;
  const strongest =
    id === undefined ? undefined : all.flatMap((each) => each.get("enabledPlugins", id) ?? []).at(-1);
  return strongest?.flag === false && "its plugin is switched off";
}

function isDeclined(holder: ConfigValue | undefined, server: DeclaredServer): boolean {
  return server.origin?.scope === "project" && names(holder?.get("disabledMcpjsonServers"), server);
}

function names(list: ConfigValue | undefined, { name }: DeclaredServer): boolean {
  return (list?.isList ? list.children() : []).some((each) => (each.get("serverName") ?? each).text === name);
}

function isStale(installed: ConfigValue, server: DeclaredServer): boolean {
  const installs = installed.get("plugins", pluginOf(server)?.id ?? "");
  const folders = (installs?.isList ? installs.children() : [installs]).flatMap(
    (each) => each?.get("installPath")?.text ?? [],
  );
  return (
    folders.length > 0 && !folders.some((folder) => isInside(folder, server.origin?.location.file ?? ""))
  );
}
