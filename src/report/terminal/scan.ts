import type { ScannedServer, ScanReport } from "../../model/scan.ts";
import { shortened, signed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import {
  attentionWords,
  healthNotes,
  listsOf,
  releaseName,
  totalsText,
  uncheckedWords,
} from "../wording/health.ts";
import { gapLines, searchedLines } from "./gaps.ts";
import { page, paragraphs, section, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const NAME_WIDTH = 19;
const RELEASE_WIDTH = 38;

export function renderScan(report: ScanReport, paint: Paint, verbose?: boolean): string {
  const { servers, gaps, searched = [] } = report;
  if (servers.length === 0) return page(searchedLines(searched, gaps, paint, verbose), gapLines(gaps, paint));
  const reports = servers.flatMap(({ health }) => health ?? []);
  const isPartial = reports.some(({ partial, score }) => partial && score !== null);
  const attention = servers.flatMap(attentionWords).map((note) => wrap(printable(note), "  - "));
  return page(
    [
      table(servers.map((server) => rowOf(server, paint))),
      isPartial && paint.faint("  * partial: not everything could be checked"),
    ],
    section("Needs attention", paint, attention),
    section("What they list", paint, servers.map(surfaceLines)),
    gapLines(gaps, paint),
    paragraphs(healthNotes(reports)),
    wrap(paint.heading(`Total: ${totalsText(report)}.`)),
  );
}

function rowOf(server: ScannedServer, paint: Paint): string[] {
  const { health, lookup, reason = "", runs = "" } = server;
  const name = shortened(printable(server.name), NAME_WIDTH);
  if (lookup === "no-package") return [name, paint.faint(`no package: ${reason}`)];
  const release = keepingEnd(health ? releaseName(health) : printable(runs));
  if (!health || health.score === null) return [name, release, paint.faint(uncheckedWords(server))];
  const change = health.trend?.change?.points;
  const score = `${String(health.score).padStart(3)}${health.partial ? "*" : " "}`;
  return [name, release, `${score} ${paint.verdict(health.verdict)}${change ? ` ${signed(change)}` : ""}`];
}

// The end of a name, and its version, say more than its scope.
function keepingEnd(text: string): string {
  return text.length <= RELEASE_WIDTH ? text : `…${text.slice(1 - RELEASE_WIDTH)}`;
}

function surfaceLines(server: ScannedServer): string[] {
  const lines = listsOf(server).flatMap((each) => wrap(each, "    ", "      "));
  return lines.length > 0 ? [...wrap(printable(server.name), "  "), ...lines] : [];
}
