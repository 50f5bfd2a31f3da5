import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cleanUpSwitch } from "./signals.ts";

export interface TemporaryFolder {
  path: string;
  remove(): void;
}

const folders = new Set<string>();
const listen = cleanUpSwitch(removeAll);

/** A folder that only its owner can enter. It is also removed when this process exits or is told to. */
export function temporaryFolder(parent: string = tmpdir()): TemporaryFolder {
  const path = realpathSync(mkdtempSync(join(parent, "toolward-")));
  listen(true);
  folders.add(path);
  return { path, remove: () => remove(path) };
}

function removeAll(): void {
  for (const path of folders) remove(path);
}

function remove(path: string): void {
  if (!folders.delete(path)) return;
  listen(folders.size > 0);
  const options = { recursive: true, force: true, maxRetries: 3 };
  try {
    rmSync(path, options);
  } catch {
    // An install script may have taken the owner's own rights from a folder.
    if (process.platform !== "win32") spawnSync("chmod", ["-R", "u+rwX", path]);
    rmSync(path, options);
  }
}
