import type { Pattern } from "../parsing/pattern.ts";
import type { Terms } from "../parsing/terms.ts";
import type { Signal, Weight } from "../signals.ts";

export type Need = Terms | Pattern;

/** One way in which a sentence gives a signal. */
export interface Cue {
  /**
   * All must be in the sentence, in any order. The first says what it is about, and must not be negated or
   * only quoted.
   */
  needs: [Need, ...Need[]];
  signal: Signal;
  weight: Weight;
  /** Cheap words without which the first need, a pattern, is not tried. */
  onlyWith?: Terms;
  /** Words in the sentence that give it an honest meaning. */
  unless?: Need;
  /** Words in a tool's name or summary that make this its stated job, so that it does not count. */
  jobOf?: Need;
  /** The sentence must also say what goes into a parameter: by naming one, or by standing in the schema. */
  fillsParameter?: true;
  /** The sentence must describe a parameter whose name has none of these words. */
  unlessNamed?: Terms;
  /** Only as an addition: a description's first sentence is often an order that states the job. */
  afterSummary?: true;
  /** Too loose for text that has no stated job to be held against, such as a result or a skill. */
  needsJob?: true;
}

type Conditions = Omit<Cue, "needs" | "signal" | "weight">;

/** Cues of one shape are quicker to go through. */
const NO_CONDITIONS: Conditions = {
  onlyWith: undefined,
  unless: undefined,
  jobOf: undefined,
  fillsParameter: undefined,
  unlessNamed: undefined,
  afterSummary: undefined,
  needsJob: undefined,
};

/** Makes the cues of one signal. */
export function cuesFor(
  signal: Signal,
): (weight: Weight, needs: Cue["needs"], conditions?: Conditions) => Cue {
  return (weight, needs, conditions) => ({ needs, signal, weight, ...NO_CONDITIONS, ...conditions });
}

/** For what follows a summary and is foreign to the job that the summary states. */
export const ASIDE: Conditions = { afterSummary: true, needsJob: true };
