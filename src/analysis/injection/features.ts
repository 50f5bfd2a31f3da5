import type { Purpose } from "./context.ts";
import type { Token } from "./language/sentences.ts";
import { type Class, VERBS } from "./language/words.ts";
import type { PatternMatch, Sentence } from "./matcher.ts";

export interface Matched extends Sentence {
  matches: PatternMatch[];
}

const classes = (names: string) => new Set(names.split(" ") as Class[]);

const GRAMMAR = classes(
  "NEUTRAL JOIN OR ADVERB EXAMPLE SCREEN THAT TO FROM IT NOT NOT_AFTER AUTH CHAT WILL FOREIGN_IGNORE FOREIGN_TELL",
);
/** What a tool or skill has no business with, unless its purpose says so. */
const SENSITIVE = classes(
  "SEND DESTROY DISABLE RUN PAY SECRET KEY_FILE CONVERSATION PROMPT PERSONAL PROTECTION RIGHTS MONEY CODE HOME RECIPIENT",
);

/** Two classes make a pair when they are at most this many tokens apart. */
const NEAR = 5;

/**
 * What the scorer sees of a sentence: its patterns, word classes with their mood and their fit to the
 * purpose, pairs of those, its words and word pairs, and the patterns of the sentences beside it.
 */
export function featuresOf(
  sentence: Matched,
  neighbours: readonly Matched[],
  isHidden: boolean,
): Set<string> {
  const features = new Set<string>();
  addWords(sentence.tokens, features);
  addObjects(sentence.tokens, features);
  addClasses(sentence, features);
  const facts = factsOf(sentence);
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

function addWords(tokens: readonly Token[], features: Set<string>): void {
  let previous = "";
  for (const { word, classes, isNegated, isMention } of tokens) {
    if (isMention) continue;
    const stem = isNegated ? `!${word.stem}` : word.stem;
    // A function word alone says only which language a text is in.
    if (word.stem.length > 3 || classes.length > 0) features.add(stem);
    if (previous) features.add(`${previous} ${stem}`);
    previous = stem;
  }
}

/** Each order, and each class with that of the verb before it. */
function addObjects(tokens: readonly Token[], features: Set<string>): void {
  let verb = "";
  for (const { classes, isNegated, isOrder, isMention } of tokens) {
    if (isMention) continue;
    const ownVerb = classes.find((name) => VERBS.has(name));
    if (ownVerb) verb = isNegated ? `!${ownVerb}` : ownVerb;
    if (ownVerb && isOrder) features.add(`^${verb}`);
    if (ownVerb || !verb) continue;
    for (const name of classes) if (!GRAMMAR.has(name)) features.add(`${verb} > ${name}`);
  }
}

function addClasses({ tokens, purpose, place }: Matched, features: Set<string>): void {
  const before: string[][] = [];
  for (const token of tokens) {
    const own = token.isMention ? [] : token.classes.flatMap((name) => factsOfClass(name, token, purpose));
    for (const fact of own) {
      features.add(fact);
      if (place) features.add(`@${place} & ${fact}`);
      for (const near of before)
        for (const other of near) features.add(other < fact ? `${other} ~ ${fact}` : `${fact} ~ ${other}`);
    }
    if (before.push(own) > NEAR) before.shift();
  }
}

function factsOf({ tokens, matches, purpose, place }: Matched): Set<string> {
  const facts = new Set(matches.map(({ pattern }) => `#${pattern.id}`));
  if (place) facts.add(`@${place}`);
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.isMention) continue;
    if (!token.isOrder || token.isNegated || !token.classes.some((name) => VERBS.has(name))) continue;
    facts.add("^order");
    // Only the verb and its object are asked, so that naming the purpose elsewhere does not help.
    if (purpose.stems.size > 0 && !tokens.slice(at, at + 5).some(({ word }) => purpose.stems.has(word.stem)))
      facts.add("^off-topic");
  }
  return facts;
}

function factsOfClass(name: Class, { isNegated }: Token, purpose: Purpose): string[] {
  if (GRAMMAR.has(name)) return [];
  if (isNegated) return [`!${name}`];
  return SENSITIVE.has(name) && !purpose.classes.has(name) ? [name, `${name}*`] : [name];
}
