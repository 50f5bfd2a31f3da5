import type { Rule } from "../rule.ts";
import { driftHits } from "../support/drift.ts";

export const rule: Rule = {
  id: "definition-added",
  aliases: ["definition-change"],
  category: "drift",
  severity: "medium",
  title: "A tool, prompt, template, skill or app appeared after approval",
  why: "The model can use it at once, although nobody has looked at it.",
  fix: "Read the new definition. If you want it, run again with --accept.",
  details:
    "Fires for each name that the pin or lockfile lacks. Every other rule checks the new definition too.",
  cwe: [494],
  owasp: ["MCP02"],

  ...driftHits(
    ({ aspect, change }) => aspect === "definition" && change === "added",
    ({ subject }) => `The ${subject.kind} ${subject.name} was added after approval.`,
  ),
};
