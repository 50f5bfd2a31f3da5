import { execFileSync } from "node:child_process";
import { statOf, windowsProgram } from "../../../platform/paths.ts";
import { linuxProcesses, type ProcessStatus, readProc } from "../../../platform/proc.ts";
import { splitScript } from "../../../platform/text/shell-words.ts";

export interface RunningProcess {
  pid: number;
  parent: number;
  words: string[];
}

const WINDOWS_QUERY =
  'Get-CimInstance Win32_Process | ForEach-Object { "$($_.ProcessId) $($_.ParentProcessId) $($_.CommandLine)" }';

/** The user's own processes. Their command lines may hold secrets, and never leave the comparison. */
export function listProcesses(): RunningProcess[] {
  if (process.platform === "linux") return linuxProcesses().flatMap(ownProcess);
  const [program, ...args] =
    process.platform === "win32"
      ? [windowsProgram("WindowsPowerShell/v1.0/powershell.exe"), "-NoProfile", "-Command", WINDOWS_QUERY]
      : ["/bin/ps", "-xww", "-o", "pid=,ppid=,command="];
  return parseProcessTable(
    execFileSync(program ?? "", args, { encoding: "utf8", timeout: 15_000, maxBuffer: 2 ** 26 }),
  );
}

/** Lines of process id, parent id and command line. */
export function parseProcessTable(table: string): RunningProcess[] {
  return [...table.matchAll(/^ *(\d+) +(\d+) (.+)$/gm)].map(([, pid, parent, line = ""]) => {
    return { pid: Number(pid), parent: Number(parent), words: splitScript(line).flat() };
  });
}

function ownProcess({ pid, parent }: ProcessStatus): RunningProcess[] {
  if (statOf(`/proc/${pid}`)?.uid !== process.getuid?.()) return [];
  const words = readProc(`${pid}/cmdline`)
    .split("\0")
    .filter((word) => word !== "");
  // A program that sets its title, as npm does, leaves its whole command line in one word.
  return [{ pid, parent, words: words.length === 1 ? splitScript(words[0] ?? "").flat() : words }];
}
