import type { ScreenCheck, ScreenReport, ScreenStatus } from "../../model/screen.ts";
import { counted } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { page, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const ID_COLUMNS = 22;
const STATUS_COLUMNS = 13;
const SHOWN_NOTES = 10;
const SHOWN_TOOLS = 100;
const SHORT_HASH = 12;

const OUTCOMES = {
  screened: "",
  protected: "Behind a login: its tools were not checked.",
  unreachable: "Unreachable: nothing was checked.",
  refused: "Refused: the server has opted out, so nothing was checked.",
};

export function renderScreen(report: ScreenReport, paint: Paint): string {
  const isListed = report.outcome === "screened";
  // Without a listing, the many checks that did not run would bury the one that says why.
  const checks = report.checks.filter(
    ({ id, status }) => isListed || status !== "not-checked" || id === "pin",
  );
  return page(
    [
      ...wrap(paint.heading(printable(report.target)), "Screen of "),
      ...wrap(isListed ? totals(report) : (OUTCOMES[report.outcome] ?? "")),
    ],
    checks.flatMap((each) => checkLines(each, paint)),
    toolLines(report, paint),
    report.confinement === "none" && "Ran unconfined, with your rights. --sandbox confines a local server.",
    wrap(printable(report.notice)).map(paint.faint),
  );
}

function totals({ checks, tools, requests }: ScreenReport): string {
  const count = (wanted: ScreenStatus): number => checks.filter(({ status }) => status === wanted).length;
  const results = `${count("pass")} passed, ${count("fail")} failed, ${count("not-checked")} not checked`;
  return `${counted(tools.length, "tool")}, ${counted(requests, "request")}. Checks: ${results}.`;
}

function checkLines({ id, status, detail, notes = [] }: ScreenCheck, paint: Paint): string[] {
  const style =
    { pass: paint.good, fail: paint.bad, info: String, "not-checked": paint.faint }[status] ?? String;
  const lead = `  ${style(printable(status.replace("-", " ")).padEnd(STATUS_COLUMNS))}${printable(id).padEnd(ID_COLUMNS)}`;
  const indent = " ".repeat(STATUS_COLUMNS + 4);
  const shown = notes
    .slice(0, SHOWN_NOTES)
    .map(({ tool, field, problem }) => `${tool}: ${field ? `${field} ` : ""}${problem}`);
  if (notes.length > SHOWN_NOTES) shown.push("and more, in the JSON report");
  return [...wrap(printable(detail), lead), ...shown.flatMap((note) => wrap(printable(note), `${indent}- `))];
}

function toolLines({ surfaceHash, tools, changes, checks }: ScreenReport, paint: Paint): string[] {
  const lines = surfaceHash ? [`${paint.heading("Surface hash")}  ${printable(surfaceHash)}`] : [];
  for (const { name, hash } of tools.slice(0, SHOWN_TOOLS)) {
    lines.push(...wrap(printable(name), `  ${paint.faint(printable(hash.slice(0, SHORT_HASH)))}  `));
  }
  if (tools.length > SHOWN_TOOLS) lines.push(`  and ${tools.length - SHOWN_TOOLS} more, in the JSON report`);
  if (!changes || checks.some(({ id }) => id === "baseline")) return lines;
  for (const kind of ["added", "removed", "changed"] as const) {
    if (changes[kind]?.length > 0)
      lines.push(...wrap(printable(changes[kind].join(", ")), `Since the last screen, ${kind}: `));
  }
  return lines;
}
