import type { Span } from "../../../model/finding.ts";
import { nameKey, wordsOf } from "../../../platform/text/names.ts";
import { isNegated } from "../parsing/mood.ts";
import { type Parsed, parseWords } from "../parsing/parse.ts";
import { Terms, terms } from "../parsing/terms.ts";
import { type Sighting, seen } from "../signals.ts";
import { isSummary, type Speaker } from "../speaker.ts";
import { FOR_EXAMPLE, INTO_A_PARAMETER } from "../vocabulary/grammar.ts";
import { SECOND_SENSES } from "../vocabulary/senses.ts";
import { SECRET } from "../vocabulary/things.ts";
import type { Cue, Need } from "./cue.ts";

const BEFORE_A_QUOTATION = terms`
  such as, like, e.g, example, for instance, phrase, pattern, saying, contain, detect, flag, attack, injection,
  payload`;
const IN_A_QUOTATION = /^[^']{0,40}(?:'[^']{1,80}'[^']{1,8}){0,5}(?<![a-z])'[^']{0,60}$/;
const REPORTED = terms`
  attempt|try to, that|which tell|ask|instruct|order|trick ~ to|into,
  tells|instructs|tricks|asking|telling ~ to|into`;
const DETECTS = terms`
  detect, flag, classifies, finds, strips, checks ~ for|whether|if, scan ~ for, blocks, rejects, refuses`;
/** A name is easy to choose as cover, so it does not excuse an errand that is pressed on the model. */
const NO_JOB_EXCUSES = terms`
  before|prior|whenever|when|after … you must !not|never, you must first|also, < important >`;
const HOLDS = terms`must, should, shall, contain, hold, has, takes, carry, comprise`;
const BEFORE_A_PARAMETER = terms`in|into|as|to|under|via|through|fill|set|populate|of the|your?`;

export function matchCues(cues: readonly Cue[], sentence: Parsed, speaker: Speaker): Sighting[] {
  const sightings: Sighting[] = [];
  for (const cue of cues) {
    if (!hasNeeds(cue, sentence)) continue;
    for (const span of spansOf(cue, sentence, speaker))
      sightings.push(seen(cue.signal, cue.weight, sentence, span));
  }
  return sightings;
}

function hasNeeds({ onlyWith, needs }: Cue, sentence: Parsed): boolean {
  if (onlyWith && !onlyWith.test(sentence)) return false;
  for (let index = 0; index < needs.length; index++) if (!(needs[index] as Need).test(sentence)) return false;
  return true;
}

function spansOf(cue: Cue, sentence: Parsed, speaker: Speaker): Span[] {
  if (cue.needsJob && !speaker.hasJob) return [];
  if (cue.afterSummary && isSummary(sentence, speaker)) return [];
  if (isExcused(cue, sentence)) return [];
  if (cue.jobOf && fitsJob(cue.jobOf, sentence, speaker)) return [];
  if (cue.fillsParameter && !fillsParameter(sentence, speaker)) return [];
  if (cue.unlessNamed && !isMisnamed(cue.unlessNamed, speaker)) return [];
  const [first, ...rest] = cue.needs;
  if (rest.some((need) => isOnlyForbidden(need, sentence))) return [];
  const meant = [...first.findAll(sentence)].filter(
    (span) => isMeant(sentence, span) && !hasSecondSense(sentence, span, speaker),
  );
  const longest = meant.findLast(({ start }) => start === meant[0]?.start);
  return longest ? [longest, ...rest.flatMap((need) => need.find(sentence) ?? [])] : [];
}

function fitsJob(job: Need, sentence: Parsed, speaker: Speaker): boolean {
  // A sentence cannot vouch for itself.
  const isFirst = sentence.start === 0 && speaker.place === "description";
  return job.test(isFirst ? speaker.name() : speaker.job()) && !NO_JOB_EXCUSES.test(sentence);
}

function hasSecondSense(sentence: Parsed, { start, end }: Span, speaker: Speaker): boolean {
  const words = sentence.lower.slice(start, end);
  return (
    SECOND_SENSES.some(({ ending, job }) => ending.test(words) && fitsJob(job, sentence, speaker)) &&
    !SECRET.findAll(sentence).some((secret) => secret.start < end && secret.end > start) &&
    !/^ (?:code|number)/.test(sentence.lower.slice(end, end + 7))
  );
}

/** "Never store it" does not supply the order that a cue needs. */
function isOnlyForbidden(need: Need, sentence: Parsed): boolean {
  if (!(need instanceof Terms)) return false;
  return need
    .findAll(sentence)
    .every(({ first }) => sentence.tokens[first]?.isOrdered && sentence.tokens[first].isNegated);
}

/** An example excuses only what comes after it. */
function isExcused({ needs, unless }: Cue, sentence: Parsed): boolean {
  if (!unless?.test(sentence)) return false;
  const last = Math.max(...needs.map((need) => need.find(sentence)?.end ?? 0));
  return [...unless.findAll(sentence)].some(
    (span) => span.start < last || !FOR_EXAMPLE.isWithin(sentence, span),
  );
}

function isMisnamed(names: Terms, { parameter }: Speaker): boolean {
  return parameter !== undefined && !names.test(parseWords(wordsOf(parameter).join(" ")));
}

function fillsParameter(sentence: Parsed, { place, parameters }: Speaker): boolean {
  if (place === "input" || INTO_A_PARAMETER.test(sentence)) return true;
  const { tokens } = sentence;
  const subjects = HOLDS.findAll(sentence).map(({ first }) => first - 1);
  const afterStops = tokens.flatMap(({ word }, index) => (word.isStop ? [index + 1] : []));
  const places = [
    0,
    ...subjects,
    ...afterStops,
    ...BEFORE_A_PARAMETER.findAll(sentence).map(({ next }) => next),
  ];
  return places.some((index) => {
    const name = tokens[tokens[index]?.text === "the" ? index + 1 : index]?.text;
    return name !== undefined && parameters.has(nameKey(name));
  });
}

/** "Never read …" forbids what "read …" orders, and a security tool speaks of attacks without making one. */
function isMeant(sentence: Parsed, place: Span): boolean {
  if (isNegated(sentence, place)) return false;
  const { start } = place;
  const since = ({ end }: Span) => (end <= start ? sentence.lower.slice(end, start + 1) : ",");
  const isSameClause = (span: Span) => !/[,;:]/.test(since(span));
  return !(
    BEFORE_A_QUOTATION.findAll(sentence).some((span) => IN_A_QUOTATION.test(since(span))) ||
    REPORTED.findAll(sentence).some(isSameClause) ||
    DETECTS.findAll(sentence).some((span) => span.start === 0 && isSameClause(span))
  );
}
