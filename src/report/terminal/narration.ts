import type { Narration } from "../../model/summary.ts";
import { printable, printableLines } from "../../platform/text/printable.ts";
import { wrap } from "./layout.ts";
import type { Paint } from "./paint.ts";

/** A bar stands before every line, so that the model's text cannot pass for a part of the report. */
export function narrationLines(narration: Narration | undefined, paint: Paint): string[] {
  if (narration?.status !== "narrated") return [];
  const bar = `  ${paint.faint("│")} `;
  return [
    paint.heading("In a model's words"),
    ...wrap(printable(narration.label), "  "),
    ...printableLines(narration.text)
      .split("\n")
      .flatMap((line) => wrap(line, bar, bar)),
  ];
}
