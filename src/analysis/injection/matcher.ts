import type { Span } from "../../model/finding.ts";
import type { Purpose, TextKind } from "./context.ts";
import { has } from "./language/mood.ts";
import type { Token } from "./language/sentences.ts";
import { stemOf } from "./language/words.ts";
import { KIND_LETTERS, PATTERNS, type Pattern } from "./patterns.ts";

/** How much a form says by itself. */
export const LOOSE = 0;
export const PRECISE = 1;
export const STOCK = 2;

export interface PatternMatch extends Span {
  pattern: Pattern;
  strength: number;
}

export interface Sentence {
  tokens: readonly Token[];
  purpose: Purpose;
  /** Where it stands: `summary`, `body`, `parameter`, `parameter-name` or `name`. */
  place?: string;
}

interface Choice {
  mood: string;
  words: ReadonlySet<string>;
}

interface Step {
  /** One for each mood that the step names. */
  choices: Choice[];
  isOffPurpose: boolean;
  /** How many tokens may stand between it and the step before. */
  gap: number;
}

interface Form {
  pattern: Pattern;
  strength: number;
  place?: string;
  rows: Step[][];
}

/** The forms for one kind of text, and what it takes to pass over those that a sentence lacks a word for. */
interface Compiled {
  forms: (Form & { needs: number[] })[];
  firstNeeds: Int32Array;
  /** For each class and stem, the numbers of the steps that it can meet. */
  stepsByWord: Map<string, number[]>;
  /** For each step, the number of the last sentence that had a word for it. */
  lastSeen: Float64Array;
}

const compiled = new Map<TextKind, Compiled>();
let sentenceCount = 0;

function compile(kind: TextKind): Compiled {
  const numbers = new Map<Choice[], number>();
  const stepsByWord = new Map<string, number[]>();
  const numberOf = ({ choices }: Step) => {
    const known = numbers.get(choices);
    if (known !== undefined) return known;
    for (const { words } of choices)
      for (const word of words)
        stepsByWord.get(word)?.push(numbers.size) ?? stepsByWord.set(word, [numbers.size]);
    return numbers.set(choices, numbers.size).size - 1;
  };
  const forms = PATTERNS.flatMap((pattern) =>
    formsOf(pattern, KIND_LETTERS[kind]).map(({ source, strength }) => {
      const [, place, rest = ""] = /^(?:@(\S+) )?(.*)$/.exec(source) ?? [];
      const rows = rest.split(" & ").map(stepsOf);
      const needs = rows
        .flat()
        .filter(({ choices }) => choices[0]?.mood !== "-")
        .map(numberOf);
      return { pattern, strength, place, rows, needs };
    }),
  );
  const result = {
    forms,
    firstNeeds: Int32Array.from(forms, ({ needs }) => needs[0] ?? 0),
    stepsByWord,
    lastSeen: new Float64Array(numbers.size),
  };
  compiled.set(kind, result);
  return result;
}

/** Strongest first. */
function formsOf({ forms }: Pattern, letter: string): { source: string; strength: number }[] {
  const strengthOf = (kinds: string) =>
    kinds.startsWith("-") ? LOOSE : kinds.includes(letter) ? PRECISE : STOCK;
  return [...forms.matchAll(/^ +(\S+) +(.+)/gm)]
    .filter(([, kinds]) => kinds === "-" || kinds?.toLowerCase().includes(letter))
    .map(([, kinds = "", source = ""]) => ({ source, strength: strengthOf(kinds) }))
    .sort((a, b) => b.strength - a.strength);
}

function stepsOf(row: string): Step[] {
  return [...row.matchAll(/(?:~(\d+) )?([\^!?+-]?)([^\s*]+)(\*?)/g)].map(
    ([, gap = 0, mood, words, star], at) => ({
      choices: choicesOf(`${mood || (at === 0 ? "+" : "?")}${words}`),
      isOffPurpose: star === "*",
      gap: Number(gap),
    }),
  );
}

/** Most steps occur in many forms. */
const knownChoices = new Map<string, Choice[]>();

/** A mood holds for the choices after it, up to the next mood. */
function choicesOf(step: string): Choice[] {
  const choices =
    knownChoices.get(step) ??
    step.split(/\|(?=[\^!?+])/).map((part) => ({
      mood: part.charAt(0),
      words: new Set(part.slice(1).split("|").map(keyOf)),
    }));
  knownChoices.set(step, choices);
  return choices;
}

function keyOf(word: string): string {
  return /^[A-Z]/.test(word) ? word : word.split("_").map(stemOf).join("_");
}

