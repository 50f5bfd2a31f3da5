import { readFileSync, realpathSync } from "node:fs";
import { ToolwardError } from "../model/errors.ts";
import { sha256 } from "../model/hash.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import { statePath } from "../platform/paths.ts";
import { causeOf } from "../platform/read-file.ts";
import {
  OWNER_ONLY_FILE,
  readStored,
  type StoredFormat,
  withFileLock,
  writeAtomically,
  writeStored,
} from "./files.ts";

/** A config as it was before one edit. The copy holds whatever the config held, so only its owner can read it. */
export interface Backup {
  /** The command that made the edit, such as `fix`. */
  purpose: string;
  at: string;
  /** The name of the copy, beside the index. */
  copy: string;
  /** Of the content that replaced it. */
  replacedByHash: string;
}

interface BackupIndex {
  schemaVersion: 1;
  file: string;
  /** Oldest first. */
  backups: Backup[];
}

const FORMAT: StoredFormat<BackupIndex> = {
  name: "backup index",
  version: 1,
  isValid: (document): document is JsonObject & BackupIndex =>
    Array.isArray(document.backups) &&
    document.backups.every((each) => isObject(each) && typeof each.copy === "string"),
};

/**
 * Replaces a file, keeping its permissions and any link to it, and returns the path of the backup.
 * `before` is the content that the edit was made from: a file that has changed since is left alone.
 */
export function writeWithBackup(
  file: string,
  edit: { before: string | Buffer; after: string | Buffer; purpose: string },
): Promise<string> {
  const index = backupPath(file, "index.json");
  return withFileLock(index, async () => {
    const current = read(file);
    if (!current.equals(Buffer.from(edit.before))) {
      const hint = "It was left as it is. Run the command again.";
      throw new ToolwardError("input", `${file} changed while it was being edited, or is not UTF-8.`, hint);
    }
    const copy = `${sha256(current).slice(0, 16)}.bak`;
    const backup = {
      purpose: edit.purpose,
      at: new Date().toISOString(),
      copy,
      replacedByHash: sha256(edit.after),
    };
    const document: BackupIndex = { schemaVersion: 1, file, backups: [...backupsOf(file), backup] };
    await writeAtomically(backupPath(file, copy), current, OWNER_ONLY_FILE);
    await writeStored(index, document, OWNER_ONLY_FILE);
    await writeAtomically(file, edit.after);
    return backupPath(file, copy);
  });
}

/** The bytes that `content` replaced, when it is just what an edit for `purpose` wrote to this file. */
export function contentBefore(file: string, content: string | Buffer, purpose: string): Buffer | undefined {
  const hash = sha256(content);
  const backup = backupsOf(file).findLast((each) => each.purpose === purpose && each.replacedByHash === hash);
  return backup && read(backupPath(file, backup.copy));
}

/** Undoes the edit for `purpose` that made the file what it is. False when the file has changed since. */
export async function restoreBackup(file: string, purpose: string): Promise<boolean> {
  const original = contentBefore(file, read(file), purpose);
  if (original) await writeAtomically(file, original);
  return original !== undefined;
}

function backupsOf(file: string): Backup[] {
  return readStored(backupPath(file, "index.json"), FORMAT)?.backups ?? [];
}

function backupPath(file: string, name: string): string {
  return statePath("backups", sha256(attempt(file, () => realpathSync(file))).slice(0, 16), name);
}

function read(file: string): Buffer {
  return attempt(file, () => readFileSync(file));
}

function attempt<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new ToolwardError("input", `Cannot read ${file}: ${causeOf(error)}.`, "Nothing was changed.");
  }
}
