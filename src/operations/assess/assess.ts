import { homedir } from "node:os";
import { type Judgement, judge } from "../../engine/evaluate.ts";
import { applyPolicies, unknownRuleNotes } from "../../engine/policy.ts";
import type { Evidence, ServerEvidence } from "../../model/evidence.ts";
import type { Finding } from "../../model/finding.ts";
import type { Gap } from "../../model/location.ts";
import type { AuditReport, ServerReport } from "../../model/report.ts";
import { SEVERITIES, type Severity, verdictOf } from "../../model/severity.ts";
import { TOKENIZER } from "../../model/surface.ts";
import { groupBy } from "../../platform/text/order.ts";
import { allRules, rulesFor } from "../../rules/registry.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { type Baseline, isNew, readBaseline } from "../../store/policy/baseline.ts";
import { expectationsOf, loadPolicies, type Policies } from "../../store/policy/load.ts";
import { reportServer } from "./server-report.ts";
import { shownFinding, shownGap, summariseSkill } from "./summaries.ts";

export interface StandardsOptions {
  /** A policy file to use in place of the `toolward.config.json` that is found; `false` for none. */
  config?: string | false;
  /** An earlier JSON report. The findings that it lacks are listed as new. */
  baseline?: string;
}

/** What findings are held against. Read before any server starts, so that a typo costs no waiting. */
export interface Standards extends Policies {
  baseline?: Baseline;
}

export async function loadStandards(
  options: StandardsOptions,
  folders: readonly string[],
  nested: readonly string[] = [],
): Promise<Standards> {
  const baseline = options.baseline === undefined ? undefined : readBaseline(options.baseline);
  return { ...(await loadPolicies(options.config, folders, nested)), baseline };
}

/** All that a run collected. */
export interface Collected extends Omit<Evidence, "home" | "expectations"> {
  gaps: Gap[];
  notes: string[];
  redactor: Redactor;
  approvals?: Map<ServerEvidence, ServerReport["approval"]>;
}

/** Runs the rules, then the user's policy. The findings are raw: they hold absolute paths and are not redacted. */
export async function weigh(
  facts: Omit<Evidence, "home" | "expectations">,
  { policies }: Policies,
  select: (findings: Finding[]) => Finding[] = (findings) => findings,
): Promise<{ judgement: Judgement; outcome: ReturnType<typeof applyPolicies> }> {
  const evidence: Evidence = { ...facts, home: homedir(), expectations: expectationsOf(policies) };
  const judgement = judge(evidence, await rulesFor(evidence));
  const today = new Date().toISOString().slice(0, 10);
  return { judgement, outcome: applyPolicies(select(judgement.findings), policies, today) };
}

/** Weighs what was collected, and builds the report. */
export async function assess(collected: Collected, standards: Standards): Promise<AuditReport> {
  const { gaps, notes, redactor, approvals, ...facts } = collected;
  const { policies, baseline } = standards;
  const { judgement, outcome } = await weigh(facts, standards, withoutRepeats);
  const { findings } = outcome;
  const byServer = groupBy(findings, (finding) => judgement.serverOf.get(finding));
  const ruleIds = policies.length > 0 ? (await allRules()).map(({ id }) => id) : [];
  const wasExamined = facts.servers.some(({ status }) => status === "examined");
  return {
    schemaVersion: 1,
    verdict: verdictOf(findings, wasExamined),
    servers: facts.servers.map((server) => ({
      ...reportServer(server, byServer.get(server) ?? [], redactor),
      approval: approvals?.get(server),
    })),
    findings: findings.map((finding) => shownFinding(finding, redactor)),
    gaps: [...gaps, ...judgement.gaps].map((gap) => shownGap(gap, redactor)),
    counts: countsOf(findings),
    cost: { tokens: totalTokens(facts.servers), tokenizer: TOKENIZER },
    skills: facts.skills.map(({ skill }) => summariseSkill(skill, redactor)),
    ignored: outcome.ignored.map(({ finding, reason, by }) => ({
      finding: shownFinding(finding, redactor),
      reason: redactor.text(reason),
      by,
    })),
    baseline: baseline && {
      file: baseline.file,
      newFindings: findings.filter((each) => isNew(each, baseline)).map(({ fingerprint }) => fingerprint),
    },
    live: facts.live && redactor.json(facts.live),
    notes: [...notes, ...standards.notes, ...outcome.notes, ...unknownRuleNotes(policies, ruleIds)].map(
      redactor.text,
    ),
  };
}

/** A client's global servers are in the set-up of each of its projects, and give the same finding in all. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const seen = new Set<string>();
  return findings.filter(({ category, rule, client, server, subject, message, evidence }) => {
    if (category !== "cross-server" && category !== "cost") return true;
    const identity = JSON.stringify([rule, client, server, subject, message, evidence]);
    return !seen.has(identity) && seen.add(identity);
  });
}

function countsOf(findings: readonly Finding[]): Record<Severity, number> {
  const counts = Object.fromEntries(SEVERITIES.map((severity) => [severity, 0])) as Record<Severity, number>;
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

/** A server that several clients share counts once. */
function totalTokens(servers: readonly ServerEvidence[]): number {
  const distinct = new Set(servers.map(({ measures }) => measures));
  return [...distinct].reduce((sum, measures) => sum + (measures?.tokens ?? 0), 0);
}
