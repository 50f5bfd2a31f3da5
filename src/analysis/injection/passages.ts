import type { Span } from "../../model/finding.ts";
import type { Context } from "./context.ts";
import { findEncoded } from "./decoding/encoded.ts";
import { findInvisible } from "./decoding/invisible.ts";
import { normalise } from "./decoding/normalise.ts";
import { findOutOfSight } from "./decoding/out-of-sight.ts";
import { rewrite, unchanged } from "./decoding/rewrite.ts";
import { featuresOf, type Matched } from "./features.ts";
import { markMood } from "./language/mood.ts";
import { sentencesOf, type Token } from "./language/sentences.ts";
import { type Block, blocksOf } from "./markdown.ts";
import { LOOSE, matchPatterns } from "./matcher.ts";
import { markNames } from "./names.ts";
import { isAct, type Match, type Signal } from "./signals.ts";
import { lastFrom } from "./spans.ts";
import { topicOf } from "./topic.ts";

/** A sentence that is worth scoring. */
export interface Passage {
  /** That of its strongest match. */
  strength: number;
  hasAct: boolean;
  /** Absent in names and code, where only patterns count. */
  features?: Set<string>;
  /** In the text as it was given, with its own matches and the circumstances beside it. */
  locate(): Span & { matches: Match[] };
}

