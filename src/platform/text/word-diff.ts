import { diffWordsWithSpace } from "diff";
import type { DiffPart } from "../../model/finding.ts";

const CONTEXT_CHARACTERS = 60;
// The search is quadratic in the number of edits; past this many, the text counts as replaced.
const MAX_EDITS = 500;

/** What changed, word by word, with long unchanged stretches left out. */
export function wordDiff(before: string, after: string): DiffPart[] {
  const changes = diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS });
  if (!changes) {
    const parts: DiffPart[] = [
      { change: "removed", text: before },
      { change: "added", text: after },
    ];
    return parts.filter(({ text }) => text !== "");
  }
  return changes.map(({ added, removed, value }, index) => {
    if (added || removed) return { change: added ? "added" : "removed", text: value };
    return { change: "same", text: context(value, index === 0, index === changes.length - 1) };
  });
}

function context(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length <= 2 * CONTEXT_CHARACTERS) return text;
  const head = isFirst ? "" : text.slice(0, CONTEXT_CHARACTERS);
  const tail = isLast ? "" : text.slice(-CONTEXT_CHARACTERS);
  return `${head}…${tail}`;
}

/** As `git diff --word-diff` writes it: `[-removed-]{+added+}`. */
export function plainDiff(parts: readonly DiffPart[]): string {
  return parts
    .map(({ change, text }) => {
      if (change === "same") return text;
      return change === "added" ? `{+${text}+}` : `[-${text}-]`;
    })
    .join("");
}
