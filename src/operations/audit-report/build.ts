import { type Collected, evidenceOf } from "../../collect/evidence.ts";
import { agentCoverage, coverageOf } from "../../engine/coverage.ts";
import { type Evaluation, evaluate } from "../../engine/evaluate.ts";
import { unknownRuleNotes } from "../../engine/policy.ts";
import type { Skill } from "../../model/declared.ts";
import type { ServerEvidence, Setup } from "../../model/evidence.ts";
import type { Finding } from "../../model/finding.ts";
import { hashDefinition } from "../../model/hash.ts";
import type { Gap } from "../../model/location.ts";
import type { Redacted } from "../../model/redacted.ts";
import type { AuditReport, ContextCost, ServerReport } from "../../model/report.ts";
import { verdictOf } from "../../model/severity.ts";
import { TOKENIZER } from "../../model/surface.ts";
import { groupBy, sumOf } from "../../platform/text/order.ts";
import { allRules, rulesFor } from "../../rules/registry.ts";
import { hasHook } from "../../rules/support/own-hook.ts";
import { loadedTokens } from "../../rules/support/tools.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { isNew } from "../../store/policy/baseline.ts";
import type { Policies } from "../../store/policy/load.ts";
import { shownFinding, shownGap, summariseComponents, summariseSkill } from "./display.ts";
import type { PolicyAndBaseline } from "./policy.ts";
import { isFullyExamined, reportServer } from "./server.ts";

/** What a run collected, and what it could not. */
export interface Run extends Collected {
  servers: ServerEvidence[];
  gaps: Gap[];
  notes: string[];
  searched?: string[];
  label?: string;
  redactor: Redactor;
  approvals?: Map<ServerEvidence, ServerReport["approval"]>;
}

/** Runs every rule that the evidence calls for. */
export async function evaluateAll(collected: Collected, { policies }: Policies): Promise<Evaluation> {
  const evidence = evidenceOf(collected, policies);
  return evaluate(evidence, await rulesFor(evidence), policies);
}

/** Evaluates what was collected, and builds the report. */
export async function buildAuditReport(run: Run, policy: PolicyAndBaseline): Promise<Redacted<AuditReport>> {
  const { servers, setups = [], skills = [], live, notes, redactor, approvals } = run;
  const { policies, baseline } = policy;
  const evaluation = await evaluateAll(run, policy);
  const findings = evaluation.findings.filter(firstOfItsKind());
  const isFirstIgnored = firstOfItsKind();
  const ignored = evaluation.ignored.filter(({ finding }) => isFirstIgnored(finding));
  const byServer = groupBy(findings, (finding) => evaluation.componentOf.get(finding)?.data);
  const counts = [...groupBy(findings, ({ severity }) => severity)].map(([key, { length }]) => [key, length]);
  const rules = policies.length > 0 ? await allRules() : [];
  const shown = (finding: Finding): Finding => shownFinding(finding, redactor);
  const gaps = [...run.gaps, ...evaluation.gaps];
  const components = run.agent?.components ?? [];
  // Without servers, files are all there is to examine.
  const isAllRead =
    components.length > 0 && gaps.length === 0 && servers.every(({ status }) => status === "disabled");
  const wasExamined = isAllRead || servers.some(isFullyExamined);
  const hooked = hookedServers(run);
  const known = new Set(baseline ? findings.filter((each) => !isNew(each, baseline)) : []);
  // A baseline would be a way past an enforced policy.
  const enforcers = new Set([...known].flatMap((each) => evaluation.enforced.get(each) ?? []));
  const baselineNotes = [...enforcers].map(
    (file) => `${file} is enforced, so the baseline covers only the rules that it lists as overridable.`,
  );
  return redactor.report<AuditReport>({
    schemaVersion: 1,
    ...(run.label !== undefined && { label: run.label, generatedAt: new Date().toISOString() }),
    verdict: verdictOf(findings, wasExamined),
    servers: servers.map((server) => ({
      ...reportServer(server, byServer.get(server) ?? []),
      approval: approvals?.get(server),
      hooked: hooked.has(server) || undefined,
    })),
    findings: findings.map(shown),
    gaps: gaps.map(shownGap),
    counts: { critical: 0, high: 0, medium: 0, low: 0, info: 0, ...Object.fromEntries(counts) },
    coverage: coverageOf(servers, gaps, run.configs !== undefined, agentCoverage(run.agent, evaluation)),
    cost: costOf(servers, setups),
    skills: skills.map(({ skill }) => ({ ...summariseSkill(skill), hash: contentHashOf(skill) })),
    components: summariseComponents(components),
    ignored: ignored.map((each) => ({ ...each, finding: shown(each.finding) })),
    baseline: baseline && {
      file: baseline.file,
      newFindings: findings
        .filter((each) => !known.has(each) || evaluation.enforced.has(each))
        .map(({ fingerprint }) => fingerprint),
    },
    live,
    searched: run.searched,
    notes: [
      ...notes,
      ...policy.notes,
      ...evaluation.notes,
      ...baselineNotes,
      ...unknownRuleNotes(policies, rules),
    ],
  });
}

/** A client's global server counts only if the hook runs in each of its projects. */
function hookedServers({ setups = [], agent }: Run): Set<ServerEvidence> {
  const evidence = evidenceOf({ agent });
  const byHook = groupBy(setups, (setup) => hasHook(setup, evidence));
  const serversOf = (isHooked: boolean) => (byHook.get(isHooked) ?? []).flatMap(({ servers }) => servers);
  const unhooked = new Set(serversOf(false));
  return new Set(serversOf(true).filter((server) => !unhooked.has(server)));
}

function contentHashOf({ files }: Skill): string {
  return hashDefinition(
    Object.fromEntries(files.flatMap(({ path, hash, isExtra }) => (isExtra ? [] : [[path, hash]]))),
  );
}

/** A client's global servers are in the set-up of each of its projects, and give the same finding in all. */
function firstOfItsKind(): (finding: Finding) => boolean {
  const seen = new Set<string>();
  return ({ category, rule, client, server, subject, message, evidence }) => {
    if (category !== "cross-server" && category !== "cost") return true;
    const identity = JSON.stringify([rule, client, server, subject, message, evidence]);
    return !seen.has(identity) && Boolean(seen.add(identity));
  };
}

function costOf(servers: readonly ServerEvidence[], setups: readonly Setup[]): ContextCost {
  // A server that several clients share counts once.
  const distinct = new Set(servers.map(({ measures }) => measures));
  const byClient = [...groupBy(setups, ({ client }) => client)].flatMap(([client, own]) => {
    const tokens = Math.max(...own.map((setup) => sumOf(setup.servers, loadedTokens)));
    return client && tokens > 0 ? { client, tokens } : [];
  });
  return { tokens: sumOf([...distinct], (measures) => measures?.tokens), tokenizer: TOKENIZER, byClient };
}
