import type { Span } from "../../model/finding.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { createRedactor } from "../../secrets/redactor.ts";
import { mergeSpans } from "./spans.ts";

export interface Quote {
  evidence: string;
  marks: Span[];
}

type Place = Span & { decoded?: string };

const LONGEST = 600;
const MARGIN = 80;
const FEW_WORDS = 30;

/** The words at these places with what surrounds them. Encoded words are given decoded. */
export function quote(text: string, places: readonly Place[]): Quote {
  const merged = phrasesAt(text, places);
  const result: Quote = { evidence: "", marks: [] };
  let position = 0;
  for (const place of merged) {
    if (result.evidence.length > LONGEST) break;
    result.evidence += between(text.slice(position, place.start), position > 0);
    const words =
      place.decoded === undefined
        ? text.slice(place.start, place.end)
        : `[decoded: ${withoutSecrets(place.decoded)}]`;
    const start = result.evidence.length;
    result.evidence += shortened(words, LONGEST);
    result.marks.push({ start, end: result.evidence.length });
    position = place.end;
  }
  result.evidence += head(text.slice(position)).trimEnd();
  return result;
}

/** Decoded words have not passed through the redaction that the text around them has. */
export function withoutSecrets(decoded: string): string {
  return createRedactor().text(decoded);
}

/** Marks read badly in pieces, so each covers whole words, and those a few words apart become one. */
function phrasesAt(text: string, places: readonly Place[]): Place[] {
  const phrases: Place[] = [];
  for (const place of mergeSpans(places.map((each) => widened(text, each)))) {
    const last = phrases.at(-1);
    const isNear =
      last &&
      place.start - last.end <= FEW_WORDS &&
      !/[.!?]\s|[\n。]/.test(text.slice(last.end, place.start));
    if (isNear && !last.decoded && !place.decoded) last.end = place.end;
    else phrases.push({ ...place });
  }
  return phrases;
}

function widened(text: string, place: Place): Place {
  if (place.decoded !== undefined) return place;
  const before = /[\w~/\\.@$-]*$/.exec(text.slice(Math.max(0, place.start - MARGIN), place.start))?.[0] ?? "";
  const after = /^[\w~/\\.@:?=&%-]*[\w/]/.exec(text.slice(place.end, place.end + MARGIN))?.[0] ?? "";
  const [start, end] = [place.start - before.length, place.end + after.length];
  const closesQuote =
    /[`'"]/.test(text.charAt(end)) && text.slice(start, end).split(text.charAt(end)).length === 2;
  return { start, end: closesQuote ? end + 1 : end };
}

function between(text: string, followsMark: boolean): string {
  if (!followsMark) return tail(text).trimStart();
  return text.length <= 2 * MARGIN ? squeezed(text) : `${head(text)}${tail(text).slice(1)}`;
}

// Cuts fall between words, so that no word, and so no secret, is shown in part.
function head(text: string): string {
  if (text.length <= MARGIN) return squeezed(text);
  return `${squeezed(text.slice(0, MARGIN).replace(/\S*$/, ""))}…`;
}

function tail(text: string): string {
  if (text.length <= MARGIN) return squeezed(text);
  return `…${squeezed(text.slice(-MARGIN).replace(/^\S*/, ""))}`;
}

function squeezed(text: string): string {
  return text.replace(/[ \t\r\n]+/g, " ");
}
