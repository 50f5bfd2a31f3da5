import { closeSync, constants, fstatSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { codeOf, messageOf, ToolwardError } from "../model/errors.ts";
import { MAX_FILE_BYTES } from "../model/limits.ts";
import { MIB } from "../model/units.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ELOOP: "its symbolic links form a loop",
  ENOSPC: "the disk is full",
  EROFS: "the file system is read-only",
};

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? messageOf(error);
}

/** Reads a file that the user named, a pipe too, up to the size limit. */
export function readNamedFile(file: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, constants.O_RDONLY);
    const stats = fstatSync(descriptor);
    if (stats.size > MAX_FILE_BYTES) throw tooLarge();
    return stats.isFile() ? readFileSync(descriptor) : readStream(descriptor);
  } catch (error) {
    throw new ToolwardError("input", `Cannot read ${file}: ${causeOf(error)}.`, "Check the path.");
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** For a file that may well be missing: empty unless it is a regular file that can be read. */
export function readTextOrEmpty(file: string): string {
  try {
    return statSync(file).isFile() ? readFileSync(file, "utf8") : "";
  } catch {
    return "";
  }
}

function readStream(descriptor: number): Buffer {
  const chunks: Buffer[] = [];
  const chunk = Buffer.alloc(65_536);
  let total = 0;
  for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
    total += size;
    if (total > MAX_FILE_BYTES) throw tooLarge();
    chunks.push(Buffer.from(chunk.subarray(0, size)));
  }
  return Buffer.concat(chunks);
}

function tooLarge(): Error {
  return new Error(`it is larger than the limit of ${MAX_FILE_BYTES / MIB} MiB`);
}
