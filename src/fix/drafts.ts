import { lstatSync, type Stats } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { ConfigFile, Scope } from "../model/declared.ts";
import type { FixChange, VariableToSet } from "../model/fix.ts";
import { displayPath, realPathOf, statOf } from "../platform/paths.ts";
import { readRegularFile } from "../platform/read-file.ts";
import { type EditableConfig, openEditable } from "./edit/editable.ts";
import { EditError } from "./edit-error.ts";

/** One file with what is to be done to it. Nothing of it has reached the disk. */
export interface Draft {
  file: string;
  /** With every link followed. */
  target: string;
  /** Absent when there is no such file yet. */
  original?: Buffer;
  config?: EditableConfig;
  mode?: { before: number; after: number };
  changes: FixChange[];
  /** `value` is the secret itself. */
  variables: (VariableToSet & { value: string })[];
}

const OWNERS: Partial<Record<Scope, string>> = {
  managed: "an administrator",
  plugin: "a plugin, whose next update would undo the edit",
  extension: "an extension, whose next update would undo the edit",
};
const OWNER_WRITES = 0o200;

/** The files of one run. Every remedy edits the same draft of a file, by whichever link it comes. */
export class Drafts {
  readonly #byTarget = new Map<string, Draft>();
  readonly #asDiscovered = new Map<string, { scope: Scope; bytes?: Buffer }>();

  /** Takes the content at once: servers may be slow to start, and findings point into the files as they were. */
  constructor(configs: readonly ConfigFile[]) {
    for (const { file, scope } of configs) this.#asDiscovered.set(file, { scope, bytes: contentOf(file) });
  }

  get changed(): Draft[] {
    return [...this.#byTarget.values()].filter(({ changes }) => changes.length > 0);
  }

  /** Throws an edit error when the file is not the user's to change. */
  open(file: string): Draft {
    const stats = statOf(file);
    const { scope, bytes } = this.#asDiscovered.get(file) ?? {};
    const owner = scope && OWNERS[scope];
    if (owner) throw refusal(file, `belongs to ${owner}`);
    if (stats ? !stats.isFile() : scope || isDanglingLink(file)) throw refusal(file, "is no regular file");
    if (stats && belongsToAnother(stats)) throw refusal(file, "belongs to another user");
    const target = targetOf(file);
    const draft = this.#byTarget.get(target) ?? {
      file,
      target,
      original: stats && (bytes ?? readRegularFile(file)),
      changes: [],
      variables: [],
    };
    this.#byTarget.set(target, draft);
    return draft;
  }

  /** The same, for a change of content. */
  async edit(file: string): Promise<Draft & { config: EditableConfig }> {
    const draft = this.open(file);
    const stats = statOf(file);
    if (stats && !(stats.mode & OWNER_WRITES)) throw refusal(file, "is read-only");
    if (stats && stats.nlink > 1) throw refusal(file, "has hard links, which would keep the old content");
    const config = draft.config ?? (await openEditable(file, draft.original ?? Buffer.alloc(0)));
    return Object.assign(draft, { config });
  }
}

/** Undefined for what is missing, unreadable or no regular file. */
export function contentOf(file: string): Buffer | undefined {
  try {
    return readRegularFile(file);
  } catch {
    return undefined;
  }
}

/** The real path, also of a file that does not exist yet. */
export function targetOf(file: string): string {
  return realPathOf(file) ?? (dirname(file) === file ? file : join(targetOf(dirname(file)), basename(file)));
}

function refusal(file: string, predicate: string): EditError {
  return new EditError(`${displayPath(file)} ${predicate}.`);
}

/** A file is replaced, not overwritten, and only root can give the new one its old owner. */
function belongsToAnother({ uid }: Stats): boolean {
  const user = process.getuid?.() ?? 0;
  return user !== 0 && user !== uid;
}

function isDanglingLink(file: string): boolean {
  return statOf(dirname(file))?.isDirectory() === true && Boolean(lstatSync(file, { throwIfNoEntry: false }));
}
