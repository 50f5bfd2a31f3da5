import { addBetweenBrackets, removeBetweenBrackets } from "./brackets.ts";
import {
  appendLines,
  childrenInOrder,
  type FormatEditor,
  indentAt,
  inline,
  lineEndOf,
  quoted,
  splice,
  startOf,
  startsLine,
  type Value,
} from "./text.ts";

const MAX_LINE_LENGTH = 1_000;

export function jsonEditorFor(file: string): FormatEditor {
  const unit = /^([ \t]+)"/m.exec(file)?.[1] ?? "  ";
  return {
    replace: ({ text, node }, value) => splice(text, node.start, node.end, inline(value, member)),

    add(text, parent, path, value) {
      const [step = ""] = path.slice(-1);
      if (!parent) return appendLines(text, [laidOut({ [step]: value }, text, unit, "")]);
      if (parent.kind === "list")
        return addBetweenBrackets(text, parent, Number(step), inline(value, member));
      const last = childrenInOrder(parent).at(-1);
      if (!last && text.slice(parent.start + 1, parent.end - 1).trim() === "") {
        return splice(
          text,
          parent.start,
          parent.end,
          laidOut({ [step]: value }, text, unit, indentAt(text, parent.start)),
        );
      }
      const isSpread = last && startsLine(text, startOf(last));
      const written = isSpread
        ? laidOut(value, text, unit, indentAt(text, startOf(last)))
        : inline(value, member);
      return addBetweenBrackets(text, parent, parent.members.size, member(String(step), written));
    },

    remove: removeBetweenBrackets,

    stretchOf: (text, { start, end }) => ({ start, end, indent: nearIndentAt(text, start), path: [] }),
  };
}

/** A minified file is one line, which is not worth walking for each entry. */
function nearIndentAt(text: string, offset: number): string {
  const before = text.slice(Math.max(offset - MAX_LINE_LENGTH, 0), offset);
  return indentAt(before, before.length);
}

function member(key: string, value: string): string {
  return `${quoted(key)}: ${value}`;
}

/** Maps get a line for each member, indented as the file is. */
function laidOut(value: Value, text: string, unit: string, indent: string): string {
  if (typeof value !== "object" || Array.isArray(value) || Object.keys(value).length === 0)
    return inline(value, member);
  const inner = indent + unit;
  const eol = lineEndOf(text);
  const members = Object.entries(value).map(
    ([key, each]) => inner + member(key, laidOut(each, text, unit, inner)),
  );
  return `{${eol}${members.join(`,${eol}`)}${eol}${indent}}`;
}
