import type { DiffReport, DiffSide, Loosening, UpgradeAnswer } from "../../model/diff.ts";
import type { Change } from "../../model/drift.ts";
import type { DiffPart } from "../../model/finding.ts";
import { counted, formatNumber, listed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { findingBlocks, paintDiff, quoteLines } from "./findings.ts";
import { gapLines } from "./gaps.ts";
import { item, type Lines, page, paragraphs, section, table, wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

const ANSWERS: Record<UpgradeAnswer, [style: "good" | "warn" | "bad" | "faint", text: string]> = {
  hold: ["bad", "Not yet: the new version has a serious finding that the old one lacks."],
  review: ["warn", "Read the differences first. None of them is a high or critical finding."],
  unchanged: ["good", "The definitions are the same"],
  unknown: ["faint", "No difference was found, but not everything could be compared."],
};

const CODE_WORDS: Record<DiffReport["code"]["status"], string> = {
  checked: ", and the code reaches nothing new. What it computes may still differ",
  partial: ", and the code reaches nothing new as far as it could be followed",
  "not-checked": "; the code was not read",
};

/** The answer first, then what speaks against the upgrade, then every change. */
export function renderDiff(report: DiffReport, paint: Paint, verbose = false): string {
  const [style, answer] = ANSWERS[report.answer];
  const text = report.answer === "unchanged" ? `${answer}${CODE_WORDS[report.code.status]}.` : answer;
  const changes = (how: Change["change"]): Lines =>
    report.changes.map((each) => each.change === how && changeLines(each, paint, verbose));
  return page(
    [
      paint.heading("May I upgrade?"),
      ...wrap(text, `${paint.heading(paint[style](report.answer.toUpperCase()))}  `),
    ],
    sideLines(report, paint),
    report.newFindings.length > 0 && paint.heading("New findings"),
    ...findingBlocks(report.newFindings, paint, { verbose }),
    section("New in the code", paint, (report.newInCode ?? []).flatMap(item)),
    section("New behaviour", paint, (report.newBehaviour ?? []).flatMap(item)),
    section("Annotations weakened", paint, report.annotationsWeakened.flatMap(looseningLines)),
    section("Schemas widened", paint, report.schemasWidened.flatMap(looseningLines)),
    section("Added", paint, changes("added")),
    section("Removed", paint, changes("removed")),
    section("Changed", paint, changes("changed")),
    gapLines(report.gaps, paint),
    paragraphs(remarksOf(report)),
  );
}

function sideLines({ before, after, tokenChange }: DiffReport, paint: Paint): Lines {
  const row = (label: string, { source, version, verdict, tools, tokens }: DiffSide): string[] => [
    paint.faint(label),
    printable(version && !source.endsWith(version) ? `${source} (calls itself ${version})` : source),
    paint.verdict(verdict),
    counted(tools, "tool"),
    counted(tokens, "token"),
  ];
  const cost = `Context cost: ${formatNumber(Math.abs(tokenChange))} ${tokenChange > 0 ? "more" : "fewer"} tokens on every turn.`;
  return [table([row("From", before), row("To", after)], [3, 4]), tokenChange !== 0 && item(cost)];
}

function looseningLines({ tool, field, change }: Loosening): string[] {
  const parameter = field
    .replace(/^annotations\..*|^inputSchema\.?/, "")
    .replace(/(^|\.)properties\./g, "$1");
  return item(parameter ? `${tool}: ${parameter} ${change}` : `${tool} ${change}`);
}

function changeLines({ subject, diff }: Change, paint: Paint, verbose: boolean): string[] {
  const name = subject.kind === "instructions" ? "instructions" : `${subject.kind} ${subject.name}`;
  return [...item(name), ...quoteLines(paintDiff(verbose ? diff : diff.map(brief), paint), paint)];
}

/** An SDK upgrade gives every tool an output schema, which would bury what the author changed. */
function brief(part: DiffPart, index: number, parts: readonly DiffPart[]): DiffPart {
  const isWholeSchema = part.change === "added" && /^\n?outputSchema: $/.test(parts[index - 1]?.text ?? "");
  return isWholeSchema ? { ...part, text: "a schema; --verbose shows it" } : part;
}

function remarksOf({ answer, before, after, newBehaviour, resolvedFindings, code }: DiffReport): string[] {
  const unconfined = [before, after].filter(({ confinement }) => confinement === "none");
  return [
    answer !== "hold" &&
      after.verdict === "risky" &&
      'The new version is risky, as the old one was; "toolward inspect" shows why.',
    resolvedFindings.length > 0 &&
      `No longer found: ${listed([...new Set(resolvedFindings.map(({ rule }) => rule))], 5)}.`,
    unconfined.length > 0 &&
      `Ran unconfined, with your rights: ${listed(unconfined.map(({ source }) => source))}.`,
    code.status !== "checked" &&
      `The code was ${code.status === "partial" ? "compared in part" : "not compared"}. ${code.reason}`,
    newBehaviour
      ? "Behaviour was compared at start only; no tool was called."
      : "Behaviour was not compared: that needs both versions to run under --sandbox.",
  ].filter((remark) => remark !== false);
}
