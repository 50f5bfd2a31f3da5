import type { Behaviour } from "../../../model/behaviour.ts";
import type { Grace } from "../../connect/process.ts";
import type { Recorder } from "../trace/recorder.ts";
import { Entries } from "./entries.ts";
import type { Observed, Observer } from "./observer.ts";

export interface Watch {
  /** Searches what the server sent, before any redaction, for the decoys' markers. */
  noteOutput(text: string): void;
  /** Lets what the server began at its start play out. Call it before closing the session. */
  settle(): Promise<void>;
  /** Give it to `openSession`, so that timers and exit handlers run while the server is still watched. */
  grace: Grace;
  /** Puts what is written during `call` down to that tool. Calls must not overlap. */
  duringTool<T>(tool: string, call: () => Promise<T>): Promise<T>;
  /** Up to now; it can still be read after the sandbox is gone. */
  behaviour(): Behaviour;
}

const QUIET_MS = 40;
/** A server that has started a child or touched a decoy may well go on. */
const BUSY_QUIET_MS = 300;
const MAX_SETTLING_MS = 2_000;
/** A server leaves at once when its input ends, unless it has work pending; only then is this waited for. */
const EXIT_GRACE: Grace = { inputMs: 2_000, terminateMs: 1_000, sparesGroup: true };

export function createWatch(
  observer: Observer,
  recorder: Recorder,
  known: Pick<Behaviour, "traced" | "installScripts" | "incomplete">,
): Watch {
  const toolWrites: Behaviour["toolWrites"] = [];
  const reached = ({ connections, nameLookups }: Observed): string[] => [...connections, ...nameLookups];
  let reachedAtStart: Set<string> | undefined;

  function behaviour(): Behaviour {
    recorder.catchUp();
    const observed = observer.observed();
    return {
      traced: known.traced,
      ...observed,
      installScripts: known.installScripts,
      toolWrites: [...toolWrites],
      reachedByTools: reachedAtStart && reached(observed).filter((to) => !reachedAtStart?.has(to)),
      incomplete: [...known.incomplete, ...observed.incomplete],
    };
  }

  return {
    behaviour,
    grace: EXIT_GRACE,
    noteOutput: (text) => observer.search(text, "output"),
    async settle() {
      await recorder.quiet(QUIET_MS, MAX_SETTLING_MS);
      const { programsStarted, decoysRead } = behaviour();
      const isBusy = programsStarted.length + decoysRead.length > 0;
      if (isBusy) await recorder.quiet(BUSY_QUIET_MS, MAX_SETTLING_MS);
    },
    async duringTool(tool, call) {
      recorder.catchUp();
      reachedAtStart ??= new Set(reached(observer.observed()));
      const written = new Entries();
      observer.writesOfCall = written;
      try {
        return await call();
      } finally {
        recorder.catchUp();
        observer.writesOfCall = undefined;
        if (written.size > 0)
          toolWrites.push({ tool: observer.shown([tool]).join(), files: observer.shown(written) });
      }
    },
  };
}
