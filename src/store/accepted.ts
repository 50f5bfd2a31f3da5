import { basename, dirname, join } from "node:path";
import { isObject, type JsonObject } from "../model/json.ts";
import { realPathOf, statePath } from "../platform/paths.ts";
import { OWNER_ONLY_FILE, readStored, type StoredFormat, withFileLock, writeStored } from "./files.ts";

/** Something that loosens the guard, and that the user has accepted by its content. */
export interface Accepted {
  /** A project's policy, lockfile, sandbox grants or use of stored secrets, or one definition that counts as poisoned. */
  kind: "policy" | "lockfile" | "definition" | "grants" | "secrets";
  /** The file's path; for a definition, its server's name. */
  scope: string;
  /** A definition's own name. */
  name?: string;
  hashes: string[];
  reason?: string;
}

interface AcceptedFile {
  schemaVersion: 1;
  accepted: Accepted[];
}

const FORMAT: StoredFormat<AcceptedFile> = {
  name: "record of acceptances",
  version: 1,
  isValid: (document): document is JsonObject & AcceptedFile =>
    Array.isArray(document.accepted) &&
    document.accepted.every((each) => isObject(each) && Array.isArray(each.hashes)),
};

const acceptedFile = (): string => statePath("accepted.json");

/** Only the folder is resolved: a link to another project's file must not borrow its acceptance. */
export function scopeOf(file: string): string {
  return join(realPathOf(dirname(file)) ?? dirname(file), basename(file));
}

/** Throws when the record is damaged. */
export function acceptedHashes(kind: Accepted["kind"], scope: string): Set<string> {
  const all = readStored(acceptedFile(), FORMAT)?.accepted ?? [];
  return new Set(all.flatMap((each) => (each.kind === kind && each.scope === scope ? each.hashes : [])));
}

/** Replaces the entry of the same kind, scope and name, but for those of its hashes that `keeps` picks. */
export function accept(entry: Accepted, keeps: (hash: string) => boolean = () => false): Promise<void> {
  const file = acceptedFile();
  return withFileLock(file, async () => {
    const all = readStored(file, FORMAT)?.accepted ?? [];
    const earlier = all.find(
      ({ kind, scope, name }) => kind === entry.kind && scope === entry.scope && name === entry.name,
    );
    const hashes = [...new Set([...(earlier?.hashes.filter(keeps) ?? []), ...entry.hashes])];
    const next: AcceptedFile = {
      schemaVersion: 1,
      accepted: [...all.filter((each) => each !== earlier), { ...entry, hashes }],
    };
    await writeStored(file, next, OWNER_ONLY_FILE);
  });
}
