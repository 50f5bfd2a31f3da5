import type { FixedFile, FixReport, ManualStep, UndoReport, VariableToSet } from "../../model/fix.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { gapLines } from "./gaps.ts";
import { backupLines, type Lines, page, paragraphs, section, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

/** The whole report: what is to be done, and what came of it. */
export function renderFix(report: FixReport, paint: Paint): string {
  return page(...proposalBlocks(report, paint), ...outcomeBlocks(report, paint));
}

/** What a person reads before the question. */
export function renderProposal(report: FixReport, paint: Paint): string {
  return page(...proposalBlocks(report, paint), variableLines(report, paint));
}

/** What they read after their answer. */
export function renderOutcome(report: FixReport, paint: Paint): string {
  return report.files.every(isPlanned) ? "Nothing was written.\n" : page(...outcomeBlocks(report, paint));
}

export function renderUndo({ files }: UndoReport, paint: Paint): string {
  if (files.length === 0) return "There is no fix to undo.\n";
  const lines = files.map(({ file, status, reason, kept = [], backup }) => [
    status === "left-alone"
      ? leftAloneLines(file, reason, paint)
      : wrap(printable(file), `${paint.good(status === "restored" ? "Restored" : "Removed")} `),
    kept.map((place) => wrap(printable(`Kept ${place}, which was changed after the fix.`), "  ")),
    (status === "left-alone" || kept.length > 0) && backupLines(backup, paint),
  ]);
  return page(lines);
}

function proposalBlocks({ files, manual, notes, gaps }: FixReport, paint: Paint): Lines[] {
  return [
    ...files.map((file) => fileLines(file, paint)),
    section("To do by hand", paint, ...manual.map((step) => stepLines(step, paint))),
    gapLines(gaps, paint),
    paragraphs(notes),
  ];
}

function outcomeBlocks(report: FixReport, paint: Paint): Lines[] {
  const { files, written, manual } = report;
  if (files.length === 0)
    return [`Nothing to change${manual.length > 0 ? ": what is left has to be done by hand" : ""}.`];
  if (files.every(isPlanned)) {
    const next = `Nothing was written. Add ${paint.command("--write")} to change ${counted(files.length, "file")}.`;
    const hasChoice = files.flatMap(({ changes }) => changes).length > 1;
    const choice = `${paint.command("--change ID")} and ${paint.command("--skip ID")} choose among the changes.`;
    return [variableLines(report, paint), [next, hasChoice && choice]];
  }
  return [
    files.flatMap(({ file, status, reason, backup }) =>
      status === "written"
        ? [...wrap(printable(file), `${paint.good("Changed")} `), ...backupLines(backup, paint)]
        : leftAloneLines(file, reason, paint),
    ),
    variableLines(report, paint),
    written ? [`Restart your clients. ${paint.command("toolward fix --undo")} takes this back.`] : [],
  ];
}

function isPlanned({ status }: FixedFile): boolean {
  return status === "planned";
}

function fileLines({ file, linksTo, created, changes, mode, diff }: FixedFile, paint: Paint): string[] {
  const link = linksTo ? ` (a link to ${linksTo})` : "";
  const remark = created ? " (new)" : link;
  return [
    ...wrap(printable(file + remark)).map(paint.heading),
    ...changes.flatMap(({ id, kind, server, summary }) => {
      const bits =
        kind === "permissions" && mode ? ` Its mode goes from ${mode.before} to ${mode.after}.` : "";
      return wrap(
        printable(`${server ? `${server}: ` : ""}${summary}${bits}`) + (id ? paint.faint(` [${id}]`) : ""),
        "  • ",
      );
    }),
    ...(diff ? ["", ...diff.split("\n").map((line) => diffLine(line, paint))] : []),
  ];
}

/** Never wrapped: a diff shows the lines as the file has them. */
function diffLine(line: string, paint: Paint): string {
  const text = printable(line.replaceAll("\t", "  "));
  if (line.startsWith("+")) return paint.good(text);
  return line.startsWith("-") ? paint.bad(text) : paint.faint(text);
}

function stepLines({ severity, message, reason, step, location }: ManualStep, paint: Paint): string[] {
  const grade = severity ? `${paint.severity(severity)}: ` : "";
  return [
    ...wrap(grade + printable(reason ? `${message} ${reason}` : message), "  • "),
    ...(location ? wrap(printable(`${location.file}:${location.line}`), "    ").map(paint.faint) : []),
    ...wrap(printable(step), `    ${paint.faint("→")} `),
  ];
}

function variableLines({ variables, written }: FixReport, paint: Paint): string[] {
  if (variables.length === 0) return [];
  return [
    paint.heading(`${written ? "Set" : "You will have to set"} these variables where your client starts`),
    ...[...groupBy(variables, ({ name }) => name).values()].flatMap((uses) => {
      const { name, server, holds, location } = uses[0] as VariableToSet;
      const place = `line ${location.line} of ${written ? "the backup of " : ""}${location.file}`;
      const text = `${paint.command(printable(name))}: ${printable(`${holds} (${server}, ${place})`)}`;
      return wrap(text, "  ", "    ");
    }),
    ...(written
      ? []
      : [`With ${paint.command("--keychain")}, the secrets go to your keychain, and nothing has to be set.`]),
  ];
}

function leftAloneLines(file: string, reason: string | undefined, paint: Paint): string[] {
  return wrap(`${paint.warn("Left alone")} ${printable(`${file}: ${reason}`)}`, "", "  ");
}
