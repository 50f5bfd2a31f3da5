import type { Place } from "../../../model/code.ts";
import type { TraceStep } from "../../../model/finding.ts";

const MAX_LENGTH = 300;

/** Gives the line of a place. A long one, as in minified code, is cut between words, so that no secret is shown in part. */
export function stepFinder(textOf: (path: string) => string): (place: Place) => TraceStep {
  const lineStarts = new Map<string, number[]>();
  return ({ path, start }) => {
    const text = textOf(path);
    const starts = lineStarts.get(path) ?? [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    lineStarts.set(path, starts);
    const index = Math.max(
      0,
      starts.findLastIndex((each) => each <= start),
    );
    const lineStart = starts[index] ?? 0;
    const from = start - lineStart > 200 ? start : lineStart;
    const line = text.slice(from, Math.min(starts[index + 1] ?? text.length, from + 2 * MAX_LENGTH)).trim();
    const shown =
      line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH).replace(/[^\s,;()]*$/, "")}…` : line;
    return { file: path, line: index + 1, text: shown };
  };
}
