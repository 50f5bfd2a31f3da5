import { dirname } from "node:path";
import type { LockedServer, Lockfile } from "../model/approval.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import { statOf } from "../platform/paths.ts";
import { readRegularFile } from "../platform/read-file.ts";
import { compareText, groupBy } from "../platform/text/order.ts";
import { replaceFile, requireInsideProject } from "../platform/write-file.ts";
import { redactStoredLaunch } from "../secrets/stored-launch.ts";
import { accept, scopeOf } from "./accepted.ts";
import { isApproval, isApproved } from "./approval.ts";
import { readStored, type StoredFormat, storedText, withFileLock } from "./files.ts";

const LOCKFILE: StoredFormat<Lockfile> = {
  name: "lockfile",
  isInProject: true,
  version: 1,
  isValid: (document): document is JsonObject & Lockfile =>
    Array.isArray(document.servers) &&
    document.servers.every(
      (server) => isObject(server) && typeof server.name === "string" && isApproval(server),
    ) &&
    Array.isArray(document.skills) &&
    document.skills.every(
      (skill) => isObject(skill) && typeof skill.folder === "string" && isApproved(skill),
    ) &&
    (document.components === undefined ||
      (Array.isArray(document.components) &&
        document.components.every(
          (each) => isObject(each) && typeof each.file === "string" && isApproved(each),
        ))),
};

/** Undefined when there is none. Throws when it is damaged. */
export function readLockfile(file: string): Lockfile | undefined {
  const lockfile = readStored(file, LOCKFILE);
  for (const server of lockfile?.servers ?? []) server.launch = redactStoredLaunch(server.launch);
  return lockfile;
}

/** Rewrites the lockfile, sorted, while no other run does. `change` returns nothing to leave it as it is. */
export async function updateLockfile(
  file: string,
  change: (earlier: Lockfile | undefined) => Omit<Lockfile, "schemaVersion"> | undefined,
): Promise<void> {
  for (const project of [dirname(file), process.cwd()]) requireInsideProject(file, project);
  return withFileLock(file, async () => {
    const expected = statOf(file)?.isFile() ? readRegularFile(file) : null;
    const earlier = readLockfile(file);
    const changed = change(earlier);
    if (!changed) return;
    const lockfile: Lockfile = {
      schemaVersion: 1,
      servers: changed.servers.toSorted(
        (a, b) =>
          compareText(a.name, b.name) || compareText(a.file, b.file) || compareText(a.launch, b.launch),
      ),
      skills: changed.skills.toSorted((a, b) => compareText(a.folder, b.folder)),
      components: changed.components?.toSorted(
        (a, b) => compareText(a.file, b.file) || compareText(a.name, b.name),
      ),
    };
    const text = storedText(lockfile);
    if (text !== expected?.toString()) replaceFile(file, text, { expected });
    await acceptAdditions(file, definitionHashes(earlier), definitionHashes(lockfile));
  });
}

/** The guard tells the definitions that the user wrote into a lockfile from those that came with the project. */
async function acceptAdditions(file: string, before: Set<string>, after: Set<string>): Promise<void> {
  const hashes = [...after].filter((hash) => !before.has(hash));
  if (hashes.length === 0) return;
  // A CI job may have no state folder to write to. Without the record the guard only asks once more.
  await accept({ kind: "lockfile", scope: scopeOf(file), hashes }, (hash) => after.has(hash)).catch(() => {});
}

function definitionHashes(lockfile: Lockfile | undefined): Set<string> {
  const lists = lockfile?.servers.flatMap((each) => [
    each.instructions,
    each.tools,
    each.prompts,
    each.resourceTemplates,
    each.skills,
  ]);
  return new Set(lists?.flatMap((list = []) => list.map(({ hash }) => hash)));
}

/** `launch` comes from `lockedLaunch`, `file` from `portablePath`. */
export type ServerKey = Pick<LockedServer, "launch"> & Partial<Pick<LockedServer, "name" | "file">>;

/** Finds a server's entry: by its name in its config, else by what it runs, so that renaming hides no drift. */
export function lockedServerFinder(lockfile: Lockfile): (key: ServerKey) => LockedServer | undefined {
  const byName = groupBy(lockfile.servers, ({ name }): string | undefined => name);
  const byLaunch = groupBy(lockfile.servers, ({ launch }) => launch);
  return ({ name, file, launch }) => {
    const named = byName.get(name) ?? [];
    const inSameFile = file === undefined ? named : named.filter((entry) => entry.file === file);
    return inSameFile.find((entry) => entry.launch === launch) ?? inSameFile[0] ?? byLaunch.get(launch)?.[0];
  };
}
