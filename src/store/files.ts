import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, ToolwardError } from "../model/errors.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import { causeOf, readRegularFile } from "../platform/read-file.ts";

export const OWNER_ONLY_FILE = 0o600;
const OWNER_ONLY_FOLDER = 0o700;

/** A stored JSON format. Each file carries its `schemaVersion`. */
export interface StoredFormat<T> {
  /** How messages call it: `lockfile`, `pin`. */
  name: string;
  version: number;
  /** It lies in a project, which may be someone else's, and not in the state folder. */
  isInProject?: true;
  isValid(document: JsonObject): document is JsonObject & T;
}

/** Undefined when there is no file. A damaged or newer file is an error, and is left as it is. */
export function readStored<T>(file: string, format: StoredFormat<T>): T | undefined {
  let document: unknown;
  try {
    const limits = format.isInProject ? { project: dirname(file) } : { maxBytes: Infinity };
    document = JSON.parse(
      readRegularFile(file, limits)
        .toString()
        .replace(/^\uFEFF/, ""),
    );
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    // A syntax error's message quotes the file, which may hold a token.
    throw damaged(file, format, error instanceof SyntaxError ? "it is not valid JSON" : causeOf(error));
  }
  if (!isObject(document) || typeof document.schemaVersion !== "number") {
    throw damaged(file, format, "it has no schemaVersion");
  }
  if (document.schemaVersion > format.version) {
    const message = `The ${format.name} ${file} was written by a newer Toolward.`;
    throw new ToolwardError("input", message, "Upgrade Toolward. The file was left as it is.");
  }
  if (!format.isValid(document)) throw damaged(file, format, "its content has the wrong shape");
  return document;
}

function damaged(file: string, format: { name: string }, cause: string): ToolwardError {
  return new ToolwardError(
    "input",
    `The ${format.name} ${file} is damaged: ${cause}.`,
    "It was left as it is. Restore it, or move it away to start afresh.",
  );
}

/** Readers see the old content or the new, also after a kill. Without `mode`, the file keeps its own. */
export async function writeAtomically(file: string, content: string | Buffer, mode?: number): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    makeFolderFor(file);
    writeFileAtomic.sync(file, content, { mode });
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

export function writeStored(file: string, document: { schemaVersion: number }, mode?: number): Promise<void> {
  return writeAtomically(file, `${JSON.stringify(document, null, 2)}\n`, mode);
}

/** Runs a read-change-write step while no other Toolward process does so on the same file. */
export async function withFileLock<T>(file: string, step: () => Promise<T>): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  let release: () => Promise<void>;
  try {
    makeFolderFor(file);
    release = await lockfile.lock(file, {
      realpath: false,
      // The wait outlasts `stale`, so the lock of a killed process is taken over.
      stale: 5_000,
      retries: { retries: 300, minTimeout: 10, maxTimeout: 100, randomize: true },
    });
  } catch (error) {
    throw cannotWrite(file, error);
  }
  try {
    return await step();
  } finally {
    await release();
  }
}

export function makeFolderFor(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: OWNER_ONLY_FOLDER });
}

function cannotWrite(file: string, error: unknown): ToolwardError {
  const hint = "Check that its folder is writable. Nothing was changed.";
  return new ToolwardError("input", `Cannot write ${file}: ${causeOf(error)}.`, hint);
}
