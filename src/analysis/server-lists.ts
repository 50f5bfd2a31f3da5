import { sep } from "node:path";
import type { DeclaredServer } from "../model/declared.ts";
import type { Expectations } from "../model/evidence.ts";
import type { Runs } from "../model/launch.ts";
import type { PatternLists, Placement } from "../model/policy.ts";
import { matchesWildcard } from "../platform/text/names.ts";
import { canonicalName } from "./launch/specs.ts";

export type ServerLists = Pick<
  Expectations,
  "allowedServers" | "furtherAllowLists" | "deniedServers" | "nestedLists" | "ranges"
>;

/** Set when a policy rules the server out: by the pattern in `deniedBy`, else by its allow list. */
export function exclusionOf(server: DeclaredServer, lists: ServerLists): { deniedBy?: string } | undefined {
  const covers = (pattern: string): boolean =>
    namesFor(pattern, server).some((name) => matchesWildcard(pattern, name)) ||
    placementOf(pattern, server.launch?.runs, lists) === "inside";
  // What a runner fetches besides can rule a server out, and never lets one in.
  const coversExtra = (pattern: string): boolean =>
    (server.launch?.extras ?? []).some(
      (runs) =>
        namesOfCode(runs).some((name) => matchesWildcard(pattern, name)) ||
        placementOf(pattern, runs, lists) === "inside",
    );
  const applying = listsFor(server, lists);
  const deniedBy = applying
    .flatMap(({ deny = [] }) => deny)
    .find((pattern) => covers(pattern) || coversExtra(pattern));
  const isUnlisted = applying.some(({ allow }) => allow && !allow.some(covers));
  return deniedBy !== undefined || isUnlisted ? { deniedBy } : undefined;
}

/** A pattern of that list which names the server's package, and versions that it may or may not run. */
export function undecidedPattern(
  server: DeclaredServer,
  lists: ServerLists,
  key: keyof PatternLists,
): string | undefined {
  return listsFor(server, lists)
    .flatMap((each) => each[key] ?? [])
    .find((pattern) => placementOf(pattern, server.launch?.runs, lists) === "unknown");
}

function listsFor({ origin }: DeclaredServer, lists: ServerLists): PatternLists[] {
  return [
    { allow: lists.allowedServers, deny: lists.deniedServers },
    ...(lists.furtherAllowLists ?? []).map((allow) => ({ allow })),
    ...(lists.nestedLists ?? []).filter(({ folder }) => origin?.location.file.startsWith(folder + sep)),
  ];
}

function placementOf(pattern: string, runs: Runs | undefined, { ranges }: ServerLists): Placement {
  if (runs?.kind !== "package") return "outside";
  const { ecosystem, name } = runs.package;
  const isSameOnPypi =
    ecosystem === "pypi" &&
    pattern.startsWith("pypi:") &&
    matchesWildcard(canonicalName(ecosystem, pattern), `pypi:${canonicalName(ecosystem, name)}`);
  return ranges?.get(pattern)?.(runs.package) ?? (isSameOnPypi ? "inside" : "outside");
}

/** Only the parts that a pattern of this form is meant for, so that a name or a path cannot pose as a host. */
function namesFor(pattern: string, { name, endpoint, launch }: DeclaredServer): string[] {
  const ownName = /^[\p{L}\p{N} _*-]+$/u.test(pattern) || pattern === name ? [name] : [];
  const url = launch?.bridge?.url ?? (endpoint?.transport === "stdio" ? undefined : endpoint?.url);
  // A bridge has both: the address that it leads to, and the package that runs here.
  return [...ownName, ...namesOfUrl(pattern, url), ...namesOfCode(launch?.runs)];
}

function namesOfUrl(pattern: string, url: string | undefined): string[] {
  if (!url || !URL.canParse(url)) return [];
  const { origin, pathname, hostname } = new URL(url);
  const patternOrigin = /^\w+:\/\/[^/]*/.exec(pattern)?.[0];
  const isOnOrigin = patternOrigin !== undefined && matchesWildcard(patternOrigin, origin);
  return [hostname, ...(isOnOrigin ? [origin, `${origin}${pathname}`] : [])];
}

function namesOfCode(runs: Runs | undefined): string[] {
  if (runs?.kind === "image") {
    const names = [runs.image, `${runs.image}:${runs.tag ?? "latest"}`];
    return runs.digest ? [...names, ...names.map((name) => `${name}@${runs.digest}`)] : names;
  }
  if (runs?.kind !== "package") return [];
  const { ecosystem, name, version } = runs.package;
  const specs = version ? [name, `${name}@${version}`] : [name];
  return [...specs, ...specs.map((spec) => `${ecosystem}:${spec}`)];
}
