import type { DeclaredServer } from "../../../../model/declared.ts";
import { matchesWildcard } from "../../../../platform/text/names.ts";
import type { Effect } from "../../client.ts";
import { startedCommandOf } from "../../declare.ts";
import type { ConfigValue } from "../../formats/value.ts";

export const MANAGED_SETTINGS: RegExp = /[\\/]managed-settings(?:\.d[\\/][^\\/]+)?\.json$/;
const NOT_ALLOWED = "not allowed by Claude Code's policy";

/** What the administrator's files say for `key`. `all` are the settings files, weakest first. */
export function managedSetting(all: readonly ConfigValue[], key: string): ConfigValue | undefined {
  return all
    .filter(isManaged)
    .flatMap((root) => root.get(key) ?? [])
    .at(-1);
}

export function isManaged({ source }: ConfigValue): boolean {
  return MANAGED_SETTINGS.test(source.file);
}

/** https://code.claude.com/docs/en/managed-mcp. The lists of all files are merged. A doubt leaves the server live. */
export function policyOn(server: DeclaredServer, all: readonly ConfigValue[]): Effect {
  const listsIn = (roots: readonly ConfigValue[], key: string) =>
    roots.flatMap((root) => root.get(key) ?? []).filter(({ isList }) => isList);
  const isManagedOnly = managedSetting(all, "allowManagedMcpServersOnly")?.flag;
  const allowLists =
    server.origin?.scope === "managed"
      ? []
      : listsIn(isManagedOnly ? all.filter(isManaged) : all, "allowedMcpServers");
  const allowed = allowLists.flatMap((list) => list.children());
  const denied = listsIn(all, "deniedMcpServers").flatMap((list) => list.children());
  // Once the list has a rule by command or address, a name no longer admits a server of that kind.
  const byLaunch = allowed.filter((rule) =>
    rule.get(server.transport === "stdio" ? "serverCommand" : "serverUrl"),
  );
  const isAllowed =
    allowLists.length === 0 ||
    (byLaunch.length > 0 ? byLaunch : allowed).some((rule) => matches(rule, server) !== false);
  const isNamedByCommand = [...allowed, ...denied].some(
    (rule) => rule.get("serverCommand") && matches(rule, server) !== false,
  );
  return {
    disabled:
      (!isAllowed || denied.some((rule) => matches(rule, server)) || isLockedOut(server, all)) && NOT_ALLOWED,
    fixedLaunch: isNamedByCommand && "Claude Code's policy names its command",
  };
}

function isLockedOut({ origin }: DeclaredServer, all: readonly ConfigValue[]): boolean {
  const locked = managedSetting(all, "strictPluginOnlyCustomization");
  const isUsers =
    origin?.scope !== "managed" &&
    (origin?.scope !== "plugin" || origin.plugin?.id.endsWith("@skills-dir") === true);
  return isUsers && (locked?.flag ?? locked?.texts().includes("mcp") ?? false);
}

/** Undefined when that depends on the client's environment. */
function matches(rule: ConfigValue, server: DeclaredServer): boolean | undefined {
  const [command, url] = [rule.get("serverCommand")?.texts(), rule.get("serverUrl")?.text];
  if (!command && url === undefined) return rule.get("serverName")?.text === server.name;
  const words = startedCommandOf(server);
  const address = words ? undefined : server.endpoint?.transport !== "stdio" && server.endpoint?.url;
  if (command ? !words : !address) return false;
  if (server.unresolved.some(({ field }) => field !== "env" && field !== "header")) return undefined;
  if ((command ?? [url]).some((text) => text?.includes("${"))) return undefined;
  return command ? JSON.stringify(command) === JSON.stringify(words) : matchesUrl(url ?? "", address || "");
}

/** The host's letter case does not count, and a pattern without a path fits every path. */
function matchesUrl(pattern: string, url: string): boolean {
  const [wanted, found] = [pattern, url].map((text) => /^(.*?:\/\/[^/?#]*)?(.*)$/s.exec(text) ?? []);
  if (!wanted?.[1]) return matchesWildcard(pattern, url);
  const originOf = (text = "") => text.toLowerCase().replace(/\.(?=(?::[\d*]+)?$)/, "");
  const [origin, actual] = [originOf(wanted[1]), originOf(found?.[1])];
  const withPort = origin.endsWith(":*") && !/:\d+$/.test(actual) ? `${actual}:` : actual;
  return matchesWildcard(origin, withPort) && matchesWildcard(wanted[2] || "*", found?.[2] || "/");
}
