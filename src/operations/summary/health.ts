import type { Advisory, HealthReport, ScannedServer, ScanReport } from "../../model/health.ts";
import type { GapSummary } from "../../model/summary.ts";
import { MAX_LISTED, omittedFrom, worstFirst } from "./audit.ts";
import { summariseGaps } from "./gaps.ts";
import { plainName } from "./names.ts";

const MAX_ADVISORIES = 10;

export interface HealthSummary extends Pick<HealthReport, "target" | "verdict" | "reasons" | "coverage"> {
  version?: string;
  score?: number;
  advisoryCount: number;
  advisories: (Pick<Advisory, "id" | "severity" | "malware"> & { fixedIn?: string })[];
  warnings: string[];
  /** The signals that could not be checked in full. */
  unchecked: string[];
}

export interface ScanSummary extends Pick<ScanReport, "verdict" | "totals"> {
  servers: (Pick<ScannedServer, "name" | "client" | "verdict" | "lookup"> & { health?: HealthSummary })[];
  notChecked: GapSummary[];
  omitted: number;
}

/** Leaves out all that a publisher or an advisory's author wrote: summaries, notices and details. */
export function summariseHealth(report: HealthReport): HealthSummary {
  const { target, version, verdict, score, reasons, coverage, advisories, warnings, signals } = report;
  return {
    target: plainName(target),
    version: version === null ? undefined : plainName(version),
    verdict,
    score: score ?? undefined,
    reasons,
    coverage,
    advisoryCount: advisories.length,
    advisories: advisories.slice(0, MAX_ADVISORIES).map(({ id, severity, malware, fixedIn }) => ({
      id: plainName(id),
      severity,
      malware,
      fixedIn: fixedIn === null ? undefined : plainName(fixedIn),
    })),
    warnings: warnings.map(({ kind }) => kind),
    unchecked: signals
      .filter(({ parts }) => parts.some(({ points, incomplete }) => points === null || incomplete))
      .map(({ name }) => name),
  };
}

export function summariseScan({ verdict, totals, servers, gaps }: ScanReport): ScanSummary {
  const notChecked = summariseGaps(gaps);
  return {
    verdict,
    totals,
    servers: worstFirst(servers)
      .slice(0, MAX_LISTED)
      .map(({ name, client, verdict, lookup, health }) => ({
        name: plainName(name),
        client,
        verdict,
        lookup,
        health: health && summariseHealth(health),
      })),
    notChecked: notChecked.slice(0, MAX_LISTED),
    omitted: omittedFrom(servers, notChecked),
  };
}
