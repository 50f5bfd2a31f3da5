import { sep } from "node:path";
import type { DeclaredServer } from "../model/declared.ts";
import type { Expectations } from "../model/evidence.ts";
import type { Runs } from "../model/launch.ts";
import { matchesWildcard } from "../platform/text/names.ts";

export type ServerLists = Pick<Expectations, "allowedServers" | "deniedServers" | "nestedLists">;

/** Set when a policy rules the server out: by the pattern in `deniedBy`, else by its allow list. */
export function exclusionOf(server: DeclaredServer, lists: ServerLists): { deniedBy?: string } | undefined {
  const covers = (pattern: string): boolean =>
    namesFor(pattern, server).some((name) => matchesWildcard(pattern, name));
  const file = server.origin?.location.file;
  const applying = [
    { allow: lists.allowedServers, deny: lists.deniedServers },
    ...(lists.nestedLists ?? []).filter(({ folder }) => file?.startsWith(folder + sep)),
  ];
  // What a runner fetches besides can rule a server out, and never lets one in.
  const extras = (server.launch?.extras ?? []).flatMap(namesOfCode);
  const deniedBy = applying
    .flatMap(({ deny = [] }) => deny)
    .find((pattern) => covers(pattern) || extras.some((name) => matchesWildcard(pattern, name)));
  const isUnlisted = applying.some(({ allow }) => allow && !allow.some(covers));
  return deniedBy !== undefined || isUnlisted ? { deniedBy } : undefined;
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
  if (runs?.kind === "image") return [runs.image, `${runs.image}:${runs.tag ?? "latest"}`];
  if (runs?.kind !== "package") return [];
  const { ecosystem, name, version } = runs.package;
  const specs = version ? [name, `${name}@${version}`] : [name];
  return [...specs, ...specs.map((spec) => `${ecosystem}:${spec}`)];
}
