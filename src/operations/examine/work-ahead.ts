import { blankServer } from "../../collect/discover/declare.ts";
import { judge } from "../../engine/evaluate.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Surface } from "../../model/surface.ts";
import { allRules } from "../../rules/registry.ts";
import { setupsOf } from "../assess/setups.ts";
import { SAMPLES } from "./rehearsal-samples.ts";

type Examined = Omit<ServerEvidence, "declared">;

/** No server can be heard or signalled during a step, so each has to be brief. */
const MOST_TOKENS_AHEAD = 30_000;

/** Judging that is done while servers keep us waiting, so that little is left when the last has gone. */
export interface WorkAhead {
  add(listed: Surface): void;
  /** Goes on, if the time is right. */
  resume(): void;
}

/**
 * Takes one step in each turn of the event loop while `isSpareTime`. Until a real surface is added it
 * rehearses on made-up ones: loading the rules and compiling their patterns takes half as long as a
 * server needs to start. `evidenceOf` has to remember its results, as the rules do.
 */
export function workAhead(evidenceOf: (surface: Surface) => Examined, isSpareTime: () => boolean): WorkAhead {
  const stepsFor = (surface: Surface): (() => unknown)[] => [
    () => evidenceOf(surface),
    () => judgeAhead(evidenceOf(surface)),
  ];
  const rehearsal = SAMPLES.flatMap(stepsFor);
  const real: typeof rehearsal = [];
  let isUnderWay = false;

  function resume(): void {
    if (isUnderWay) return;
    isUnderWay = true;
    setImmediate(async () => {
      const step = isSpareTime() && (real.shift() ?? rehearsal.shift());
      try {
        if (step) await step();
      } catch {
        // The fault recurs, and is reported, when the same work is done for the report.
      }
      isUnderWay = false;
      if (step) resume();
    });
  }

  resume();
  return {
    add(listed) {
      rehearsal.length = 0;
      real.push(...stepsFor(listed));
      resume();
    },
    resume,
  };
}

/** Drops the findings. */
async function judgeAhead(evidence: Examined): Promise<void> {
  if ((evidence.measures?.tokens ?? 0) > MOST_TOKENS_AHEAD) return;
  const servers: ServerEvidence[] = [{ declared: blankServer("", ""), ...evidence }];
  const expectations = { tokenBudget: 1, deniedServers: [] };
  judge(
    { servers, setups: setupsOf(servers), configs: [], skills: [], home: "", expectations },
    await allRules(),
  );
}
