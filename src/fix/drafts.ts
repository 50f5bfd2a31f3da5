import { lstatSync } from "node:fs";
import { dirname } from "node:path";
import type { Discovery, Scope } from "../model/declared.ts";
import type { FixChange, VariableToSet } from "../model/fix.ts";
import { displayPath, statOf } from "../platform/paths.ts";
import { readRegularFile } from "../platform/read-file.ts";
import { targetOf, whyNotReplaceable } from "../platform/write-file.ts";
import { type EditableConfig, openEditable } from "./edit/editable.ts";
import { EditError } from "./edit-error.ts";
import { projectFoldersOf, whyNotTheUsers } from "./ownership.ts";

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

/** The files of one run. Every remedy edits the same draft of a file, by whichever link it comes. */
export class Drafts {
  readonly #byTarget = new Map<string, Draft>();
  readonly #projects: string[];
  readonly #asDiscovered = new Map<string, { scope: Scope; bytes?: Buffer }>();

  /** Takes the content at once: servers may be slow to start, and findings point into the files as they were. */
  constructor({ configs, servers, agent }: Pick<Discovery, "configs" | "servers" | "agent">) {
    const settings = agent?.components.filter(({ kind }) => kind === "setting") ?? [];
    this.#projects = [
      ...new Set([...projectFoldersOf(servers), ...settings.flatMap(({ project }) => project ?? [])]),
    ];
    for (const { file, scope } of [
      ...configs,
      ...settings.map(({ location, scope }) => ({ file: location.file, scope })),
    ])
      if (!this.#asDiscovered.has(file)) this.#asDiscovered.set(file, { scope, bytes: contentOf(file) });
  }

  get changed(): Draft[] {
    return [...this.#byTarget.values()].filter(({ changes }) => changes.length > 0);
  }

  /** New drafts of the files as they were first read. */
  unedited(): Drafts {
    const copy = new Drafts({ configs: [], servers: [] });
    copy.#projects.push(...this.#projects);
    for (const [file, content] of this.#asDiscovered) copy.#asDiscovered.set(file, content);
    return copy;
  }

  /** Throws an edit error when the file is not the user's to change. */
  open(file: string): Draft {
    const stats = statOf(file);
    const { scope, bytes } = this.#asDiscovered.get(file) ?? {};
    const foreign = whyNotTheUsers(file, scope, this.#projects);
    if (foreign) throw refusal(file, foreign);
    if (stats ? !stats.isFile() : scope || isDanglingLink(file)) throw refusal(file, "is no regular file");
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
    const predicate = whyNotReplaceable(file);
    if (predicate) throw refusal(file, predicate);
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

function refusal(file: string, predicate: string): EditError {
  return new EditError(`${displayPath(file)} ${predicate}.`);
}

function isDanglingLink(file: string): boolean {
  return statOf(dirname(file))?.isDirectory() === true && Boolean(lstatSync(file, { throwIfNoEntry: false }));
}
