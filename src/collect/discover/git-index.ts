import { realpathSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { MIB } from "../../model/units.ts";
import { repositoryOf } from "../../platform/project.ts";
import { readRegularFile } from "../../platform/read-file.ts";
import { readTextOrEmpty } from "../../platform/read-text.ts";

/** The times, ids, mode and size that open each entry of the index. */
const STAT_BYTES = 40;
const EXTENDED_FLAG = 0x4000;
const SMALL = { maxBytes: MIB };
const MAX_INDEX_BYTES = 256 * MIB;

/**
 * Whether git tracks the file. The index is read here, because running git in a folder that
 * someone else prepared can run that someone's commands (`core.fsmonitor`).
 */
export function isTrackedByGit(file: string): boolean {
  try {
    const real = realpathSync(file);
    const top = repositoryOf(dirname(real));
    if (top === undefined) return false;
    const pointer = readTextOrEmpty(join(top, ".git"), SMALL);
    const gitFolder = resolve(top, pointer.replace(/^gitdir:/, "").trim() || ".git");
    const shared = resolve(gitFolder, readTextOrEmpty(join(gitFolder, "commondir"), SMALL).trim());
    const hashBytes = /objectformat\s*=\s*sha256/i.test(readTextOrEmpty(join(shared, "config"), SMALL))
      ? 32
      : 20;
    const path = Buffer.from(relative(top, real).split(sep).join("/")).toString("latin1");
    // A worktree's index lies outside it. Nothing of it is shown but this yes or no.
    const index = readRegularFile(join(gitFolder, "index"), { maxBytes: MAX_INDEX_BYTES });
    return indexHolds(index, path, hashBytes);
  } catch {
    return false;
  }
}

/** Versions 2 to 4 of the format that `git help format-index` describes. Entries are sorted by path. */
function indexHolds(index: Buffer, wanted: string, hashBytes: number): boolean {
  const isCompressed = index.readUInt32BE(4) === 4;
  let path = "";
  let start = 12;
  for (let left = index.readUInt32BE(8); left > 0 && path < wanted; left--) {
    const flagsAt = start + STAT_BYTES + hashBytes;
    const pathAt = flagsAt + (index.readUInt16BE(flagsAt) & EXTENDED_FLAG ? 4 : 2);
    const { dropped, next } = isCompressed
      ? readDropCount(index, pathAt)
      : { dropped: path.length, next: pathAt };
    const end = index.indexOf(0, next);
    if (end < 0) return false;
    path = path.slice(0, path.length - dropped) + index.toString("latin1", next, end);
    start = isCompressed ? end + 1 : start + ((end - start + 8) & ~7);
  }
  return path === wanted;
}

/** Version 4 writes each path as a count of bytes to drop from the one before, and a new ending. */
function readDropCount(index: Buffer, at: number): { dropped: number; next: number } {
  let next = at;
  let dropped = -1;
  let byte = 0x80;
  while (byte & 0x80) {
    byte = index.readUInt8(next++);
    dropped = (dropped + 1) * 128 + (byte & 0x7f);
  }
  return { dropped, next };
}
