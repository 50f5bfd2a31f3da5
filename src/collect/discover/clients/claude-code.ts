import { dirname, join } from "node:path";
import type { DeclaredServer } from "../../../model/declared.ts";
import { foldersAbove, isInside } from "../../../platform/paths.ts";
import { repositoryOf } from "../../../platform/project.ts";
import { plainToolName } from "../../../platform/text/names.ts";
import type { Client, Entry } from "../client.ts";
import { entriesIn } from "../entry/entries.ts";
import { pairsOf } from "../entry/fields.ts";
import type { ConfigValue } from "../formats/value.ts";
import { currentHost } from "../host.ts";
import { readSideJson } from "../side-files.ts";
import { claudeFolder, listedEntries, pluginFiles, pluginOf } from "./claude-code/plugins.ts";
import { isManaged } from "./claude-code/policy.ts";
import { OLDER_STATE_FILE, SETTINGS_FILE, settings, toolPrefixOf } from "./claude-code/settings.ts";

export { claudeFolder, toolPrefixOf };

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
        `${own}/.config.json`,
        `${own}/settings.json`,
        `${own}/agents/**/*.md`,
        `${own}/plugins/installed_plugins.json`,
      ],
      managed: [
        `${managed}/managed-mcp.json`,
        `${managed}/managed-settings.json`,
        `${managed}/managed-settings.d/*.json`,
      ],
      plugin: [`${own}/plugins/cache/**`, `${own}/skills/*`].flatMap((plugin) => [
        `${plugin}/.mcp.json`,
        `${plugin}/.claude-plugin/plugin.json`,
      ]),
      skills: [`${own}/skills`],
      pluginSkills: [`${own}/plugins/cache/*/*/*/skills`],
    };
  },
  installedFiles: pluginFiles,
  pluginOf,
  filesAbove: (project) => [
    ...foldersAbove(project).map((folder) => join(folder, ".mcp.json")),
    join(repositoryOf(project) ?? project, ".claude/settings.local.json"),
  ],
  project: [".mcp.json", ".claude/settings.json", ".claude/settings.local.json", ".claude/agents/**/*.md"],
  projectSkills: [".claude/skills"],
  copies: [
    ".claude.json",
    ".claude-plugin/plugin.json",
    ".claude-plugin/marketplace.json",
    "managed-mcp.json",
  ],
  entries: (root, atRoots, host) => [
    ...(SETTINGS_FILE.test(root.source.file)
      ? atRoots.map((entry) => ({ ...entry, disabled: "Claude Code loads no servers from its settings" }))
      : atRoots),
    ...managedEntries(root),
    ...listedEntries(root, host),
    ...(root.get("projects")?.children() ?? []).flatMap((project) => {
      const servers = project.get("mcpServers");
      const folder = WITHOUT_PROJECTS.test(root.source.file) ? undefined : project.key;
      return servers ? entriesIn(servers).map((entry) => ({ ...entry, project: folder })) : [];
    }),
  ],
  variables: ["braces", "bundle"],
  environment(host) {
    const added = pairsOf(readSideJson(`${claudeFolder(host)}/settings.json`)?.get("env"));
    return { ...host.env, ...Object.fromEntries(added.map(({ name, text }) => [name, text])) };
  },
  switches: [],
  toolNames: "plain",
  precedence: ["managed", "local", "project", "user"],
  toolSwitch: permissionRule("deny"),
  askSwitch: permissionRule("ask"),
  settingsFiles:
    /\/(?:\.claude|\.config|(?:managed-)?settings(?:\.local)?|managed-settings\.d\/[^/]+|managed-mcp)\.json$/,
  settings,
};

/** `managedMcpServers` counts in an administrator's settings alone, and for HTTPS addresses alone. */
function managedEntries(root: ConfigValue): Entry[] {
  const servers = isManaged(root) && root.get("managedMcpServers");
  return (servers ? entriesIn(servers) : []).map((entry) => ({
    ...entry,
    disabled: /^https:/i.test(entry.value.get("url")?.text ?? "")
      ? undefined
      : "managedMcpServers takes only https addresses",
  }));
}

function permissionRule(list: "deny" | "ask"): Client["toolSwitch"] {
  return (server, tool) => ({
    file: settingsFileOf(server),
    path: ["permissions", list],
    value: `${toolPrefixOf(server)}__${plainToolName(tool)}`,
    isList: true,
  });
}

function settingsFileOf({ origin }: DeclaredServer): string {
  if (origin?.project)
    return join(
      origin.project,
      ".claude",
      origin.scope === "local" ? "settings.local.json" : "settings.json",
    );
  const file = origin?.location.file ?? "";
  const own = claudeFolder(currentHost());
  if (OLDER_STATE_FILE.test(file)) return join(dirname(file), "settings.json");
  if (file.endsWith(".claude.json") && !isInside(own, file)) return join(file, "../.claude/settings.json");
  return join(/^(.*)[\\/]plugins[\\/]cache[\\/]/.exec(file)?.[1] ?? own, "settings.json");
}
