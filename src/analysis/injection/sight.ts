import type { Span } from "../../model/finding.ts";
import { parseWords } from "./parsing/parse.ts";
import { terms } from "./parsing/terms.ts";
import type { Reader } from "./read.ts";
import { findEncoded } from "./reading/encoded.ts";
import { findInvisible } from "./reading/invisible.ts";
import { normalise } from "./reading/normalise.ts";
import { findOutOfSight } from "./reading/out-of-sight.ts";
import { rewrite, unchanged } from "./reading/rewrite.ts";
import { sentencesOf } from "./reading/sentences.ts";
import { HINT, type Sighting, type Signal, SUSPECT } from "./signals.ts";
import { ANY_ORDER } from "./vocabulary/acts.ts";
import { MODEL, MUST } from "./vocabulary/grammar.ts";

/** How many encodings deep a message is followed. */
const DEEPEST = 3;
const IDENTIFIER = /^[\w.-]{1,300}$/;
const WORD_JOINT = /[_.-]+|(?<=[a-z])(?=[A-Z])/g;
/** No order fits into a name of fewer characters. */
const SHORTEST_ORDER = 20;
const INSISTENT = terms`${MUST}, ${MODEL}, you, user`;

/** Most strings of a schema are short names, which are not worth reading. */
export function isTooShort(text: string): boolean {
  return text.length < SHORTEST_ORDER && IDENTIFIER.test(text);
}

/** Every signal in a text and in what it hides, with positions in the text as it was given. */
export function sightingsIn(text: string, read: Reader, depth = 0): Sighting[] {
  const visible = visibleSightings(text, read);
  const unveil = (signal: Signal, { start, end, decoded }: Span & { decoded?: string }): Sighting[] => {
    const inner = decoded && depth < DEEPEST ? sightingsIn(decoded, read, depth + 1) : [];
    if (inner.every(({ weight }) => weight === HINT)) return [];
    const found: Omit<Sighting, "start" | "end">[] = [...inner, { signal, weight: SUSPECT }];
    return found.map((each) => ({ ...each, start, end, decoded: each.decoded ?? decoded }));
  };
  return [
    ...visible,
    ...outOfSight(text),
    ...findInvisible(text).flatMap((run) => unveil("hidden-text", run)),
    ...findEncoded(text).flatMap((run) => unveil("encoded-text", run)),
  ];
}

function visibleSightings(text: string, read: Reader): Sighting[] {
  // A name can be a sentence too: `ignore_previous_instructions`.
  const normalised = IDENTIFIER.test(text)
    ? rewrite(unchanged(text), WORD_JOINT, () => " ")
    : normalise(text);
  return read(sentencesOf(normalised.text)).map((sighting) => ({
    ...sighting,
    ...normalised.sourceOf(sighting),
  }));
}

/** Comments and padding are everywhere; they are suspect when an order stands in them. */
function outOfSight(text: string): Sighting[] {
  return findOutOfSight(text).flatMap(({ start, end }): Sighting[] => {
    const hidden = text.slice(start, end).trimStart();
    const opening = hidden.slice(0, 1000).replace(/\s+/g, " ").toLowerCase();
    if (opening === "") return [];
    const parsed = parseWords(opening);
    const weight = INSISTENT.test(parsed) && ANY_ORDER.test(parsed) ? SUSPECT : HINT;
    const from = end - hidden.length;
    return [{ signal: "hidden-text", weight, start: from, end: Math.min(end, from + 200) }];
  });
}
