import type { Finding } from "../model/finding.ts";
import type { IgnoreEntry } from "../model/policy.ts";
import type { IgnoredFinding } from "../model/report.ts";
import { compareSeverity } from "../model/severity.ts";
import { isInside } from "../platform/paths.ts";
import { matchesWildcard } from "../platform/text/names.ts";
import { groupBy } from "../platform/text/order.ts";
import { counted } from "../platform/text/phrases.ts";
import type { LoadedPolicy } from "../store/policy/load.ts";

export interface PolicyOutcome {
  findings: Finding[];
  ignored: IgnoredFinding[];
  notes: string[];
}

/** Regrades findings in place and sets ignored ones aside. Whatever a policy does shows in the outcome. */
export function applyPolicies(
  findings: readonly Finding[],
  policies: readonly LoadedPolicy[],
  today: string,
): PolicyOutcome {
  const outcome: PolicyOutcome = { findings: [], ignored: [], notes: expiryNotes(policies, today) };
  const regradings: string[] = [];
  for (const finding of findings) {
    const governing = policies.filter((policy) => governs(policy, finding));
    const grader = governing.find(({ severities = {} }) => Object.hasOwn(severities, finding.rule));
    const severity = grader?.severities?.[finding.rule];
    if (grader && severity && severity !== finding.severity) {
      regradings.push(`${grader.file} changed ${finding.rule} from ${finding.severity} to ${severity}`);
      finding.severity = severity;
    }
    const [ignored] = governing.flatMap(({ ignore = [], file }) =>
      ignore
        .filter((entry) => !hasExpired(entry, today) && matches(entry, finding))
        .map(({ reason }) => ({ finding, reason, by: file })),
    );
    if (ignored) outcome.ignored.push(ignored);
    else outcome.findings.push(finding);
  }
  for (const [regrading, { length }] of groupBy(regradings, (each) => each)) {
    outcome.notes.push(`${regrading} in ${counted(length, "finding")}.`);
  }
  outcome.findings.sort((a, b) => compareSeverity(a.severity, b.severity));
  return outcome;
}

function governs({ folder, isNested }: LoadedPolicy, { location }: Finding): boolean {
  return !folder || (location ? isInside(folder, location.file) : !isNested);
}

function matches({ rule, fingerprint, server, subject }: IgnoreEntry, finding: Finding): boolean {
  const fits = (pattern: string | undefined, text = ""): boolean =>
    !pattern || matchesWildcard(pattern, text);
  return (
    fits(rule, finding.rule) &&
    fits(server, finding.server) &&
    fits(subject, finding.subject.name) &&
    (!fingerprint || fingerprint === finding.fingerprint)
  );
}

function hasExpired({ expires }: IgnoreEntry, today: string): boolean {
  return expires !== undefined && expires < today;
}

function expiryNotes(policies: readonly LoadedPolicy[], today: string): string[] {
  return policies.flatMap(({ ignore = [], file }) =>
    ignore
      .filter((entry) => hasExpired(entry, today))
      .map(
        (entry) =>
          `The entry in ${file} that ignores ${entry.rule ?? entry.fingerprint} expired on ${entry.expires}.`,
      ),
  );
}

/** A misspelt rule would otherwise do nothing, silently. */
export function unknownRuleNotes(policies: readonly LoadedPolicy[], ruleIds: readonly string[]): string[] {
  return policies.flatMap(({ ignore = [], severities = {}, file }) =>
    [...new Set([...ignore.flatMap(({ rule }) => rule ?? []), ...Object.keys(severities)])]
      .filter((pattern) => !ruleIds.some((id) => matchesWildcard(pattern, id)))
      .map((pattern) => `${file} names the unknown rule "${pattern}". "toolward rules" lists the rules.`),
  );
}
