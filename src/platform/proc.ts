import { readdirSync, readFileSync } from "node:fs";

export interface ProcessStatus {
  pid: number;
  parent: number;
  group: number;
  /** When it began, in clock ticks. With the pid it names one process for good. Linux only. */
  began: number;
}

/** A file of Linux's `/proc`. Empty when its process has ended, or is not ours to read. */
export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** Undefined when it has ended. */
export function linuxProcess(pid: number): ProcessStatus | undefined {
  const stat = readProc(`${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (!stat || fields[0] === "Z") return undefined;
  return { pid, parent: Number(fields[1]), group: Number(fields[2]), began: Number(fields[19]) };
}

/** Throws where there is no `/proc`. */
export function linuxProcesses(lowestPid = 0): ProcessStatus[] {
  return readdirSync("/proc")
    .map(Number)
    .flatMap((pid) => (pid >= lowestPid && linuxProcess(pid)) || []);
}
