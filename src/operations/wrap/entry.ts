import { homedir } from "node:os";
import { discoverConfigs } from "../../collect/discover/discover.ts";
import { currentHost } from "../../collect/discover/host.ts";
import { machinePatterns, projectPatterns } from "../../collect/discover/locate.ts";
import { expandPattern } from "../../collect/discover/patterns.ts";
import { expandPath } from "../../guard/confine/named-grants.ts";
import { flagOf, type Grant, type Grants, listGrants } from "../../model/confinement.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import { sha256 } from "../../model/hash.ts";
import { isInside, realPathOf, statePath } from "../../platform/paths.ts";
import { realOf, repositoryOf } from "../../platform/project.ts";
import { accept, acceptedHashes, scopeOf } from "../../store/accepted.ts";

/**
 * The confined entry, in any client's config, that started this process. No client says so, and only the
 * entry tells which variables are the server's own and whether a project wrote the grants.
 */
export async function findOwnEntry(
  name: string,
  endpoint: StdioEndpoint,
  grants: Grants,
): Promise<DeclaredServer | undefined> {
  // An entry can choose our working folder, but not the client's.
  const working = [process.cwd(), realPathOf(`/proc/${process.ppid}/cwd`) ?? process.cwd()];
  const folders = [...new Set(working.flatMap((folder) => [folder, repositoryOf(folder) ?? folder]))];
  const paths = [...machinePatterns(currentHost()), ...folders.flatMap(projectPatterns)]
    .filter(({ kind }) => kind === "config")
    .flatMap(({ file }) => expandPattern(file, () => {}));
  if (paths.length === 0) return undefined;
  const confined = (await discoverConfigs({ paths, skills: false })).servers.filter(({ wrapped, origin }) => {
    const project = origin?.project;
    return wrapped?.sandbox && (!project || folders.some((folder) => isInside(project, folder)));
  });
  const rank = (entry: DeclaredServer): number => (projectOf(entry) ? 2 : 0) + (entry.name === name ? 1 : 0);
  const ranked = confined.toSorted((a, b) => rank(b) - rank(a));
  const own = wordsOf(endpoint, grants);
  const fits = (entry: DeclaredServer, mayDiffer: (word: string) => boolean): boolean => {
    const words = wordsOf(entry.endpoint as StdioEndpoint, entry.wrapped?.sandbox ?? {});
    return words.length === own.length && words.every((word, at) => word === own[at] || mayDiffer(word));
  };
  // The client may have given a variable another value than we would.
  const isExpanded = ({ written }: DeclaredServer, word: string): boolean =>
    /[$%{]/.test(word) || !written.some(({ field, text }) => field !== "env" && text.includes(word));
  return (
    ranked.find((entry) => fits(entry, () => false)) ??
    ranked.find((entry) => fits(entry, (word) => isExpanded(entry, word)))
  );
}

function wordsOf({ command, args }: StdioEndpoint, grants: Partial<Grants>): string[] {
  return [...listGrants(grants).flatMap(flagOf), command, ...args];
}

/** Those that the entry has the client set, and not those that its command line sets. */
export function variableNamesOf({ endpoint, written }: DeclaredServer): string[] {
  const declared = written.flatMap(({ field, key }) => (field === "env" && key) || []);
  const fromElsewhere = Object.keys((endpoint as StdioEndpoint).env).filter(
    (name) => !written.some(({ field, text }) => field === "arg" && text.includes(`${name}=`)),
  );
  return [...new Set([...declared, ...fromElsewhere])].filter((name) => !name.startsWith("TOOLWARD_"));
}

/** The project that wrote the entry. Undefined for the user's own. */
export function projectOf({ origin }: DeclaredServer): string | undefined {
  const project = origin?.project;
  const isShipped = project && isInside(project, origin.location.file) && !isInside(project, homedir());
  return isShipped ? project : undefined;
}

/** Those of a project's grants that the user has approved. */
export function approvedGrants(entry: DeclaredServer, grants: readonly Grant[]): Grant[] {
  // A project can name a state folder of its own, with approvals in it.
  if (isInside(realOf(projectOf(entry) ?? ""), realOf(statePath()))) return [];
  const approved = acceptedHashes("grants", fileOf(entry));
  return grants.filter((grant) => approved.has(hashOf(entry, grant)));
}

export function approveGrants(entry: DeclaredServer, grants: readonly Grant[]): Promise<void> {
  const hashes = grants.map((grant) => hashOf(entry, grant));
  return accept({ kind: "grants", scope: fileOf(entry), name: entry.name, hashes }, () => true);
}

export function withAbsolutePath(grant: Grant, cwd: string = process.cwd()): Grant {
  return grant.kind === "hosts" ? grant : { ...grant, target: expandPath(grant.target, cwd) };
}

function fileOf({ origin }: DeclaredServer): string {
  return scopeOf(origin?.location.file ?? "");
}

/** Of the real path, so that a project cannot point an approved path elsewhere. */
function hashOf({ name }: DeclaredServer, { kind, target }: Grant): string {
  return sha256(JSON.stringify([name, kind, kind === "hosts" ? target : realOf(target)]));
}
