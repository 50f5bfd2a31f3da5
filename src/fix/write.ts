import { chmodSync, chownSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { sha256 } from "../model/hash.ts";
import { causeOf } from "../platform/read-file.ts";
import { writeWithBackup } from "../store/backups.ts";
import { type JournalEntry, withJournal } from "../store/fix-journal.ts";
import { contentOf, type Draft, targetOf } from "./drafts.ts";
import { EditError, editErrorIn } from "./edit-error.ts";

export const BACKUP_PURPOSE = "fix";

export interface Written {
  backup?: string;
  /** Why the file was left alone. */
  reason?: string;
}

/** Writes each draft whose file is still as it was read, and records how to undo it. */
export function writeDrafts(drafts: readonly Draft[], paths: string[]): Promise<Map<Draft, Written>> {
  return withJournal(async (entries, save) => {
    const run = { at: new Date().toISOString(), paths };
    const results = new Map<Draft, Written>();
    for (const draft of drafts) {
      let entry: JournalEntry | undefined;
      const failure = await editErrorIn(async () => {
        entry = { ...run, ...(await writeDraft(draft)) };
      });
      results.set(draft, { backup: entry?.backup, reason: failure?.message });
      if (!entry) continue;
      entries.push(entry);
      await save(entries);
    }
    return results;
  });
}

async function writeDraft(draft: Draft): Promise<Omit<JournalEntry, "at" | "paths">> {
  const { file, target, original, config, mode, variables } = draft;
  const isAsRead = original ? contentOf(file)?.equals(original) : !existsSync(file);
  if (!isAsRead || targetOf(file) !== target)
    throw new EditError("It changed after it was read. Run the command again.");
  const after = config?.bytes() ?? original ?? Buffer.alloc(0);
  let backup: string | undefined;
  if (!original) changeFile(() => create(target, after));
  else if (!after.equals(original))
    backup = await writeWithBackup(target, { before: original, after, purpose: BACKUP_PURPOSE });
  if (mode) changeFile(() => chmodSync(target, mode.after));
  return {
    file: target,
    hashBefore: original && sha256(original),
    hashAfter: sha256(after),
    backup,
    mode,
    variables: variables.map(({ name }) => name),
  };
}

/** Under `sudo`, what is new goes to the owner of the folder that it is made in. */
function create(path: string, content?: Buffer): void {
  const parent = dirname(path);
  if (!existsSync(parent)) create(parent);
  if (content) writeFileSync(path, content, { flag: "wx" });
  else mkdirSync(path);
  const { uid, gid } = statSync(parent);
  if (process.getuid?.() === 0 && uid !== 0) chownSync(path, uid, gid);
}

export function changeFile(change: () => void): void {
  try {
    change();
  } catch (error) {
    throw new EditError(`It cannot be changed: ${causeOf(error)}.`);
  }
}
