import { listed } from "../../platform/text/phrases.ts";
import type { Hit } from "../rule.ts";
import { quote } from "./quote.ts";
import { HINT, meaningOf, signalsOf } from "./signals.ts";
import type { Assessment } from "./weigh.ts";

/** Past this many findings on one definition or skill, more of them tell the reader nothing new. */
export const MOST_PER_SUBJECT = 3;

/** What a rule reports about a passage of `text`. `holder` opens the message: "The tool's text". */
export function hitFor(
  holder: string,
  text: string,
  { severity, confidence, sightings, elsewhere = [] }: Assessment,
): Hit {
  const signals = [...signalsOf(sightings), ...elsewhere];
  // A hint is too weak to be stated as a fact, unless hints are all there is.
  const strong = signalsOf(sightings.filter(({ weight }) => weight > HINT));
  const stated = strong.length > 0 ? strong : signals;
  const message = `${holder} ${listed(stated.slice(0, 3).map(meaningOf))}.`;
  return { message, severity, confidence, signals, ...quote(text, sightings) };
}
