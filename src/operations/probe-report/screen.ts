import { compareTools } from "../../analysis/changes/compare.ts";
import { fieldOf } from "../../analysis/schemas/subschemas.ts";
import { type ScreenRun, surfaceHashIn } from "../../collect/probes/screen/observe.ts";
import { formatPath, type JsonPath, objectOf } from "../../model/json.ts";
import {
  type LintHit,
  SCREEN_CHECKS,
  type ScreenCheck,
  type ScreenCheckId,
  type ScreenReport,
  type ToolHash,
} from "../../model/screen.ts";
import { isAtLeast } from "../../model/severity.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted } from "../../platform/text/phrases.ts";
import { type CheckResults, evaluateChecks, serverWith } from "./checks.ts";

const NOTICE =
  "This report is no certificate. It shows how the server answered at one moment; no tool was called.";
const MAX_NOTES = 100;
const MAX_MESSAGES = 5;
const MAX_LINT_HITS = 1_000;
const NOT_LISTED = {
  refused: "The server has opted out.",
  protected: "It is behind the login.",
  unreachable: "The server could not be examined.",
};
const NEED_A_LIST = checksBetween("discovery", "list-latency");
const NEED_THE_WHOLE_LIST = checksBetween("duplicate-names", "description-lint");

function checksBetween(first: ScreenCheckId, last: ScreenCheckId): ScreenCheckId[] {
  return SCREEN_CHECKS.slice(SCREEN_CHECKS.indexOf(first), SCREEN_CHECKS.indexOf(last) + 1);
}

export async function screenReport(target: string, run: ScreenRun): Promise<ScreenReport> {
  const { access, toolList, behaviour, confinement, requests } = run;
  const { tools = [], hashes = [], latency = {}, facts, cut } = toolList ?? {};
  const servers = [
    serverWith({ surface: { tools, prompts: [], resources: [], resourceTemplates: [] }, behaviour }),
  ];
  const resultsOf = await evaluateChecks(SCREEN_CHECKS, { servers, probed: { access, toolList } });
  const byName = groupBy(tools, ({ name }) => name);
  const poisoning = resultsOf("description-lint");
  const lint = poisoning.findings
    .slice(0, MAX_LINT_HITS)
    .map(({ rule, subject, field = "description", position = 0 }) => {
      const [place = field.split(".")] = (byName.get(subject.name) ?? []).flatMap((tool) => [
        ...placesOf(field, tool, []),
      ]);
      return { rule, tool: subject.name, field: fieldOf(place), position };
    });
  const checks = SCREEN_CHECKS.flatMap((id): ScreenCheck | [] => {
    if (access.outcome !== "screened" && NEED_A_LIST.includes(id))
      return { id, status: "not-checked", detail: NOT_LISTED[access.outcome] };
    if (id === "behaviour") return behaviour ? behaviourCheck(resultsOf(id), behaviour.incomplete) : [];
    const check = id === "description-lint" ? lintCheck(poisoning, lint) : checkOf(id, resultsOf(id));
    if (!cut || check?.status !== "pass" || !NEED_THE_WHOLE_LIST.includes(id)) return check ?? [];
    return { id, status: "not-checked", detail: `The list is incomplete. So far: ${check.detail}` };
  });
  return {
    schemaVersion: 1,
    target,
    outcome: access.outcome,
    ...(facts && { transport: facts.transport, protocolVersion: facts.protocolVersion }),
    surfaceHash: surfaceHashIn(run) ?? null,
    tools: hashes,
    checks,
    lint,
    latency,
    ...(confinement && { confinement }),
    requests,
    notice: NOTICE,
  };
}

/** Adds the checks of a pin and a baseline to a report, which may come from a hosted service. */
export async function withComparison(
  report: ScreenReport,
  pin?: string,
  baseline?: readonly ToolHash[],
  plainHash?: string,
): Promise<ScreenReport> {
  const { surfaceHash, tools } = report;
  const changes = baseline && surfaceHash ? compareTools(baseline, tools) : undefined;
  const ids = ["pin", "baseline"] as const;
  const comparison = { surfaceHash, plainHash, pin, hasBaseline: baseline !== undefined, changes };
  const resultsOf = await evaluateChecks(ids, { probed: { comparison } });
  const checks = [...report.checks, ...ids.flatMap((id) => checkOf(id, resultsOf(id)) ?? [])];
  return { ...report, ...(changes && { changes }), checks };
}

/** The rules that speak here quote no text of the server. */
function checkOf(id: ScreenCheckId, { findings, outcomes }: CheckResults): ScreenCheck | undefined {
  const cases = [...findings, ...outcomes].flatMap(({ subject, field, evidence = "" }) =>
    subject?.kind === "tool" ? { tool: subject.name, ...(field && { field }), problem: evidence } : [],
  );
  const notes = cases.length > 0 && { notes: cases.slice(0, MAX_NOTES) };
  const [[worst], [outcome]] = [findings, outcomes];
  if (worst)
    return { id, status: worst.severity === "info" ? "info" : "fail", detail: worst.message, ...notes };
  if (!outcome) return undefined;
  return { id, status: outcome.status === "pass" ? "pass" : "not-checked", detail: outcome.reason, ...notes };
}

/** Only where each rule fired: its evidence is the server's text. */
function lintCheck({ findings, outcomes }: CheckResults, hits: LintHit[]): ScreenCheck {
  const id = "description-lint";
  const notes = hits
    .slice(0, MAX_NOTES)
    .map(({ rule, tool, field, position }) => ({ tool, field, problem: `${rule} at position ${position}` }));
  const detail = `Poisoning rules fired ${counted(findings.length, "time")}; "toolward inspect" shows the words.`;
  if (hits.length > 0) return { id, status: "info", detail, notes };
  if (outcomes.length > 0) return { id, status: "not-checked", detail: "A rule failed on these tools." };
  return { id, status: "pass", detail: "No poisoning rule fired." };
}

function behaviourCheck({ findings, outcomes }: CheckResults, incomplete: string[]): ScreenCheck {
  const id = "behaviour";
  const messages = [...new Set(findings.map(({ rule, message }) => `${rule}: ${message}`))];
  const detail = `${messages.slice(0, MAX_MESSAGES).join(" ")} "toolward inspect --sandbox" shows all that it did.`;
  if (findings[0]) return { id, status: isAtLeast(findings[0].severity, "high") ? "fail" : "info", detail };
  const gaps = [...incomplete, ...outcomes.map(({ reason }) => reason)];
  if (gaps.length > 0) return { id, status: "not-checked", detail: gaps.join(" ") };
  return { id, status: "pass", detail: "It touched no decoy or profile, and did not call out." };
}

/** The places that a formatted path names. Keys may hold dots, so it is matched against the real ones. */
function* placesOf(field: string, value: unknown, path: JsonPath): Generator<JsonPath> {
  const here = formatPath(path);
  if (here === field) yield path;
  if (here === field || !field.startsWith(here)) return;
  const members = Array.isArray(value) ? value.entries() : Object.entries(objectOf(value));
  for (const [step, inner] of members) yield* placesOf(field, inner, [...path, step]);
}
