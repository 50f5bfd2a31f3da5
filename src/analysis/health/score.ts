import type {
  HealthReport,
  HealthSignal,
  HealthWarning,
  SignalName,
  SignalPart,
} from "../../model/health.ts";
import type { Gap } from "../../model/location.ts";
import { type Facts, formatTarget, foundValue } from "../../model/registry.ts";
import { groupBy } from "../../platform/text/order.ts";
import { listed } from "../../platform/text/phrases.ts";
import { severityInTree } from "./dependencies.ts";
import { activity } from "./signals/activity.ts";
import { maintained } from "./signals/maintained.ts";
import { mcpFit } from "./signals/mcp-fit.ts";
import { isGap, repositoryOf } from "./signals/part.ts";
import { provenance } from "./signals/provenance.ts";
import { security } from "./signals/security.ts";
import { warningsOf } from "./warnings.ts";

const SIGNALS: [SignalName, number, (facts: Facts, now: number) => SignalPart[]][] = [
  ["activity", 35, activity],
  ["maintained", 20, maintained],
  ["provenance", 15, provenance],
  ["mcp-fit", 10, mcpFit],
  ["security", 20, security],
];
const HEALTHY_FROM = 75;
const RISKY_BELOW = 50;
const MIN_COVERAGE = 50;
const CAUTIONS: Partial<Record<HealthWarning["kind"], string>> = {
  removed: "it is not in the registry",
  deprecated: "it is deprecated",
  archived: "its repository is archived",
  "repository-mismatch": "its repository link does not lead back",
};

type Scored = Omit<HealthReport, "verdict" | "reasons">;

/** Pure: the same facts at the same time give the same report. */
export function scoreFacts(facts: Facts, now: number): HealthReport {
  const signals = SIGNALS.map(([name, weight, partsOf]) => signalOf(name, weight, partsOf(facts, now)));
  const coverage = sum(signals.map(({ checkedWeight }) => checkedWeight));
  const gaps = [...gapsOf(facts), ...(facts.dependencies?.gaps ?? [])];
  const scored: Scored = {
    schemaVersion: 1,
    target: formatTarget(facts.target),
    kind: facts.target.ecosystem,
    version: facts.version ?? null,
    score: coverage > 0 ? Math.round((100 * sum(signals.map(({ points }) => points ?? 0))) / coverage) : null,
    partial: gaps.length > 0 || signals.some(({ parts }) => parts.some(isGap)),
    coverage,
    signals,
    advisories: facts.security.advisories,
    dependencies: facts.dependencies,
    warnings: warningsOf(facts, now),
    gaps,
    repository: repositoryOf(facts)?.name,
    latestVersion: foundValue(facts.package)?.latestVersion,
    checkedAt: new Date(now).toISOString(),
    notes: [],
  };
  const { schemaVersion, target, kind, version, score, ...rest } = scored;
  return { schemaVersion, target, kind, version, score, ...verdictOf(scored, facts), ...rest };
}

/** Parts that do not apply to a target are not among `parts`; the others share their weight. */
function signalOf(name: SignalName, weight: number, parts: SignalPart[]): HealthSignal {
  const checked = parts.filter(({ points }) => points !== null);
  const scale = weight / sum(parts.map((each) => each.weight));
  const unscored = parts.filter(({ points }) => points === null);
  const gaps = [
    ...byReason("could not check", unscored.filter(isGap)),
    ...byReason(
      "left out",
      unscored.filter((each) => !isGap(each)),
    ),
  ];
  return {
    name,
    weight,
    points: checked.length > 0 ? Math.round(scale * sum(checked.map(({ points }) => points ?? 0))) : null,
    checkedWeight: Math.round(scale * sum(checked.map((each) => each.weight))),
    status: checked.length > 0 ? "checked" : "unchecked",
    detail: [...checked.map(({ detail }) => detail), ...gaps].join("; "),
    parts,
  };
}

function byReason(lead: string, parts: SignalPart[]): string[] {
  return [...groupBy(parts, ({ detail }) => detail)].map(
    ([reason, group]) => `${lead} ${listed(group.map(({ name }) => name))}: ${reason}`,
  );
}

function verdictOf(report: Scored, facts: Facts): Pick<HealthReport, "verdict" | "reasons"> {
  const { score, advisories, warnings, coverage, signals } = report;
  const inTree = report.dependencies?.advisories.map(severityInTree) ?? [];
  const risks = [
    advisories.some(({ malware }) => malware) && "it is known malware",
    advisories.some(({ severity, malware }) => severity === "critical" && !malware) &&
      "a critical advisory affects it",
    inTree.includes("critical") && "it depends on known malware",
    foundValue(facts.package)?.seized && "the registry removed it for security reasons",
    isGivenUp(warnings) && "its publisher gave it up and it has been idle for over a year",
    bestPossibleScore(signals) < RISKY_BELOW && `its score is below ${RISKY_BELOW}`,
  ].filter((reason) => typeof reason === "string");
  if (risks.length > 0) return { verdict: "risky", reasons: risks };
  if (score === null) return { verdict: "unknown", reasons: ["nothing could be checked"] };
  const cautions = [
    advisories.some(({ severity }) => severity !== "low") && "an advisory affects it",
    inTree.some((severity) => severity !== "low") && "an advisory affects a dependency",
    ...warnings.map(({ kind }) => CAUTIONS[kind]),
    foundValue(facts.entry)?.status === "deleted" && "its MCP Registry entry was deleted",
    facts.security.doubt !== undefined && "its security could not be checked",
    coverage < MIN_COVERAGE && "less than half of the score could be checked",
    score < HEALTHY_FROM && `its score is below ${HEALTHY_FROM}`,
  ].filter((reason) => typeof reason === "string");
  return { verdict: cautions.length > 0 ? "caution" : "healthy", reasons: cautions };
}

/** Stars and a clean record outlast a project, and would keep its score up. */
function isGivenUp(warnings: HealthWarning[]): boolean {
  const has = (wanted: HealthWarning["kind"]): boolean => warnings.some(({ kind }) => kind === wanted);
  return has("abandoned") && (has("archived") || has("deprecated"));
}

/** An outage must not make a package risky, so what is unchecked counts in its favour here. */
function bestPossibleScore(signals: HealthSignal[]): number {
  const lost = signals
    .filter(({ name, parts }) => name !== "activity" || !parts[0]?.incomplete)
    .map(({ checkedWeight, points }) => checkedWeight - (points ?? 0));
  return 100 - sum(lost);
}

function gapsOf(facts: Facts): Gap[] {
  const { repository, backlink, manifest, release, entry } = facts;
  const attestation = foundValue(facts.package)?.attestationFailure;
  const answers = [
    facts.package,
    attestation,
    repository,
    backlink,
    manifest,
    release,
    entry,
    ...facts.security.failures,
  ];
  const failures = answers.filter((answer) => answer?.status === "failed");
  const hints = new Map(failures.map(({ reason, hint }) => [reason, hint]));
  return Array.from(hints, ([reason, hint]) => ({ code: "health-not-checked", reason: `${reason}.`, hint }));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
