import type { ServerUsage, UsageReport } from "../../model/usage.ts";
import { counted, formatNumber, listed, shortened } from "../../platform/text/phrases.ts";
import { printable, printableLines } from "../../platform/text/printable.ts";
import {
  AFTER_SET_UP,
  duration,
  failureWords,
  guardAlerts,
  localTime,
  type NamedFigures,
  sessionRows,
  taskAverage,
  taskFigures,
  usageNotes,
} from "../wording/usage.ts";
import { quoteLines } from "./findings.ts";
import { unreadLines } from "./gaps.ts";
import { page, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const FEW = 5;
const MANY = 50;
const MAX_REFUSALS = 10;
const FIGURE_COLUMNS = [1, 2, 3, 4, 5, 6];

/** With `detailed`, lists are long and every tool has a row. */
export function renderUsage(report: UsageReport, paint: Paint, detailed: boolean): string {
  const { servers, since, gaps } = report;
  if (servers.length === 0) {
    if (gaps.length > 0) return page(["There are no calls to show."], unreadLines(gaps, paint));
    const nothing = since ? `Nothing was recorded since ${localTime(since)}.` : "No calls are recorded yet.";
    const next = `If not, run ${paint.command("toolward wrap --install")} or ${paint.command("toolward hook --install")}.`;
    return page([nothing, AFTER_SET_UP, next], unreadLines(gaps, paint));
  }
  const max = detailed ? MANY : FEW;
  return page(
    [
      paint.heading(`Tool calls${since ? ` since ${localTime(since)}` : ""}`),
      figureTable("Server", servers, paint),
    ],
    ...servers.flatMap((server) => serverBlocks(server, paint, max)),
    taskLines(report, paint, max),
    proposalLines(report, paint),
    unreadLines(gaps, paint),
    [
      `More: ${paint.command("toolward report --tools")}, or ${paint.command("toolward report SESSION")} for a timeline.`,
    ],
  );
}

/** Left unbroken, so that it can be copied. */
function proposalLines({ proposedPolicy, proposalNotes = [] }: UsageReport, paint: Paint): string[] {
  const notes = proposalNotes.flatMap((note) => wrap(printable(note), "  "));
  if (!proposedPolicy) return notes;
  const { servers = {}, ...general } = proposedPolicy.guard ?? {};
  const members = (object: object, indent: string): string[] =>
    Object.entries(object).map(([name, value]) =>
      printable(`${indent}${JSON.stringify(name)}: ${JSON.stringify(value)}`),
    );
  const byServer = members(servers, "      ").join(",\n");
  const body = [...members(general, "    "), ...(byServer ? [`    "servers": {\n${byServer}\n    }`] : [])];
  return [
    paint.heading("A policy that allows only what was used"),
    ...wrap(
      "Read it, then put it into ~/.toolward/toolward.config.json for wrap --guard and the hook:",
      "  ",
    ),
    ...`  {"guard": {\n${body.join(",\n")}\n  }}`.split("\n"),
    ...notes,
  ];
}

function serverBlocks(server: ServerUsage, paint: Paint, max: number): string[][] {
  const { tools } = server;
  return [
    [
      ...wrap(paint.heading(printable(server.name)) + healthNote(server, paint)),
      ...serverNotes(server, paint),
    ],
    figureTable("Session", sessionRows(server), paint, max),
    figureTable("Tool", tools, paint, max === FEW ? FEW : tools.length),
  ];
}

function healthNote({ health }: ServerUsage, paint: Paint): string {
  if (!health) return paint.faint(" (health not checked)");
  const score = health.score === null ? "" : `, ${health.score}/100`;
  return ` (${paint.verdict(health.verdict)}${score}, checked ${localTime(health.checkedAt).slice(0, 10)})`;
}

export function serverNotes(server: ServerUsage, paint: Paint): string[] {
  const alerts = guardAlerts(server).flatMap(({ words, command }) => [
    ...wrap(`${paint.bad("Heads-up:")} ${printable(words)}`, "  "),
    `  Review: ${paint.command(printable(command))}`,
  ]);
  return [
    ...alerts,
    ...refusalLines(server, paint),
    ...headsUp(server, paint),
    ...usageNotes(server).flatMap((note) => wrap(printable(note), "  ")),
  ];
}

function refusalLines({ refusals = [] }: ServerUsage, paint: Paint): string[] {
  const lines = refusals
    .slice(0, MAX_REFUSALS)
    .flatMap(({ message, command }) => [
      ...wrap(`${paint.warn("Refused:")} ${printable(message)}`, "  "),
      ...(command ? [`  To grant it: ${paint.command(printable(command))}`] : []),
    ]);
  return [...lines, ...moreLine(refusals.length - MAX_REFUSALS, paint)];
}

function headsUp(server: ServerUsage, paint: Paint): string[] {
  const { failing, lastError, checkCommand } = server;
  if (!lastError) return [];
  const source = lastError.tool ? `, from ${printable(lastError.tool)}` : "";
  const quote = `Last error${source}: "${printable(shortened(lastError.message, 300))}"`;
  return [
    ...wrap(failing ? `${paint.bad("Heads-up:")} ${failureWords(server)} ${quote}` : quote, "  "),
    ...quoteLines(printableLines(lastError.stderr ?? ""), paint),
    // Left unbroken, so that it can be copied.
    `  Check it: ${paint.command(printable(checkCommand))}`,
  ];
}

export function figureTable(
  title: string,
  entries: readonly NamedFigures[],
  paint: Paint,
  max: number = entries.length,
): string[] {
  if (entries.length === 0) return [];
  const rows = entries
    .slice(0, max)
    .map(({ name, calls, errors, averageMs, p95Ms, slowestMs, tokens }) => [
      printable(name),
      formatNumber(calls),
      errors > 0 ? paint.bad(formatNumber(errors)) : "0",
      ...[averageMs, p95Ms, slowestMs].map((ms) => (slowestMs > 0 ? duration(ms) : "-")),
      formatNumber(tokens),
    ]);
  const head = [title, "Calls", "Errors", "Avg", "p95", "Slowest", "Tokens"].map(paint.faint);
  return [...table([head, ...rows], FIGURE_COLUMNS), ...moreLine(entries.length - max, paint)];
}

export function taskLines(report: UsageReport, paint: Paint, max: number): string[] {
  const { tasks, price } = report;
  if (tasks.length === 0) return [];
  const head = ["Started", "Servers", "Took", "Calls", "Tokens", price === undefined ? "" : "Cost"];
  const rows = tasks
    .slice(0, max)
    .map((task) => [localTime(task.startedAt), printable(listed(task.servers, 3)), ...taskFigures(task)]);
  return [
    `${paint.heading(counted(tasks.length, "task"))}, ${taskAverage(report)}`,
    ...table([head.map(paint.faint), ...rows], [2, 3, 4, 5]),
    ...moreLine(tasks.length - max, paint),
  ];
}

function moreLine(count: number, paint: Paint): string[] {
  return count > 0 ? [paint.faint(`  and ${formatNumber(count)} more`)] : [];
}
