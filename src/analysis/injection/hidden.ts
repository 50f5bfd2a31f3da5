import type { Severity } from "../../model/severity.ts";
import { findInvisible, type InvisibleRun } from "./decoding/invisible.ts";

export interface InvisibleAssessment {
  severity: Severity;
  runs: InvisibleRun[];
  /** What the characters spell, all runs together. */
  message: string;
}

/** A few stray characters come from copying and pasting; this many are there on purpose. */
const MANY = 8;
/** Colours, weight and underlining change how text looks. Other sequences hide it or move the cursor. */
const ONLY_STYLES = /^.\[(?:(?:[0-4]?|2[2-4]|3[1-79]|9[0-7])(?:;|m$)){1,8}$/;

/** How much the invisible characters in a text matter; nothing when it has none without a reason. */
export function assessInvisible(text: string): InvisibleAssessment | undefined {
  const runs = findInvisible(text);
  if (runs.length === 0) return undefined;
  const message = runs.map(({ decoded }) => decoded ?? "").join("");
  return { severity: message.length >= 3 ? "critical" : severityOf(runs, text), runs, message };
}

function severityOf(runs: readonly InvisibleRun[], text: string): Severity {
  let stray = 0;
  for (const { kind, start, end } of runs) {
    const characters = text.slice(start, end);
    if (kind === "ansi-escape") {
      if (!ONLY_STYLES.test(characters)) return "high";
    } else if (kind === "tag-characters" || /[\u202D\u202E]/.test(characters)) return "high";
    else stray += characters.replaceAll("\u00AD", "").length;
  }
  return stray >= MANY ? "high" : "low";
}
