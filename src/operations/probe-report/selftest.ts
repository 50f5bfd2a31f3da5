import { changesSince } from "../../analysis/changes/compare.ts";
import { type Collected, evidenceOf } from "../../collect/evidence.ts";
import { applyPolicies } from "../../engine/policy.ts";
import type { Finding, Subject } from "../../model/finding.ts";
import type { SelftestRun } from "../../model/observations.ts";
import type { LoadedPolicy } from "../../model/policy.ts";
import { needsAttention, type SelftestCheck, type SelftestReport } from "../../model/selftest.ts";
import { isAtLeast } from "../../model/severity.ts";
import type { Reply } from "../../model/traffic.ts";
import { groupBy } from "../../platform/text/order.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Rule } from "../../rules/rule.ts";
import { named } from "../../rules/support/selftest.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { approvalOf } from "../../store/approval.ts";
import { evaluateChecks, serverWith } from "./checks.ts";
import { SELFTEST_CHECKS } from "./selftest-checks.ts";

const MAX_NOTES = 50;
const MAX_TEXT_LENGTH = 600;
const STATUSES = { pass: "CLEAN", "not-checked": "NOT-TESTED", "not-applicable": "N-A" } as const;

export async function selftestReport(
  target: string,
  run: SelftestRun,
  redactor: Redactor,
  policies: readonly LoadedPolicy[],
): Promise<SelftestReport> {
  const resultsOf = await evaluateChecks(Object.keys(SELFTEST_CHECKS), collectedIn(run, redactor));
  const shown = (text: string): string =>
    shortened(redactor.text(text).replaceAll(run.workFolder, "."), MAX_TEXT_LENGTH);
  const checks = Object.entries(SELFTEST_CHECKS).map(([id, view]): SelftestCheck => {
    const { rules, findings, outcomes } = resultsOf(id);
    const counting = findings.filter(({ severity }) => isAtLeast(severity, view.minSeverity ?? "info"));
    const [[worst], [outcome = view.withoutFinding?.(run)[0]]] = [counting, outcomes];
    const isProved = worst && view.vulnerableFrom && isAtLeast(worst.severity, view.vulnerableFrom);
    const { advice, policyNotes } = adviceOn(counting, rules, policies);
    const cases = findings.flatMap(({ subject, evidence }) =>
      evidence ? `${labelOf(subject)}: ${evidence}` : [],
    );
    const notes = [
      ...new Set([...policyNotes, ...cases, ...(worst && !outcomes[0] ? [] : (outcome?.notes ?? []))]),
    ];
    const distinct = [
      ...groupBy(findings, ({ rule, subject }) => `${rule} ${labelOf(subject)}`).values(),
    ].flatMap((same) => same.slice(0, 1));
    return {
      id,
      title: view.title ?? rules[0]?.title ?? id,
      status: worst ? (isProved ? "VULNERABLE" : "FOUND") : STATUSES[outcome?.status ?? "not-checked"],
      detail: shown(worst ? detailOf(counting, view.message) : (outcome?.reason ?? "")),
      ...(notes.length > 0 && { notes: notes.slice(0, MAX_NOTES).map(shown) }),
      ...(distinct.length > 0 && {
        findings: distinct.slice(0, MAX_NOTES).map(({ rule, severity, subject }) => ({
          rule,
          severity,
          subject: { ...subject, name: shown(subject.name) },
        })),
      }),
      ...(advice && { advice: { ...advice, fix: view.fix ?? advice.fix } }),
    };
  });
  return {
    schemaVersion: 1,
    target: redactor.text(target),
    transport: run.facts.transport,
    protocolVersion: run.facts.protocolVersion,
    confinement: run.http ? undefined : run.sandbox ? "sandbox" : "none",
    passed: checks.filter(({ status }) => status === "CLEAN").length,
    ran: checks.filter((check) => check.status === "CLEAN" || needsAttention(check)).length,
    partial:
      checks.some(({ status }) => status === "NOT-TESTED") ||
      run.tools.some(({ succeeded }) => succeeded === 0),
    checks,
    tools: run.tools.map(({ name, calls, succeeded, leftOut }) => ({
      name: redactor.text(name),
      calls,
      succeeded,
      leftOut,
    })),
  };
}

/** The run, also as the servers and replies that the rules of `audit` and the guard read. */
function collectedIn(run: SelftestRun, redactor: Redactor): Collected {
  const [first, ...later] = run.listings
    .filter(({ isWhole }, index) => isWhole || index === 0)
    .map(({ surface }) => approvalOf("", surface, redactor));
  const changes = later
    .flatMap((each) => (first ? changesSince(first, each, "") : []))
    .filter(({ change }) => change !== "added" || run.listings[0]?.isWhole);
  const servers = run.listings.map(({ surface }, index) =>
    serverWith({
      surface: redactor.json(surface),
      sent: surface,
      ...(index === 0 && {
        behaviour: run.sandbox?.behaviour,
        drift: { source: "pins", unlisted: false, changes },
      }),
    }),
  );
  // Each text once for each source: many calls get the same answer.
  const replies = new Map<string, Reply>();
  for (const { kind, name, texts } of run.exchanges) {
    const source = { server: "server", subject: { kind, name }, hideSecrets: redactor.text };
    for (const content of texts) replies.set(`${kind} ${name} ${content}`, { ...source, content });
  }
  return { servers, replies: [...replies.values()], probed: { selftest: run } };
}

/** A policy changes only the advice: a status says what was seen. */
function adviceOn(findings: Finding[], rules: Rule[], policies: readonly LoadedPolicy[]) {
  const usual = findings.map((each) => ({
    ...each,
    severity: rules.find(({ id }) => id === each.rule)?.severity ?? each.severity,
  }));
  const {
    findings: [worst],
    ignored,
    notes,
  } = applyPolicies(usual, rules, findings[0] ? policies : [], evidenceOf({}).today);
  const cwe = [...new Set(rules.flatMap((rule) => rule.cwe ?? []))];
  return {
    advice: worst && { severity: worst.severity, why: worst.why, fix: worst.fix, cwe },
    policyNotes: [
      ...ignored.map(({ finding, by, reason }) => `${labelOf(finding.subject)}: ignored by ${by}: ${reason}`),
      ...notes,
    ],
  };
}

/** Each message once, with where it was seen: `A result does not fit: get_a and get_b.` */
function detailOf(findings: Finding[], shared?: string): string {
  const sentences = [...groupBy(findings, ({ message }) => shared ?? message)].map(([message, same]) => {
    const places = same.flatMap(({ subject }) =>
      subject.kind === "server" && !shared ? [] : labelOf(subject),
    );
    return places.length > 0 ? `${message.slice(0, -1)}: ${named(places)}.` : message;
  });
  return sentences.join(" ");
}

/** `get-env`, `the prompt review`, `the instructions`. */
function labelOf({ kind, name }: Subject): string {
  if (kind === "tool") return name;
  return kind === "server" || kind === "instructions" ? `the ${kind}` : `the ${kind} ${name}`;
}
