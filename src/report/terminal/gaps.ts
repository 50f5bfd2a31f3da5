import type { Gap } from "../../model/location.ts";
import { printable, printableLines } from "../../platform/text/printable.ts";
import { groupedGaps, NO_SERVER_FOUND, NO_SERVER_READ } from "../wording/audit.ts";
import { quoteLines } from "./findings.ts";
import { item, type Lines, moreLine, section, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

export function gapLines(gaps: readonly Gap[], paint: Paint, max?: number, footer?: Lines): Lines {
  const causes = groupedGaps(gaps);
  // A file that the user named decides the exit code, so it is never left out.
  const shown = causes.filter(({ named }, index) => named || index < (max ?? causes.length));
  const entries = shown.map(({ about, reason, stderr, hint }) => [
    item(about ? `${about}: ${reason}` : reason),
    quoteLines(printableLines(stderr ?? ""), paint),
    hint ? wrap(printable(hint), `    ${paint.faint("→")} `) : [],
  ]);
  return section("Not checked", paint, entries, moreLine(causes.length - shown.length, paint), footer);
}

const MAX_PLACES = 12;

/** What an empty result rests on. */
export function searchedLines(
  searched: readonly string[],
  gaps: readonly Gap[],
  paint: Paint,
  verbose = false,
): Lines {
  if (gaps.length > 0) return wrap(NO_SERVER_READ);
  const shown = verbose ? searched : searched.slice(0, MAX_PLACES);
  const more = moreLine(searched.length - shown.length, paint, "more places");
  return [wrap(`${NO_SERVER_FOUND} Looked in:`), shown.map(item), more];
}

export function unreadLines(gaps: readonly Gap[], paint: Paint): string[] {
  return gaps.flatMap(({ reason, hint = "" }) =>
    wrap(printable(`${reason} ${hint}`), paint.warn("Problem: ")),
  );
}
