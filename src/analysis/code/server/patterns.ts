import { lacking, NO_DOT_DOT, NO_LEADING_DASH, SPECIAL_CHARACTERS } from "./hazards.ts";

// A pattern from the code is never run as a whole, since it might not end. Only its single classes are.

const TOKEN =
  /\[\^?(?:\\.|[^\]\\])*\]|\\[pP]\{[^}]*\}|\\.|\(\?(?:P?<\w+>|[:=!]|<[=!]|[a-z]+\))|\{[\d,]+\}|./gs;
const QUANTIFIER = /^(?:[*+?]|\{[\d,]+\})$/;
const START = /^(?:\^|\\A)$/;
const END = /^(?:\$|\\[Zz])$/;
const CANDIDATES = [...SPECIAL_CHARACTERS, ".", "-"];
const MAX_LENGTH = 2_000;

/** A single character's class, or a group of alternatives. */
interface Term {
  token: string;
  alternatives?: Term[][];
  isOptional?: boolean;
}

/** What a text cannot hold if the pattern finds a match. `anchors`: those that the function adds by itself. */
export function shownByMatch(source: string, anchors: "" | "start" | "both" = ""): number {
  const shown = (terms: Term[]): number => {
    const [only] = terms;
    if (terms.length === 1 && only?.alternatives) return all(only.alternatives.map(shown));
    const isStarted = anchors !== "" || START.test(only?.token ?? "");
    const isEnded = anchors === "both" || END.test(terms.at(-1)?.token ?? "");
    if (!isStarted) return 0;
    const dash = mayStartWith(terms, "-") === false ? NO_LEADING_DASH : 0;
    return isEnded ? dash | lacking(CANDIDATES.filter((each) => !mayHold(terms, each))) : dash;
  };
  return all(parse(source).map(shown));
}

/** What a text cannot hold if the pattern finds no match, or once all matches are removed. */
export function shownByMismatch(source: string): number {
  const shown = (terms: Term[]): number => {
    const [first, second] = terms.filter(({ isOptional }) => !isOptional);
    const spelled = terms.map(({ token }) => token).join("");
    if (/\\\.\\\./.test(spelled) && terms.length <= 4) return NO_DOT_DOT;
    if (spelled === "\\$\\(") return lacking("$");
    if (!first || terms.filter(({ isOptional }) => !isOptional).length > 2) return 0;
    if (second) return START.test(first.token) && mayHold([second], "-") ? NO_LEADING_DASH : 0;
    if (first.alternatives) return first.token === "(" ? any(first.alternatives.map(shown)) : 0;
    return lacking(CANDIDATES.filter((each) => mayHold([first], each)));
  };
  return any(parse(source).map(shown));
}

const all = (bits: number[]): number => (bits.length > 0 ? bits.reduce((a, b) => a & b) : 0);
const any = (bits: number[]): number => bits.reduce((a, b) => a | b, 0);

function parse(source: string): Term[][] {
  const isReadable = source.length <= MAX_LENGTH && !source.includes("${_}");
  return isReadable ? alternativesIn((source.match(TOKEN) ?? []).reverse()) : [];
}

/** Takes tokens from the end of the list, up to the close of the current group. */
function alternativesIn(tokens: string[]): Term[][] {
  const found: Term[][] = [[]];
  for (let token = tokens.pop(); token !== undefined && token !== ")"; token = tokens.pop()) {
    const terms = found.at(-1) ?? [];
    const previous = terms.at(-1);
    if (token === "|") found.push([]);
    else if (previous && QUANTIFIER.test(token)) previous.isOptional ||= /^(?:[*?]|\{0)/.test(token);
    else if (!token.startsWith("(")) terms.push({ token });
    else if (!token.endsWith(")"))
      terms.push({ token: /[=!]$/.test(token) ? token : "(", alternatives: alternativesIn(tokens) });
  }
  return found;
}

function isAssertion({ token }: Term): boolean {
  return START.test(token) || END.test(token) || /^\(\?|^\\[bB]$/.test(token);
}

function mayHold(terms: Term[], character: string): boolean {
  return terms.some(
    (term) =>
      !isAssertion(term) &&
      (term.alternatives?.some((each) => mayHold(each, character)) ?? fits(term.token, character)),
  );
}

/** Undefined where the terms may match nothing, so that what follows them decides. */
function mayStartWith(terms: Term[], character: string): boolean | undefined {
  for (const term of terms) {
    if (
      term.token === "(?!" &&
      term.alternatives?.some((each) => each.length === 1 && mayHold(each, character))
    )
      return false;
    if (END.test(term.token)) return false;
    if (isAssertion(term)) continue;
    const starts = term.alternatives?.map((each) => mayStartWith(each, character)) ?? [
      fits(term.token, character),
    ];
    if (starts.includes(true)) return true;
    if (!term.isOptional && !starts.includes(undefined)) return false;
  }
  return undefined;
}

function fits(token: string, character: string): boolean {
  if (token.length === 1) return token === "." || token === character;
  try {
    return new RegExp(token, /\\p\{/i.test(token) ? "u" : "").test(character);
  } catch {
    return true;
  }
}
