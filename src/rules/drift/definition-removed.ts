import type { Rule } from "../rule.ts";
import { driftHits } from "../support/drift.ts";

export const rule: Rule = {
  id: "definition-removed",
  aliases: ["definition-change"],
  category: "drift",
  severity: "low",
  title: "An approved tool, prompt, template, skill or app is gone",
  why: "The server is no longer the one that was approved, and work that relies on the missing part will fail.",
  fix: "If you expected it, run again with --accept.",
  details: "Stays quiet when a list could not be read to its end: that is a gap, not a removal.",

  ...driftHits(
    ({ aspect, change }) => aspect === "definition" && change === "removed",
    ({ subject }) => `The ${subject.kind} ${subject.name} was removed after approval.`,
  ),
};
