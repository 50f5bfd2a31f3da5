import type { Finding, FlowLeg, ToolRef, ToxicFlow } from "../../model/finding.ts";
import type { Gap, SourceLocation } from "../../model/location.ts";
import {
  type AuditReport,
  type CoverageArea,
  type IgnoredFinding,
  loadedCapabilities,
  type ServerReport,
  type ServerSummary,
} from "../../model/report.ts";
import { SEVERITIES } from "../../model/severity.ts";
import type { Capability } from "../../model/surface.ts";
import { groupBy, sumOf } from "../../platform/text/order.ts";
import { counted, formatNumber, listed, shownCommand } from "../../platform/text/phrases.ts";
import { runtimeReachWords } from "./behaviour.ts";
import { componentCounts } from "./components.ts";
import { grantWords } from "./confinement.ts";

// What every format says in the same words. The results hold server text, which each format escapes.

export const CAPABILITY_WORDS: Record<Capability, string> = {
  "run-commands": "run commands",
  "run-code": "run code",
  "run-sql": "run SQL",
  pay: "pay",
  grant: "grant access",
  delete: "delete",
  write: "write",
  send: "send",
  fetch: "fetch",
  "read-secrets": "read secrets",
  "read-remote": "read remote data",
  "read-files": "read files",
};

export const NO_SERVER_FOUND =
  "No MCP server was found. This is no proof that there are none: a client may keep its servers elsewhere, or get them from an account.";
/** With unreadable files, nothing is claimed about the number of servers. */
export const NO_SERVER_READ = "No server could be read. What is listed as not checked may declare some.";

/** Most far-reaching first. */
export function capabilityWords(capabilities: readonly Capability[]): string[] {
  return Object.entries(CAPABILITY_WORDS)
    .filter(([capability]) => capabilities.includes(capability as Capability))
    .map(([, words]) => words);
}

export function reachOf(server: ServerReport): string[] {
  return capabilityWords(loadedCapabilities(server));
}

/** `2 critical, 1 high` */
export function findingCounts({ counts }: AuditReport): string {
  const present = SEVERITIES.filter((severity) => counts[severity] > 0);
  return (
    present.map((severity) => `${formatNumber(counts[severity])} ${severity}`).join(", ") || "no findings"
  );
}

