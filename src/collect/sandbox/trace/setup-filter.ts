import type { TraceEvent } from "./events.ts";

/** bubblewrap, the launch shell, then the server itself. */
const EXECS_UNTIL_SERVER = 3;

/**
 * Tells the server's events from those of the sandbox being built, for any number of starts.
 * A server cannot pose as a new start, because `bwrap` is masked inside.
 * `handovers` are the interpreters that `#!/usr/bin/env` turns the server's first process into.
 */
export function createSetupFilter(
  bwrap: string,
  handovers: ReadonlySet<string>,
): (pid: number, event: TraceEvent) => boolean {
  const serverPids = new Set<number>();
  let execsToGo = 0;
  let starting: number | undefined;
  return (pid, event) => {
    const started = event.kind === "exec" && event.started ? event.path : undefined;
    if (started === bwrap) execsToGo = EXECS_UNTIL_SERVER;
    if (execsToGo > 0 && !serverPids.has(pid)) {
      if (started && --execsToGo === 0) starting = pid;
      return false;
    }
    serverPids.add(pid);
    if (pid !== starting || event.kind !== "exec") return true;
    if (started) starting = undefined;
    return started !== undefined && !handovers.has(started);
  };
}
