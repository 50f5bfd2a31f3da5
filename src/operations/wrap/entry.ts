import { homedir } from "node:os";
import { discoverConfigs } from "../../collect/discover/discover.ts";
import { currentHost } from "../../collect/discover/host.ts";
import { machinePatterns, projectPatterns } from "../../collect/discover/locate.ts";
import { expandPattern } from "../../collect/discover/patterns.ts";
import { approvedSecrets, projectOf } from "../../collect/servers/entry-approvals.ts";
import { flagOf, listGrants, type Wrapped } from "../../model/confinement.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint, StdioEndpoint } from "../../model/endpoint.ts";
import { formatSecretUse } from "../../model/stored-secret.ts";
import { foldersUpFrom, isInside, realPathOf } from "../../platform/paths.ts";

type Asked = Pick<Wrapped, "sandbox" | "secrets">;

/**
 * The entry, in any client's config, that started this process. No client says so, and only the entry tells
 * which variables are the server's own and whether a project asked for the grants and secrets.
 */
export async function findOwnEntry(
  name: string,
  endpoint: Endpoint,
  asked: Asked,
): Promise<DeclaredServer | undefined> {
  const rank = (entry: DeclaredServer): number => (projectOf(entry) ? 2 : 0) + (entry.name === name ? 1 : 0);
  const ranked = (await entriesAround()).sort((a, b) => rank(b) - rank(a));
  const own = wordsOf(endpoint, asked);
  const fits = (entry: DeclaredServer, mayDiffer: (word: string) => boolean): boolean => {
    const words = entry.endpoint && entry.wrapped ? wordsOf(entry.endpoint, entry.wrapped) : [];
    return words.length === own.length && words.every((word, at) => word === own[at] || mayDiffer(word));
  };
  // The client may have given a variable another value than we would.
  const isExpanded = ({ written }: DeclaredServer, word: string): boolean =>
    !word.startsWith("--") &&
    (/[$%{]/.test(word) || !written.some(({ field, text }) => field !== "env" && text.includes(word)));
  return (
    ranked.find((entry) => fits(entry, () => false)) ??
    (asked.secrets && ranked.find(mayAskUnapproved)) ??
    ranked.find((entry) => fits(entry, (word) => isExpanded(entry, word)))
  );
}

async function entriesAround(): Promise<DeclaredServer[]> {
  // An entry can choose our working folder, but not the client's. Clients also read the folders above theirs.
  const working = [process.cwd(), realPathOf(`/proc/${process.ppid}/cwd`) ?? process.cwd()];
  const above = working.flatMap(foldersUpFrom).filter((folder) => !isInside(folder, homedir()));
  const folders = [...new Set([...working, ...above])];
  const paths = [...machinePatterns(currentHost()), ...folders.flatMap(projectPatterns)]
    .filter(({ kind }) => kind === "config")
    .flatMap(({ file }) => expandPattern(file, () => {}));
  if (paths.length === 0) return [];
  return (await discoverConfigs({ paths, skills: false })).servers.filter(({ origin }) => {
    const project = origin?.project;
    return !project || folders.some((folder) => isInside(project, folder));
  });
}

function wordsOf(endpoint: Endpoint, { sandbox, secrets = [] }: Asked): string[] {
  return [
    ...(sandbox ? ["--sandbox", ...listGrants(sandbox).flatMap(flagOf)] : []),
    ...secrets.flatMap((use) => ["--secret", formatSecretUse(use)]),
    ...(endpoint.transport === "stdio" ? [endpoint.command, ...endpoint.args] : [endpoint.url]),
  ];
}

/** A project must not pass for the user's own command line by spelling its entry so that it is not recognised. */
function mayAskUnapproved(entry: DeclaredServer): boolean {
  if (!projectOf(entry)) return false;
  const { wrapped, written, endpoint } = entry;
  if (wrapped?.secrets) return approvedSecrets(entry).length < wrapped.secrets.length;
  const words = [
    ...written.map(({ text }) => text),
    ...(endpoint?.transport === "stdio" ? endpoint.args : []),
  ];
  return /\bwrap\b.*--secret\b/s.test(words.join(" "));
}

/** Those that the entry has the client set, and not those that its command line sets. */
export function variableNamesOf({ endpoint, written }: DeclaredServer): string[] {
  const declared = written.flatMap(({ field, key }) => (field === "env" && key) || []);
  const fromElsewhere = Object.keys((endpoint as StdioEndpoint).env).filter(
    (name) => !written.some(({ field, text }) => field === "arg" && text.includes(`${name}=`)),
  );
  return [...new Set([...declared, ...fromElsewhere])].filter((name) => !name.startsWith("TOOLWARD_"));
}
