import { ToolwardError } from "../../model/errors.ts";
import type { Finding } from "../../model/finding.ts";
import { isObject } from "../../model/json.ts";
import { isAtLeast, type Severity } from "../../model/severity.ts";
import { readNamedJson } from "../../platform/read-json.ts";

export interface Baseline {
  file: string;
  severityByFingerprint: Map<unknown, Severity>;
}

export function readBaseline(file: string): Baseline {
  const report = readNamedJson(file);
  if (!isObject(report) || !Array.isArray(report.findings)) {
    const hint = 'Make one with "toolward audit --json --out FILE".';
    throw new ToolwardError("input", `${file} is no JSON report of Toolward.`, hint);
  }
  const known = report.findings.filter(isObject);
  return {
    file,
    severityByFingerprint: new Map(known.map((each) => [each.fingerprint, each.severity as Severity])),
  };
}

/** A known finding that has become worse counts as new. */
export function isNew({ fingerprint, severity }: Finding, baseline: Baseline): boolean {
  const before = baseline.severityByFingerprint.get(fingerprint);
  return before === undefined || !isAtLeast(before, severity);
}
