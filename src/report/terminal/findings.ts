import type { DiffPart, Finding } from "../../model/finding.ts";
import { groupBy } from "../../platform/text/order.ts";
import { formatNumber, listed, shortened } from "../../platform/text/phrases.ts";
import { printable, printableLines } from "../../platform/text/printable.ts";
import { plainDiff } from "../../platform/text/word-diff.ts";
import { flowLegs, placeOf, subjectOf } from "../wording/audit.ts";
import { isWorthQuoting, segmentsOf, traceOf } from "../wording/marks.ts";
import { type Lines, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

export interface FindingsView {
  /** Show every finding, however minor and often repeated. */
  verbose?: boolean;
  /** Fingerprints to label as new. */
  newFindings?: ReadonlySet<string>;
}

const MAX_IN_FULL = 5;
const CONTEXT = 40;
const MAX_CHANGED = 400;

/** One block per rule and severity, worst first, so that why and what to do are said once. */
export function findingBlocks(findings: readonly Finding[], paint: Paint, view: FindingsView = {}): Lines[] {
  return kindsOf(findings).map((group) => {
    const { severity, rule, why, fix } = group[0] as Finding;
    const inFull = view.verbose ? group : group.slice(0, MAX_IN_FULL);
    const others = group.slice(inFull.length).map(subjectOf);
    const hasOneFix = inFull.every((finding) => finding.fix === fix);
    const labelled = (label: string, text: string, lead: string): string[] =>
      wrap(printable(text), `${lead}${paint.faint(label)}  `);
    return [
      `${paint.severity(severity, severity.toUpperCase())}  ${paint.heading(rule)}`,
      inFull.map((each) => [
        findingLines(each, paint, view),
        !hasOneFix && labelled("Fix", each.fix, "    "),
      ]),
      others.length > 0 && labelled("Also", listed(others, 20), "  "),
      labelled("Why", why, "  "),
      hasOneFix && labelled("Fix", fix, "  "),
    ];
  });
}

/** One line per rule and severity: how many there are, and whom they concern. */
export function findingRows(findings: readonly Finding[], paint: Paint, view: FindingsView): string[] {
  const rows = kindsOf(findings).map((group) => {
    const { severity, rule } = group[0] as Finding;
    const isNew = group.some(({ fingerprint }) => view.newFindings?.has(fingerprint));
    const names = new Set(group.map(({ server, subject }) => printable(server ?? subject.name)));
    const who = `${isNew ? "new: " : ""}${listed([...names], 2)}`;
    return [paint.severity(severity), rule, formatNumber(group.length), shortened(who, 34)];
  });
  return rows.length > 0
    ? [`${paint.heading("Lesser findings")} ${paint.faint("(--verbose shows each)")}`, ...table(rows, [2])]
    : [];
}

function kindsOf(findings: readonly Finding[]): Finding[][] {
  return [...groupBy(findings, ({ severity, rule }) => `${severity} ${rule}`).values()];
}

function findingLines(finding: Finding, paint: Paint, { verbose, newFindings }: FindingsView): string[] {
  const isNew = newFindings?.has(finding.fingerprint);
  const { location, message, flow } = finding;
  const subject = subjectOf(finding);
  const place = location && printable(placeOf(location));
  const title =
    place && subject === location?.file
      ? place
      : `${printable(subject)}${place ? ` ${styleWords(`(${place})`, paint.faint)}` : ""}`;
  return [
    ...wrap(`${isNew ? `${paint.warn("new")} ` : ""}${title}`, "  "),
    ...wrap(printable(message), "    "),
    ...(flow
      ? flowLegs(flow, !verbose).flatMap(([leg, tools]) =>
          wrap(printable(tools), `    ${paint.faint(leg.padEnd(12))}  `),
        )
      : quoteLines(finding.diff ? paintDiff(finding.diff, paint) : markedEvidence(finding, paint), paint)),
    ...traceLines(finding, paint),
  ];
}

/** A file is named where the trace enters it. */
function traceLines(finding: Finding, paint: Paint): string[] {
  const steps = traceOf(finding);
  const width = Math.max(...steps.map(({ line }) => String(line).length));
  return steps.flatMap(({ file, line, text }, index) => {
    const isNewFile = file !== (steps[index - 1] ?? finding.location)?.file;
    const bar = (number: string): string => `    ${paint.faint(`${number.padStart(width)} │`)} `;
    return [
      ...(isNewFile ? wrap(styleWords(printable(file), paint.faint), "    ") : []),
      ...wrap(printable(text), bar(String(line)), bar("")),
    ];
  });
}

/** Untrusted text behind a bar, so that it cannot pass for a line of the report. */
export function quoteLines(text: string, paint: Paint): string[] {
  const bar = `    ${paint.faint("│")} `;
  return text.split("\n").flatMap((line) => (line.trim() ? wrap(line, bar, bar) : []));
}

function markedEvidence(finding: Finding, paint: Paint): string {
  if (!isWorthQuoting(finding)) return "";
  return segmentsOf(finding)
    .map(({ text, marked }) => {
      const shown = printableLines(text);
      if (!marked) return shown;
      return paint.colour ? styleWords(shown, paint.mark) : `»${shown}«`;
    })
    .join("");
}

export function paintDiff(parts: readonly DiffPart[], paint: Paint): string {
  const styles = { same: String, added: paint.good, removed: paint.bad };
  return parts.map((part) => styleWords(printableLines(plainDiff([part])), styles[part.change])).join("");
}

/** Word by word, so that no colour runs on past the end of a line. */
function styleWords(text: string, style: (text: string) => string): string {
  return text.replace(/\S+/g, (word) => style(word));
}

/** `kept [-old-]{+new+} kept`, with long stretches shortened. */
export function changeLine(diff: readonly DiffPart[], paint: Paint): string {
  const parts = diff.map(({ change, text }) => {
    if (change === "added") return paint.good(`{+${printable(shortened(text, MAX_CHANGED))}+}`);
    if (change === "removed") return paint.bad(`[-${printable(shortened(text, MAX_CHANGED))}-]`);
    return printable(
      text.length > 3 * CONTEXT ? `${text.slice(0, CONTEXT)} … ${text.slice(-CONTEXT)}` : text,
    );
  });
  return parts.join("");
}
