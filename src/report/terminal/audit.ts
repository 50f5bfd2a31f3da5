import type { AuditReport } from "../../model/report.ts";
import { isAtLeast } from "../../model/severity.ts";
import type { Narration } from "../../model/summary.ts";
import { counted, formatNumber } from "../../platform/text/phrases.ts";
import { printable, printableLines } from "../../platform/text/printable.ts";
import {
  costWords,
  extentOf,
  ignoredWords,
  largestTools,
  outsideThisRun,
  remarksOf,
  totalsOf,
} from "../wording/audit.ts";
import { laterHooksWords, ON_OPEN, onOpenRows } from "../wording/components.ts";
import { firstSteps } from "../wording/first-steps.ts";
import { behaviourBlocks } from "./behaviour.ts";
import { findingBlocks, findingRows } from "./findings.ts";
import { gapLines, searchedLines } from "./gaps.ts";
import { item, type Lines, moreLine, page, paragraphs, section, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";
import { serverLines, surfaceLines } from "./servers.ts";

const LARGEST_TOOLS = 5;
const MAX_ON_OPEN = 8;
const MAX_GAPS = 6;

/** The report of `audit` and `inspect`. The verdict comes last, where a terminal leaves it in view. */
export function renderAudit(
  report: AuditReport,
  paint: Paint,
  verbose = false,
  fixCommand = "toolward fix",
): string {
  const { findings, servers, searched, baseline, gaps } = report;
  const view = { verbose, newFindings: new Set(baseline?.newFindings) };
  const inFull = findings.filter(({ severity }) => verbose || isAtLeast(severity, "high"));
  const ignored = report.ignored.map((each) =>
    wrap(`${paint.severity(each.finding.severity)} ${printable(ignoredWords(each))}`, "  ", "    "),
  );
  const listsTools = verbose || servers.length === 1;
  return page(
    searched && (verbose || !hasFiles(report)) ? searchedLines(searched, gaps, paint, verbose) : [],
    ...findingBlocks(inFull, paint, view),
    findingRows(findings.slice(inFull.length), paint, view),
    section("Ignored", paint, ignored),
    onOpenLines(report, paint, verbose),
    serverLines(servers, paint),
    ...(listsTools ? servers.map((server) => surfaceLines(server, paint, verbose)) : []),
    ...behaviourBlocks(servers, paint, verbose),
    costLines(report, paint, verbose),
    narrationLines(report.narration, paint),
    paragraphs(remarksOf(report)),
    verdictLines(report, paint),
    stepLines(report, paint, fixCommand),
    gapLines(gaps, paint, verbose ? undefined : MAX_GAPS, item(outsideThisRun(report))),
  );
}

function hasFiles({ skills, components }: AuditReport): boolean {
  return skills.length + components.length > 0;
}

function onOpenLines(report: AuditReport, paint: Paint, verbose: boolean): Lines {
  const rows = onOpenRows(report);
  const shown = verbose ? rows : rows.slice(0, MAX_ON_OPEN);
  const entries = shown.map(([client, when, runs = "", from]) => [
    item(`${client}, ${when}, from ${from}`),
    wrap(paint.faint(printable(runs)), "      "),
  ]);
  const nothing =
    rows.length === 0 && report.components.length > 0 ? item("Nothing in the files that were read.") : [];
  const later = laterHooksWords(report.components);
  return section(
    ON_OPEN,
    paint,
    nothing,
    entries,
    moreLine(rows.length - shown.length, paint),
    later ? item(later) : [],
  );
}

function verdictLines(report: AuditReport, paint: Paint): string[] {
  const verdict = paint.heading(paint.verdict(report.verdict, report.verdict.toUpperCase()));
  const hasContent = report.servers.length > 0 || report.findings.length > 0 || hasFiles(report);
  if (!hasContent) return [`${verdict}  nothing could be examined`];
  return [...wrap(extentOf(report), `${verdict}  `), ...wrap(printable(totalsOf(report)))];
}

function stepLines(report: AuditReport, paint: Paint, fixCommand: string): Lines {
  const { findings, searched, gaps } = report;
  const steps = firstSteps(report).flatMap((step, index) => {
    if (step === "close-gaps") return wrap("Close the gaps that are listed below.", `  ${index + 1}. `);
    const { finding, subject, more } = step;
    return wrap(printable(`${finding.rule} on ${subject}${more}: ${finding.fix}`), `  ${index + 1}. `);
  });
  const fixable = findings.filter(({ remedy, client }) => remedy && client).length;
  const isEmpty = searched && gaps.length === 0 && !hasFiles(report);
  const commands = [
    fixable > 0 && [printable(fixCommand), `Propose edits for ${counted(fixable, "finding")}`],
    findings.some(({ severity }) => isAtLeast(severity, "medium")) && [
      `toolward explain ${findings[0]?.rule}`,
      "Read about a rule",
    ],
    isEmpty && ["toolward audit FILE", "Audit a config that is kept elsewhere"],
    isEmpty && ["toolward inspect -- COMMAND", "Audit one server"],
  ].filter((row) => Array.isArray(row));
  return section("Do first", paint, steps, commandLines(commands));
}

/** A command is never broken, so that it can be copied. */
function commandLines(commands: readonly string[][]): Lines {
  const lines = table(commands);
  const fits = lines.length === commands.length;
  return fits ? lines : commands.map(([command, purpose]) => [`  ${purpose}:`, `    ${command}`]);
}

function costLines(report: AuditReport, paint: Paint, verbose: boolean): string[] {
  if (report.cost.tokens === 0) return [];
  const largest = largestTools(report, LARGEST_TOOLS).map(({ tokens, name }) => [
    formatNumber(tokens),
    printable(name),
  ]);
  return [
    ...wrap(`${paint.heading("Context cost")}: ${costWords(report)}.`),
    ...(verbose ? [`  The largest tools (${report.cost.tokenizer}):`, ...table(largest, [0])] : []),
  ];
}

/** A bar stands before every line, so that the model's text cannot pass for a part of the report. */
function narrationLines(narration: Narration | undefined, paint: Paint): Lines {
  if (narration?.status !== "narrated") return [];
  const bar = `  ${paint.faint("│")} `;
  const lines = printableLines(narration.text).split("\n");
  const text = lines.map((line) => wrap(line, bar, bar));
  return section("In a model's words", paint, wrap(printable(narration.label), "  "), text);
}
