import { chmodSync, existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { UndoneFile, UndoReport } from "../model/fix.ts";
import { sha256 } from "../model/hash.ts";
import { displayPath, isInside, statOf } from "../platform/paths.ts";
import { restoreBackup } from "../store/backups.ts";
import { type JournalEntry, readJournal, withJournal } from "../store/fix-journal.ts";
import { contentOf } from "./drafts.ts";
import { EditError, editErrorIn } from "./edit-error.ts";
import { BACKUP_PURPOSE, changeFile } from "./write.ts";

/** Takes back the latest fix, or the latest that concerns `paths`. A file that is left alone stays on record. */
export async function undoLatest(paths: readonly string[]): Promise<UndoReport> {
  if (readJournal().length === 0) return { schemaVersion: 1, files: [] };
  return withJournal(async (entries, save) => {
    const concerned = entries.filter(
      (entry) =>
        paths.length === 0 || paths.some((path) => isInside(path, entry.file) || entry.paths.includes(path)),
    );
    const fixedAt = concerned.at(-1)?.at;
    const files: UndoneFile[] = [];
    for (const entry of concerned.filter(({ at }) => at === fixedAt)) {
      const failure = await editErrorIn(() => undo(entry));
      const undone = entry.hashBefore ? "restored" : "removed";
      const status = failure ? "left-alone" : undone;
      files.push({ file: displayPath(entry.file), status, reason: failure?.message, backup: entry.backup });
      if (failure) continue;
      entries.splice(entries.indexOf(entry), 1);
      await save(entries);
    }
    return { schemaVersion: 1, fixedAt, files };
  });
}

async function undo({ file, hashBefore, hashAfter, mode }: JournalEntry): Promise<void> {
  if (!hashBefore && !existsSync(file)) return;
  const content = contentOf(file);
  if (!content) throw new EditError("It is gone or cannot be read.");
  const hash = sha256(content);
  if (hash !== hashAfter && hash !== hashBefore) throw new EditError("It has changed since the fix.");
  if (!hashBefore) return changeFile(() => removeWithEmptyFolder(file));
  if (hash !== hashBefore && !(await restoreBackup(file, BACKUP_PURPOSE)))
    throw new EditError("Its backup is no longer on record.");
  // A mode that the user has chosen since stays.
  if (mode && ((statOf(file)?.mode ?? 0) & 0o7777) === mode.after)
    changeFile(() => chmodSync(file, mode.before));
}

function removeWithEmptyFolder(file: string): void {
  rmSync(file);
  if (readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
}
