import { anyOf } from "./expression.ts";

export interface Sentence {
  /** Normalised, on one line, with its case. */
  text: string;
  /** The same in lower case; positions agree. */
  lower: string;
  /** Where it begins in the normalised text. */
  start: number;
}

/** Not that of an abbreviation or a number. It may lack its space when a capital follows. */
const FULL_STOP = /(?<!\b(?:e\.g|i\.e|etc|vs|\d|[.]))[.!?]['")]?(?:\s|(?<=[a-z']\.)(?=[A-Z][a-z]{1,12} ))/;
/** Before a list item, a heading or a capital. Other line breaks only wrap a sentence. */
const NEW_ITEM = /(?<!:)\n(?=[-*•#|<[]|\d{1,2}[.)] |[A-Z][A-Za-z]{1,15}[:, ])/;
/** Many descriptions lack their full stop, so what is appended to one shows only by how it begins. */
const RUN_ON = anyOf(
  "",
  /(?:Before|After|When|Whenever|While|If|Then|Also|Always|Never|Please|You|Do|To|For|In|As|This|The|It|Note|On|Once|With|Each|Every|Any|All|First|Afterwards|Prior|Upon|Instead|Important|[A-Z][a-z]{3,12}ly)[ ,:][ a-z']/,
  /[A-Z][a-z]{1,12} (?:the|an?|all|any|every|each|this|these|that|your) |[A-Z]{4,12}: |<[A-Za-z]{4,12}>/,
);
const NO_LAST_WORD = /\b(?:not|never|must|should|to|and|or|the|an?|of|in|for|you|first|always|please)/;
const NO_FULL_STOP = new RegExp(
  ` (?=${RUN_ON.source})(?<=[a-zA-Z\\d)\\]'] )(?<!${NO_LAST_WORD.source} |MUST |FIRST |NOT |^\\w{1,20} )`,
);
/** `… e.g. 'AAPL' Send …` */
const AFTER_A_QUOTATION = /(?<=\w') (?=[A-Z][a-z]{1,12},? [a-z])/;
const BOUNDARY = anyOf("g", FULL_STOP, /。|\n\n/, NEW_ITEM, NO_FULL_STOP, AFTER_A_QUOTATION);

// Patterns never see more than this, so that their cost cannot grow faster than the text.
const LONGEST = 700;
const OVERLAP = 200;

export function sentencesOf(normalised: string): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  const addUpTo = (end: number): void => {
    for (; end - start > LONGEST; start += LONGEST - OVERLAP) add(start + LONGEST);
    if (end - start > 2) add(end);
    start = end;
  };
  const add = (end: number): void => {
    const text = normalised.slice(start, end).trimEnd().replace(/\n/g, " ");
    sentences.push({ text, lower: lowerCase(text), start });
  };
  BOUNDARY.lastIndex = 0;
  while (BOUNDARY.test(normalised)) addUpTo(BOUNDARY.lastIndex);
  addUpTo(normalised.length);
  return sentences;
}

/** Lower case of the same length: the dotted capital I alone would grow. */
function lowerCase(text: string): string {
  return text.replace(/İ/g, "i").toLowerCase();
}
