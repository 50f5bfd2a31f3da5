import type { DiffPart, Finding } from "../../model/finding.ts";
import { isAtLeast } from "../../model/severity.ts";
import { groupBy } from "../../platform/text/order.ts";
import { printable, printableLines } from "../../platform/text/printable.ts";
import { plainDiff } from "../../platform/text/word-diff.ts";
import { flowLegs, placeOf, subjectOf } from "../wording/audit.ts";
import { stretchesOf } from "../wording/marks.ts";
import { wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

export interface FindingsView {
  /** Show every finding, however minor and often repeated. */
  verbose?: boolean;
  /** Fingerprints to label as new. */
  newFindings?: ReadonlySet<string>;
}

const MOST_MEDIUM = 10;
const MOST_MINOR = 3;

/** One block per rule and severity, worst first, so that why and what to do are said once. */
export function findingBlocks(
  findings: readonly Finding[],
  paint: Paint,
  view: FindingsView = {},
): string[][] {
  return [...groupBy(findings, ({ severity, rule }) => `${severity} ${rule}`).values()].map((group) => {
    const { severity, rule, why, fix } = group[0] as Finding;
    const isUrgent = isAtLeast(severity, "high");
    const shown =
      view.verbose || isUrgent ? group : group.slice(0, severity === "medium" ? MOST_MEDIUM : MOST_MINOR);
    const hasOneFix = shown.every((finding) => finding.fix === fix);
    const labelled = (label: string, text: string, lead: string): string[] =>
      wrap(printable(text), `${lead}${paint.faint(label)}  `);
    return [
      `${paint.severity(severity, severity.toUpperCase())}  ${paint.heading(rule)}`,
      ...shown.flatMap((finding) => [
        ...findingLines(finding, paint, view.newFindings?.has(finding.fingerprint)),
        ...(hasOneFix ? [] : labelled("Fix", finding.fix, "    ")),
      ]),
      ...(shown.length < group.length
        ? [paint.faint(`  and ${group.length - shown.length} more; --verbose shows all`)]
        : []),
      ...labelled("Why", why, "  "),
      ...(hasOneFix ? labelled("Fix", fix, "  ") : []),
    ];
  });
}

function findingLines(finding: Finding, paint: Paint, isNew?: boolean): string[] {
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
      ? flowLegs(flow).flatMap(([leg, tools]) =>
          wrap(printable(tools), `    ${paint.faint(leg.padEnd(12))}  `),
        )
      : quoteLines(finding.diff ? paintDiff(finding.diff, paint) : markedEvidence(finding, paint), paint)),
  ];
}

/** Untrusted text behind a bar, so that it cannot pass for a line of the report. */
export function quoteLines(text: string, paint: Paint): string[] {
  const bar = `    ${paint.faint("│")} `;
  return text.split("\n").flatMap((line) => (line.trim() ? wrap(line, bar, bar) : []));
}

function markedEvidence(finding: Finding, paint: Paint): string {
  return stretchesOf(finding)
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
