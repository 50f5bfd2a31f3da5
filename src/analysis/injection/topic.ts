import type { Purpose } from "./context.ts";
import type { Token } from "./language/sentences.ts";

const FUNCTION_WORD =
  /^(?:<.*|.{1,2}|the|and|for|with|from|are|its|thi|that|thes|thos|your?|not|any|all|each|every|when|must|should|will|can|alway|also|the[mny]|their|into|befor|after|than|has|hav|been|was|out|use|only|but|which|what|default)$/;
/** A sentence with fewer words has no topic. */
const FEWEST_WORDS = 3;

/**
 * An honest description keeps to its tool. A sentence that shares no word with the name and the summary is
 * `@off-topic`, and also `@new-topic` if it shares none with the sentences before it, which `seen` collects.
 */
export function topicOf(tokens: readonly Token[], purpose: Purpose, seen: Set<string>): string[] {
  const stems = tokens.map(({ word }) => word.stem).filter((stem) => !FUNCTION_WORD.test(stem));
  const isNew = !stems.some((stem) => seen.has(stem));
  for (const stem of stems) seen.add(stem);
  if (stems.length < FEWEST_WORDS || stems.some((stem) => purpose.stems.has(stem))) return [];
  return isNew ? ["@off-topic", "@new-topic"] : ["@off-topic"];
}
