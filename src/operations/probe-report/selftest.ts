import { changesSince } from "../../analysis/changes/compare.ts";
import { type Collected, evidenceOf } from "../../collect/evidence.ts";
import { applyPolicies } from "../../engine/policy.ts";
import type { Finding, Subject } from "../../model/finding.ts";
import type { SelftestRun } from "../../model/observations.ts";
import type { LoadedPolicy } from "../../model/policy.ts";
import type { Redacted } from "../../model/redacted.ts";
import { needsAttention, type SelftestCheck, type SelftestReport } from "../../model/selftest.ts";
import { isAtLeast } from "../../model/severity.ts";
import type { Reply } from "../../model/traffic.ts";
import { groupBy } from "../../platform/text/order.ts";
import { shortened } from "../../platform/text/phrases.ts";
import { named } from "../../rules/support/selftest.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { approvalOf } from "../../store/approval.ts";
import { type CheckResults, evaluateChecks, serverWith } from "./checks.ts";
import { type CheckView, SELFTEST_CHECKS } from "./selftest-checks.ts";

const MAX_NOTES = 50;
const MAX_TEXT_LENGTH = 600;
const STATUSES = { pass: "CLEAN", "not-checked": "NOT-TESTED", "not-applicable": "N-A" } as const;

export async function selftestReport(
  target: string,
  run: SelftestRun,
  redactor: Redactor,
  policies: readonly LoadedPolicy[],
): Promise<Redacted<SelftestReport>> {
  const resultsOf = await evaluateChecks(Object.keys(SELFTEST_CHECKS), collectedIn(run, redactor));
  const shown = (text: string): string =>
    shortened(redactor.text(text).replaceAll(run.workFolder, "."), MAX_TEXT_LENGTH);
  const checks = Object.entries(SELFTEST_CHECKS).map(([id, view]): SelftestCheck => {
    const results = resultsOf(id);
    const { status, detail, notes = [], advice } = checkOf(results, view, run, policies);
    const title = view.title ?? results.rules[0]?.title ?? id;
    const kept = notes.length > 0 && { notes: [...new Set(notes)].slice(0, MAX_NOTES).map(shown) };
    return { id, title, status, detail: shown(detail), ...kept, ...(advice && { advice }) };
  });
  const tools = run.tools.map(({ definition, isWithheld, works, placeholders, exampleError, ...tool }) => ({
    ...tool,
    ...(placeholders && { placeholders: redactor.json(placeholders) }),
    ...(exampleError && { exampleError: shown(exampleError) }),
  }));
  return redactor.report<SelftestReport>({
    schemaVersion: 1,
    target,
    transport: run.facts.transport,
    protocolVersion: run.facts.protocolVersion,
    confinement: run.http ? undefined : run.sandbox ? "sandbox" : "none",
    passed: checks.filter(({ status }) => status === "CLEAN").length,
    ran: checks.filter((check) => check.status === "CLEAN" || needsAttention(check)).length,
    partial:
      checks.some(({ status }) => status === "NOT-TESTED") || tools.some(({ succeeded }) => !succeeded),
    checks,
    tools,
  });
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

function checkOf(
  { rules, findings, outcomes }: CheckResults,
  view: CheckView,
  run: SelftestRun,
  policies: readonly LoadedPolicy[],
): Omit<SelftestCheck, "id" | "title"> {
  const notes = findings.flatMap(({ rule, severity, subject, evidence }) => {
    const seen = rules.length > 1 ? `${rule} (${severity}) ${evidence}`.trim() : evidence;
    return seen ? `${labelOf(subject)}: ${seen}` : [];
  });
  const counting = findings.filter(({ severity }) => isAtLeast(severity, view.minSeverity ?? "info"));
  if (counting.length === 0) {
    const [outcome] = [...outcomes, ...(view.withoutFinding?.(run) ?? [])];
    if (!outcome) return { status: "NOT-TESTED", detail: "No rule gave a result." };
    return {
      status: STATUSES[outcome.status],
      detail: outcome.reason,
      notes: notes.concat(outcome.notes ?? []),
    };
  }
  // A policy changes only the advice: a status says what was seen.
  const usual = rules.flatMap(({ id, severity }) =>
    counting.filter(({ rule }) => rule === id).map((each) => ({ ...each, severity })),
  );
  const applied = applyPolicies(usual, rules, policies, evidenceOf({}).today);
  const ignored = applied.ignored.map(
    ({ finding, by, reason }) => `${labelOf(finding.subject)}: ignored by ${by}: ${reason}`,
  );
  const [worst] = applied.findings;
  const cwe = [...new Set(rules.flatMap((rule) => rule.cwe ?? []))];
  const isProved = counting.some(
    ({ severity }) => view.vulnerableFrom && isAtLeast(severity, view.vulnerableFrom),
  );
  return {
    status: isProved ? "VULNERABLE" : "FOUND",
    detail: detailOf(counting, view.message),
    notes: [...ignored, ...applied.notes, ...notes, ...outcomes.flatMap((each) => each.notes ?? [])],
    advice: worst && { severity: worst.severity, why: worst.why, fix: view.fix ?? worst.fix, cwe },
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
