import type { Finding } from "../../model/finding.ts";
import type { AuditReport } from "../../model/report.ts";
import type { RuleInfo } from "../../model/rule-info.ts";
import { renderSarifLog, type SarifEntry } from "./log.ts";

/** The report as SARIF. Ignored findings are kept, as suppressed results. */
export function renderSarif(report: AuditReport, rules: readonly RuleInfo[]): string {
  const fresh = report.baseline && new Set(report.baseline.newFindings);
  const files = new Map(report.servers.map(({ name, file }) => [name, file]));
  const entryOf = (finding: Finding): SarifEntry => {
    const { rule, severity, confidence, category, server, client, subject, field } = finding;
    const { message, evidence, fix, fingerprint } = finding;
    const file = server && files.get(server);
    return {
      rule,
      severity,
      message: `${message}${evidence ? ` Seen: ${evidence}` : ""}`,
      fingerprint,
      location: finding.location ?? (file ? { file, line: 1, column: 1 } : undefined),
      trace: finding.trace,
      names: server && subject.kind !== "server" ? [server, subject.name] : [subject.name],
      baselineState: fresh && (fresh.has(fingerprint) ? "new" : "unchanged"),
      properties: { category, confidence, server, client, subject, field, fix, cwe: finding.cwe },
    };
  };
  const entries = [
    ...report.findings.map(entryOf),
    ...report.ignored.map(({ finding, reason }) => ({ ...entryOf(finding), ignoredFor: reason })),
  ];
  return renderSarifLog(rules, entries, report.gaps, report.narration && { narration: report.narration });
}
