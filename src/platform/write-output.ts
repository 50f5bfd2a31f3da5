import { closeSync, ftruncateSync, openSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { statOf } from "./paths.ts";
import { readTextOrEmpty } from "./read-text.ts";
import {
  type Content,
  cannotWrite,
  isWritable,
  piecesOf,
  replaceFile,
  requireInsideProject,
  targetOf,
} from "./write-file.ts";

const STREAM = /^\/(?:dev\/(?:std(?:out|err)|fd\/\d+)|proc\/self\/fd\/\d+)$/;

/** Writes a report or a snapshot where the user asked for it, which may be a pipe or a device. */
export function writeOutputFile(file: string, content: Content): void {
  const isStream = STREAM.test(resolve(file));
  if (!isStream) requireInsideProject(file, process.cwd());
  const stats = statOf(file);
  try {
    if (isStream || (stats && !stats.isFile())) stream(file, content);
    else if (stats && isFixedInPlace(targetOf(file))) overwrite(file, content);
    else replaceFile(file, content);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** Nothing can be renamed over a file in a closed folder, or over one that is mounted into a container. */
function isFixedInPlace(file: string): boolean {
  const mountPoint = ` ${file.replaceAll(" ", "\\040")} `;
  return !isWritable(dirname(file)) || readTextOrEmpty("/proc/self/mounts").includes(mountPoint);
}

function stream(file: string, content: Content): void {
  const descriptor = openSync(file, "w");
  try {
    for (const piece of piecesOf(content)) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}

/** The room is claimed first, so that a full disk leaves the old content whole. */
function overwrite(file: string, content: Content): void {
  const bytes = Buffer.concat(Array.from(piecesOf(content), (piece) => Buffer.from(piece)));
  const { size } = statSync(file);
  const descriptor = openSync(file, "r+");
  let kept = size;
  try {
    writeFileSync(file, bytes.subarray(size), { flag: "a" });
    writeFileSync(descriptor, bytes.subarray(0, size));
    kept = bytes.length;
  } finally {
    ftruncateSync(descriptor, kept);
    closeSync(descriptor);
  }
}
