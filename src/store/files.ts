import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { codeOf, ToolwardError } from "../model/errors.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import { causeOf, readRegularFile } from "../platform/read-file.ts";
import { cannotWrite, replaceFile } from "../platform/write-file.ts";

export const OWNER_ONLY_FILE = 0o600;
const OWNER_ONLY_FOLDER = 0o700;
const STALE_LOCK_MS = 5_000;
/** About half a minute, so the lock of a killed process is taken over. */
const MAX_LOCK_TRIES = 500;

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

/** Writes a file of the state folder. Readers see the old content or the new, also after a kill. */
export async function writeAtomically(
  file: string,
  content: string | Buffer,
  mode: number = OWNER_ONLY_FILE,
): Promise<void> {
  try {
    makeFolderFor(file);
  } catch (error) {
    throw cannotWrite(file, error);
  }
  replaceFile(file, content, { mode, kind: "state" });
}

export function storedText(document: { schemaVersion: number }): string {
  return `${JSON.stringify(document, null, 2)}\n`;
}

export function writeStored(file: string, document: { schemaVersion: number }, mode?: number): Promise<void> {
  return writeAtomically(file, storedText(document), mode);
}

/** Runs a read-change-write step while no other Toolward process does so on the same file. */
export async function withFileLock<T>(file: string, step: () => Promise<T>): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  let release: (() => Promise<void>) | undefined;
  try {
    makeFolderFor(file);
    const options = { realpath: false, stale: STALE_LOCK_MS, onCompromised() {} };
    for (let tries = 0; !release; tries++) {
      release = await lockfile.lock(file, options).catch((error: unknown) => {
        if (codeOf(error) !== "ELOCKED" || tries === MAX_LOCK_TRIES) throw error;
        return delay(10 + Math.random() * 90, undefined);
      });
    }
  } catch (error) {
    throw cannotWrite(file, error);
  }
  try {
    return await step();
  } finally {
    // A lock that was taken over has nothing to release.
    await release().catch(() => {});
  }
}

export function makeFolderFor(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: OWNER_ONLY_FOLDER });
}
