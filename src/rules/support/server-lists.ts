import { sep } from "node:path";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Expectations } from "../../model/evidence.ts";
import { matchesWildcard } from "../../platform/text/names.ts";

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
  const deniedBy = applying.flatMap(({ deny = [] }) => deny).find(covers);
  const isUnlisted = applying.some(({ allow }) => allow && !allow.some(covers));
  return deniedBy !== undefined || isUnlisted ? { deniedBy } : undefined;
}

/** Only the parts that a pattern of this form is meant for, so that a name or a path cannot pose as a host. */
function namesFor(pattern: string, { name, endpoint, launch }: DeclaredServer): string[] {
  const ownName = /^[\p{L}\p{N} _*-]+$/u.test(pattern) || pattern === name ? [name] : [];
  const url = launch?.bridge?.url ?? (endpoint?.transport === "stdio" ? undefined : endpoint?.url);
  if (url && URL.canParse(url)) {
    const { origin, pathname, hostname } = new URL(url);
    const patternOrigin = /^\w+:\/\/[^/]*/.exec(pattern)?.[0];
    const isOnOrigin = patternOrigin !== undefined && matchesWildcard(patternOrigin, origin);
    return [...ownName, hostname, ...(isOnOrigin ? [origin, `${origin}${pathname}`] : [])];
  }
  const runs = launch?.runs;
  if (runs?.kind === "image") return [...ownName, runs.image, `${runs.image}:${runs.tag ?? "latest"}`];
  if (runs?.kind !== "package") return ownName;
  const { ecosystem, name: packageName, version } = runs.package;
  const specs = version ? [packageName, `${packageName}@${version}`] : [packageName];
  return [...ownName, ...specs, ...specs.map((spec) => `${ecosystem}:${spec}`)];
}