/** What the verdict rests on; it stands in the same line. */
export function extentOf({ servers, skills, components }: AuditReport): string {
  const enabled = servers.filter(({ status }) => status !== "disabled");
  const examined = enabled.filter(({ status }) => status === "examined");
  const tools = sumOf(examined, (server) => server.tools.length);
  const files = sumOf(enabled, ({ code }) => code?.files);
  const inCode = sumOf(enabled, (server) => server.tools.length);
  const ofServers =
    examined.length === 0
      ? `${counted(enabled.length, "server")}, ${inCode > 0 ? `${counted(inCode, "tool")} found in the code` : "no tools examined"}`
      : `${examined.length} of ${counted(enabled.length, "server")} examined, ${counted(tools, "tool")}`;
  return [
    enabled.length === 0 && components.length > 0 ? "no MCP server" : ofServers,
    componentCounts(components).join(", "),
    skills.length > 0 && counted(skills.length, "skill"),
    enabled.length > 0 && (files > 0 ? `${counted(files, "source file")} read` : "no server code read"),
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
  code: "the servers' code (--source)",
  dependencies: "the servers' dependencies",
  health: "known vulnerabilities (audit --health)",
  behaviour: "what servers do at start (--sandbox)",
};

/** The areas that this kind of run does not look at; gaps name the rest. */
export function outsideThisRun({ coverage }: AuditReport): string {
  const left = coverage.filter(({ status }) => status === "not-checked");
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

export function ignoredWords({ finding, reason, by, owner, expires }: IgnoredFinding): string {
  const terms = [owner && `owner ${owner}`, expires && `until ${expires}`].filter(Boolean).join(", ");
  return `${finding.rule} on ${subjectOf(finding)}, by ${by}: ${reason}${terms && ` (${terms})`}`;
}

export function placeOf({ file, line, column }: SourceLocation): string {
  return `${file}:${line}:${column}`;
}

export const FLOW_LEGS: Record<FlowLeg, string> = {
  untrustedInput: "Outside text",
  privateData: "Private data",
  wayOut: "Exfiltration",
};

/** In the order in which data moves. */
export const LEGS = Object.keys(FLOW_LEGS) as FlowLeg[];

export function flowLegs(flow: ToxicFlow, brief = false): [string, string][] {
  const named = (tools: ToolRef[]): string[] => tools.map(({ server, tool }) => `${server}/${tool}`);
  const legs = LEGS.map((leg): [string, string] => [FLOW_LEGS[leg], listed(named(flow[leg]), brief ? 2 : 4)]);
  if (flow.switchOff.length === 0) return legs;
  // Switching off only some of them leaves the flow open.
  return [...legs, ["Switch off", listed(named(flow.switchOff), brief ? 4 : undefined)]];
}

export function launchOf({ command, args = [], url }: ServerSummary): string {
  return url ?? (command === undefined ? "" : shownCommand([command, ...args]));
}

/** Gaps with the same cause as one, with all whom it concerns. */
export function groupedGaps(gaps: readonly Gap[], maxNames = 8): (Gap & { about: string })[] {
  const groups = groupBy(gaps, ({ reason, hint, stderr, server, file }) =>
    JSON.stringify([reason, hint, stderr, server === undefined && file]),
  );
  return [...groups.values()].map((group) => {
    const gap = group[0] as Gap;
    const servers = [...new Set(group.flatMap(({ server }) => server ?? []))];
    const place = gap.location ? placeOf(gap.location) : gap.file;
    if (servers.length > 0) return { ...gap, about: listed(servers, maxNames) };
    return { ...gap, about: place && !gap.reason.includes(place) ? place : "" };
  });
}

/** A server that several clients share comes once. */
export function distinctServers({ servers }: AuditReport): ServerReport[] {
  return [...new Map(servers.map((server) => [server.surfaceHash, server])).values()];
}

export function largestTools(report: AuditReport, max: number): { name: string; tokens: number }[] {
  const tools = distinctServers(report).flatMap((server) => {
    const prefix = report.servers.length > 1 ? `${server.name}/` : "";
    return server.tools.map(({ name, tokens }) => ({ name: prefix + name, tokens }));
  });
  return tools.sort((a, b) => b.tokens - a.tokens).slice(0, max);
}

/** Facts about the run that change how the report reads. */
export function remarksOf({ servers, notes, live }: AuditReport): string[] {
  const approval = (state: ServerReport["approval"]) => servers.filter((each) => each.approval === state);
  const unconfined = servers.filter(({ confinement }) => confinement === "none");
  const about = (meant: ServerReport[], say: (who: string) => string): string[] =>
    meant.length > 0 ? [say(listed([...new Set(meant.map(({ name }) => name))], 5))] : [];
  const locked = approval("pinned").filter(({ client }) => client);
  const pinned = approval("pinned").filter(({ client }) => !client);
  return [
    ...about(locked, (who) => `Locked ${who}. Later runs will report any change.`),
    ...about(pinned, (who) => `Pinned ${who}. Later runs will report any change.`),
    ...about(approval("unchanged"), (who) => `Unchanged since approval: ${who}.`),
    ...about(approval("accepted"), (who) => `Accepted the changes of ${who}.`),
    ...about(
      servers.filter(({ wrapped }) => wrapped?.guard),
      (who) => `Guarded in daily use: ${who}.`,
    ),
    ...servers.flatMap(({ name, wrapped }) =>
      wrapped?.sandbox ? [`Confined in daily use: ${name} (${grantWords(wrapped.sandbox)}).`] : [],
    ),
    ...about(
      unconfined,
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
