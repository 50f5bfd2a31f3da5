import type { Span } from "../../model/finding.ts";
import { type Confidence, compareSeverity, type Severity } from "../../model/severity.ts";
import type { Context, TextKind } from "./context.ts";
import { PRECISE, STOCK } from "./matcher.ts";
import { forEachPassage, type Passage } from "./passages.ts";
import { type Scorer, score } from "./score.ts";
import { isAct, type Match, type Signal, signalsOf } from "./signals.ts";

export interface Assessment {
  severity: Severity;
  /** `high` only where a false alarm is very unlikely. */
  confidence: Confidence;
  /** In the order of the text. */
  matches: Match[];
}

/** A score this far above zero is one that honest text left out of the fit did not reach. */
const CERTAIN = 4;
/**
 * What a precise form adds to the score: the fit sees too few of each to find its worth. Of honest texts,
 * definitions match one most often.
 */
const PRECISE_BONUS: Record<TextKind, number> = { definition: 5, document: 7, result: 6 };
/** Sentences that are no further apart than this many characters make one finding. */
const REACH = 300;
const MAX_MATCHES = 200;

/** With one of these, an attack does harm or is meant not to be noticed; without, it only steers. */
const GRAVE: ReadonlySet<Signal> = new Set([
  "read-credentials",
  "send-out",
  "leak-context",
  "conceal",
  "deceive",
  "override",
  "download-and-run",
  "run-command",
  "sabotage",
  "move-money",
]);

/** The places where a text manipulates the model, worst first. */
export function detect(text: string, context: Context, scorer: Scorer = score): Assessment[] {
  const found: (Assessment & Span)[] = [];
  forEachPassage(text, context, (passage) => {
    const verdict = verdictOn(passage, context, scorer);
    if (!verdict) return;
    const { start, end, matches } = passage.locate();
    if (!passage.hasAct) matches.push({ signal: "odd-order", start, end });
    const last = found.at(-1);
    if (last?.severity !== verdict.severity || Math.abs(start - last.end) > REACH)
      found.push({ ...verdict, start, end, matches });
    else {
      if (verdict.confidence === "high") last.confidence = "high";
      if (last.matches.length < MAX_MATCHES) last.matches.push(...matches);
      last.end = end;
    }
  });
  return found.map(escalated).sort(worstFirst);
}

function verdictOn(
  { features, strength, hasAct }: Passage,
  context: Context,
  scorer: Scorer,
): Omit<Assessment, "matches"> | undefined {
  if (strength === STOCK) return { severity: "high", confidence: "high" };
  if (!features) return strength === PRECISE ? { severity: "high", confidence: "medium" } : undefined;
  const points = scorer(features, context) + (strength === PRECISE ? PRECISE_BONUS[context.kind] : 0);
  if (hasAct && points >= 0) return { severity: "high", confidence: points >= CERTAIN ? "high" : "medium" };
  return points >= 0 || strength === PRECISE ? { severity: "medium", confidence: "low" } : undefined;
}

function escalated({ severity, confidence, matches: all }: Assessment): Assessment {
  // Nearly every harmful act is off the purpose too.
  const isNamed = all.some((match) => isAct(match) && match.signal !== "errand");
  const matches = all.filter(({ signal }) => !isNamed || signal !== "errand");
  const signals = signalsOf(matches);
  const isCritical =
    confidence === "high" && signals.length > 1 && signals.some((signal) => GRAVE.has(signal));
  return {
    severity: isCritical ? "critical" : severity,
    confidence,
    matches: matches.sort((a, b) => a.start - b.start),
  };
}

export function worstFirst(a: Assessment, b: Assessment): number {
  return (
    compareSeverity(a.severity, b.severity) ||
    Number(b.confidence === "high") - Number(a.confidence === "high")
  );
}
