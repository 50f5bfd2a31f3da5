import type { Finding } from "../../model/finding.ts";
import type { AuditReport } from "../../model/report.ts";
import type { RuleInfo } from "../../model/rule-info.ts";
import { renderSarifLog, type SarifEntry } from "./log.ts";

/** The report as SARIF. A finding that has no file of its own points at `anchor`. */
export function renderSarif(report: AuditReport, rules: readonly RuleInfo[], anchor: string): string {
  const fresh = report.baseline && new Set(report.baseline.newFindings);
  const files = new Map(report.servers.map(({ name, file }) => [name, file]));
  const entryOf = (finding: Finding): SarifEntry => {
    const { rule, severity, confidence, category, server, client, subject, field } = finding;
    const { message, evidence, fix, fingerprint } = finding;
    const file = (server && files.get(server)) || anchor;
    return {
      rule,
      severity,
      message: `${message}${evidence ? ` Seen: ${evidence}` : ""}`,
      fingerprint,
      location: finding.location ?? { file, line: 1, column: 1 },
      trace: finding.trace,
      names: server && subject.kind !== "server" ? [server, subject.name] : [subject.name],
      baselineState: fresh && (fresh.has(fingerprint) ? "new" : "unchanged"),
      properties: { category, confidence, server, client, subject, field, fix, cwe: finding.cwe },
    };
  };
  // Code scanning opens an alert for a suppressed result too, so these are no results.
  const ignored = report.ignored.map(({ finding: { rule, fingerprint }, reason, by }) => ({
    rule,
    fingerprint,
    reason,
    by,
  }));
  const { findings, gaps, narration } = report;
  return renderSarifLog(rules, findings.map(entryOf), gaps, { ignored, narration });
}
