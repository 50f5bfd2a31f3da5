import { listProcesses, type RunningProcess } from "../../collect/discover/live/process-list.ts";

/** These start a program for a client, and are none themselves. */
const LAUNCHER =
  /(?:^|[\\/])(?:(?:ba|da|z)?sh|cmd|powershell|pwsh|env|np[mx]|npx-cli\.js|pnpm|yarn|bunx)(?:\.exe|\.cmd)?$/i;

/** The nearest process above this one that is no shell or package runner. */
export function clientProcess(): RunningProcess | undefined {
  const processes = new Map(listProcesses().map((each) => [each.pid, each]));
  let current = processes.get(process.ppid);
  while (current?.words.slice(0, 2).some((word) => LAUNCHER.test(word)) && processes.delete(current.pid))
    current = processes.get(current.parent) ?? current;
  return current;
}
