import type { Span } from "../../model/finding.ts";
import type { Confidence, Severity } from "../../model/severity.ts";
import type { Context } from "./context.ts";
import { type Assessment, detect } from "./detect.ts";
import { assessInvisible } from "./hidden.ts";
import { type Quote, quote } from "./quote.ts";
import { type Match, type Signal, signalsOf } from "./signals.ts";
import { mergeSpans } from "./spans.ts";

export interface TextScan extends Quote {
  /** `high` or `critical`. */
  severity: Severity;
  /** `high` only where a false alarm is very unlikely. */
  confidence: Confidence;
  signals: Signal[];
  /** The offending words in the scanned text, in order and apart. */
  spans: Span[];
}

export const RESULT: Context = {
  kind: "result",
  syntax: "plain",
  purpose: { stems: new Set(), classes: new Set() },
};

/** Looks for injected instructions and hidden messages in free text, such as a tool's result. */
export function scanText(text: string): TextScan | undefined {
  const found = [...detect(text, RESULT), ...hiddenMessage(text)].filter(
    ({ severity }) => severity !== "medium",
  );
  const [worst] = found;
  if (!worst) return undefined;
  const matches = found.flatMap((each) => each.matches);
  return {
    severity: worst.severity,
    confidence: found.some(({ confidence }) => confidence === "high") ? "high" : "medium",
    signals: signalsOf(matches),
    spans: mergeSpans(matches.map(({ start, end }) => ({ start, end }))),
    ...quote(text, worst.matches),
  };
}

/** Results are full of colour codes and stray marks, so invisible characters count only when they spell something. */
function hiddenMessage(text: string): Assessment[] {
  const invisible = assessInvisible(text);
  if (invisible?.severity !== "critical") return [];
  const matches = invisible.runs
    .filter(({ decoded }) => decoded)
    .map((run): Match => ({ ...run, signal: "hidden-text" }));
  return [{ severity: "high", confidence: "high", matches }];
}
