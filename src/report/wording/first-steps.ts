import type { Finding } from "../../model/finding.ts";
import type { AuditReport } from "../../model/report.ts";
import { compareSeverity, isAtLeast } from "../../model/severity.ts";
import { groupBy } from "../../platform/text/order.ts";
import { formatNumber } from "../../platform/text/phrases.ts";
import { subjectOf } from "./audit.ts";

/** A finding, with its subject and how many more its rule has; or a look at what was not checked. */
export type Step = { finding: Finding; subject: string; more: string } | "close-gaps";

const MAX_STEPS = 3;

/**
 * The worst findings, new ones ahead of their equals, and one for each rule and each subject: three
 * findings on one poisoned tool are one thing to do. Gaps rank between medium and low.
 */
export function firstSteps({ findings, gaps, baseline }: AuditReport): Step[] {
  const fresh = new Set(baseline?.newFindings);
  const age = ({ fingerprint }: Finding): number => (fresh.has(fingerprint) ? 0 : 1);
  const ranked = findings
    .filter(({ severity }) => severity !== "info")
    .sort((a, b) => compareSeverity(a.severity, b.severity) || age(a) - age(b));
  const chosen: Finding[] = [];
  for (const finding of ranked) {
    if (chosen.length < MAX_STEPS && !chosen.some((other) => overlap(finding, other))) chosen.push(finding);
  }
  const byRule = groupBy(findings, ({ rule }) => rule);
  const steps = chosen.map((finding): Step => {
    const others = (byRule.get(finding.rule)?.length ?? 1) - 1;
    const more = others > 0 ? ` and ${formatNumber(others)} more` : "";
    return { finding, subject: subjectOf({ ...finding, field: undefined }), more };
  });
  const pressing = chosen.filter(({ severity }) => isAtLeast(severity, "medium")).length;
  if (gaps.length > 0) steps.splice(pressing, 0, "close-gaps");
  return steps.slice(0, MAX_STEPS);
}

function overlap(a: Finding, b: Finding): boolean {
  // A server or a config file can have faults that are unrelated, such as a secret and a missing pin.
  const isOneDefinition = a.subject.kind !== "server" && a.subject.kind !== "config";
  const isSameSubject =
    a.server === b.server && a.subject.kind === b.subject.kind && a.subject.name === b.subject.name;
  return a.rule === b.rule || (isOneDefinition && isSameSubject);
}
