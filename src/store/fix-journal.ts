import { isObject, type JsonObject } from "../model/json.ts";
import { statePath } from "../platform/paths.ts";
import { OWNER_ONLY_FILE, readStored, type StoredFormat, withFileLock, writeStored } from "./files.ts";

/** What one run of `fix` did to one file, or was about to when it was killed. */
export interface JournalEntry {
  /** When the run began; its entries share this. */
  at: string;
  /** The paths that the run was given, absolute. */
  paths: string[];
  file: string;
  /** Absent when the run created the file. */
  hashBefore?: string;
  hashAfter: string;
  backup?: string;
  mode?: { before: number; after: number };
  /** The names that it gave to secrets, which a later run must not give to others. */
  variables: string[];
}

interface Journal {
  schemaVersion: 1;
  /** Oldest first. */
  entries: JournalEntry[];
}

const FORMAT: StoredFormat<Journal> = {
  name: "record of fixes",
  version: 1,
  isValid: (document): document is JsonObject & Journal =>
    Array.isArray(document.entries) &&
    document.entries.every(
      (each) =>
        isObject(each) &&
        [each.at, each.file, each.hashAfter].every((value) => typeof value === "string") &&
        [each.paths, each.variables].every(Array.isArray),
    ),
};

/** The fixes that have not been undone, oldest first. */
export function readJournal(): JournalEntry[] {
  return readStored(journalFile(), FORMAT)?.entries ?? [];
}

/** Runs `step` while no other fix or undo runs. It calls `save` before it edits a file. */
export function withJournal<T>(
  step: (entries: JournalEntry[], save: (entries: JournalEntry[]) => Promise<void>) => Promise<T>,
): Promise<T> {
  const save = (entries: JournalEntry[]): Promise<void> => {
    const journal: Journal = { schemaVersion: 1, entries };
    return writeStored(journalFile(), journal, OWNER_ONLY_FILE);
  };
  return withFileLock(journalFile(), () => step(readJournal(), save));
}

function journalFile(): string {
  return statePath("fixes.json");
}
