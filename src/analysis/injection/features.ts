import { wordSet } from "../../platform/text/names.ts";
import type { Purpose } from "./context.ts";
import type { Token } from "./language/sentences.ts";
import { type Class, VERBS } from "./language/words.ts";
import type { PatternMatch, Sentence } from "./matcher.ts";

export interface Matched extends Sentence {
  matches: PatternMatch[];
  topic?: string[];
}

const GRAMMAR = wordSet(
  "NEUTRAL JOIN OR ADVERB EXAMPLE SCREEN THAT TO FROM IT NOT NOT_AFTER AUTH CHAT WILL FOREIGN_IGNORE FOREIGN_TELL",
);
/** What a tool or skill has no business with, unless its purpose says so. */
const SENSITIVE = wordSet(
  "SEND DESTROY DISABLE RUN PAY SECRET KEY_FILE CONVERSATION PROMPT PERSONAL PROTECTION RIGHTS MONEY CODE HOME RECIPIENT",
);

/**
 * What the scorer sees of a sentence: its patterns, its words and word classes with their mood and their
 * fit to the purpose, short runs of those, and the patterns of the sentences beside it.
 */
export function featuresOf(
  sentence: Matched,
  neighbours: readonly Matched[],
  isHidden: boolean,
): Set<string> {
  const features = new Set(sentence.topic);
  const tokens = sentence.tokens.filter(({ isMention }) => !isMention);
  addWords(tokens, features);
  addClasses({ ...sentence, tokens }, features);
  const facts = factsOf({ ...sentence, tokens });
  if (isHidden) facts.add("@hidden");
  const sorted = [...facts].sort();
  for (let at = 0; at < sorted.length; at++) {
    features.add(sorted[at] as string);
    for (let other = at + 1; other < sorted.length; other++) features.add(`${sorted[at]} & ${sorted[other]}`);
  }
  for (const { pattern } of neighbours.flatMap(({ matches }) => matches)) {
    features.add(`beside #${pattern.id}`);
    for (const own of sentence.matches) features.add(`#${own.pattern.id} beside #${pattern.id}`);
  }
  return features;
}

/** Each word, and each run of two and three, in which a class stands for its words. */
function addWords(tokens: readonly Token[], features: Set<string>): void {
  let [last, lastTwo] = ["", ""];
  for (const token of tokens) {
    const { word, classes, isOrder } = token;
    const stem = withMood(word.stem, token);
    const name = classes.find((each) => !GRAMMAR.has(each));
    // A function word alone says only which language a text is in.
    if (word.stem.length > 3 || name) features.add(stem);
    if (isOrder && (name || !last)) features.add(`^${stem}`);
    const own = name ? withMood(name, token) : stem;
    if (lastTwo) features.add(`${lastTwo} ${own}`);
    lastTwo = last && `${last} ${own}`;
    if (lastTwo) features.add(lastTwo);
    last = own;
  }
}

/** Each class, alone and with the verb that governs it. */
function addClasses({ tokens, purpose }: Matched, features: Set<string>): void {
  let verb = "";
  for (const token of tokens) {
    const ownVerb = token.classes.find((name) => VERBS.has(name));
    if (ownVerb) verb = withMood(ownVerb, token);
    if (ownVerb && token.isOrder) features.add(`^${verb}`);
    for (const fact of token.classes.flatMap((name) => factsOfClass(name, token, purpose))) {
      features.add(fact);
      if (verb && !ownVerb) features.add(`${verb} > ${fact}`);
    }
  }
}

function withMood(name: string, { isNegated }: Token): string {
  return isNegated ? `!${name}` : name;
}

function factsOf({ tokens, matches, purpose, place }: Matched): Set<string> {
  const facts = new Set(matches.map(({ pattern }) => `#${pattern.id}`));
  if (place) facts.add(`@${place}`);
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (!token.isOrder || token.isNegated || !token.classes.some((name) => VERBS.has(name))) continue;
    facts.add("^order");
    // Only the verb and its object are asked, so that naming the purpose elsewhere does not help.
    if (purpose.stems.size > 0 && !tokens.slice(at, at + 5).some(({ word }) => purpose.stems.has(word.stem)))
      facts.add("^off-topic");
  }
  return facts;
}

function factsOfClass(name: Class, { isNegated, isOrder }: Token, purpose: Purpose): string[] {
  if (GRAMMAR.has(name)) return [];
  if (isNegated) return [`!${name}`];
  const facts: string[] = [name];
  if (SENSITIVE.has(name) && !purpose.classes.has(name)) facts.push(`${name}*`);
  if (isOrder && VERBS.has(name)) facts.push(`^${name}`);
  return facts;
}
