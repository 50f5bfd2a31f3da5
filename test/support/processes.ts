import { spawnSync } from "node:child_process";

/** Those of `pids` that still run. One that has ended and only waits to be reaped does not. */
export function stillRunning(pids) {
  if (process.platform === "win32") return pids.filter(exists);
  return pids.filter((pid) =>
    /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout),
  );
}

function exists(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
