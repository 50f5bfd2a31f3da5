import { join } from "node:path";
import type { DeclaredServer } from "../../../model/declared.ts";
import { isInside } from "../../../platform/paths.ts";
import type { Client, Effect } from "../client.ts";
import { entriesIn } from "../entry/entries.ts";
import { approvalsIn, approvesAllIf, toolAfter } from "../entry/permissions.ts";
import type { ConfigValue } from "../formats/value.ts";
import type { Folders } from "../host.ts";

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
      return servers ? entriesIn(servers).map((entry) => ({ ...entry, project: project.key })) : [];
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

function settings(root: ConfigValue, server: DeclaredServer, project: string | undefined): Effect {
  const toolOf = toolAfter(toolPrefixOf(server), "__");
  const ofProject = project === undefined ? undefined : root.get("projects", project);
  const denied = (root.get("permissions", "deny")?.texts() ?? []).flatMap((rule) => toolOf(rule) ?? []);
  return {
    disabled: whyOff(root, server) || (ofProject && whyOff(ofProject, server)),
    disabledTools: denied,
    autoApprovals: [
      ...approvalsIn(root.get("permissions", "allow"), (rule) =>
        rule.startsWith("mcp__") ? toolOf(rule) : undefined,
      ),
      ...approvalsIn(ofProject?.get("allowedTools"), toolOf),
      ...approvesAllIf(root.get("permissions", "defaultMode"), "bypassPermissions"),
    ],
  };
}

function whyOff(settings: ConfigValue, server: DeclaredServer): string | false {
  const { name, origin } = server;
  const lists = (key: string) =>
    settings
      .get(key)
      ?.children()
      .some((each) => (each.get("serverName") ?? each).text === name);
  if (lists("disabledMcpServers") || (origin?.scope === "project" && lists("disabledMcpjsonServers"))) {
    return "switched off in Claude Code's settings";
  }
  // Rules that go by command or address are not evaluated, so a list with any of them rules nothing out.
  const isByName = settings
    .get("allowedMcpServers")
    ?.children()
    .every((rule) => rule.get("serverName"));
  if (lists("deniedMcpServers") || (isByName && !lists("allowedMcpServers")))
    return "not allowed by Claude Code's policy";
  const isExclusive =
    settings.path.length === 0 &&
    /[\\/](?:claude-code|ClaudeCode)[\\/]managed-mcp\.json$/.test(settings.source.file);
  if (isExclusive && origin?.location.file !== settings.source.file) return "shut out by managed-mcp.json";
  return whyPluginIsOff(settings, server);
}

function whyPluginIsOff(settings: ConfigValue, server: DeclaredServer): string | false {
  const id = pluginOf(server)?.id;
  if (id === undefined) return false;
  if (settings.get("enabledPlugins", id)?.flag === false) return "its plugin is switched off";
  const installs = settings.get("plugins", id);
  const folders = (installs?.isList ? installs.children() : [installs]).flatMap(
    (each) => each?.get("installPath")?.text ?? [],
  );
  const isStale =
    folders.length > 0 && !folders.some((folder) => isInside(folder, server.origin?.location.file ?? ""));
  return isStale && "an old version in the plugin cache";
}
