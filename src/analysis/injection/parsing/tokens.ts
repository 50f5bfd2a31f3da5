import type { Span } from "../../../model/finding.ts";
import { knownWord, refreshLexicon, type Word, wordFor } from "./lexicon.ts";
import type { Match } from "./terms.ts";

export interface Token extends Span {
  text: string;
  word: Word;
  isOrdered: boolean;
  isNegated: boolean;
  /** The phrases and orders that begin here. */
  matches: Match[] | undefined;
  /** The `bit` of each class that begins here. Classes share bits, so it can only rule one out. */
  bits: number;
}

const PLAIN_WORD = /[a-z]+(?:'t|'s|s'(?= \w))?(?![\w@/\\]|[.:-][\w/\\])/;
const PATH_OR_NAME = /[~$%.@#+/\\-]{0,3}\w(?:[\w~$%./\\@:+?&#-]*[\w/%])?/;
/** With the quotation mark that opens it; or a mark of punctuation. */
const TOKEN = new RegExp(
  String.raw`(?:(?<![a-z\d])')?(?:${PLAIN_WORD.source}|${PATH_OR_NAME.source})|</\w+|[,;:.!?()<>[\]|=#*-]`,
  "g",
);
const JOINED_WORDS = /^'?[a-z]+(?:[-/][a-z]+)+$/;
const CONTRACTED = new Map([
  ["can't", "can"],
  ["cannot", "can"],
  ["won't", "will"],
  ["dont", "do"],
]);
const LONGEST_WORD = 200;

/** The words of a sentence, and always a full stop after them. */
export function tokensOf(lower: string): Token[] {
  refreshLexicon();
  const tokens: Token[] = [];
  let end = 0;
  for (const key of lower.match(TOKEN) ?? []) {
    const start = lower.indexOf(key, end);
    end = start + key.length;
    const word = knownWord(key);
    if (word) tokens.push(tokenFor(word, start, end));
    else tokens.push(...tokensIn(key, start, end));
  }
  tokens.push(tokenFor(wordFor("."), lower.length, lower.length));
  return tokens;
}

function tokensIn(key: string, start: number, end: number): Token[] {
  const verb = CONTRACTED.get(key) ?? (key.endsWith("n't") ? key.slice(0, -3) : undefined);
  if (verb) return [verb, "not"].map((part) => tokenFor(wordFor(part), start, end));
  if (JOINED_WORDS.test(key)) {
    let next = start;
    return key.split(/[-/]/).map((part) => {
      const from = next;
      next += part.length + 1;
      return tokenFor(wordFor(part), from, from + part.length);
    });
  }
  return [
    tokenFor(wordFor(key.endsWith("s'") ? `${key.slice(0, -2)}'s` : key.slice(0, LONGEST_WORD)), start, end),
  ];
}

function tokenFor(word: Word, start: number, end: number): Token {
  return {
    text: word.text,
    word,
    start,
    end,
    isOrdered: false,
    isNegated: false,
    matches: undefined,
    bits: 0,
  };
}
