import { narrate } from "../../collect/narration/narrate.ts";
import type { AuditReport } from "../../model/report.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { summariseFindings } from "../summary/findings.ts";

const MAX_FINDINGS = 200;

/** Adds a model's text beside a finished report, which it therefore cannot change. */
export async function withNarration(
  report: AuditReport,
  options: { narrate?: boolean | string; signal?: AbortSignal },
  redactor: Redactor,
): Promise<AuditReport> {
  const { verdict, counts, gaps, notes } = report;
  const findings = await summariseFindings(report.findings.slice(0, MAX_FINDINGS));
  const model = typeof options.narrate === "string" ? options.narrate : undefined;
  const narration = await narrate(
    { verdict, counts, findings, thingsNotChecked: gaps.length },
    { model, redactor, signal: options.signal },
  );
  const failure =
    narration.status === "narrated" ? [] : [`No narration; the report is whole. ${narration.reason}`];
  return { ...report, narration, notes: [...notes, ...failure] };
}
