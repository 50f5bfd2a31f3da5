import type { Span } from "../../model/finding.ts";

/** In order, with those that touch or overlap joined. */
export function mergeSpans<T extends Span>(spans: readonly T[]): T[] {
  const merged: T[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || span.start > last.end) merged.push(span);
    else merged[merged.length - 1] = { ...span, ...last, end: Math.max(last.end, span.end) };
  }
  return merged;
}

/** Of spans that are in order, the last that starts at or before `index`. */
export function lastFrom<T extends Pick<Span, "start">>(spans: readonly T[], index: number): T | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle] as T).start <= index) low = middle + 1;
    else high = middle;
  }
  return spans[low - 1];
}
