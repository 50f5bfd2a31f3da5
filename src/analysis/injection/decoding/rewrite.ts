import type { Span } from "../../../model/finding.ts";
import { lastFrom } from "../spans.ts";

/** A changed text that still knows where each of its parts came from. */
export interface Rewritten {
  text: string;
  sourceOf(span: Span): Span;
}

interface Edit extends Span {
  source: Span;
}

export function unchanged(text: string): Rewritten {
  return { text, sourceOf: ({ start, end }) => ({ start, end }) };
}

/** Like `String.replace` with a global expression, keeping positions. */
export function rewrite(input: Rewritten, expression: RegExp, replace: (found: string) => string): Rewritten {
  if (input.text.search(expression) < 0) return input;
  const edits: Edit[] = [];
  let growth = 0;
  const text = input.text.replace(expression, (found: string, offset: number) => {
    const replacement = replace(found);
    if (replacement === found) return found;
    const start = offset + growth;
    edits.push({
      start,
      end: start + replacement.length,
      source: { start: offset, end: offset + found.length },
    });
    growth += replacement.length - found.length;
    return replacement;
  });
  if (edits.length === 0) return input;
  return {
    text,
    sourceOf: ({ start, end }) =>
      input.sourceOf({ start: originOf(edits, start).start, end: originOf(edits, end - 1).end }),
  };
}

/** What the character at `index` stands for. */
function originOf(edits: readonly Edit[], index: number): Span {
  const edit = lastFrom(edits, index);
  if (edit && index < edit.end) return edit.source;
  const start = edit ? edit.source.end + index - edit.end : index;
  return { start, end: start + 1 };
}
