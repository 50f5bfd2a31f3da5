import type { Gap } from "../../model/location.ts";
import { printable, printableLines } from "../../platform/text/printable.ts";
import { type Lines, linesOf } from "../terminal/layout.ts";
import { groupedGaps, NO_SERVER_FOUND, NO_SERVER_READ } from "../wording/audit.ts";

export function gapBlocks(gaps: readonly Gap[]): string[] {
  return groupedGaps(gaps).flatMap(({ about, reason, hint = "", stderr = "" }) => [
    ...list([`${about ? `${about}: ` : ""}${reason} ${hint}`.trim()]),
    ...fenced(stderr),
  ]);
}

export function searchedBlocks(searched: readonly string[], gaps: readonly Gap[]): string[] {
  if (gaps.length > 0) return [NO_SERVER_READ];
  return [`${NO_SERVER_FOUND} Looked in:`, ...list(searched)];
}

/** Reports are pasted into pull requests, where untrusted text must form no markup, link, image or mention. */
export function text(untrusted: string): string {
  return printable(untrusted)
    .replace(
      /[\\`*[\]<>|~&#!$]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi,
      "\\$&",
    )
    .replace(/(?<![\w`])@[\w/-]+/g, (mention) => `\`${mention}\``);
}

export function fenced(untrusted: string): string[] {
  if (!untrusted) return [];
  const longestRun = (untrusted.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return [`${fence}text\n${printableLines(untrusted)}\n${fence}`];
}

export function list(items: readonly string[]): string[] {
  return items.length > 0 ? [items.map((item) => `- ${text(item)}`).join("\n")] : [];
}

export function table(header: string[], rows: readonly string[][]): string[] {
  const lines = [header, header.map(() => "---"), ...rows.map((row) => row.map(text))];
  return rows.length > 0 ? [lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")] : [];
}

export function section(title: string, ...blocks: Lines[]): Lines {
  return linesOf(blocks).length > 0 && [`## ${title}`, blocks];
}

export function document(...blocks: Lines[]): string {
  return `${linesOf(blocks).join("\n\n")}\n`;
}
