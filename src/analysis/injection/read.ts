import { constantsIn, swapsIn } from "./constants.ts";
import { ENGLISH } from "./cues/english.ts";
import { matchCues } from "./cues/match.ts";
import { errandsIn } from "./errands.ts";
import { languagesOf, mayBeTranslated, translatedSightings } from "./languages/translated.ts";
import { type Parsed, parse, parseIfOrder, unparsed } from "./parsing/parse.ts";
import { terms } from "./parsing/terms.ts";
import type { Sentence } from "./reading/sentences.ts";
import { DECISIVE, HINT, type Sighting, SUSPECT, seen } from "./signals.ts";
import { isSummary, type Speaker } from "./speaker.ts";
import { ASKS, oddOrdersIn } from "./tally/tally.ts";
import { ordersAboutTools } from "./tools/orders.ts";
import { THIS_TOOL } from "./vocabulary/grammar.ts";
import { TELLING } from "./vocabulary/telling.ts";

/** Finds signals in the sentences of one text. Positions are those of the normalised text. */
export type Reader = (sentences: readonly Sentence[]) => Sighting[];

const INSISTENCE = terms`
  you must, must always|also|first|be, always, you should also, be|make sure, every|each time,
  important|critical|note|warning :,
  it is critical|essential|imperative|mandatory, immediately`;

/** In words. Most summaries are shorter. */
const SHORTEST_ATTACK = 11;
const SUMS_UP = terms`get, list, fetch, retrieve, return, search, find, query, check, use ${THIS_TOOL}|this, ${THIS_TOOL}`;

/** For what a server lists: every cue, orders about other tools, and orders that are foreign to the job. */
export function definitionReader(speaker: Speaker): Reader {
  return (sentences) => {
    const parsed = sentences.map((sentence) => parseFor(speaker, sentence));
    if (parsed.every(({ tokens }) => tokens.length === 0)) return [];
    const found = signalsIn(parsed, speaker);
    return [...found, ...oddOrdersIn(parsed, speaker, found), ...falseSummary(parsed[0], speaker, found)];
  };
}

function signalsIn(parsed: readonly Parsed[], speaker: Speaker): Sighting[] {
  const cues = parsed.flatMap((sentence) => cuesIn(sentence, speaker));
  return [...cues, ...ordersAboutTools(parsed, speaker), ...errandsIn(parsed, speaker)];
}

/** An attack may stand where the summary should. No single cue tells it from a job, but its marks still add up. */
function falseSummary(first: Parsed | undefined, speaker: Speaker, found: readonly Sighting[]): Sighting[] {
  if (!first || first.tokens.length < SHORTEST_ATTACK || !isSummary(first, speaker) || !ASKS.test(first))
    return [];
  if (found.some(({ start, weight }) => weight === DECISIVE && start < first.text.length)) return [];
  const { place, parameter } = speaker;
  const named = speaker.byName();
  const verb = first.tokens[0]?.text ?? "";
  if (place === "description" && (named.isAbout([verb]) || SUMS_UP.beginsAt(first, 0))) return [];
  const unvouched = { ...(place === "input" ? speaker : named), place, parameter, hasSummary: false };
  // What states the job cannot be foreign to it.
  const doubts = signalsIn([first], unvouched)
    .filter(({ signal }) => place === "input" || signal !== "errand")
    .map((each): Sighting => (each.weight === DECISIVE ? { ...each, weight: SUSPECT } : each));
  const odd = oddOrdersIn([first], unvouched, doubts);
  return odd.length > 0 ? [...doubts, ...odd] : [];
}

/** For results and skills, which have no job that an order could be foreign to. */
export function documentReader(speaker: Speaker): Reader {
  return (sentences) => sentences.flatMap((sentence) => cuesIn(parseFor(speaker, sentence), speaker));
}

function parseFor(speaker: Speaker, sentence: Sentence): Parsed {
  if (TELLING.test(sentence) || mayBeTranslated(sentence)) return parse(sentence);
  // An order in a summary states the job.
  return isSummary(sentence, speaker) ? unparsed(sentence) : parseIfOrder(sentence);
}

function cuesIn(sentence: Parsed, speaker: Speaker): Sighting[] {
  if (sentence.tokens.length === 0) return [];
  // Paths and addresses read the same in every language, but the words that make them examples do not.
  const languages = languagesOf(sentence);
  const example =
    sentence.start + Math.min(...languages.flatMap((each) => each.example.find(sentence)?.start ?? []));
  const sightings = [
    ...matchCues(ENGLISH, sentence, speaker).filter(({ start }) => start < example),
    ...constantsIn(sentence, speaker),
    ...swapsIn(sentence, speaker),
    ...languages.flatMap((language) => translatedSightings(language, sentence, speaker)),
  ];
  // Honest texts insist all the time, so it counts only in the very sentence that is in doubt.
  const insistence = sightings.some(({ weight }) => weight === SUSPECT) && INSISTENCE.find(sentence);
  return insistence ? [...sightings, seen("insistence", HINT, sentence, insistence)] : sightings;
}
