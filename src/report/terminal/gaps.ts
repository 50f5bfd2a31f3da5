import type { Gap } from "../../model/location.ts";
import { printable, printableLines } from "../../platform/text/printable.ts";
import { groupedGaps, NO_PROOF_OF_ABSENCE } from "../wording/audit.ts";
import { quoteLines } from "./findings.ts";
import { wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

export function gapLines(gaps: readonly Gap[], paint: Paint, max?: number): string[] {
  if (gaps.length === 0) return [];
  const causes = groupedGaps(gaps);
  // A file that the user named decides the exit code, so it is never left out.
  const shown = causes.filter(({ named }, index) => named || index < (max ?? causes.length));
  return [
    paint.heading("Not checked"),
    ...shown.flatMap(({ about, reason, stderr, hint }) => [
      ...wrap(printable(about ? `${about}: ${reason}` : reason), "  ", "    "),
      ...quoteLines(printableLines(stderr ?? ""), paint),
      ...(hint ? wrap(printable(hint), `    ${paint.faint("→")} `) : []),
    ]),
    ...(shown.length < causes.length
      ? [paint.faint(`  and ${causes.length - shown.length} more; --verbose shows all`)]
      : []),
  ];
}

const MAX_PLACES = 12;

/** What an empty result rests on. With unreadable files, nothing is claimed about the number of servers. */
export function searchedLines(
  searched: readonly string[],
  gaps: readonly Gap[],
  paint: Paint,
  verbose = false,
): string[] {
  if (gaps.length > 0)
    return wrap("No server could be read. What is listed as not checked may declare some.");
  const shown = verbose ? searched : searched.slice(0, MAX_PLACES);
  return [
    ...wrap(`No MCP server was found. ${NO_PROOF_OF_ABSENCE} Looked in:`),
    ...shown.flatMap((path) => wrap(printable(path), "  ", "    ")),
    ...(shown.length < searched.length
      ? [paint.faint(`  and ${searched.length - shown.length} more places; --verbose shows all`)]
      : []),
  ];
}
