import type { DeclaredServer } from "../../../../model/declared.ts";
import { folderKey, IGNORES_CASE } from "../../../../platform/paths.ts";
import { repositoryOf } from "../../../../platform/project.ts";
import { matchesWildcard, plainToolName } from "../../../../platform/text/names.ts";
import type { Effect } from "../../client.ts";
import { approvalsIn, approvesAllIf, toolAfter } from "../../entry/permissions.ts";
import type { ConfigValue } from "../../formats/value.ts";
import { isManaged, managedSetting, policyOn } from "./policy.ts";

export const SETTINGS_FILE: RegExp =
  /[\\/](?:(?:managed-)?settings(?:\.local)?|managed-settings\.d[\\/][^\\/]+)\.json$/;
/** Where it exists, Claude Code uses it in place of `.claude.json`. */
export const OLDER_STATE_FILE: RegExp = /[\\/]\.config\.json$/;
const STATE_FILE = /[\\/]\.(?:claude|config)\.json$/;
const EXCLUSIVE_FILE = /[\\/](?:claude-code|ClaudeCode)[\\/]managed-mcp\.json$/;
const SWITCHED_OFF = "switched off in Claude Code's settings";

/** How Claude Code writes a server in the names of its tools: `mcp__SERVER__tool`. */
export function toolPrefixOf({ name, origin }: DeclaredServer): string {
  return `mcp__${plainToolName(origin?.plugin ? `plugin_${origin.plugin.name}_${name}` : name)}`;
}

export function settings(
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
  if (!STATE_FILE.test(file))
    return {
      disabled:
        EXCLUSIVE_FILE.test(file) && server.origin?.scope !== "managed" && "shut out by managed-mcp.json",
    };
  if (!OLDER_STATE_FILE.test(file) && all.some(({ source }) => OLDER_STATE_FILE.test(source.file)))
    return {
      disabled:
        server.origin?.location.file === file && "Claude Code reads its .config.json in place of this file",
    };
  return project === undefined ? {} : ofProjectState(statesOf(root, project), server);
}

/** The state of a repository is kept under its top folder: once for each spelling that it was opened by. */
function statesOf(root: ConfigValue, project: string): ConfigValue[] {
  const folder = folderKey(repositoryOf(project) ?? project);
  if (!IGNORES_CASE) return [root.get("projects", folder) ?? []].flat();
  return (root.get("projects")?.children() ?? []).filter(({ key }) => folderKey(key) === folder);
}

function ofSettings(root: ConfigValue, server: DeclaredServer, all: ConfigValue[]): Effect {
  const prefix = toolPrefixOf(server);
  const ignoresRules = managedSetting(all, "allowManagedPermissionRulesOnly")?.flag;
  const rules = ignoresRules && !isManaged(root) ? undefined : root.get("permissions");
  // What all files settle together is worked out once, with the strongest.
  const together = root === all.at(-1) ? policyOn(server, all) : {};
  const id = server.origin?.plugin?.id;
  const plugin =
    id === undefined ? undefined : all.flatMap((each) => each.get("enabledPlugins", id) ?? []).at(-1);
  const toolsIn = (list: string): string[] =>
    (rules?.get(list)?.texts() ?? []).flatMap((rule) => toolNamedBy(rule, prefix) ?? []);
  return {
    ...together,
    disabled:
      (isDeclined(root, server) && SWITCHED_OFF) ||
      together.disabled ||
      (plugin?.flag === false && "its plugin is switched off"),
    ignoresToolSwitch: ignoresRules,
    disabledTools: toolsIn("deny"),
    askedTools: toolsIn("ask"),
    autoApprovals: [
      ...approvalsIn(rules?.get("allow"), (rule) =>
        rule.startsWith("mcp__") ? toolAfter(prefix, "__")(rule) : undefined,
      ),
      ...approvesAllIf(root.get("permissions", "defaultMode"), "bypassPermissions"),
    ],
  };
}

/** A rule goes by Claude Code's own spelling of a tool, so one with any other character names none. */
function toolNamedBy(rule: string, prefix: string): string | undefined {
  if (/[^\w*-]/.test(rule)) return undefined;
  const [, server = "", tool] = /^(mcp__.*?\*)__(.+)$/.exec(rule) ?? [];
  return matchesWildcard(server, prefix) ? tool : toolAfter(prefix, "__")(rule);
}

/** What `~/.claude.json` keeps for one project. */
function ofProjectState(states: ConfigValue[], server: DeclaredServer): Effect {
  const { name, origin } = server;
  const listed = origin?.plugin ? `plugin:${origin.plugin.name}:${name}` : name;
  const isOff = (state: ConfigValue): boolean =>
    lists(state.get("disabledMcpServers"), listed) || isDeclined(state, server);
  return {
    disabled: states.length > 0 && states.every(isOff) && SWITCHED_OFF,
    autoApprovals: states.flatMap((state) =>
      approvalsIn(state.get("allowedTools"), toolAfter(toolPrefixOf(server), "__")),
    ),
  };
}

function isDeclined(holder: ConfigValue | undefined, { name, origin }: DeclaredServer): boolean {
  return origin?.scope === "project" && lists(holder?.get("disabledMcpjsonServers"), name);
}

function lists(list: ConfigValue | undefined, name: string): boolean {
  return list?.isList === true && list.texts().includes(name);
}
