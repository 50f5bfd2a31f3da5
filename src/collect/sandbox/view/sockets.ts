import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { listFolder, realPathOf, statOf } from "../../../platform/paths.ts";

const MAX_FOLDERS = 2_000;
const INSTALLED_CODE = /^(?:node_modules|site-packages|objects|lib|lib64|include|share|__pycache__)$/;

/**
 * A read-only mount does not stop a connection to a socket in it, so each one is masked.
 * The kernel lists those of our own network namespace; a bounded walk finds the others.
 */
export function socketsAround(folders: readonly string[]): string[] {
  const sockets = new Set(listedSockets());
  const queue = folders.filter((folder) => !INSTALLED_CODE.test(basename(folder)));
  for (const folder of queue) {
    for (const entry of listFolder(folder)) {
      if (entry.isSocket()) sockets.add(join(folder, entry.name));
      const isWorthALook = entry.isDirectory() && !INSTALLED_CODE.test(entry.name);
      if (isWorthALook && queue.length < MAX_FOLDERS) queue.push(join(folder, entry.name));
    }
  }
  return [...sockets];
}

function listedSockets(): string[] {
  if (!statOf("/proc/net/unix")) return [];
  const paths = new Set(readFileSync("/proc/net/unix", "utf8").match(/(?<= )\/.*$/gm));
  return [...paths].filter((path) => statOf(path)?.isSocket()).flatMap((path) => realPathOf(path) ?? []);
}
