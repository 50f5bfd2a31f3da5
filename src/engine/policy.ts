import type { Finding } from "../model/finding.ts";
import type { IgnoreEntry, LoadedPolicy } from "../model/policy.ts";
import type { IgnoredFinding } from "../model/report.ts";
import { idsOf, type RuleInfo } from "../model/rule-info.ts";
import { compareSeverity } from "../model/severity.ts";
import { isInside } from "../platform/paths.ts";
import { matchesWildcard } from "../platform/text/names.ts";
import { groupBy } from "../platform/text/order.ts";
import { counted } from "../platform/text/phrases.ts";

export interface PolicyOutcome {
  findings: Finding[];
  ignored: IgnoredFinding[];
  notes: string[];
}

/** Regrades findings in place and sets ignored ones aside. Whatever a policy does shows in the outcome. */
export function applyPolicies(
  findings: readonly Finding[],
  rules: readonly RuleInfo[],
  policies: readonly LoadedPolicy[],
  today: string,
): PolicyOutcome {
  const outcome: PolicyOutcome = { findings: [], ignored: [], notes: expiryNotes(policies, today) };
  const regradings: string[] = [];
  const idsByRule = new Map(rules.map((rule) => [rule.id, idsOf(rule)]));
  for (const finding of findings) {
    const ids = idsByRule.get(finding.rule) ?? [finding.rule];
    const governing = policies.filter((policy) => governs(policy, finding));
    const [{ grader, severity } = {}] = governing.flatMap((grader) =>
      ids.flatMap((id) => (grader.severities?.[id] ? { grader, severity: grader.severities[id] } : [])),
    );
    if (grader && severity && severity !== finding.severity) {
      regradings.push(`${grader.file} changed ${finding.rule} from ${finding.severity} to ${severity}`);
      finding.severity = severity;
    }
    const [ignored] = governing.flatMap(({ ignore = [], file }) =>
      ignore
        .filter((entry) => !hasExpired(entry, today) && matches(entry, finding, ids))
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

function matches(
  { rule, fingerprint, server, subject }: IgnoreEntry,
  finding: Finding,
  ids: string[],
): boolean {
  const fits = (pattern: string | undefined, text = ""): boolean =>
    !pattern || matchesWildcard(pattern, text);
  return (
    // Only whole aliases: "definition-*" means the drift rules, and not definition-injection.
    (fits(rule, finding.rule) || ids.includes(rule ?? "")) &&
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
export function unknownRuleNotes(policies: readonly LoadedPolicy[], rules: readonly RuleInfo[]): string[] {
  return policies.flatMap(({ ignore = [], severities = {}, file }) =>
    [...new Set([...ignore.flatMap(({ rule }) => rule ?? []), ...Object.keys(severities)])]
      .filter(
        (pattern) =>
          !rules.some(({ id, aliases }) => matchesWildcard(pattern, id) || aliases?.includes(pattern)),
      )
      .map((pattern) => `${file} names the unknown rule "${pattern}". "toolward rules" lists the rules.`),
  );
}
