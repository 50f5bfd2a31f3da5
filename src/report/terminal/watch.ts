import type { WatchTick } from "../../model/scan.ts";
import { printable } from "../../platform/text/printable.ts";
import { ago } from "../../platform/text/time.ts";
import { minuteOf, releaseName, scoreText, totalsText } from "../wording/health.ts";
import type { Paint } from "./paint.ts";

/** Always one line, however long, so that a log can be read with line tools. */
export function renderTick(tick: WatchTick, paint: Paint): string {
  const changes =
    tick.changes.length > 0 ? [paint.warn(`CHANGED: ${printable(tick.changes.join("; "))}`)] : [];
  return `${[paint.faint(minuteOf(tick.at)), ...stateOf(tick, paint), ...changes].join("  ")}\n`;
}

function stateOf(tick: WatchTick, paint: Paint): string[] {
  if ("error" in tick) return [printable(tick.target), `could not check: ${printable(tick.error)}`];
  const reports = "servers" in tick ? tick.servers.flatMap(({ health }) => health ?? []) : [tick];
  const cachedAt = reports.find((report) => report.cachedAt)?.cachedAt;
  const age = cachedAt ? [`cached ${ago(cachedAt, Date.parse(tick.at))}`] : [];
  if ("servers" in tick) {
    const mark = reports.some(({ partial }) => partial) ? " (partial)" : "";
    return [`${totalsText(tick)}${mark}`, paint.verdict(tick.verdict), ...age];
  }
  const verdict = tick.score === null ? [] : [paint.verdict(tick.verdict)];
  const gaps = tick.gaps.map(({ reason }) => printable(reason));
  return [releaseName(tick), scoreText(tick), ...verdict, ...gaps, ...age];
}
