import type { Finding, FlowLeg, ToolRef, ToxicFlow } from "../../model/finding.ts";
import type { Gap, SourceLocation } from "../../model/location.ts";
import type { AuditReport, CoverageArea, ServerReport, ServerSummary } from "../../model/report.ts";
import { SEVERITIES } from "../../model/severity.ts";
import type { Capability } from "../../model/surface.ts";
import { groupBy, sumOf } from "../../platform/text/order.ts";
import { commandLine, counted, formatNumber, listed } from "../../platform/text/phrases.ts";
import { runtimeReachWords } from "./behaviour.ts";

// What every format says in the same words. The results hold server text, which each format escapes.

export const CAPABILITY_WORDS: Record<Capability, string> = {
  "run-commands": "run commands",
  "run-sql": "run SQL",
  pay: "pay",
  delete: "delete",
  write: "write",
  send: "send",
  fetch: "fetch",
  "read-secrets": "read secrets",
  "read-files": "read files",
};

export const NO_PROOF_OF_ABSENCE =
  "This is no proof that there are none: a client may keep its servers elsewhere, or get them from an account.";

/** Most far-reaching first. */
export function capabilityWords(capabilities: readonly Capability[]): string[] {
  return Object.entries(CAPABILITY_WORDS)
    .filter(([capability]) => capabilities.includes(capability as Capability))
    .map(([, words]) => words);
}

export function reachOf({ tools }: ServerReport): string[] {
  return capabilityWords(tools.flatMap((tool) => (tool.disabled ? [] : tool.capabilities)));
}

/** `2 critical, 1 high` */
export function findingCounts({ counts }: AuditReport): string {
  const present = SEVERITIES.filter((severity) => counts[severity] > 0);
  return (
    present.map((severity) => `${formatNumber(counts[severity])} ${severity}`).join(", ") || "no findings"
  );
}

/** What the verdict rests on; it stands in the same line. */
export function extentOf({ servers, skills }: AuditReport): string {
  const enabled = servers.filter(({ status }) => status !== "disabled");
  const examined = enabled.filter(({ status }) => status === "examined");
  const tools = sumOf(examined, (server) => server.tools.length);
  const ofServers =
    examined.length === 0
      ? `${counted(enabled.length, "server")}, no tools examined`
      : `${examined.length} of ${counted(enabled.length, "server")} examined, ${counted(tools, "tool")}`;
  return [
    ofServers,
    skills.length > 0 && counted(skills.length, "skill"),
    enabled.length > 0 && "no server code read",
  ]
    .filter(Boolean)
    .join("; ");
}

/** `2 critical, 1 high; 3 things not checked` */
export function totalsOf(report: AuditReport): string {
  const { gaps, ignored, baseline } = report;
  return [
    findingCounts(report),
    gaps.length > 0 && `${counted(gaps.length, "thing")} not checked`,
    ignored.length > 0 && `${counted(ignored.length, "finding")} ignored`,
    baseline && `${counted(baseline.newFindings.length, "finding")} new since ${baseline.file}`,
  ]
    .filter(Boolean)
    .join("; ");
}

const AREA_WORDS: Partial<Record<CoverageArea, string>> = {
  config: "client configs",
  agent: "hooks, permissions and instruction files",
  code: "the servers' code",
  dependencies: "their dependencies",
  health: "known vulnerabilities (audit --health)",
  behaviour: "what they do at start (--sandbox)",
};

/** The areas that this kind of run does not look at; gaps name the rest. */
export function outsideThisRun({ coverage }: AuditReport): string {
  const left = coverage.filter(({ area, status }) => status === "not-checked" || area === "agent");
  return `Outside this run: ${left.flatMap(({ area }) => AREA_WORDS[area] ?? []).join("; ")}.`;
}

/** Each client has a context of its own, so a sum over clients is nobody's cost. */
export function costWords({ cost: { tokens, byClient } }: AuditReport): string {
  if (byClient.length === 0) return `${counted(tokens, "token")} on every turn`;
  return `${listed(byClient.map((each) => `${counted(each.tokens, "token")} in ${each.client}`))} on every turn`;
}

/** `weather › tool get_weather › description` */
export function subjectOf({ server, subject, field }: Finding): string {
  const part = partOf(subject);
  return [server, part, field === part ? undefined : field].filter(Boolean).join(" › ");
}

