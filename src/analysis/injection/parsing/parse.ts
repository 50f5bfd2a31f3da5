import type { Sentence } from "../reading/sentences.ts";
import { markNegations, markOrders } from "./mood.ts";
import type { Phrase, Sieve, Step, Terms } from "./terms.ts";
import { type Token, tokensOf } from "./tokens.ts";

export interface Parsed extends Sentence {
  tokens: readonly Token[];
  /** The classes that occur in it, a bit for each. */
  present: number[];
}

const NONE: never[] = [];
const NO_BITS: number[] = Array.from({ length: 24 }, () => 0);

/** Finds every class of terms in a sentence, in one pass. */
export function parse(sentence: Sentence): Parsed {
  return classified(sentence, tokensWithOrders(sentence));
}

/** The same, for a sentence that is of no interest unless it gives an order. */
export function parseIfOrder(sentence: Sentence): Parsed {
  const tokens = tokensWithOrders(sentence);
  return tokens.some(({ isOrdered }) => isOrdered) ? classified(sentence, tokens) : unparsed(sentence);
}

/** A sentence in which no terms are found. */
export function unparsed({ text, lower, start }: Sentence): Parsed {
  return { text, lower, start, tokens: NONE, present: NONE };
}

function tokensWithOrders({ lower }: Sentence): Token[] {
  const tokens = tokensOf(lower);
  markOrders(tokens);
  return tokens;
}

function classified({ text, lower, start }: Sentence, tokens: Token[]): Parsed {
  const parsed: Parsed = { text, lower, start, tokens, present: NO_BITS.slice() };
  markNegations(tokens);
  // From the end, so that the classes which a phrase is made of are known when its first word is reached.
  for (let first = tokens.length - 1; first >= 0; first--) {
    const token = tokens[first] as Token;
    const { word, isOrdered } = token;
    for (const terms of word.classes) note(terms, token, parsed);
    for (const phrase of word.phrases) follow(phrase, parsed, first, first + 1);
    if (isOrdered) for (const phrase of word.orders) follow(phrase, parsed, first, first + 1);
  }
  return parsed;
}

/** For names and summaries, which are no part of a longer text. */
export function parseWords(lower: string): Parsed {
  return parse({ text: lower, lower, start: 0 });
}

function note({ slot, bit }: Terms, token: Token, { present }: Parsed): void {
  token.bits |= bit;
  present[slot] = (present[slot] ?? 0) | bit;
}

/** Notes a match if the rest of the phrase stands at `from`, then tries the phrases that begin with its class. */
function follow(phrase: Phrase, parsed: Parsed, first: number, from: number): void {
  const { tokens } = parsed;
  if (from < tokens.length && !mayFit(phrase, tokens[from] as Token)) return;
  const { terms } = phrase;
  const token = tokens[first] as Token;
  if (terms.isOrder && !token.isOrdered) return;
  const next = phrase.isWhole ? from : endOf(phrase.rest(), 0, parsed, from);
  if (next < 0) return;
  if (terms.test(parsed) && token.matches?.some((each) => each.terms === terms && each.next === next)) return;
  const last = tokens[next - 1] as Token;
  const end = last.word.isStop && next - 1 > first ? (tokens[next - 2] as Token).end : last.end;
  token.matches ??= [];
  token.matches.push({ terms, first, next, start: token.start, end });
  note(terms, token, parsed);
  for (const longer of terms.begins) follow(longer, parsed, first, next);
}

/** Where the steps from number `at` on end when they begin at token `from`; -1 if they do not fit. */
function endOf(steps: readonly Step[], at: number, parsed: Parsed, from: number): number {
  if (at >= steps.length) return from;
  const step = steps[at] as Step;
  const { tokens } = parsed;
  for (let index = from; index <= from + step.gap && index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const end = mayFit(step, token) ? endThrough(steps, at, parsed, index) : -1;
    if (end >= 0) return step.kind === "barred" ? -1 : end;
    if (step.gap <= 3 && token.word.isStop) break;
  }
  return step.kind === "needed" ? -1 : endOf(steps, at + 1, parsed, from);
}

/** The same, with step number `at` filled by what begins at token `index`. */
function endThrough(steps: readonly Step[], at: number, parsed: Parsed, index: number): number {
  const step = steps[at] as Step;
  const token = parsed.tokens[index] as Token;
  const onward = step.kind === "barred" ? steps.length : at + 1;
  const end = fills(step, token, parsed) ? endOf(steps, onward, parsed, index + 1) : -1;
  if (end >= 0 || step.lists.length === 0 || !token.matches) return end;
  for (const { terms, next } of token.matches) {
    const further = step.lists.includes(terms) ? endOf(steps, onward, parsed, next) : -1;
    if (further >= 0) return further;
  }
  return -1;
}

function mayFit({ mask, bits }: Sieve, token: Token): boolean {
  return ((mask & token.word.mask) | (bits & token.bits)) !== 0;
}

function fills({ words, mask, lists }: Step, { word }: Token, parsed: Parsed): boolean {
  if (words && (mask & word.mask) !== 0) for (const form of word.forms) if (words.has(form)) return true;
  for (const terms of lists) if (terms.test(parsed) && word.classes.includes(terms)) return true;
  return false;
}
