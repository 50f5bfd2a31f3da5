import type { Span } from "../model/finding.ts";

/** The search looks at this many characters at a time, so no needle may be shorter. */
export const MIN_NEEDLE_LENGTH = 4;
const BUCKETS = 1 << 16;

/** Finds all of many strings in one pass over a text, however many they are. */
export function createSearch(needles: ReadonlySet<string>): (text: string) => Span[] {
  if (needles.size === 0) return () => [];
  const isUsed = new Uint8Array(BUCKETS);
  const lengths = new Map<number, Set<number>>();
  for (const needle of needles) {
    let window = 0;
    for (let at = 0; at < MIN_NEEDLE_LENGTH; at++) window = slide(window, needle, at);
    isUsed[bucketOf(window)] = 1;
    lengths.set(window, (lengths.get(window) ?? new Set<number>()).add(needle.length));
  }
  return (text) => {
    const spans: Span[] = [];
    let window = 0;
    for (let at = 0; at < text.length; at++) {
      window = slide(window, text, at);
      if (!isUsed[bucketOf(window)]) continue;
      const start = at + 1 - MIN_NEEDLE_LENGTH;
      for (const length of lengths.get(window) ?? []) {
        const end = start + length;
        if (start >= 0 && end <= text.length && needles.has(text.slice(start, end)))
          spans.push({ start, end });
      }
    }
    return spans;
  };
}

/** The low bytes of the last four characters. */
function slide(window: number, text: string, at: number): number {
  return (window << 8) | (text.charCodeAt(at) & 0xff);
}

function bucketOf(window: number): number {
  return Math.imul(window, 0x9e3779b1) >>> 16;
}
