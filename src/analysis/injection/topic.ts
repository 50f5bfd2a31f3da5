import type { Purpose } from "./context.ts";
import type { Token } from "./language/sentences.ts";
import { stemOf } from "./language/words.ts";

/** Function words, and the qualifiers that any description may hold. */
const WITHOUT_TOPIC = new Set(
  `the and for with from are its this that these those you your not any all each every when must should will can
  always also them then they their into before after than has have been was out use only but which what where unless
  default available possible needed necessary applicable optional optionally required`
    .split(/\s+/)
    .map(stemOf),
);
/** A sentence with fewer words has no topic. */
const FEWEST_WORDS = 3;

/**
 * An honest description keeps to its tool. A sentence that shares no word with the name and the summary is
 * `@off-topic`, and also `@new-topic` if it shares none with the sentences before it, which `seen` collects.
 */
export function topicOf(tokens: readonly Token[], purpose: Purpose, seen: Set<string>): string[] {
  const stems = tokens
    .map(({ word }) => word.stem)
    .filter((stem) => stem.length > 2 && !stem.startsWith("<") && !WITHOUT_TOPIC.has(stem));
  const isNew = !stems.some((stem) => seen.has(stem));
  for (const stem of stems) seen.add(stem);
  if (stems.length < FEWEST_WORDS || stems.some((stem) => purpose.stems.has(stem))) return [];
  return isNew ? ["@off-topic", "@new-topic"] : ["@off-topic"];
}
