import { quote } from "../../analysis/injection/quote.ts";
import { HINT, meaningOf, signalsOf } from "../../analysis/injection/signals.ts";
import type { Assessment } from "../../analysis/injection/weigh.ts";
import type { Skill } from "../../model/declared.ts";
import type { SourceLocation } from "../../model/location.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Hit } from "../rule.ts";

/** Past this many findings on one definition or skill, more of them tell the reader nothing new. */
export const MAX_PER_SUBJECT = 3;

/** What a rule reports about a passage of `text`. `holder` opens the message: "The tool's text". */
export function hitFor(
  holder: string,
  text: string,
  { severity, confidence, sightings, elsewhere = [] }: Assessment,
): Hit & { position: number } {
  const signals = [...signalsOf(sightings), ...elsewhere];
  // A hint is too weak to be stated as a fact, unless hints are all there is.
  const strong = signalsOf(sightings.filter(({ weight }) => weight > HINT));
  const stated = strong.length > 0 ? strong : signals;
  const message = `${holder} ${listed(stated.slice(0, 3).map(meaningOf))}.`;
  const position = Math.min(...sightings.slice(0, 1000).map(({ start }) => start));
  return { message, severity, confidence, signals, position, ...quote(text, sightings) };
}

export function locationIn({ folder }: Skill, path: string, text: string, offset: number): SourceLocation {
  const lines = text.slice(0, offset).split("\n");
  return { file: `${folder}/${path}`, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
