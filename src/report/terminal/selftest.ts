import {
  needsAttention,
  type ProofRequest,
  type SelftestCheck,
  type SelftestReport,
} from "../../model/selftest.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted, listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { type Lines, linesOf, page, section, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const STATUS_COLUMNS = 12;
const ID_COLUMNS = 22;
const SHOWN_NOTES = 6;
const SHOWN_TOOLS = 12;
const INDENT = " ".repeat(STATUS_COLUMNS + 2);

export function renderSelftest(report: SelftestReport, paint: Paint): string {
  const { checks, passed, ran, partial } = report;
  const block = (heading: string, own: SelftestCheck[]): Lines =>
    section(heading, paint, ...own.map((check) => checkLines(check, paint)));
  const having = (status: SelftestCheck["status"]): SelftestCheck[] =>
    checks.filter((check) => check.status === status);
  const untested = having("NOT-TESTED");
  const score = `${passed} of ${ran} checks passed`;
  const unused = report.tools.filter(({ succeeded }) => succeeded === 0);
  const gaps = linesOf(
    untested.length > 0 && `${untested.length} not tested`,
    unused.length > 0 && `${counted(unused.length, "tool")} gave no result`,
  );
  return page(
    [
      wrap(paint.heading(printable(report.target)), "Selftest of "),
      report.confinement === "none" && paint.faint("The server ran unconfined."),
    ],
    block("Needs attention", checks.filter(needsAttention)),
    block("Passed", having("CLEAN")),
    block("Did not run", [...untested, ...having("N-A")]),
    toolLines(report, paint),
    [`${paint.heading(score)}${partial ? ` (partial: ${gaps.join(", ")})` : ""}`],
  );
}

function checkLines({ id, status, detail, notes = [], advice }: SelftestCheck, paint: Paint): string[] {
  const styles = {
    CLEAN: paint.good,
    VULNERABLE: paint.bad,
    FOUND: paint.warn,
    "NOT-TESTED": paint.faint,
    "N-A": paint.faint,
  };
  const shown =
    notes.length > SHOWN_NOTES ? [...notes.slice(0, SHOWN_NOTES), "and more, in the JSON report"] : notes;
  return [
    ...wrap(printable(detail), `  ${styles[status](status.padEnd(STATUS_COLUMNS))}${id.padEnd(ID_COLUMNS)}`),
    ...shown.flatMap((note) => wrap(printable(note), `${INDENT}- `)),
    ...(advice ? wrap(advice.fix, `${INDENT}Fix: `) : []),
  ];
}

function toolLines({ tools }: SelftestReport, paint: Paint): Lines {
  const failing = tools.filter(({ calls, succeeded, leftOut }) => calls > 0 && succeeded === 0 && !leftOut);
  const line = (lead: string, own: SelftestReport["tools"]): Lines => {
    const names = own.map(({ name }) => name);
    return names.length > 0 && wrap(printable(`${lead}: ${listed(names, SHOWN_TOOLS)}.`), "  ");
  };
  const called = tools.filter(({ calls }) => calls > 0).length;
  return [
    paint.heading(`Called ${called} of ${counted(tools.length, "tool")}`),
    line("Every call failed", failing),
    tools.map(
      ({ name, exampleError }) =>
        exampleError !== undefined &&
        wrap(printable(`The example for ${name} failed: ${exampleError}`), "  "),
    ),
    [...groupBy(tools, ({ leftOut }) => leftOut)].map(([why, own]) =>
      why ? line(`Left out (${why})`, own) : [],
    ),
  ];
}

/** The line stands alone, so that a script can pick it up. */
export function renderProofRequest({ proof, expiresAt }: ProofRequest, paint: Paint): string {
  return page(
    wrap(
      "Nothing was contacted. To show that the server is yours, add this line to its instructions, restart it, and run the same command again:",
    ),
    [paint.command(proof)],
    wrap(`It works once, for this exact URL, until ${expiresAt.slice(11, 16)} UTC.`),
  );
}
