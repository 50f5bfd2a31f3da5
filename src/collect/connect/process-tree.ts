import { spawnSync } from "node:child_process";
import { windowsProgram } from "../../platform/paths.ts";
import { linuxProcess, linuxProcesses, type ProcessStatus, readProc } from "../../platform/proc.ts";

/** Set for each started server and inherited by its children, so that one that detaches is still found. */
export const TREE_VARIABLE = "TOOLWARD_PROCESS_TREE";

/** So many new processes and threads cannot use up a machine's pids, of which there are 32,768 or more. */
const MAX_FORKS_WITHOUT_WRAP = 2_000;

/** A process that leads its own group, and all that came from it. */
export interface ProcessTree {
  /** Looks for members, remembers them, and tells whether any is running. */
  isAlive(): boolean;
  /** Signals the group and the members that were last seen. */
  signal(signal: NodeJS.Signals, sparesGroup?: boolean): void;
}

export function trackTree(root: number, mark: string): ProcessTree {
  if (process.platform === "win32") return windowsTree(root);
  const rootBegan = linuxProcess(root)?.began ?? 0;
  const forksBefore = forksSinceBoot();
  let members = new Map<number, ProcessStatus>();

  function belongs({ pid, group, began }: ProcessStatus): boolean {
    if (group === root || members.get(pid)?.began === began) return true;
    return readProc(`${pid}/environ`).includes(`${TREE_VARIABLE}=${mark}\0`);
  }

  return {
    isAlive() {
      const rows = runningProcesses(lowestPidSince(root, forksBefore)).filter(
        ({ began }) => began >= rootBegan,
      );
      members = withDescendants(rows.filter(belongs), rows);
      return members.size > 0;
    },
    signal(signal, sparesGroup) {
      const strays = [...members.values()].filter(({ group }) => group !== root).map(({ pid }) => pid);
      for (const target of sparesGroup ? strays : [-root, ...strays]) {
        try {
          process.kill(target, signal);
        } catch {
          // It has ended already.
        }
      }
    },
  };
}

function withDescendants(ancestors: ProcessStatus[], rows: ProcessStatus[]): Map<number, ProcessStatus> {
  const found = new Map(ancestors.map((row) => [row.pid, row]));
  for (const pid of found.keys()) {
    for (const row of rows) if (row.parent === pid) found.set(row.pid, row);
  }
  return found;
}

/**
 * Reading every process of a machine takes milliseconds. Linux hands out pids in rising order and then starts
 * over; while it certainly has not, nothing below the root can be a member. Where in doubt, this gives 0.
 */
function lowestPidSince(root: number, forksBefore: number): number {
  const lastPid = Number(readProc("sys/kernel/ns_last_pid"));
  return lastPid >= root && forksSinceBoot() - forksBefore < MAX_FORKS_WITHOUT_WRAP ? root : 0;
}

/** NaN where the system does not tell. */
function forksSinceBoot(): number {
  return Number(/^processes ([1-9]\d*)$/m.exec(readProc("stat"))?.[1]);
}

function runningProcesses(lowestPid: number): ProcessStatus[] {
  if (process.platform !== "linux") return rowsFromPs();
  try {
    return linuxProcesses(lowestPid);
  } catch {
    return rowsFromPs();
  }
}

function rowsFromPs(): ProcessStatus[] {
  const { stdout } = spawnSync("/bin/ps", ["-A", "-o", "pid=,ppid=,pgid=,stat="], { encoding: "utf8" });
  return [...(stdout ?? "").matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]/gm)].map(([, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    began: 0,
  }));
}

/** Windows has no signals or groups; `taskkill` walks the tree while its root is there. */
function windowsTree(root: number): ProcessTree {
  function isAlive(): boolean {
    try {
      return process.kill(root, 0);
    } catch {
      return false;
    }
  }
  const taskkill = windowsProgram("taskkill.exe");
  return {
    isAlive,
    signal() {
      if (isAlive()) spawnSync(taskkill, ["/pid", String(root), "/T", "/F"], { windowsHide: true });
      try {
        // Where `taskkill` is blocked or fails, at least the server itself ends.
        if (isAlive()) process.kill(root);
      } catch {
        // It has ended already.
      }
    },
  };
}
