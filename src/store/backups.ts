import { existsSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { sha256 } from "../model/hash.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import { statePath } from "../platform/paths.ts";
import { readRegularFile } from "../platform/read-file.ts";
import { removeLeftovers, replaceFile, targetOf } from "../platform/write-file.ts";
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

export interface FileEdit {
  /** What the edit was made from, or null for a new file. A file that has changed since is left alone. */
  before: Buffer | null;
  after: Buffer;
  purpose: string;
  mode?: number;
  /** Also keep a copy of `after`, which tells this edit from later ones. */
  keepsResult?: boolean;
}

const FORMAT: StoredFormat<BackupIndex> = {
  name: "backup index",
  version: 1,
  isValid: (document): document is JsonObject & BackupIndex =>
    Array.isArray(document.backups) &&
    document.backups.every((each) => isObject(each) && typeof each.copy === "string"),
};

/** Backs a file up and replaces it, while no other run does. Returns the path of the backup. */
export function writeWithBackup(file: string, edit: FileEdit): Promise<string | undefined> {
  const { before, after, purpose, mode, keepsResult } = edit;
  const index = backupPath(file, "index.json");
  return withFileLock(index, async () => {
    const backups = backupsOf(file);
    const copies = [before, keepsResult && after].flatMap((bytes) => (bytes ? [bytes] : []));
    const created: string[] = [];
    try {
      for (const bytes of copies) {
        const path = copyPath(file, sha256(bytes));
        if (!existsSync(path)) created.push(path);
        await writeAtomically(path, bytes, OWNER_ONLY_FILE);
      }
      if (before) {
        const at = new Date().toISOString();
        backups.push({ purpose, at, copy: copyName(sha256(before)), replacedByHash: sha256(after) });
        const document: BackupIndex = { schemaVersion: 1, file, backups };
        await writeStored(index, document, OWNER_ONLY_FILE);
      }
      replaceFile(file, after, { expected: before, mode });
    } catch (error) {
      // They hold secrets, and room that a full disk lacks.
      for (const path of created) rmSync(path, { force: true });
      throw error;
    }
    return before ? copyPath(file, sha256(before)) : undefined;
  });
}

/** The bytes that `content` replaced, when it is just what an edit for `purpose` wrote to this file. */
export function contentBefore(file: string, content: string | Buffer, purpose: string): Buffer | undefined {
  const hash = sha256(content);
  const backup = backupsOf(file).findLast((each) => each.purpose === purpose && each.replacedByHash === hash);
  return backup && intactCopy(backupPath(file, backup.copy), (found) => copyName(found) === backup.copy);
}

/** The copy of `file` that has this hash. Undefined when it is gone or damaged. */
export function readCopy(file: string, hash: string): Buffer | undefined {
  return intactCopy(copyPath(file, hash), (found) => found === hash);
}

export function copyPath(file: string, hash: string): string {
  return backupPath(file, copyName(hash));
}

/** Clears away what a run left that was killed while it edited `file`. */
export function removeLeftoversOf(file: string): void {
  for (const path of [targetOf(file), backupPath(file, "index.json")]) removeLeftovers(dirname(path));
}

function intactCopy(path: string, isRightHash: (hash: string) => boolean): Buffer | undefined {
  const bytes = existsSync(path) ? readRegularFile(path) : undefined;
  return bytes && isRightHash(sha256(bytes)) ? bytes : undefined;
}

function copyName(hash: string): string {
  return `${hash.slice(0, 16)}.bak`;
}

function backupsOf(file: string): Backup[] {
  return readStored(backupPath(file, "index.json"), FORMAT)?.backups ?? [];
}

function backupPath(file: string, name: string): string {
  return statePath("backups", sha256(targetOf(file)).slice(0, 16), name);
}
