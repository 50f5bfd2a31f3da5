import type { Capability } from "../../model/capability.ts";
import type { AuditReport, ServerReport } from "../../model/report.ts";
import type { FindingSummary, GapSummary } from "../../model/summary.ts";
import { summariseFindings } from "./findings.ts";
import { summariseGaps } from "./gaps.ts";
import { plainName } from "./names.ts";

export const MAX_LISTED = 30;
const MAX_TOOLS = 100;

interface ServerOverview extends Pick<ServerReport, "name" | "client" | "status" | "verdict" | "approval"> {
  toolCount?: number;
  tokens?: number;
  can?: Capability[];
}

export interface AuditSummary extends Pick<AuditReport, "verdict" | "counts" | "coverage"> {
  findings: FindingSummary[];
  servers: ServerOverview[];
  notChecked: GapSummary[];
  /** Findings that a policy file ignores. */
  ignored: number;
  /** Entries that the lists leave out for brevity. */
  omitted: number;
}

export interface InspectSummary extends AuditSummary {
  tools: { name: string; tokens: number; can: Capability[] }[];
}

/** The report as a model may read it: short, worst first, and free of any server's prose. */
export async function summariseAudit(report: AuditReport): Promise<AuditSummary> {
  const { verdict, counts, coverage, findings, servers, ignored } = report;
  const gaps = summariseGaps(report.gaps);
  return {
    verdict,
    counts,
    coverage,
    findings: await summariseFindings(findings.slice(0, MAX_LISTED)),
    servers: worstFirst(servers).slice(0, MAX_LISTED).map(overviewOf),
    notChecked: gaps.slice(0, MAX_LISTED),
    ignored: ignored.length,
    omitted: omittedFrom(findings, servers, gaps),
  };
}

/** The same for one server, with its tools. */
export async function summariseInspection(report: AuditReport): Promise<InspectSummary> {
  const summary = await summariseAudit(report);
  const tools = report.servers.flatMap((server) => server.tools);
  return {
    ...summary,
    tools: tools
      .slice(0, MAX_TOOLS)
      .map(({ name, tokens, capabilities }) => ({ name: plainName(name), tokens, can: capabilities })),
    omitted: summary.omitted + Math.max(tools.length - MAX_TOOLS, 0),
  };
}

export function omittedFrom(...lists: readonly unknown[][]): number {
  return lists.reduce((sum, { length }) => sum + Math.max(length - MAX_LISTED, 0), 0);
}

export function worstFirst<Server extends Pick<ServerReport, "verdict">>(servers: Server[]): Server[] {
  const order = ["risky", "caution", "unknown", "healthy"];
  return servers.toSorted((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict));
}

function overviewOf({
  name,
  client,
  status,
  verdict,
  approval,
  tools,
  tokens,
}: ServerReport): ServerOverview {
  const can = [...new Set(tools.flatMap((tool) => (tool.disabled ? [] : tool.capabilities)))];
  const listed = status === "examined" && { toolCount: tools.length, tokens, can };
  return { name: plainName(name), client, status, verdict, approval, ...listed };
}
