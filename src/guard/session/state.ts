import {
  accessSync,
  appendFileSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, ToolwardError } from "../../model/errors.ts";
import type { SessionEntry } from "../../model/flows.ts";
import { isObject, type JsonObject, jsonIn } from "../../model/json.ts";
import { DAY_MS } from "../../model/units.ts";
import { listFolder, statePath, statOf } from "../../platform/paths.ts";
import { causeOf } from "../../platform/read-file.ts";
import { cannotWrite } from "../../platform/write-file.ts";
import { makeFolderFor, OWNER_ONLY_FILE } from "../../store/files.ts";

// A session's state is a file of JSON lines. Each is appended in one write, so parallel calls need no lock.

const NEWLINE = 0x0a;
const VERSION = 1;
const LIFETIME_MS = 7 * DAY_MS;
/** How long another process may take to finish the line that it is writing. */
const WRITE_MS = 50;

export function stateFile(name: string): string {
  return statePath("sessions", `${name}.jsonl`);
}

/** The files of the sessions that have not expired. The others are deleted. */
export function liveStateFiles(): string[] {
  const folder = statePath("sessions");
  const names = listFolder(folder).filter(({ name }) => name.endsWith(".jsonl"));
  return names.map(({ name }) => join(folder, name)).filter(isLive);
}

export function appendEntry(file: string, entry: SessionEntry): void {
  try {
    if (!isLive(file)) {
      makeFolderFor(file);
      liveStateFiles();
    }
    appendFileSync(file, `${JSON.stringify({ schemaVersion: VERSION, ...entry })}\n`, {
      mode: OWNER_ONLY_FILE,
    });
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** Reads a state as it grows. A proxy does so for every call, and parses each line once. */
export class StateReader {
  readonly #file: string;
  #entries: SessionEntry[] = [];
  #bytes = 0;

  constructor(file: string) {
    this.#file = file;
  }

  /** Throws when the state is damaged, or when results could not have been added to it. */
  entries(): readonly SessionEntry[] {
    const file = this.#file;
    const size = sizeOfWritable(file);
    if (size === undefined || size < this.#bytes) [this.#entries, this.#bytes] = [[], 0];
    if (size === undefined) return [];
    const isWhole = (bytes: Buffer): boolean =>
      bytes.length > 0 ? bytes.at(-1) === NEWLINE : this.#bytes > 0;
    let added = bytesFrom(file, this.#bytes);
    if (!isWhole(added)) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WRITE_MS);
      added = bytesFrom(file, this.#bytes);
    }
    if (!isWhole(added)) throw damaged(file, "it is cut off");
    const lines = added.toString().split("\n").slice(0, -1);
    const first = this.#entries.length + 1;
    this.#entries = this.#entries.concat(lines.map((line, at) => entryOf(file, line, first + at)));
    this.#bytes += added.length;
    return this.#entries;
  }
}

function entryOf(file: string, line: string, number: number): SessionEntry {
  const entry = jsonIn(line);
  if (isObject(entry) && Number(entry.schemaVersion) > VERSION) {
    const message = `The session state ${file} was written by a newer Toolward.`;
    throw new ToolwardError("input", message, "Upgrade Toolward, or start a new session.");
  }
  if (!isObject(entry) || !isEntry(entry)) throw damaged(file, `line ${number} is no entry`);
  return entry;
}

/** Undefined when there is no state yet. */
function sizeOfWritable(file: string): number | undefined {
  try {
    const stats = isLive(file) ? statOf(file) : undefined;
    if (!stats) makeFolderFor(file);
    else if (!stats.isFile()) throw new Error("it is no regular file");
    accessSync(stats ? file : dirname(file), constants.R_OK | constants.W_OK);
    return stats?.size;
  } catch (error) {
    const isBlocked = codeOf(error) === "EEXIST" || codeOf(error) === "ENOTDIR";
    const cause = isBlocked ? "a file is in the way" : causeOf(error);
    throw new ToolwardError("input", `Cannot keep the session state ${file}: ${cause}.`, "Check its folder.");
  }
}

function bytesFrom(file: string, start: number): Buffer {
  const descriptor = openSync(file, "r");
  try {
    const bytes = Buffer.allocUnsafe(Math.max(fstatSync(descriptor).size - start, 0));
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
  } finally {
    closeSync(descriptor);
  }
}

/** Deletes the file if it has expired. */
function isLive(file: string): boolean {
  const stats = statOf(file);
  if (!stats || Date.now() - stats.mtimeMs < LIFETIME_MS) return stats !== undefined;
  rmSync(file, { force: true });
  return false;
}

function isEntry(entry: JsonObject): entry is JsonObject & SessionEntry {
  switch (entry.schemaVersion === VERSION && entry.type) {
    case "prompt":
      return Array.isArray(entry.acts) && typeof entry.terms === "string";
    case "result": {
      const { fields, text, orders, about } = entry;
      const hasTerms = typeof fields === "string" && typeof text === "string" && typeof orders === "string";
      return hasTerms && Array.isArray(about);
    }
    case "question":
      return Array.isArray(entry.ids);
    default:
      return entry.type === "allowed";
  }
}

function damaged(file: string, cause: string): ToolwardError {
  const hint = "Start a new session, or delete that file to forget what this one has read.";
  return new ToolwardError("input", `The session state ${file} is damaged: ${cause}.`, hint);
}
