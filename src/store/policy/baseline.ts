import { ToolwardError } from "../../model/errors.ts";
import type { Finding, Span } from "../../model/finding.ts";
import { isObject } from "../../model/json.ts";
import { isAtLeast, type Severity } from "../../model/severity.ts";
import { readNamedJson } from "../../platform/read-json.ts";
import { groupBy } from "../../platform/text/order.ts";

export interface Baseline {
  file: string;
  severityByFingerprint: Map<unknown, Severity>;
  poisoningByPlace: ReadonlyMap<string, Finding[]>;
}

export function readFindings(file: string): Finding[] {
  const report = readNamedJson(file);
  if (!isObject(report) || !Array.isArray(report.findings)) {
    const hint = 'Make one with "toolward audit --json --out FILE".';
    throw new ToolwardError("input", `${file} is no JSON report of Toolward.`, hint);
  }
  return report.findings.filter(isObject) as unknown as Finding[];
}

export function readBaseline(file: string): Baseline {
  const known = readFindings(file);
  const poisoning = known.filter(
    ({ category, evidence }) => category === "poisoning" && typeof evidence === "string",
  );
  return {
    file,
    severityByFingerprint: new Map(known.map((each) => [each.fingerprint, each.severity])),
    poisoningByPlace: groupBy(poisoning, placeOf),
  };
}

/** A known finding that has become worse counts as new. */
export function isNew(finding: Finding, baseline: Baseline): boolean {
  const before = baseline.severityByFingerprint.get(finding.fingerprint);
  if (before !== undefined && isAtLeast(before, finding.severity)) return false;
  return !quotesKnownWords(finding, baseline.poisoningByPlace.get(placeOf(finding)) ?? []);
}

/**
 * The fingerprint of a poisoning finding covers its excerpt, which another version may cut elsewhere, or
 * call critical instead of high. It is known if the baseline quotes, at that place, every word that it marks,
 * and the two agree on what follows as far as both go.
 */
function quotesKnownWords({ evidence, marks = [], severity }: Finding, known: Finding[]): boolean {
  const quoted = known
    .filter((each) => isAtLeast(each.severity, severity) || each.severity === "high")
    .map((each) => squeezed(each.evidence));
  const isQuoted = ({ start, end }: Span) => {
    const [words, rest] = [squeezed(evidence.slice(start, end)), upToCut(squeezed(evidence.slice(end)))];
    return quoted.some((excerpt) =>
      excerpt
        .split(words)
        .slice(1)
        .map(upToCut)
        .some((known) => known.startsWith(rest) || rest.startsWith(known)),
    );
  };
  return marks.length > 0 && marks.every(isQuoted);
}

function upToCut(excerpt: string): string {
  return excerpt.replace(/….*/, "");
}

function placeOf({ rule, client, server, subject, field }: Finding): string {
  return JSON.stringify([rule, client, server, subject?.kind, subject?.name, field]);
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, "");
}