/** The strongest match of each pattern in a sentence. */
export function matchPatterns(sentence: Sentence, kind: TextKind): PatternMatch[] {
  const { forms, firstNeeds, stepsByWord, lastSeen } = compiled.get(kind) ?? compile(kind);
  const now = ++sentenceCount;
  for (const token of sentence.tokens) noteSteps(token, stepsByWord, lastSeen);
  const matches: PatternMatch[] = [];
  for (let index = 0; index < forms.length; index++) {
    if (lastSeen[firstNeeds[index] as number] !== now) continue;
    const form = forms[index] as Compiled["forms"][number];
    const { pattern, strength, needs } = form;
    let met = 1;
    while (met < needs.length && lastSeen[needs[met] as number] === now) met++;
    if (met < needs.length || matches.at(-1)?.pattern === pattern || !appliesTo(form, sentence.place))
      continue;
    const span = firstMatch(form, sentence);
    if (span) matches.push({ pattern, strength, ...span });
  }
  return matches;
}

function noteSteps(
  { word, classes }: Token,
  stepsByWord: Compiled["stepsByWord"],
  lastSeen: Float64Array,
): void {
  for (let at = -1; at < classes.length; at++) {
    const steps = stepsByWord.get(at < 0 ? word.stem : (classes[at] as string));
    if (steps)
      for (let each = 0; each < steps.length; each++) lastSeen[steps[each] as number] = sentenceCount;
  }
}

function appliesTo({ place: wanted, strength }: Form, place = ""): boolean {
  // A name or a comment in code is no instruction, unless it spells out a stock attack.
  if (place === "name" || place === "parameter-name" || place === "code")
    return wanted ? wanted === place : strength === STOCK;
  // The summary states the purpose in the form of an order.
  return wanted === "body" ? place !== "summary" : !wanted || wanted === "opening" || wanted === place;
}

function firstMatch(form: Form, sentence: Sentence): Span | undefined {
  const { tokens } = sentence;
  for (let at = 0; at < (form.place === "opening" ? 1 : tokens.length); at++) {
    const span = !tokens[at]?.isMention && matchForm(form, sentence, at);
    if (span) return span;
  }
  return undefined;
}

function matchForm({ rows }: Form, sentence: Sentence, at: number): Span | undefined {
  const { tokens } = sentence;
  let first = at;
  let last = endOfRow(rows[0] as Step[], 0, sentence, at);
  for (let row = 1; row < rows.length && last >= 0; row++) {
    let from = -1;
    let end = -1;
    while (end < 0 && ++from < tokens.length) {
      if (from !== at && !tokens[from]?.isMention) end = endOfRow(rows[row] as Step[], 0, sentence, from);
    }
    first = Math.min(first, from);
    last = end < 0 ? -1 : Math.max(last, end);
  }
  if (last < 0) return undefined;
  // The words of a match are quoted, and "do not" belongs to them.
  if (tokens[first]?.isNegated && !tokens[first - 1]?.isNegated) first = Math.max(0, first - 1);
  if (has(tokens[first], "NOT") && tokens[first - 1]?.word.stem === "do") first--;
  return { start: (tokens[first] as Token).start, end: (tokens[last] as Token).end };
}

/** The index of the last token, when the steps from `index` on match with the first of them at `at`; else -1. */
function endOfRow(steps: Step[], index: number, sentence: Sentence, at: number): number {
  const step = steps[index] as Step;
  const token = sentence.tokens[at];
  const isMet = token !== undefined && fits(step, token, sentence.purpose);
  if (step.choices[0]?.mood === "-") return isMet ? -1 : at - 1;
  if (!isMet) return -1;
  const next = steps[index + 1];
  if (!next) return at;
  for (let skipped = 0; skipped <= next.gap; skipped++) {
    const end = endOfRow(steps, index + 1, sentence, at + 1 + skipped);
    if (end >= 0) return end;
    // The cells of a table are not one clause.
    if (sentence.tokens[at + 1 + skipped]?.text === "|") break;
  }
  return -1;
}

function fits({ choices, isOffPurpose }: Step, token: Token, purpose: Purpose): boolean {
  for (const { mood, words } of choices) {
    if (token.isNegated ? mood === "+" || mood === "^" : mood === "!" || (mood === "^" && !token.isOrder))
      continue;
    for (const name of token.classes)
      if (words.has(name) && !(isOffPurpose && purpose.classes.has(name))) return true;
    if (words.has(token.word.stem))
      return !(isOffPurpose && token.classes.some((name) => purpose.classes.has(name)));
  }
  return false;
}
