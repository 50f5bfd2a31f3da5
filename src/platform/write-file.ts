import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { codeOf, ToolwardError } from "../model/errors.ts";
import { isInside, listFolder, realPathOf, statOf } from "./paths.ts";
import { leavesProject } from "./project.ts";
import { causeOf } from "./read-file.ts";

/** Pieces are for a text that is too large to hold as one string. */
export type Content = string | Buffer | Iterable<string>;

export interface WriteOptions {
  /** Without it, the file keeps its own. */
  mode?: number;
  /** What the file must still hold, or null if it must not exist. Otherwise: a `FileChangedError`. */
  expected?: Buffer | null;
  /** `state` is Toolward's own, and is replaced whatever its mode and links. A `cache` is not flushed either. */
  kind?: "user" | "state" | "cache";
}

export class FileChangedError extends ToolwardError {
  constructor(file: string) {
    super("input", `${file} changed after it was read.`, "It was left as it is. Run the command again.");
  }
}

const MAX_EDIT_ATTEMPTS = 10;

/** Runs `edit`, which reads a file and writes it, afresh whenever another program changed the file meanwhile. */
export async function retryIfChanged(edit: () => Promise<void>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await edit();
    } catch (error) {
      if (!(error instanceof FileChangedError) || attempt === MAX_EDIT_ATTEMPTS) throw error;
    }
  }
}

const OWNER_WRITES = 0o200;
const PERMISSION_BITS = 0o7777;
const MAX_LINKS = 40;
const TEMPORARY_NAME = /^\.toolward-(\d+)-[\da-z]+\.tmp$/;

/** The one way to write a file: whole, beside its place, then renamed. Its owner and the links to it stay. */
export function replaceFile(file: string, content: Content, options: WriteOptions = {}): void {
  const { kind = "user", expected } = options;
  const target = targetOf(file);
  const temporary = join(
    dirname(target),
    `.toolward-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`,
  );
  try {
    const refusal = kind === "user" && whyNotReplaceable(target);
    if (refusal) throw new Error(`it ${refusal}`);
    if (kind !== "cache") removeLeftovers(dirname(target));
    writeNewFile(temporary, content, statOf(target), options);
    if (expected === undefined) renameSync(temporary, target);
    else if (!renameIfUnchanged(temporary, target, expected)) throw new FileChangedError(file);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    throw cannotWrite(file, error);
  }
}

/** A predicate such as "is read-only". Undefined for a file that may be replaced, or is not there yet. */
export function whyNotReplaceable(file: string): string | undefined {
  const stats = statOf(file);
  if (!stats) return isLink(targetOf(file)) ? "is a loop of symbolic links" : undefined;
  if (!stats.isFile()) return "is no regular file";
  // Root may write anything, so the mode is asked too.
  if (!(stats.mode & OWNER_WRITES) || !isWritable(file)) return "is read-only";
  return stats.nlink > 1 ? "has hard links, which would keep the old content" : undefined;
}

export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The real path, also of a file that does not exist yet or of a link to one. */
export function targetOf(file: string, linksLeft: number = MAX_LINKS): string {
  const path = resolve(file);
  const real = realPathOf(path);
  if (real || dirname(path) === path) return real ?? path;
  const folder = targetOf(dirname(path), linksLeft);
  const place = join(folder, basename(path));
  return linksLeft > 0 && isLink(place)
    ? targetOf(resolve(folder, readlinkSync(place)), linksLeft - 1)
    : place;
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Whether `file` seems to lie in `project`, and a link leads out of it. */
export function isLinkedOut(file: string, project: string): boolean {
  return isInside(project, resolve(file)) && leavesProject(targetOf(file), project);
}

export function requireInsideProject(file: string, project: string): void {
  if (!isLinkedOut(file, project)) return;
  const message = `Cannot write ${file}: a symbolic link leads it out of the project.`;
  throw new ToolwardError("input", message, "Remove the link, or name the file by its real path.");
}

/** Removes the temporary files of runs that were killed. */
export function removeLeftovers(folder: string): void {
  for (const { name } of listFolder(folder)) {
    const pid = TEMPORARY_NAME.exec(name)?.[1];
    try {
      if (pid && !isRunning(Number(pid))) rmSync(join(folder, name));
    } catch {
      // It is another user's, or another run was quicker.
    }
  }
}

export function cannotWrite(file: string, error: unknown): ToolwardError {
  if (error instanceof ToolwardError) return error;
  const code = codeOf(error);
  const cause = code === "ENOENT" || code === "ENOTDIR" ? "its folder does not exist" : causeOf(error);
  const isFull = code === "ENOSPC" || code === "EDQUOT";
  const step = isFull ? "Free some space and try again." : "Check the file and its folder.";
  return new ToolwardError("input", `Cannot write ${file}: ${cause}.`, `It was left as it is. ${step}`);
}

function writeNewFile(path: string, content: Content, old: Stats | undefined, options: WriteOptions): void {
  const mode = options.mode ?? (old && old.mode & PERMISSION_BITS);
  const descriptor = openSync(path, "wx", mode === undefined ? 0o666 : 0o600);
  try {
    let size = 0;
    for (const piece of piecesOf(content)) {
      writeFileSync(descriptor, piece);
      size += Buffer.byteLength(piece);
    }
    // Under `sudo`, what is new goes to the owner of its folder.
    const owner = old ?? (process.getuid?.() === 0 ? statSync(dirname(path)) : undefined);
    if (owner) whereSupported(() => fchownSync(descriptor, owner.uid, owner.gid));
    if (mode !== undefined) whereSupported(() => fchmodSync(descriptor, mode));
    // Some file systems report a full disk only now.
    if (options.kind !== "cache") whereSupported(() => fsyncSync(descriptor));
    if (fstatSync(descriptor).size !== size) throw new Error("only a part of it reached the disk");
  } finally {
    closeSync(descriptor);
  }
}

export function piecesOf(content: Content): Iterable<string | Buffer> {
  return typeof content === "string" || Buffer.isBuffer(content) ? [content] : content;
}

function renameIfUnchanged(temporary: string, target: string, expected: Buffer | null): boolean {
  if (existsSync(target) !== (expected !== null)) return false;
  // Windows renames nothing over an open file.
  const old = expected && process.platform !== "win32" ? openSync(target, "r") : undefined;
  try {
    if (expected && !readFileSync(target).equals(expected)) return false;
    renameSync(temporary, target);
    // What was written between the comparison and the rename went to the old file, and is put back.
    const late = old === undefined ? undefined : readFileSync(old);
    if (!late?.length || expected?.equals(late)) return true;
    replaceFile(target, late);
    return false;
  } finally {
    if (old !== undefined) closeSync(old);
  }
}

function whereSupported(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!["EPERM", "EINVAL", "ENOSYS", "ENOTSUP"].includes(codeOf(error) ?? "")) throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
