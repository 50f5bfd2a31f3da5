import { chmodSync, chownSync, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { sha256 } from "../model/hash.ts";
import { causeOf } from "../platform/read-file.ts";
import { FileChangedError, targetOf } from "../platform/write-file.ts";
import { copyPath, writeWithBackup } from "../store/backups.ts";
import { type JournalEntry, readJournal, withJournal } from "../store/fix-journal.ts";
import { contentOf, type Draft } from "./drafts.ts";
import { EditError, editErrorIn, withNextStep } from "./edit-error.ts";

export interface Written {
  backup?: string;
  /** Why the file was left alone. */
  reason?: string;
}

/** Writes each draft whose file is still as it was read. The journal comes first, so that a kill can be undone. */
export function writeDrafts(drafts: readonly Draft[], paths: string[]): Promise<Map<Draft, Written>> {
  return withJournal(async (entries, save) => {
    const run = { at: new Date().toISOString(), paths };
    const results = new Map<Draft, Written>();
    for (const draft of drafts) {
      const after = draft.config?.bytes() ?? draft.original ?? Buffer.alloc(0);
      const entry = { ...run, ...journalEntryOf(draft, after) };
      const failure = await editErrorIn(async () => {
        await save([...entries, entry]);
        await writeDraft(draft, after);
      });
      results.set(draft, failure ? { reason: withNextStep(failure) } : { backup: entry.backup });
      // Should this fail too, the entry stays, and undoing it changes nothing.
      if (failure) await editErrorIn(() => save(entries));
      else entries.push(entry);
    }
    return results;
  });
}

/** The names that earlier fixes gave to secrets. A fix that never reached its file gave none. */
export function reservedVariables(): string[] {
  return readJournal().flatMap(({ file, hashBefore, variables }) =>
    variables.length > 0 && sha256(contentOf(file) ?? "") !== hashBefore ? variables : [],
  );
}

function journalEntryOf(draft: Draft, after: Buffer): Omit<JournalEntry, "at" | "paths"> {
  const { target, original, mode, variables } = draft;
  const [hashBefore, hashAfter] = [original && sha256(original), sha256(after)];
  const backup = hashBefore && hashBefore !== hashAfter ? copyPath(target, hashBefore) : undefined;
  return { file: target, hashBefore, hashAfter, backup, mode, variables: variables.map(({ name }) => name) };
}

async function writeDraft({ file, target, original, mode }: Draft, after: Buffer): Promise<void> {
  const isAsRead = original ? contentOf(file)?.equals(original) : !existsSync(file);
  if (!isAsRead || targetOf(file) !== target) throw new FileChangedError(file);
  if (original?.equals(after)) return mode && changeFile(() => chmodSync(target, mode.after));
  changeFile(() => makeFolder(dirname(target)));
  const edit = { before: original ?? null, after, mode: mode?.after };
  await writeWithBackup(target, { ...edit, purpose: "fix", keepsResult: true });
}

/** Under `sudo`, what is new goes to the owner of the folder that it is made in. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path);
  const { uid, gid } = statSync(dirname(path));
  if (process.getuid?.() === 0 && uid !== 0) chownSync(path, uid, gid);
}

export function changeFile(change: () => void): void {
  try {
    change();
  } catch (error) {
    throw new EditError(`It cannot be changed: ${causeOf(error)}.`);
  }
}
