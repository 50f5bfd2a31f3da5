import type { DiffPart } from "../../model/finding.ts";
import { counted, shortened } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { type Fragment, html, type Markup } from "./markup.ts";

// The only ways for text from a server, a config or a registry to enter a report.

const MAX_NAME_LENGTH = 160;
const MAX_PASSAGE_LENGTH = 4_000;
const PLAIN = /^[ -~]*$/;
/** Tag characters, enough white space to push what follows out of sight, or one unusual character. */
const NOTEWORTHY = /([\u{E0020}-\u{E007E}]+|[ \t\n]{40,}|\n(?:[ \t]*\n){4,}|[^ -~\t\n])/u;
const CODE = /(`[^`]{1,200}`|(?<= )--[a-z][a-z-]*)/;
const TAG_CHARACTER = /^[\u{E0020}-\u{E007E}]/u;
const TAG_OFFSET = 0xe0000;

/** A name for a place that takes no elements: an attribute, an option, a tooltip. */
export function label(text: string): string {
  return printable(shortened(text, MAX_NAME_LENGTH));
}

export function named(text: string): Fragment {
  return isolated(shortened(text, MAX_NAME_LENGTH));
}

/** Text of any length. A cut is said, so that it cannot pass for the end. */
export function passage(text: string): Fragment {
  if (text.length <= MAX_PASSAGE_LENGTH) return isolated(text);
  const kept = shortened(text, MAX_PASSAGE_LENGTH);
  const rest = counted(text.length - kept.length + 1, "more character");
  return [isolated(kept), chip(`${rest} in the JSON report`)];
}

/** Our own advice, with `quoted code` and --flags set as code. It may name a server or a tool. */
export function prose(text: string): Fragment {
  if (text.length > MAX_PASSAGE_LENGTH) return passage(text);
  return text
    .split(CODE)
    .map((piece, index) =>
      index % 2 === 0 ? isolated(piece) : html`<code>${isolated(piece.replaceAll("`", ""))}</code>`,
    );
}

/** Someone else's words, set apart so that they cannot pass for the report's. */
export function quotation(content: Fragment): Markup {
  return html`<blockquote class="quote">${content}</blockquote>`;
}

export function difference(parts: readonly DiffPart[]): Markup {
  return quotation(
    parts.map(({ change, text }) => {
      if (change === "same") return passage(text);
      return change === "added" ? html`<ins>${passage(text)}</ins>` : html`<del>${passage(text)}</del>`;
    }),
  );
}

// Right-to-left letters would otherwise reorder the words around them.
function isolated(text: string): Fragment {
  const pieces = text
    .replaceAll("\r\n", "\n")
    .split(NOTEWORTHY)
    .map((piece, index) => (index % 2 === 0 ? piece : revealed(piece)));
  return PLAIN.test(text) ? pieces : html`<bdi dir="ltr">${pieces}</bdi>`;
}

function revealed(piece: string): Fragment {
  if (TAG_CHARACTER.test(piece)) {
    const letters = [...piece].map((tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_OFFSET));
    return chip(`hidden: ${letters.join("")}`);
  }
  if (/^[ \t\n]/.test(piece)) return chip(counted(piece.length, "blank"));
  const spelled = printable(piece);
  return spelled === piece ? piece : chip(spelled.slice(1, -1));
}

function chip(words: string): Markup {
  return html`<span class="unseen">${words}</span>`;
}