function partOf({ kind, name }: Finding["subject"]): string | undefined {
  if (kind === "server") return undefined;
  if (kind === "config") return name;
  return kind === "instructions" ? kind : `${kind} ${name}`;
}

export function placeOf({ file, line, column }: SourceLocation): string {
  return `${file}:${line}:${column}`;
}

export const FLOW_LEGS: Record<FlowLeg, string> = {
  untrustedInput: "Outside text",
  privateData: "Private data",
  wayOut: "Exfiltration",
};

export function flowLegs(
  { untrustedInput, privateData, wayOut, switchOff }: ToxicFlow,
  brief = false,
): [string, string][] {
  const named = (tools: ToolRef[], max = brief ? 2 : 4): string =>
    listed(
      tools.map(({ server, tool }) => `${server}/${tool}`),
      max,
    );
  return [
    [FLOW_LEGS.untrustedInput, named(untrustedInput)],
    [FLOW_LEGS.privateData, named(privateData)],
    [FLOW_LEGS.wayOut, named(wayOut)],
    // Switching off only some of them leaves the flow open.
    ["Switch off", named(switchOff, brief ? 4 : Number.POSITIVE_INFINITY)],
  ];
}

export function launchOf({ command, args = [], url }: ServerSummary): string {
  return url ?? (command === undefined ? "" : commandLine([command, ...args]));
}

/** Gaps with the same cause as one, with all whom it concerns. */
export function groupedGaps(gaps: readonly Gap[]): (Gap & { about: string })[] {
  const groups = groupBy(gaps, ({ reason, hint, stderr, server, file }) =>
    JSON.stringify([reason, hint, stderr, server === undefined && file]),
  );
  return [...groups.values()].map((group) => {
    const gap = group[0] as Gap;
    const servers = [...new Set(group.flatMap(({ server }) => server ?? []))];
    const place = gap.location ? placeOf(gap.location) : gap.file;
    if (servers.length > 0) return { ...gap, about: listed(servers, 8) };
    return { ...gap, about: place && !gap.reason.includes(place) ? place : "" };
  });
}

export function largestTools({ servers }: AuditReport, max: number): { name: string; tokens: number }[] {
  const distinct = new Map(servers.map((server) => [server.surfaceHash, server]));
  return [...distinct.values()]
    .flatMap((server) =>
      server.tools.map(({ name, tokens }) => ({
        name: servers.length > 1 ? `${server.name}/${name}` : name,
        tokens,
      })),
    )
    .sort((a, b) => b.tokens - a.tokens)
    .slice(0, max);
}

/** Facts about the run that change how the report reads. */
export function remarksOf({ servers, notes, live }: AuditReport): string[] {
  const names = (isMeant: (server: ServerReport) => unknown): string =>
    listed([...new Set(servers.filter(isMeant).map(({ name }) => name))], 5);
  const about = (isMeant: (server: ServerReport) => unknown, say: (who: string) => string): string[] =>
    servers.some(isMeant) ? [say(names(isMeant))] : [];
  return [
    ...about(
      ({ approval, client }) => approval === "pinned" && client,
      (who) => `Locked ${who}. Later runs will report any change.`,
    ),
    ...about(
      ({ approval, client }) => approval === "pinned" && !client,
      (who) => `Pinned ${who}. Later runs will report any change.`,
    ),
    ...about(
      ({ approval }) => approval === "unchanged",
      (who) => `Unchanged since approval: ${who}.`,
    ),
    ...about(
      ({ approval }) => approval === "accepted",
      (who) => `Accepted the changes of ${who}.`,
    ),
    ...about(
      ({ confinement }) => confinement === "none",
      (who) => `Ran unconfined, with your rights: ${who}. --sandbox confines local servers.`,
    ),
    ...servers.flatMap(({ name, status, runtimeReach }) =>
      runtimeReach && status === "examined"
        ? [`Runtime reach: while starting, ${name} loaded ${runtimeReachWords(runtimeReach)}.`]
        : [],
    ),
    ...servers.flatMap(({ name, declinedRequests }) =>
      declinedRequests ? [`Declined from ${name}: ${listed(declinedRequests, 5)}.`] : [],
    ),
    ...(live?.sources ?? []).map(
      ({ name, read, detail }) => `${read ? "Read" : "Could not read"} ${name}: ${detail}`,
    ),
    ...notes,
  ];
}
