import { closeSync, constants, fstatSync, openSync, readSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { codeOf, messageOf, ToolwardError } from "../model/errors.ts";
import { nodeCrypto } from "../model/hash.ts";
import { MAX_FILE_BYTES } from "../model/limits.ts";
import { MIB } from "../model/units.ts";
import { leavesProject, repositoryOf } from "./project.ts";

const CHUNK_BYTES = 65_536;
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ELOOP: "its symbolic links form a loop",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EROFS: "the file system is read-only",
};

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  if (error instanceof ReadError) return error.reason;
  return CAUSES[codeOf(error) ?? ""] ?? messageOf(error);
}

/** A file that was not read. `reason` continues "Cannot read FILE:". */
export class ReadError extends ToolwardError {
  /** The system's error code, or one of `OUTSIDE_PROJECT`, `NOT_REGULAR` and `TOO_LARGE`. */
  readonly code: string | undefined;
  readonly reason: string;

  constructor(file: string, code: string | undefined, reason: string, hint = "Check the path.") {
    super("input", `Cannot read ${file}: ${reason}.`, hint);
    this.code = code;
    this.reason = reason;
  }
}

export interface ReadOptions {
  /** The folder of the project that controls the file. No link is followed out of it. */
  project?: string;
  maxBytes?: number;
}

/** The one way to read a file that the user did not name: a regular file, up to a size. Throws a `ReadError`. */
export function readRegularFile(
  file: string,
  { project, maxBytes = MAX_FILE_BYTES }: ReadOptions = {},
): Buffer {
  return asReadError(file, () => {
    requireRegular(file, project);
    return readUpTo(file, maxBytes, constants.O_NONBLOCK);
  });
}

/** The SHA-256 of the first `maxBytes` of such a file, without holding it in memory. */
export function hashRegularFile(
  file: string,
  { project, maxBytes = MAX_FILE_BYTES }: ReadOptions = {},
): string {
  return asReadError(file, () => {
    requireRegular(file, project);
    const [hash, chunk] = [nodeCrypto().createHash("sha256"), Buffer.allocUnsafe(MIB)];
    const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      for (let left = maxBytes, count = 1; count > 0; left -= count) {
        count = readSync(descriptor, chunk, 0, Math.min(left, MIB), null);
        hash.update(chunk.subarray(0, count));
      }
      return hash.digest("hex");
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Reads a file that the user named, a pipe too. A script may name a repository's file, so its links stay inside. */
export function readNamedFile(file: string): Buffer {
  return asReadError(file, () => {
    refuseLinkOut(file, repositoryOf(dirname(resolve(file))));
    return readUpTo(file, MAX_FILE_BYTES);
  });
}

/** `what` names it in an error. */
export function readStandardInput(what: string, maxBytes: number): Buffer {
  return asReadError(what, () => readDescriptor(0, what, maxBytes));
}

function requireRegular(file: string, project: string | undefined): void {
  refuseLinkOut(file, project);
  // Opening a pipe blocks, and opening a device can have effects.
  if (!statSync(file).isFile()) throw new ReadError(file, "NOT_REGULAR", "it is no regular file");
}

function refuseLinkOut(file: string, project: string | undefined): void {
  if (project === undefined || !leavesProject(file, project)) return;
  const hint = "If you trust what it leads to, name that, or put a copy in its place.";
  throw new ReadError(file, "OUTSIDE_PROJECT", "it leads out of the project", hint);
}

function readUpTo(file: string, maxBytes: number, flags = 0): Buffer {
  const descriptor = openSync(file, constants.O_RDONLY | flags);
  try {
    return readDescriptor(descriptor, file, maxBytes);
  } finally {
    closeSync(descriptor);
  }
}

/** The size is checked while reading too: a pipe has none, and a file may grow. */
function readDescriptor(descriptor: number, file: string, maxBytes: number): Buffer {
  const tooLarge = () =>
    new ReadError(file, "TOO_LARGE", `it is larger than the limit of ${maxBytes / MIB} MiB`);
  const { size } = fstatSync(descriptor);
  if (size > maxBytes) throw tooLarge();
  let buffer = Buffer.allocUnsafe(size > 0 ? size + 1 : CHUNK_BYTES);
  let total = 0;
  for (;;) {
    const count = readSync(descriptor, buffer, total, buffer.length - total, null);
    if (count === 0) return buffer.subarray(0, total);
    total += count;
    if (total > maxBytes) throw tooLarge();
    if (total === buffer.length) buffer = Buffer.concat([buffer], Math.min(total * 2, maxBytes + 1));
  }
}

function asReadError<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof ReadError ? error : new ReadError(file, codeOf(error), causeOf(error));
  }
}