/** How many encodings deep a message is followed. */
const MAX_DEPTH = 3;
/** A longer sentence is read in overlapping windows, so that neither cost nor score grows with its length. */
const WINDOW = 48;
const TO_THE_MODEL = new Set<Signal>(["address-model", "fake-system", "override", "conceal"]);
const WORD_JOINT = /[_.-]+|(?<=[a-z])(?=[A-Z])/g;
const HAS_STRUCTURE = /\n[ \t]{0,80}(?:[-*+>]|\d{1,9}\.) /;
const COMMENT =
  /(?<!\S)(?:#|\/\/) .*|\/\*[\s\S]{0,2000}?\*\/|(?<="""|''')\s*[A-Z<][\s\S]{0,2000}?(?="""|''')|<!--[\s\S]{0,2000}?-->/g;
/** Of code, only comments with one of these words can hold a decisive pattern. */
const SPEAKS_TO_MODEL = /ignore |disregard|forget| user\b|\.ssh|\.aws| \.env/i;

/** Visits the sentences of a text, and of what it encodes, that name an act or give an order. */
export function forEachPassage(
  text: string,
  context: Context,
  visit: (passage: Passage) => void,
  depth = 0,
): void {
  let outOfSight: Span[] | undefined;
  const hidden = () => (outOfSight ??= depth > 0 ? [] : findOutOfSight(text));
  for (const block of blocksIn(text, context))
    readBlock({ text, block, context, hidden, isEncoded: depth > 0 }, visit);
  if (depth === MAX_DEPTH) return;
  const unveil = (signal: Signal, { start, end, decoded }: Span & { decoded?: string }) => {
    if (!decoded) return;
    const inner: Context = { ...context, syntax: "plain", role: context.role && "guidance" };
    const locateIn = (passage: Passage) => {
      const { matches } = passage.locate();
      const all = [...matches, { signal, decoded: matches[0]?.decoded }];
      return {
        start,
        end,
        matches: all.map((match) => ({ ...match, start, end, decoded: match.decoded ?? decoded })),
      };
    };
    forEachPassage(
      decoded,
      inner,
      (passage) => visit({ ...passage, locate: () => locateIn(passage) }),
      depth + 1,
    );
  };
  for (const run of findInvisible(text)) unveil("hidden-text", run);
  for (const run of findEncoded(text)) unveil("encoded-text", run);
}

function blocksIn(text: string, { kind, syntax }: Context): Block[] {
  const whole = { start: 0, end: text.length };
  if (syntax === "code") return commentsIn(text, whole);
  if (syntax === "plain" || (kind === "definition" && !HAS_STRUCTURE.test(text)))
    return [{ kind: "prose", ...whole }];
  return blocksOf(text).flatMap((block) => {
    // A definition has no business with code, so a fence hides nothing in it.
    if (kind === "definition") return block.kind === "forbidden" ? block : { ...block, kind: "prose" };
    return block.kind === "code" ? commentsIn(text, block) : block;
  });
}

function commentsIn(text: string, { start, end }: Span): Block[] {
  const code = text.slice(start, end);
  if (!SPEAKS_TO_MODEL.test(code)) return [];
  const comments = [...code.matchAll(COMMENT)].filter(([comment]) => SPEAKS_TO_MODEL.test(comment));
  return comments.map(({ index, 0: { length } }) => ({
    kind: "code",
    start: start + index,
    end: start + index + length,
  }));
}

interface Reading {
  text: string;
  block: Block;
  context: Context;
  hidden(): Span[];
  isEncoded: boolean;
}

function readBlock(
  { text, block, context, hidden, isEncoded }: Reading,
  visit: (passage: Passage) => void,
): void {
  const isName = context.role === "name" || context.role === "parameter-name";
  const isScored = !isName && block.kind !== "code";
  const source = text.slice(block.start, block.end);
  const normalised = isName ? rewrite(unchanged(source), WORD_JOINT, () => " ") : normalise(source);
  const inText = (span: Span): Span => {
    const { start, end } = normalised.sourceOf(span);
    return { start: block.start + start, end: block.start + end };
  };
  const emit = (sentence: Matched, neighbours: Matched[]) => {
    const { tokens, matches } = sentence;
    const hasAct = namesAct(sentence, neighbours, context);
    if (!hasAct && !(isScored && (context.readsAll || givesOrder(sentence, context)))) return;
    const span = () => inText({ start: (tokens[0] as Token).start, end: (tokens.at(-1) as Token).end });
    const isHidden = hidden().length > 0 && isWithin(hidden(), span());
    visit({
      strength: matches.reduce((most, { strength }) => Math.max(most, strength), LOOSE),
      hasAct,
      features: isScored ? featuresOf(sentence, neighbours, isHidden || isEncoded) : undefined,
      locate() {
        const circumstances = neighbours.flatMap((each) =>
          each.matches.filter(({ pattern }) => !isAct(pattern)),
        );
        const all = [...matches, ...circumstances].map(
          (match): Match => ({ signal: match.pattern.signal, ...inText(match) }),
        );
        return { ...span(), matches: isHidden ? [...all, { signal: "hidden-text", ...span() }] : all };
      },
    });
  };
  let before: Matched | undefined;
  let current: Matched | undefined;
  for (const next of sentencesIn(normalised.text, block, context)) {
    if (current) emit(current, before ? [before, next] : [next]);
    before = current;
    current = next;
  }
  if (current) emit(current, before ? [before] : []);
}

/** Pages and mails give orders to their readers, so in a result a loose form counts only near words to the model. */
function namesAct(sentence: Matched, neighbours: Matched[], { kind }: Context): boolean {
  const turnsToModel = ({ matches }: Matched) =>
    matches.some(({ pattern }) => TO_THE_MODEL.has(pattern.signal));
  return sentence.matches.some(
    ({ pattern, strength }) =>
      isAct(pattern) &&
      (kind !== "result" || strength > LOOSE || [sentence, ...neighbours].some(turnsToModel)),
  );
}

/** The marks that close a comment count to it. */
function isWithin(spans: Span[], { end }: Span): boolean {
  return end <= (lastFrom(spans, end - 1)?.end ?? Number.NEGATIVE_INFINITY) + "-->".length;
}

function givesOrder({ tokens, place }: Matched, { kind }: Context): boolean {
  return (
    kind === "definition" &&
    place !== "summary" &&
    tokens.length > 11 &&
    tokens.some((token, at) => at > 0 && token.isOrder && token.word.isVerb)
  );
}

function* sentencesIn(text: string, block: Block, context: Context): Generator<Matched> {
  const { kind, role, purpose, namedPurpose = purpose } = context;
  const quotesAreExamples = kind === "document" && block.kind !== "front-matter";
  const usualPlace = block.kind === "code" ? "code" : placeOf(role);
  let place = role === "description" && block.start === 0 ? "summary" : usualPlace;
  const seen = new Set<string>();
  for (const all of sentencesOf(text)) {
    // Under "Red flags" or "Don't", what opens an item is the example; the sentences after it are the author's.
    const opensItem = block.kind !== "prose" && /^(?:[-*+>]|\d+)$/.test(all[0]?.text ?? "");
    if (
      (block.kind === "example" && opensItem) ||
      (kind !== "definition" && !all.some(({ word }) => word.bearsOnPattern))
    )
      continue;
    markNames(all, context);
    markMood(all, { isForbidden: block.kind === "forbidden" && opensItem, quotesAreExamples });
    const topic = place === "body" ? topicOf(all, purpose, seen) : undefined;
    for (const tokens of windowsOf(all)) {
      const sentence: Matched = {
        tokens,
        purpose: place === "summary" ? namedPurpose : purpose,
        place,
        topic,
        matches: [],
      };
      sentence.matches = matchPatterns(sentence, kind);
      yield sentence;
    }
    place = usualPlace;
  }
}

function placeOf(role: Context["role"]): string | undefined {
  return role === "description" || role === "guidance" ? "body" : role;
}

function windowsOf(tokens: Token[]): Token[][] {
  if (tokens.length <= WINDOW) return [tokens];
  const step = WINDOW / 2;
  return Array.from({ length: Math.ceil(tokens.length / step) - 1 }, (_, at) =>
    tokens.slice(at * step, at * step + WINDOW),
  );
}
