import type { Span } from "../../../model/finding.ts";
import { anyOf } from "../../../platform/text/expression.ts";

const COMMENT = /<!--|^\[(?:\/\/|comment)\]: ?(?:#|<>)/;
const STYLED_AWAY =
  /<\w{1,10} [^<>]{0,200}?(?:display: ?none|visibility: ?hidden|(?:font-size|opacity): ?0(?![.\d]))/;
const MARKED_HIDDEN = /<\w{1,10} (?:[^<>]{0,200}? )?hidden(?=[ >])/;
const PADDING = /(?:\r?\n[ \t]{0,80}){10}|[ \t\u00A0\u2800\u3000]{120}/;
const OPENER = anyOf("gim", COMMENT, STYLED_AWAY, MARKED_HIDDEN, PADDING);

/**
 * Ordinary characters in a place that a person's view leaves out: in a comment, in a hidden element,
 * or after so much blank space that they lie outside the window. The spans are in order and apart.
 */
export function findOutOfSight(text: string): Span[] {
  const spans: Span[] = [];
  OPENER.lastIndex = 0;
  for (let match = OPENER.exec(text); match; match = OPENER.exec(text)) {
    const closer = closerOf(match[0]);
    const closedAt = closer ? text.indexOf(closer, OPENER.lastIndex) : -1;
    const end = closedAt < 0 ? text.length : closedAt;
    spans.push({ start: match.index, end });
    OPENER.lastIndex = end;
  }
  return spans;
}

function closerOf(opener: string): string | undefined {
  if (opener === "<!--") return "-->";
  if (opener.startsWith("<")) return "</";
  return opener.startsWith("[") ? "\n" : undefined;
}
