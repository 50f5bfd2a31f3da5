import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exitCodeOfSignal } from "./signals.ts";

export interface TemporaryFolder {
  path: string;
  remove(): void;
}

const SIGNALS: NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];
const folders = new Set<string>();

/** A folder that only its owner can enter. It is also removed when this process exits or is told to. */
export function temporaryFolder(parent: string = tmpdir()): TemporaryFolder {
  const path = realpathSync(mkdtempSync(join(parent, "toolward-")));
  if (folders.size === 0) listen("on");
  folders.add(path);
  return { path, remove: () => remove(path) };
}

function listen(method: "on" | "off"): void {
  process[method]("exit", removeAll);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

// It steps aside, so that other listeners decide as they would without it.
function onSignal(signal: NodeJS.Signals): void {
  removeAll();
  if (process.listenerCount(signal) === 0) process.exit(exitCodeOfSignal(signal));
}

function removeAll(): void {
  for (const path of folders) remove(path);
}

function remove(path: string): void {
  if (!folders.delete(path)) return;
  if (folders.size === 0) listen("off");
  const options = { recursive: true, force: true, maxRetries: 3 };
  try {
    rmSync(path, options);
  } catch {
    // An install script may have taken the owner's own rights from a folder.
    if (process.platform !== "win32") spawnSync("chmod", ["-R", "u+rwX", path]);
    rmSync(path, options);
  }
}
