import type { ServerUsage, UsageReport } from "../../../model/usage.ts";
import { counted, formatNumber, listed } from "../../../platform/text/phrases.ts";
import { minuteOf } from "../../wording/health.ts";
import {
  duration,
  failureWords,
  guardAlerts,
  type NamedFigures,
  sessionRows,
  taskAverage,
  taskFigures,
  usageNotes,
} from "../../wording/usage.ts";
import { type Fragment, html, type Markup } from "../markup.ts";
import type { Section } from "../page.ts";
import { badge, bullets, type Column, table } from "../parts.ts";
import { sortedAs } from "../sorting.ts";
import { named, passage, quotation } from "../text.ts";
import { guardDecision } from "./events.ts";
import { callTimelines } from "./timeline.ts";

const MAX_UNFOLDED_ROWS = 8;
const FIGURE_COLUMNS = numeric("Calls", "Errors", "Average", "p95", "Slowest", "Tokens");

function numeric(...titles: string[]): Column[] {
  return titles.map((title) => ({ title, numeric: true }));
}

/** Every row is shown, those with errors first: a tool that is seldom called can be the one that matters. */
export function figureTable(title: string, entries: readonly NamedFigures[]): Fragment {
  const rows = entries
    .toSorted((a, b) => Math.sign(b.errors) - Math.sign(a.errors))
    .map(({ name, calls, errors, averageMs, p95Ms, slowestMs, tokens }) => [
      html`<code>${named(name)}</code>`,
      sortedAs(calls, formatNumber(calls)),
      sortedAs(errors, errors > 0 ? badge("bad", formatNumber(errors)) : "0"),
      ...[averageMs, p95Ms, slowestMs].map((ms) => sortedAs(ms, slowestMs > 0 ? duration(ms) : "–")),
      sortedAs(tokens, formatNumber(tokens)),
    ]);
  return table([{ title }, ...FIGURE_COLUMNS], rows, { sortable: true });
}

/** Sessions and tasks can be thousands. Their table folds as a whole, so that sorting covers all of it. */
function foldedIfLong(rows: number, what: string, content: Fragment): Fragment {
  if (rows <= MAX_UNFOLDED_ROWS) return content;
  return html`<details class="more"><summary>${counted(rows, what)}</summary>${content}</details>`;
}

export function serverCard(server: ServerUsage, isOverview: boolean): Markup {
  const { name, health, failing, tools } = server;
  const score = typeof health?.score === "number" ? `, ${health.score}/100` : "";
  const standing = health
    ? badge(health.verdict, `${health.verdict}${score}, checked ${health.checkedAt.slice(0, 10)}`)
    : badge("unknown", "health not checked");
  return html`<div class="card usage"><h3>${named(name)} ${failing && badge("bad", "failing")} ${standing}</h3>
${alerts(server)}${lastError(server)}${bullets(usageNotes(server, Number.POSITIVE_INFINITY))}${isOverview && guardDecisions(server)}${callTimelines(server)}
${figureTable("Tool", tools)}
${isOverview && foldedIfLong(server.sessions.length, "session", figureTable("Session", sessionRows(server)))}</div>\n`;
}

function alerts(server: ServerUsage): Fragment {
  const refusals = (server.refusals ?? []).map(
    ({ message, command }) =>
      html`<div class="notice" data-tone="warn"><p>${passage(message)}</p>${command && html`<p>To grant it: <code>${passage(command)}</code></p>`}</div>`,
  );
  const ofGuard = guardAlerts(server).map(
    ({ words, command }) =>
      html`<div class="notice" data-tone="bad"><p>${passage(words)}</p><p>Review: <code>${passage(command)}</code></p></div>`,
  );
  return [...ofGuard, ...refusals];
}

function guardDecisions({ guard }: ServerUsage): Fragment {
  const rows = guard.latest.toReversed().map((decision) => html`<li>${guardDecision(decision)}</li>`);
  return (
    rows.length > 0 &&
    html`<details class="more"><summary>The guard's latest decisions</summary><ul class="rows">${rows}</ul></details>`
  );
}

function lastError(server: ServerUsage): Fragment {
  const { lastError, failing, checkCommand } = server;
  if (!lastError) return false;
  return html`<div class="notice" data-tone="${failing ? "bad" : "warn"}"><p>${failing && html`<strong>${failureWords(server)}</strong> `}Last error${lastError.tool && html`, from <code>${named(lastError.tool)}</code>`}:</p>
${quotation(passage([lastError.message, lastError.stderr].filter(Boolean).join("\n")))}<p>Check it: <code>${passage(checkCommand)}</code></p></div>`;
}

export function tasksSection(report: UsageReport): Section {
  const { tasks, price } = report;
  const costColumn = price === undefined ? [] : ["Cost"];
  const columns = [
    { title: "Started" },
    { title: "Servers" },
    ...numeric("Took", "Calls", "Tokens", ...costColumn),
  ];
  const rows = tasks.map((task) => {
    const values = [task.ms, task.calls, task.tokens, task.cost];
    const figures = taskFigures(task).map((words, index) => sortedAs(values[index] ?? 0, words));
    return [minuteOf(task.startedAt), passage(listed(task.servers)), ...figures];
  });
  const body = tasks.length > 0 && [
    html`<p class="muted">A task is a burst of calls between two pauses: ${taskAverage(report)}.</p>`,
    foldedIfLong(rows.length, "task", table(columns, rows, { sortable: true })),
  ];
  return { id: "tasks", title: "Tasks", count: formatNumber(tasks.length), body };
}
