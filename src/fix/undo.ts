import { chmodSync, existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { ToolwardError } from "../model/errors.ts";
import type { UndoneFile, UndoReport } from "../model/fix.ts";
import { sha256 } from "../model/hash.ts";
import { displayPath, isInside, statePath, statOf } from "../platform/paths.ts";
import { removeLeftovers, replaceFile, targetOf } from "../platform/write-file.ts";
import { createRedactor } from "../secrets/redactor.ts";
import { readCopy, removeLeftoversOf, writeWithBackup } from "../store/backups.ts";
import { type JournalEntry, readJournal, withJournal } from "../store/fix-journal.ts";
import { readSealedCopy } from "../store/sealed-backups.ts";
import { contentOf } from "./drafts.ts";
import { revert } from "./edit/revert.ts";
import { EditError, editErrorIn, withNextStep } from "./edit-error.ts";
import { changeFile } from "./write.ts";

type Outcome = Pick<UndoneFile, "status" | "kept">;

/** Takes back the latest fix, or the latest that concerns `paths`. A file that is left alone stays on record. */
export async function undoLatest(paths: readonly string[]): Promise<UndoReport> {
  removeLeftovers(statePath());
  if (readJournal().length === 0) return { schemaVersion: 1, files: [] };
  return withJournal(async (entries, save) => {
    const concerned = entries.filter(
      (entry) =>
        paths.length === 0 || paths.some((path) => isInside(path, entry.file) || entry.paths.includes(path)),
    );
    const fixedAt = concerned.at(-1)?.at;
    const files: UndoneFile[] = [];
    const undone = new Set<JournalEntry>();
    for (const entry of concerned.filter(({ at }) => at === fixedAt)) {
      let outcome: Outcome = { status: "left-alone" };
      const failure = await editErrorIn(async () => {
        outcome = await undo(entry);
        undone.add(entry);
      });
      files.push({
        file: displayPath(entry.file),
        ...outcome,
        reason: failure && withNextStep(failure),
        backup: entry.backup,
      });
    }
    // Undoing a file twice changes nothing, so a kill before this does no harm.
    const failure =
      undone.size > 0 && (await editErrorIn(() => save(entries.filter((each) => !undone.has(each)))));
    if (failure) {
      const message = `The fix was taken back, but is still on record. ${failure.message}`;
      throw new ToolwardError("input", message, 'Run "toolward fix --undo" again once that is mended.');
    }
    return { schemaVersion: 1, fixedAt, files };
  });
}

async function undo(entry: JournalEntry): Promise<Outcome> {
  const { file, hashBefore, hashAfter } = entry;
  if (targetOf(file) !== file) throw new EditError("A symbolic link has taken its place.");
  removeLeftoversOf(file);
  if (!hashBefore && !existsSync(file)) return { status: "removed" };
  const content = contentOf(file);
  if (!content) throw new EditError("It is gone or cannot be read.");
  const hash = sha256(content);
  if (!hashBefore && hash === hashAfter) {
    changeFile(() => removeWithEmptyFolder(file));
    return { status: "removed" };
  }
  // A mode that the user has chosen since stays.
  const mode = ((statOf(file)?.mode ?? 0) & 0o7777) === entry.mode?.after ? entry.mode.before : undefined;
  if (hash === hashBefore || hashBefore === hashAfter) {
    if (mode !== undefined) changeFile(() => chmodSync(file, mode));
    return { status: "restored" };
  }
  const before = hashBefore ? await copyOf(file, hashBefore) : Buffer.alloc(0);
  if (!before) throw new EditError("Its backup is gone or damaged.");
  if (hash === hashAfter) {
    replaceFile(file, before, { expected: content, mode });
    return { status: "restored" };
  }
  const after = await copyOf(file, hashAfter);
  if (!after) {
    throw new EditError(
      "It has changed since the fix, and no copy of the fixed file shows which changes are the fix's.",
      "Compare it with its backup, and copy back by hand what you need.",
    );
  }
  const { bytes, kept } = await revert(file, { before, after, current: content });
  if (!bytes.equals(content))
    await writeWithBackup(file, { before: content, after: bytes, mode, purpose: "fix --undo" });
  else if (mode !== undefined) changeFile(() => chmodSync(file, mode));
  return { status: "restored", kept: kept.length > 0 ? kept.map(createRedactor().text) : undefined };
}

async function copyOf(file: string, hash: string): Promise<Buffer | undefined> {
  return readCopy(file, hash) ?? readSealedCopy(file, hash);
}

function removeWithEmptyFolder(file: string): void {
  rmSync(file);
  if (readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
}
