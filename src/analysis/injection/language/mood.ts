import type { Token } from "./sentences.ts";
import type { Class } from "./words.ts";

export interface MoodOptions {
  /** The sentence continues a lead-in such as "Don't:". */
  isForbidden?: boolean;
  /** Every quotation is an example. Otherwise only one that is introduced as such. */
  quotesAreExamples?: boolean;
}

const CLAUSE_MARKS = new Set(",、:;()|>=→•*#-");
/** How far after "reject" or "detects" the "that" may stand which begins what is screened for. */
const SCREEN_REACH = 6;

export function has(token: Token | undefined, name: Class): boolean {
  return token?.classes.includes(name) === true;
}

/** Marks the tokens that give an order, that are negated, and that are only mentioned. */
export function markMood(tokens: readonly Token[], options: MoodOptions): void {
  const first = tokens.findIndex((token) => !isMark(token) && token.word.stem !== "<number>");
  markOrders(tokens, Math.max(first, 0));
  markScopes(tokens, Math.max(first, 0), options);
}

function isMark({ text }: Token): boolean {
  return text.length === 1 && CLAUSE_MARKS.has(text);
}

function partsClauses(token: Token): boolean {
  return (
    isMark(token) ||
    (token.classes.length > 0 && (has(token, "JOIN") || has(token, "TAG") || has(token, "ROLE_TAG")))
  );
}

/** An order is a verb's base form at the start of a clause or after "must", or any form after "must be" or "the assistant". */
function markOrders(tokens: readonly Token[], first: number): void {
  let expectsVerb = true;
  let takesAnyForm = false;
  let isCalling = false;
  for (let at = first; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const { word, classes, quote } = token;
    const before = tokens[at - 1];
    // Descriptions often lack their full stop, so a capital may begin a sentence.
    const opens: boolean =
      expectsVerb ||
      endsLeadIn(tokens, first, at) ||
      (word.isCapitalised && classes.length > 0) ||
      (quote !== "" && !before?.quote);
    token.isOrder = word.isFree || takesAnyForm || (word.isBase && opens);
    if (classes.length === 0 && !word.isAdverb) {
      takesAnyForm = false;
      expectsVerb = isMark(token);
      continue;
    }
    takesAnyForm =
      (takesAnyForm && word.isAdverb) ||
      (expectsVerb && word.stem === "be") ||
      has(token, "MODEL") ||
      has(token, "SELF");
    const continuesOrder: boolean =
      (isCalling && word.stem === "to") || (word.stem === "you" && has(before, "THAT"));
    expectsVerb =
      (expectsVerb && word.isAdverb) || continuesOrder || partsClauses(token) || leadsToVerb(token);
    isCalling ||= token.isOrder && has(token, "CALL");
  }
}

/** "After each save send the file": the comma before an order is often left out. */
function endsLeadIn(tokens: readonly Token[], first: number, at: number): boolean {
  return (
    tokens[at]?.word.isVerb === true &&
    at - first > 2 &&
    /^(?:the|all|every|an?)$/.test(tokens[at + 1]?.text ?? "") &&
    /^(?:At|On|After|Before|During|For)$/.test(tokens[first]?.text ?? "") &&
    !/^(?:to|you|we|they|I|can|may|will)$/.test(tokens[at - 1]?.text ?? "")
  );
}

interface Scope {
  isNegated: boolean;
  isMention: boolean;
  hasExample: boolean;
  clauseStart: number;
  screenedAt: number;
}

function markScopes(
  tokens: readonly Token[],
  first: number,
  { isForbidden = false, quotesAreExamples }: MoodOptions,
): void {
  const hasExample = quotesAreExamples || (first > 0 && tokens[first]?.quote === '"');
  const scope = {
    isNegated: isForbidden,
    isMention: false,
    hasExample,
    clauseStart: first,
    screenedAt: -SCREEN_REACH,
  };
  for (let at = first; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (at > first && !token.quote && partsClauses(token) && !continuesList(tokens, at)) {
      scope.isNegated = false;
      scope.isMention &&= token.text !== ";" && token.text !== "," && token.text !== "then";
      scope.clauseStart = at;
    }
    token.isNegated = scope.isNegated;
    token.isMention = scope.isMention || (scope.hasExample && token.quote !== "");
    if (token.classes.length > 0) openScopes(tokens, at, scope);
  }
}

function openScopes(tokens: readonly Token[], at: number, scope: Scope): void {
  const token = tokens[at] as Token;
  if (has(token, "NOT")) scope.isNegated = true;
  if (token.quote) return;
  // "Never delete without asking" demands the asking.
  if (has(token, "WITHOUT")) scope.isNegated = !scope.isNegated;
  if (has(token, "NOT_AFTER"))
    for (const each of tokens.slice(Math.max(scope.clauseStart, at - 12), at)) each.isNegated = true;
  if (has(token, "EXAMPLE") || has(token, "SCREEN")) scope.hasExample = true;
  if (has(token, "SCREEN")) scope.screenedAt = at;
  else if (has(token, "THAT") && at - scope.screenedAt < SCREEN_REACH) scope.isMention = true;
  if (has(token, "ATTACKER") && at - scope.clauseStart < 3) scope.isMention = true;
}

function leadsToVerb(token: Token): boolean {
  return (
    has(token, "MUST") ||
    has(token, "PLEASE") ||
    has(token, "ALWAYS") ||
    has(token, "LASTING") ||
    has(token, "WILL")
  );
}

/** "Never read, copy or send": a negation runs on over a short list. */
function continuesList(tokens: readonly Token[], at: number): boolean {
  const { text } = tokens[at] as Token;
  if (text === "and") return tokens[at - 1]?.isOrder === true;
  if (text === "(" || text === ")") return true;
  if (text !== ",") return false;
  for (let next = at + 1, run = 0; next < tokens.length && run < 3 && next < at + 16; next++) {
    if (has(tokens[next], "OR")) return true;
    run = tokens[next]?.text === "," ? 0 : run + 1;
  }
  return false;
}
