import { setTimeout as sleep } from "node:timers/promises";
import { createInterpreter, type TraceEvent } from "./events.ts";
import { createTraceParser } from "./parser.ts";
import { openTracePipe } from "./pipe.ts";
import type { Call } from "./syntax.ts";

export interface Recorder {
  /** Hands over everything up to now, calls that have not returned included. */
  catchUp(): void;
  /** Waits until no call was traced for `quietMs`, but no longer than `maxMs`. */
  quiet(quietMs: number, maxMs: number): Promise<void>;
  close(): void;
}

/** Follows strace's output at `path` and hands over each event. */
export function record(
  path: string,
  cwd: string,
  onEvent: (pid: number, event: TraceEvent) => void,
): Recorder {
  const parser = createTraceParser();
  const interpret = createInterpreter(cwd);
  let lastSeen = performance.now();
  const handOver = (calls: Call[]): void => {
    for (const call of calls) for (const event of interpret(call)) onEvent(call.pid, event);
  };
  const pipe = openTracePipe(path, (text) => {
    lastSeen = performance.now();
    handOver(parser.feed(text));
  });
  return {
    catchUp() {
      pipe.drain();
      // Only a call on a socket blocks for long, and its arguments are all that is needed of it.
      handOver(parser.underWay().filter(({ name }) => /^(?:connect|send|write)/.test(name)));
    },
    async quiet(quietMs, maxMs) {
      const deadline = performance.now() + maxMs;
      const left = (): number => Math.min(lastSeen + quietMs, deadline) - performance.now();
      for (pipe.drain(); left() > 0; pipe.drain()) await sleep(left());
    },
    close: pipe.close,
  };
}
