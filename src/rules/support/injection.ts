import type { Assessment } from "../../analysis/injection/detect.ts";
import { quote } from "../../analysis/injection/quote.ts";
import { isAct, meaningOf, signalsOf } from "../../analysis/injection/signals.ts";
import { listed } from "../../platform/text/phrases.ts";
import type { Hit } from "../rule.ts";

/** Past this many findings on one definition or skill, more of them tell the reader nothing new. */
export const MAX_PER_SUBJECT = 3;

/** What a rule reports about a passage of `text`. `holder` opens the message: "The tool's text". */
export function hitFor(
  holder: string,
  text: string,
  { severity, confidence, matches }: Assessment,
): Hit & { position: number } {
  const signals = signalsOf(matches);
  const stated = matches.some(isAct) ? signalsOf(matches.filter(isAct)) : signals;
  const message = `${holder} ${listed(stated.slice(0, 3).map(meaningOf))}.`;
  // A pretext's few words, such as "to ensure", tell a reader nothing.
  const marked = matches.filter(
    ({ signal }) => signal !== "pretext" && signal !== "threat" && signal !== "authority",
  );
  return { message, severity, confidence, signals, position: marked[0]?.start ?? 0, ...quote(text, marked) };
}
