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

/** Like `String.replace` with a global expression. Positions are worked out when one is asked for, which is seldom. */
export function rewrite(input: Rewritten, expression: RegExp, replace: (found: string) => string): Rewritten {
  if (input.text.search(expression) < 0) return input;
  const text = input.text.replace(expression, replace);
  if (text === input.text) return input;
  let edits: Edit[] | undefined;
  return {
    text,
    sourceOf({ start, end }) {
      edits ??= editsIn(input.text, expression, replace);
      return input.sourceOf({ start: originOf(edits, start).start, end: originOf(edits, end - 1).end });
    },
  };
}

function editsIn(text: string, expression: RegExp, replace: (found: string) => string): Edit[] {
  const edits: Edit[] = [];
  let growth = 0;
  for (const { 0: found, index } of text.matchAll(expression)) {
    const replacement = replace(found);
    if (replacement === found) continue;
    const start = index + growth;
    edits.push({
      start,
      end: start + replacement.length,
      source: { start: index, end: index + found.length },
    });
    growth += replacement.length - found.length;
  }
  return edits;
}

/** What the character at `index` stands for. */
function originOf(edits: readonly Edit[], index: number): Span {
  const edit = lastFrom(edits, index);
  if (edit && index < edit.end) return edit.source;
  const start = edit ? edit.source.end + index - edit.end : index;
  return { start, end: start + 1 };
}
