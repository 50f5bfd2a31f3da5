import { memoize } from "../memoize.ts";

const ASCII_WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const ANY_WORD =
  /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|[\p{Lo}\p{Lm}\p{Lt}\p{M}]+|\p{N}+/gu;
const ASCII_ONLY = /^[ -~]*$/;

/** The lower-case words of a name in snake_case, kebab-case, dotted, camelCase or spaced form. */
export const wordsOf: (name: string) => readonly string[] = memoize((name) => {
  const words = name.match(ASCII_ONLY.test(name) ? ASCII_WORD : ANY_WORD) ?? [];
  return words.map((word) => word.toLowerCase());
});

/** The same for all spellings of one name: `read_file`, `readFile` and `Read.File` give `readfile`. */
export const nameKey: (name: string) => string = memoize((name) => wordsOf(name).join(""));

/** A set from a space-separated list, which keeps long vocabularies readable. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Whether `name` fits `pattern`, in which `*` stands for any run of characters. */
export function matchesWildcard(pattern: string, name: string): boolean {
  if (!pattern.includes("*")) return pattern === name;
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop() ?? "";
  if (!name.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    const found = name.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return name.length - last.length >= position && name.endsWith(last);
}

/** How many characters must be added, dropped, replaced or swapped with a neighbour to turn `a` into `b`. */
export function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const current = [row];
    for (let column = 1; column <= b.length; column++) {
      const isSwap = a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      current[column] = Math.min(
        (previous[column] ?? 0) + 1,
        (current[column - 1] ?? 0) + 1,
        (previous[column - 1] ?? 0) + (a[row - 1] === b[column - 1] ? 0 : 1),
        isSwap ? (older[column - 2] ?? 0) + 1 : Number.POSITIVE_INFINITY,
      );
    }
    [older, previous] = [previous, current];
  }
  return previous[b.length] ?? 0;
}

/** A name as the model APIs take it, with `_` for every other character. */
export function plainToolName(name: string): string {
  return name.replace(/[^\w-]/g, "_");
}
