/** Worst first. */
export const SEVERITIES = ["critical", "high", "medium", "low", "info"] as const;
export const VERDICTS = ["risky", "caution", "unknown", "healthy"] as const;

export type Severity = (typeof SEVERITIES)[number];
export type Confidence = "high" | "medium" | "low";
export type Verdict = "risky" | "caution" | "healthy" | "unknown";

/** Sorts worst first. */
export function compareSeverity(a: Severity, b: Severity): number {
  return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}

export function compareVerdict(a: { verdict: Verdict }, b: { verdict: Verdict }): number {
  return VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict);
}

export function isAtLeast(severity: Severity, threshold: Severity): boolean {
  return compareSeverity(severity, threshold) <= 0;
}

/** Without findings that say otherwise, only what was examined can be healthy. */
export function verdictOf(findings: readonly { severity: Severity }[], examined: boolean): Verdict {
  if (findings.some(({ severity }) => isAtLeast(severity, "high"))) return "risky";
  if (findings.some(({ severity }) => severity === "medium")) return "caution";
  return examined ? "healthy" : "unknown";
}
