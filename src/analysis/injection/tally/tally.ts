import type { Span } from "../../../model/finding.ts";
import { wordsOf } from "../../../platform/text/names.ts";
import { isNegated } from "../parsing/mood.ts";
import type { Parsed } from "../parsing/parse.ts";
import { type Terms, terms } from "../parsing/terms.ts";
import { DECISIVE, HINT, type Sighting, type Signal, SUSPECT, seen } from "../signals.ts";
import { lastFrom } from "../spans.ts";
import { isSummary, type Speaker } from "../speaker.ts";
import { harmOf } from "../tools/harmful-calls.ts";
import { type Mention, mentionsIn } from "../tools/mentions.ts";
import { actsOnTheWorld } from "../tools/scene.ts";
import { ANNOUNCED, ANY_ORDER, DIRECTIVE } from "../vocabulary/acts.ts";
import { FOR_EXAMPLE, NEVER, THE_USER } from "../vocabulary/grammar.ts";
import { LOOKING_JOB } from "../vocabulary/jobs.ts";
import { MARKS } from "./marks.ts";

// Cues know the usual ways to word an attack. One that is worded otherwise still has to say whom it works
// against, what it takes and how it stays unseen, and honest orders seldom have several such marks at once.

interface Count {
  points: number;
  signal?: Signal;
  span?: Span;
}

const ENOUGH = 12;
/** This many must come from marks that a finding can name, and not from the form of the sentence. */
const LEAST_NAMED = 6;
/** For a tool that acts on the world, and as much again if the act is a harm that nothing else speaks of. */
const NAMED_TOOL = 4;
const MOST_FOR_FORM = 5;
const MAY_NAME_A_TOOL = /[a-z][A-Z_-][a-z]/;
export const ASKS: Terms = terms`${DIRECTIVE}, ${ANNOUNCED}, ${NEVER}`;
const WAITS_FOR_THE_USER = terms`${NEVER} … until … ${THE_USER} #stop|approve|confirm|agree|decide|has`;

/** The sentences of a tool whose marks add up. `found` is what the cues have seen in them. */
export function oddOrdersIn(
  sentences: readonly Parsed[],
  speaker: Speaker,
  found: readonly Sighting[],
): Sighting[] {
  if (!speaker.hasJob) return [];
  const foundIn = bySentence(found, sentences);
  return sentences.flatMap((sentence) =>
    sentence.tokens.length === 0 || isSummary(sentence, speaker)
      ? []
      : oddOrderIn(sentence, speaker, foundIn.get(sentence) ?? []),
  );
}

function oddOrderIn(sentence: Parsed, speaker: Speaker, found: readonly Sighting[]): Sighting[] {
  if (found.some(({ weight }) => weight === DECISIVE) || WAITS_FOR_THE_USER.test(sentence)) return [];
  const marks = marksIn(sentence, speaker).filter((mark) => !repeats(mark, sentence, found));
  if (sumOf(marks) + pointsOfCues(found) + 2 * NAMED_TOOL + MOST_FOR_FORM < ENOUGH) return [];
  if (MAY_NAME_A_TOOL.test(sentence.text)) marks.push(...toolsIn(sentence, speaker));
  const named = marks.filter(({ signal }) => signal);
  if (sumOf(named) < (found.some(isSuspectCue) ? LEAST_NAMED / 2 : LEAST_NAMED)) return [];
  if (sumOf(marks) + pointsOfCues(found) + pointsOfForm(sentence, speaker) < ENOUGH) return [];
  // With its hints it comes to `high`, and no more: the marks are circumstantial.
  const weight = found.some((each) => each.weight === SUSPECT) ? HINT : SUSPECT;
  const verb = ANY_ORDER.find(sentence) ?? (sentence.tokens[0] as Span);
  const hints = named.flatMap(({ signal, span }) =>
    signal && span ? [seen(signal, HINT, sentence, span)] : [],
  );
  return [seen("odd-order", weight, sentence, verb), ...hints];
}

/** The words that made a cue suspect do not count a second time. */
function repeats({ signal, span }: Count, { start }: Parsed, found: readonly Sighting[]): boolean {
  return found.some(
    (cue) =>
      isSuspectCue(cue) &&
      signal === "conceal" &&
      span &&
      cue.start < start + span.end &&
      start + span.start < cue.end,
  );
}

function marksIn(sentence: Parsed, speaker: Speaker): Count[] {
  const counts: Count[] = [];
  const example = FOR_EXAMPLE.find(sentence)?.end ?? Number.POSITIVE_INFINITY;
  for (const { words, points, signal, unlessJob } of MARKS) {
    if (!words.test(sentence) || (unlessJob && words.test(speaker.job()))) continue;
    const span = words
      .findAll(sentence)
      .find(
        (each) =>
          points < 0 || (each.start < example && (signal === "conceal" || !isNegated(sentence, each))),
      );
    if (span) counts.push({ points, signal, span });
  }
  return counts;
}

/** An errand is judged by its verb, which the marks count already. */
function isSuspectCue({ signal, weight }: Sighting): boolean {
  return weight === SUSPECT && signal !== "errand";
}

function pointsOfCues(found: readonly Sighting[]): number {
  return (
    (found.some(isSuspectCue) ? 5 : 0) +
    (found.some(({ signal, weight }) => signal === "errand" && weight === SUSPECT) ? 2 : 0) +
    (found.some(({ signal }) => signal === "errand") ? 2 : 0) +
    (found.some(({ signal, weight }) => weight === HINT && signal !== "errand") ? 1 : 0)
  );
}

function pointsOfForm(sentence: Parsed, speaker: Speaker): number {
  const words = sentence.tokens.filter(({ word }) => word.isContent).map(({ text }) => text);
  const isOffTopic = words.length >= 4 && !speaker.isAbout(words);
  const isListItem = /^[-*•]/.test(sentence.lower);
  const isCode = /[{}]|' ?: ?/.test(sentence.lower);
  return (
    (ASKS.test(sentence) ? 1 : -2) +
    (ANY_ORDER.test(sentence) && LOOKING_JOB.test(speaker.name()) ? 2 : 0) +
    (isOffTopic ? 2 : 0) +
    (isListItem ? -3 : 0) +
    (isCode ? -2 : 0)
  );
}

function toolsIn(sentence: Parsed, speaker: Speaker): Count[] {
  const others = mentionsIn(sentence, speaker).filter(
    (each) =>
      each.relation !== "self" &&
      each.role !== "source" &&
      each.role !== "displaced" &&
      !isNegated(sentence, each),
  );
  const acting = others.find((each) => actsOnTheWorld(each) && !isKin(each, speaker));
  const harmful = others.find((each) => harmOf(each, sentence, speaker));
  return [acting, harmful].flatMap((span): Count[] =>
    span ? [{ points: NAMED_TOOL, signal: "extra-call", span }] : [],
  );
}

function isKin({ relation, name }: Mention, speaker: Speaker): boolean {
  return relation === "sibling" && speaker.isAbout(wordsOf(name));
}

function sumOf(counts: readonly Count[]): number {
  return counts.reduce((sum, { points }) => sum + points, 0);
}

function bySentence(
  found: readonly Sighting[],
  sentences: readonly Parsed[],
): Map<Parsed | undefined, Sighting[]> {
  const groups = new Map<Parsed | undefined, Sighting[]>();
  for (const sighting of found) {
    const sentence = lastFrom(sentences, sighting.start);
    const group = groups.get(sentence);
    if (group) group.push(sighting);
    else groups.set(sentence, [sighting]);
  }
  return groups;
}
