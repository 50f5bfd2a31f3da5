import type { HealthPoint, HealthReport } from "../../model/health.ts";
import { counted, shownCommand } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { becauseWords, healthNotes, healthWords, releaseName, scoreText } from "../wording/health.ts";
import { gapLines } from "./gaps.ts";
import { page, paragraphs, section, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const BARS = "▁▂▃▄▅▆▇█";

export function renderHealth(report: HealthReport, paint: Paint): string {
  const words = healthWords(report);
  const signals = words.signals.map(({ title, score, points, detail }) => [
    title,
    points === null ? paint.faint(score) : score,
    printable(detail),
  ]);
  const advisories = words.advisories.map(({ severity, level, words, summary }) => [
    wrap(
      printable(words),
      `  ${paint.severity(severity === "unknown" ? "medium" : severity, level.padEnd(8))}  `,
    ),
    summary ? wrap(printable(summary), " ".repeat(12)) : [],
  ]);
  const warnings = words.warnings.map((each) => wrap(printable(each), `  ${paint.warn("!")} `));
  return page(
    [headline(report, paint), words.partial && paint.faint(words.partial)],
    // Without a score, every row would repeat the gaps.
    report.score !== null && table(signals, [1]),
    section("Advisories", paint, advisories),
    section("Warnings", paint, warnings),
    gapLines(report.gaps, paint),
    section("History", paint, historyLines(report, paint)),
    paragraphs(healthNotes([report])),
    nextLines(report, paint),
  );
}

/** A score says nothing of what the server hands the model. */
function nextLines(report: HealthReport, paint: Paint): string[] {
  const { kind, version, verdict } = report;
  if (kind === "github" || !version || verdict === "risky" || verdict === "unknown") return [];
  const runner = kind === "npm" ? ["npx", "-y"] : ["uvx"];
  const command = shownCommand([...runner, releaseName(report).replace(/^pypi:/, "")]);
  // Not wrapped: a line break would end the command when it is pasted.
  return [paint.heading("Next"), `  toolward inspect --sandbox -- ${command}`];
}

function headline(report: HealthReport, paint: Paint): string[] {
  const { verdict, latestVersion, version } = report;
  const latest =
    latestVersion && latestVersion !== version ? paint.faint(` (latest: ${printable(latestVersion)})`) : "";

  return [
    ...wrap(`${paint.heading(releaseName(report))}${latest}`),
    ...wrap(`${paint.heading(scoreText(report))}: ${paint.verdict(verdict)}${becauseWords(report)}.`),
  ];
}

function historyLines(report: HealthReport, paint: Paint): string[] {
  const points = report.trend?.points ?? [];
  if (points.length < 2 || points.every(({ score }) => score === null)) return [];
  const { change, verdictChange: turn } = healthWords(report);
  const legend = points.every(({ partial }) => partial) ? ", all partial" : "; a dot is a partial one";
  return [
    `${sparkline(points)} ${counted(points.length, "check")}${points.some(({ partial }) => partial) ? legend : ""}`,
    change,
    ...(turn ? [turn.replace("Verdict changed", (words) => paint.warn(words))] : []),
  ].flatMap((line) => wrap(line, "  "));
}

/** Bars on a fixed scale of 0 to 100. Partial scores get bars only where there is no whole one to mistake them for. */
function sparkline(points: HealthPoint[]): string {
  const hasWhole = points.some(({ partial }) => !partial);
  const barOf = ({ score, partial }: HealthPoint): string | undefined =>
    score === null || (partial && hasWhole) ? "·" : BARS[Math.round((score / 100) * (BARS.length - 1))];
  return points.map(barOf).join("");
}
