import type { BriefFinding, BriefGap } from "../../model/briefing.ts";
import type { Capability } from "../../model/capability.ts";
import type { AuditReport, ServerReport } from "../../model/report.ts";
import { briefFindings } from "./findings.ts";
import { briefGaps } from "./gaps.ts";
import { plainName } from "./names.ts";

export const MOST_LISTED = 30;
const MOST_TOOLS = 100;

interface BriefServer extends Pick<ServerReport, "name" | "client" | "status" | "verdict" | "approval"> {
  toolCount?: number;
  tokens?: number;
  can?: Capability[];
}

export interface AuditBriefing extends Pick<AuditReport, "verdict" | "counts" | "coverage"> {
  findings: BriefFinding[];
  servers: BriefServer[];
  notChecked: BriefGap[];
  /** Findings that a policy file ignores. */
  ignored: number;
  /** Entries that the lists leave out for brevity. */
  omitted: number;
}

export interface InspectBriefing extends AuditBriefing {
  tools: { name: string; tokens: number; can: Capability[] }[];
}

/** The report as a model may read it: short, worst first, and free of any server's prose. */
export async function briefAudit(report: AuditReport): Promise<AuditBriefing> {
  const { verdict, counts, coverage, findings, servers, ignored } = report;
  const gaps = briefGaps(report.gaps);
  return {
    verdict,
    counts,
    coverage,
    findings: await briefFindings(findings.slice(0, MOST_LISTED)),
    servers: worstFirst(servers).slice(0, MOST_LISTED).map(briefServer),
    notChecked: gaps.slice(0, MOST_LISTED),
    ignored: ignored.length,
    omitted: omittedFrom(findings, servers, gaps),
  };
}

/** The same for one server, with its tools. */
export async function briefInspection(report: AuditReport): Promise<InspectBriefing> {
  const briefing = await briefAudit(report);
  const tools = report.servers.flatMap((server) => server.tools);
  return {
    ...briefing,
    tools: tools
      .slice(0, MOST_TOOLS)
      .map(({ name, tokens, capabilities }) => ({ name: plainName(name), tokens, can: capabilities })),
    omitted: briefing.omitted + Math.max(tools.length - MOST_TOOLS, 0),
  };
}

export function omittedFrom(...lists: readonly unknown[][]): number {
  return lists.reduce((sum, { length }) => sum + Math.max(length - MOST_LISTED, 0), 0);
}

export function worstFirst<Server extends Pick<ServerReport, "verdict">>(servers: Server[]): Server[] {
  const order = ["risky", "caution", "unknown", "healthy"];
  return servers.toSorted((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict));
}

function briefServer({ name, client, status, verdict, approval, tools, tokens }: ServerReport): BriefServer {
  const can = [...new Set(tools.flatMap((tool) => (tool.disabled ? [] : tool.capabilities)))];
  const listed = status === "examined" && { toolCount: tools.length, tokens, can };
  return { name: plainName(name), client, status, verdict, approval, ...listed };
}
