import { accessSync, appendFileSync, constants, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, ToolwardError } from "../../model/errors.ts";
import type { SessionEntry } from "../../model/flows.ts";
import { isObject, type JsonObject, jsonIn } from "../../model/json.ts";
import { DAY_MS } from "../../model/units.ts";
import { listFolder, statePath, statOf } from "../../platform/paths.ts";
import { causeOf, readRegularFile } from "../../platform/read-file.ts";
import { cannotWrite } from "../../platform/write-file.ts";
import { makeFolderFor, OWNER_ONLY_FILE } from "../../store/files.ts";

// A session's state is a file of JSON lines. Each is appended in one write, so parallel calls need no lock.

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

/** Throws when the state is damaged, or when results could not have been added to it. */
export function readEntries(file: string): SessionEntry[] {
  const lines = linesOf(file);
  if (!lines) return [];
  if (lines.length < 2 || lines.pop() !== "") throw damaged(file, "it is cut off");
  return lines.map((line, at) => {
    const entry = jsonIn(line);
    if (isObject(entry) && Number(entry.schemaVersion) > VERSION) {
      const message = `The session state ${file} was written by a newer Toolward.`;
      throw new ToolwardError("input", message, "Upgrade Toolward, or start a new session.");
    }
    if (!isObject(entry) || !isEntry(entry)) throw damaged(file, `line ${at + 1} is no entry`);
    return entry;
  });
}

function linesOf(file: string): string[] | undefined {
  const read = (): string => readRegularFile(file, { maxBytes: Infinity }).toString();
  try {
    const exists = isLive(file);
    if (!exists) makeFolderFor(file);
    accessSync(exists ? file : dirname(file), constants.W_OK);
    if (!exists) return undefined;
    const text = read();
    if (text.endsWith("\n")) return text.split("\n");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WRITE_MS);
    return read().split("\n");
  } catch (error) {
    const cause =
      codeOf(error) === "EEXIST" || codeOf(error) === "ENOTDIR" ? "a file is in the way" : causeOf(error);
    throw new ToolwardError("input", `Cannot keep the session state ${file}: ${cause}.`, "Check its folder.");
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
