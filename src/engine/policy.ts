import type { Finding } from "../model/finding.ts";
import { type IgnoreEntry, type LoadedPolicy, refusalNote } from "../model/policy.ts";
import type { IgnoredFinding } from "../model/report.ts";
import { idsOf, type RuleInfo } from "../model/rule-info.ts";
import { compareSeverity, isAtLeast } from "../model/severity.ts";
import { isInside } from "../platform/paths.ts";
import { matchesWildcard } from "../platform/text/names.ts";
import { groupBy } from "../platform/text/order.ts";
import { counted, listed } from "../platform/text/phrases.ts";

/** Stands for the count in a note, until all findings that share the note are known. */
const FINDINGS = "{findings}";

export interface PolicyOutcome {
  findings: Finding[];
  ignored: IgnoredFinding[];
  /** The findings that an enforced policy does not leave open, each with that policy's file. */
  enforced: Map<Finding, string>;
  notes: string[];
}

/** Regrades findings in place and sets ignored ones aside. Whatever a policy does shows in the outcome. */
export function applyPolicies(
  findings: readonly Finding[],
  rules: readonly RuleInfo[],
  policies: readonly LoadedPolicy[],
  today: string,
): PolicyOutcome {
  const outcome: PolicyOutcome = {
    findings: [],
    ignored: [],
    enforced: new Map(),
    notes: expiryNotes(policies, today),
  };
  const effects: string[] = [];
  const idsByRule = new Map(rules.map((rule) => [rule.id, idsOf(rule)]));
  for (const finding of findings) {
    const ids = idsByRule.get(finding.rule) ?? [finding.rule];
    const governing = policies.filter((policy) => governs(policy, finding));
    regrade(finding, ids, governing, effects);
    const ignored = exceptionFor(finding, ids, governing, today, effects);
    if (ignored) outcome.ignored.push(ignored);
    else outcome.findings.push(finding);
    const enforcer = enforcerOf(ids, governing);
    if (enforcer) outcome.enforced.set(finding, enforcer.file);
  }
  for (const [effect, { length }] of groupBy(effects, (each) => each)) {
    outcome.notes.push(effect.replace(FINDINGS, counted(length, "finding")));
  }
  outcome.findings.sort((a, b) => compareSeverity(a.severity, b.severity));
  return outcome;
}

/** The outermost of these policies that is enforced and does not leave the rule open. `ids` start with its own. */
export function enforcerOf(
  ids: readonly string[],
  policies: readonly LoadedPolicy[],
): LoadedPolicy | undefined {
  return policies.findLast(
    ({ enforce, overridable = [] }) => enforce && !overridable.some((pattern) => namesRule(pattern, ids)),
  );
}

/** The nearest policy decides, but under an enforced one it can only raise. */
function regrade(
  finding: Finding,
  ids: string[],
  policies: readonly LoadedPolicy[],
  effects: string[],
): void {
  const usual = finding.severity;
  let grader: LoadedPolicy | undefined;
  for (const [at, policy] of [...policies.entries()].reverse()) {
    const severity = ids.map((id) => policy.severities?.[id]).find(Boolean);
    if (!severity) continue;
    const enforcer = !isAtLeast(severity, finding.severity) && enforcerOf(ids, policies.slice(at + 1));
    if (enforcer)
      effects.push(refusalNote(policy, `lowers ${finding.rule} to ${severity} in ${FINDINGS}`, enforcer));
    else [grader, finding.severity] = [policy, severity];
  }
  if (grader && finding.severity !== usual)
    effects.push(
      `${grader.file} changed ${finding.rule} from ${usual} to ${finding.severity} in ${FINDINGS}.`,
    );
}

function exceptionFor(
  finding: Finding,
  ids: string[],
  policies: readonly LoadedPolicy[],
  today: string,
  effects: string[],
): IgnoredFinding | undefined {
  const refusals = new Set<string>();
  const attempt = `ignores ${FINDINGS} of ${finding.rule}`;
  for (const [at, policy] of policies.entries()) {
    for (const entry of policy.ignore ?? []) {
      if (hasExpired(entry, today) || !matches(entry, finding, ids)) continue;
      const enforcer = enforcerOf(ids, policies.slice(at + 1));
      const demand = unmetDemand(entry, policies.slice(at));
      const { reason, owner, expires } = entry;
      if (enforcer) refusals.add(refusalNote(policy, attempt, enforcer));
      else if (demand) refusals.add(`${policy.file} ${attempt}. That has no effect: ${demand}.`);
      else return { finding, reason, by: policy.file, owner, expires };
    }
  }
  effects.push(...refusals);
  return undefined;
}

function unmetDemand(entry: IgnoreEntry, policies: readonly LoadedPolicy[]): string | undefined {
  for (const { require, file } of policies) {
    const missing = (["owner", "expires"] as const).filter((key) => require?.[key] && !entry[key]);
    if (missing.length > 0)
      return `${file} requires ${listed(missing.map((key) => `"${key}"`))} in each entry`;
  }
  return undefined;
}

/** Only whole aliases: "definition-*" means the drift rules, and not definition-injection. */
function namesRule(pattern: string, ids: readonly string[]): boolean {
  return matchesWildcard(pattern, ids[0] ?? "") || ids.includes(pattern);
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
    (!rule || namesRule(rule, ids)) &&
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
  return policies.flatMap(({ ignore = [], severities = {}, overridable = [], file }) =>
    [...new Set([...ignore.flatMap(({ rule }) => rule ?? []), ...Object.keys(severities), ...overridable])]
      .filter(
        (pattern) =>
          !rules.some(({ id, aliases }) => matchesWildcard(pattern, id) || aliases?.includes(pattern)),
      )
      .map((pattern) => `${file} names the unknown rule "${pattern}". "toolward rules" lists the rules.`),
  );
}
