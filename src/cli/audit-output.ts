import { type Command, InvalidArgumentError, Option } from "commander";
import type { Redacted } from "../model/redacted.ts";
import type { AuditReport } from "../model/report.ts";
import { isAtLeast, SEVERITIES, type Severity } from "../model/severity.ts";
import { GROUPS, STRICT } from "./options.ts";
import { addOutputOptions, emit, type OutputFlags, type Renderers, requireWritable } from "./output.ts";

/** The flags that `audit` and `inspect` share for their report and exit code. */
export interface ReportFlags extends OutputFlags {
  verbose?: boolean;
  also?: OutputFlags[];
  failOn: Severity | "none";
  strict?: boolean;
  config?: string | false;
  baseline?: string;
}

const EXTRA_FORMATS = ["markdown", "sarif", "html"] as const;

export function addReportOptions(command: Command): Command {
  addOutputOptions(command, EXTRA_FORMATS)
    .option("--also <format=file>", "Also write the report to a file (repeatable)", furtherOutput)
    .option("--verbose", "Show every finding and every tool");
  return command
    .optionsGroup(GROUPS.exit)
    .addOption(
      new Option("--fail-on <severity>", "The least severity that fails the run")
        .choices([...SEVERITIES, "none"])
        .default("high"),
    )
    .option(...STRICT)
    .option("--baseline <report>", "Fail only on findings that this JSON report lacks")
    .option("--config <file>", "Use this policy in place of toolward.config.json")
    .option("--no-config", "Use no policy");
}

function furtherOutput(text: string, earlier: OutputFlags[] = []): OutputFlags[] {
  const [, format = "", out = ""] = /^(\w+)=(.+)$/s.exec(text) ?? [];
  const formats = ["terminal", "json", ...EXTRA_FORMATS];
  if (!formats.includes(format))
    throw new InvalidArgumentError(`Give FORMAT=FILE, with one of ${formats.join(", ")}.`);
  requireWritable(out);
  return [...earlier, { format, out }];
}

export async function emitReport(
  flags: ReportFlags,
  report: Redacted<AuditReport>,
  fixCommand?: string,
): Promise<void> {
  const knownRules = async () => (await (await import("../operations/rules.ts")).listRules()).rules;
  const renderers: Renderers = {
    terminal: async (paint) =>
      (await import("../report/terminal/audit.ts")).renderAudit(report, paint, flags.verbose, fixCommand),
    markdown: async () => (await import("../report/markdown/audit.ts")).auditMarkdown(report),
    html: async () =>
      (await import("../report/html/audit/page.ts")).auditHtml(
        report,
        await knownRules(),
        new Date(),
        fixCommand,
      ),
    sarif: async () => {
      const anchor = (await import("./sarif-anchor.ts")).sarifAnchorOf(
        report.servers.find(({ file }) => !file),
      );
      return (await import("../report/sarif/audit.ts")).renderSarif(report, await knownRules(), anchor);
    },
  };
  for (const output of [flags, ...(flags.also ?? [])]) await emit(output, report, renderers);
}

/** The worst severity among the findings that fail the run. */
export function failingSeverity(
  { findings, baseline }: AuditReport,
  { failOn }: ReportFlags,
): Severity | undefined {
  if (failOn === "none") return undefined;
  const counted = baseline && new Set(baseline.newFindings);
  const worst = findings.find(({ fingerprint }) => counted?.has(fingerprint) ?? true)?.severity;
  return worst && isAtLeast(worst, failOn) ? worst : undefined;
}
