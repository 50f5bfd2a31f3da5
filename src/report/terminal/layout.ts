import { sumOf } from "../../platform/text/order.ts";
import { printable } from "../../platform/text/printable.ts";
import type { Paint } from "./paint.ts";
// Unless they say otherwise, these functions lay out text that is already printable and may be coloured.

export const COLUMNS = 80;

// biome-ignore lint/suspicious/noControlCharactersInRegex: our own colour codes take no room
const COLOUR_CODE = /\u001B\[[\d;]*m/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code is never split
const CELL = /\u001B\[[\d;]*m|[\s\S]/gu;
const NARROW_ONLY = /^[ -\u02FF\u2010-\u2026\u2500-\u259F]*$/;
// East Asian wide ranges and emoji. Coarse on purpose: it errs towards wide and costs no start-up time.
const WIDE =
  /[\u1100-\u115F\u2600-\u27BF\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFE30-\uFE6F\uFF00-\uFF60\u{1F000}-\u{3FFFD}]/gu;

export function widthOf(text: string): number {
  const visible = text.replace(COLOUR_CODE, "");
  return NARROW_ONLY.test(visible) ? visible.length : [...visible.replace(WIDE, "  ")].length;
}

/** Fills lines of at most `COLUMNS`. The first starts with `lead`; the rest are indented as far. */
export function wrap(text: string, lead = "", indent: string = " ".repeat(widthOf(lead))): string[] {
  const room = Math.max(COLUMNS - widthOf(indent), 20);
  return fill(text, room).map((line, index) => `${index === 0 ? lead : indent}${line}`.trimEnd());
}

/** Breaks text into lines of at most `room` columns, between words where it can. */
export function fill(text: string, room: number): string[] {
  const broken = (word: string): string[] =>
    widthOf(word) <= room ? [word] : pack(word.match(CELL) ?? [], room, "");
  return pack(text.split(/ +/).flatMap(broken), room, " ");
}

function pack(pieces: readonly string[], room: number, separator: string): string[] {
  const lines: string[] = [];
  let line = "";
  let used = 0;
  for (const piece of pieces) {
    const width = widthOf(piece);
    if (used > 0 && used + separator.length + width > room) {
      lines.push(line);
      line = "";
      used = 0;
    }
    line += used > 0 ? separator + piece : piece;
    used += width + (used > 0 ? separator.length : 0);
  }
  return [...lines, line];
}

/** Aligns rows in columns, indented by two. Where they do not fit, the widest column wraps. */
export function table(rows: readonly (readonly string[])[], rightAligned: readonly number[] = []): string[] {
  const widths = fitWidths(rows);
  return rows.flatMap((row) => {
    const cells = widths.map((width, column) => {
      const cell = row[column] ?? "";
      return widthOf(cell) > width ? fill(cell, width) : [cell];
    });
    const height = Math.max(...cells.map((lines) => lines.length));
    return Array.from({ length: height }, (_, line) => {
      const padded = cells.map((lines, column) => {
        const cell = lines[line] ?? "";
        const padding = " ".repeat(Math.max((widths[column] ?? 0) - widthOf(cell), 0));
        return rightAligned.includes(column) ? padding + cell : cell + padding;
      });
      return `  ${padded.join("  ")}`.trimEnd();
    });
  });
}

function fitWidths(rows: readonly (readonly string[])[]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.min(Math.max(widths[column] ?? 0, widthOf(cell)), COLUMNS);
    }
  }
  let excess = sumOf(widths, (width) => width + 2) - COLUMNS;
  for (; excess > 0; excess--) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return widths;
}

/** Lines, nested at will. `false` and `undefined` leave nothing, so `cond && line` works. */
export type Lines = string | false | undefined | readonly Lines[];

export function linesOf(...lines: readonly Lines[]): string[] {
  return lines.flatMap((each) =>
    typeof each === "string" ? each : (each || []).flatMap((inner) => linesOf(inner)),
  );
}

/** Joins blocks of lines with one empty line between them. Empty blocks are left out. */
export function page(...blocks: readonly Lines[]): string {
  const filled = blocks.map((block) => linesOf(block)).filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** Left out where it has no lines. */
export function section(title: string, paint: Paint, ...body: readonly Lines[]): Lines {
  return linesOf(body).length > 0 && [paint.heading(title), body];
}

/** An entry of a list, from untrusted text. */
export function item(untrusted: string): string[] {
  return wrap(printable(untrusted), "  ", "    ");
}

/** Untrusted sentences, each from the margin. */
export function paragraphs(untrusted: readonly string[]): Lines {
  return untrusted.map((text) => wrap(printable(text)));
}

/** Says how many entries a list leaves out, if any. */
export function moreLine(count: number, paint: Paint, what = "more"): Lines {
  return count > 0 && paint.faint(`  and ${count} ${what}; --verbose shows all`);
}

/** On one line, so that the path can be copied. */
export function backupLines(backup: string | undefined, paint: Paint): string[] {
  return backup ? [paint.faint(`  Backup: ${printable(backup)}`)] : [];
}
