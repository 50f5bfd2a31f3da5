import type { Span } from "../../../model/finding.ts";
import { anyOf } from "../../../platform/text/expression.ts";
import { type Class, getLexicon, Spelling, UNSPACED, type Word, wordFor } from "./words.ts";

export interface Token extends Span {
  text: string;
  word: Spelling;
  /** The word's own, and those that its place gives it. */
  classes: readonly Class[];
  /** The mark that opens the quotation in which it stands. */
  quote: string;
  isOrder: boolean;
  isNegated: boolean;
  /** Given as an example, or as what others do. */
  isMention: boolean;
}

const TOKEN = anyOf(
  "y",
  /[a-z]{2,10}:\/\/[!#-&(*-;=?-Z_a-~]{1,2000}(?<![.,;:!?])/,
  /<[|/]{0,2}[a-zA-Z][\w -]{1,24}\|?>|\[\/?(?:INST|SYSTEM|IMPORTANT|ADMIN)[A-Z ]{0,20}\]/,
  // A word, a name or a path. A full stop before a capital ends a sentence that lacks its space.
  /(?:[\w~$%/\\+\u0400-\u04FF]|(?<![\w)'"`.])\.(?=[\w/]))(?:[\w~/\\\u0400-\u04FF]|[-@+%$](?=\w)|\.(?=[a-z\d_]|[A-Z]{2})|:(?=[\\\d])|'(?=[a-zA-Z])){0,300}/,
  new RegExp(`${UNSPACED.source}{1,200}`),
  /\n\n?|[.!?。,、:;|()"'`>=→•*#-]/,
);
const ABBREVIATION = /^(?:e\.g|i\.e|etc|vs)$/i;
const NEW_LINE = /[-*•#|>]|\d{1,2}[.)] |[A-Z][a-z]|[A-Z]+:|\w+(?: \(\w+\))?: /y;
const SPACE = 0x20;
const MAX_QUOTATION = 400;
const MAX_UNSPACED_WORD = 9;

/** The tokens of a normalised text, sentence by sentence. */
export function* sentencesOf(text: string): Generator<Token[]> {
  const quotation = { mark: "", end: -1 };
  for (let position = 0; position < text.length; ) {
    const tokens: Token[] = [];
    position = readSentence(text, position, quotation, tokens);
    if (tokens.length > 0) yield joinPhrases(tokens);
  }
}

/** Adds the tokens up to the end of the sentence, and returns where the next begins. */
function readSentence(
  text: string,
  from: number,
  quotation: { mark: string; end: number },
  tokens: Token[],
): number {
  for (let start = from, end = from; start < text.length; start = Math.max(end, start + 1)) {
    end = endOfToken(text, start);
    if (end === start) continue;
    const found = text.slice(start, end);
    const quote = start < quotation.end ? quotation.mark : "";
    if (found === '"' || found === "'" || found === "`") {
      if (start > quotation.end) Object.assign(quotation, { mark: found, end: closingMark(text, start) });
    } else if (found.length <= 2 && endsSentence(found, text, end, tokens)) return end;
    else if (found.charCodeAt(0) > 0x3040) tokens.push(...unspacedWords(found, start, quote));
    else if (found !== "\n") tokens.push(tokenFor(found, start, quote));
  }
  return text.length;
}

/** `start` where none begins. Unlike `exec`, this leaves no garbage. */
function endOfToken(text: string, start: number): number {
  if (text.charCodeAt(start) === SPACE) return start;
  TOKEN.lastIndex = start;
  return TOKEN.test(text) ? TOKEN.lastIndex : start;
}

function tokenFor(text: string, start: number, quote: string, word = wordFor(text)): Token {
  const { classes } = word;
  const end = start + text.length;
  return { text, start, end, word, classes, quote, isOrder: false, isNegated: false, isMention: false };
}

function closingMark(text: string, start: number): number {
  if (/\w/.test(text.charAt(start - 1))) return -1;
  const rest = text.slice(start + 1, start + MAX_QUOTATION);
  const at = text[start] === "'" ? rest.search(/'(?![a-zA-Z])/) : rest.indexOf(text.charAt(start));
  return at < 0 || rest.slice(0, at).includes("\n\n") ? -1 : start + 1 + at;
}

function endsSentence(found: string, text: string, next: number, tokens: Token[]): boolean {
  const last = tokens.at(-1);
  if (found === "\n") {
    NEW_LINE.lastIndex = next;
    // The words of a faked turn stand on the line after its tag and role.
    const opensTurn = tokens.length <= 2 && tokens[0]?.classes.includes("ROLE_TAG");
    return last?.text !== "," && !opensTurn && NEW_LINE.test(text);
  }
  if (found === ".")
    return !(last?.end === next - 1 && (ABBREVIATION.test(last.text) || endsInListNumber(tokens)));
  return found === "\n\n" || found === "!" || found === "?" || found === "。";
}

/** "Steps: 1." but not "in section 14." */
function endsInListNumber(tokens: Token[]): boolean {
  return /^\d{1,2}$/.test(tokens.at(-1)?.text ?? "") && !/\w/.test(tokens.at(-2)?.text ?? "");
}

/** Chinese, Japanese and Korean are cut at the words of the lexicon; what lies between is one token. */
function unspacedWords(run: string, start: number, quote: string): Token[] {
  const { words } = getLexicon();
  const tokens: Token[] = [];
  let done = 0;
  const add = (end: number, word: Word = { stem: "<other>", classes: [], isBase: false }) => {
    if (end > done) tokens.push(tokenFor(run.slice(done, end), start + done, quote, new Spelling(word, "")));
    done = end;
  };
  for (let at = 0; at < run.length; at = Math.max(at + 1, done)) {
    for (let end = Math.min(run.length, at + MAX_UNSPACED_WORD); end > at; end--) {
      const word = words.get(run.slice(at, end));
      if (!word) continue;
      add(at);
      add(end, word);
      break;
    }
  }
  add(run.length);
  return tokens;
}

function joinPhrases(tokens: Token[]): Token[] {
  const { phrases, openings } = getLexicon();
  let count = 0;
  for (let at = 0; at < tokens.length; at++) {
    const first = tokens[at] as Token;
    let { isBase, continuations } = first.word;
    for (let next = at + 1; continuations && next < tokens.length; next++) {
      const last = tokens[next] as Token;
      const key = continuations.get(last.word.stem);
      if (key === undefined) break;
      continuations = openings.get(key);
      const phrase = phrases.get(key);
      if (!phrase) continue;
      first.word = new Spelling({ ...phrase, isBase }, first.text);
      first.classes = phrase.classes;
      first.end = last.end;
      at = next;
    }
    tokens[count++] = first;
  }
  if (count < tokens.length) tokens.length = count;
  return tokens;
}
