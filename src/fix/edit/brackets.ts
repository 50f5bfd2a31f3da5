import type { ListNode, MapNode } from "../../collect/discover/formats/tree.ts";
import {
  addLineAfter,
  childrenInOrder,
  cut,
  endOfLine,
  indentAt,
  lineEndOf,
  type Site,
  splice,
  startOf,
  startsLine,
} from "./text.ts";

// Lists and maps between brackets, with commas: all of JSON, and the inline forms of TOML and YAML.

/** Puts `item` before the child at `index`, or last, laid out as its neighbours are. */
export function addBetweenBrackets(
  text: string,
  parent: MapNode | ListNode,
  index: number,
  item: string,
): string {
  const children = childrenInOrder(parent);
  const neighbour = children[index] ?? children.at(-1);
  if (!neighbour) return splice(text, parent.start + 1, parent.start + 1, item);
  const start = startOf(neighbour);
  const isOnOwnLine = startsLine(text, start);
  const gap = isOnOwnLine ? lineEndOf(text) + indentAt(text, start) : " ";
  if (index < children.length) return splice(text, start, start, `${item},${gap}`);

  const comma = commaAfter(text, neighbour.end);
  const end = comma === undefined ? neighbour.end : comma + 1;
  const restOfLine = text.slice(end, endOfLine(text, end)).trim();
  if (!isOnOwnLine || !/^(?:$|\/\/|#)/.test(restOfLine))
    return splice(text, neighbour.end, neighbour.end, `,${gap}${item}`);
  // A comment at the end of the line stays with the item that it is about.
  const added = addLineAfter(text, end, indentAt(text, start) + item + (comma === undefined ? "" : ","));
  return comma === undefined ? splice(added, end, end, ",") : added;
}

export function removeBetweenBrackets({ text, parent, node }: Site): string {
  const start = startOf(node);
  const comma = commaAfter(text, node.end);
  const outside = text.slice(parent.start + 1, start) + text.slice(node.end, parent.end - 1);
  if (/^[\s,]*$/.test(outside)) return splice(text, parent.start + 1, parent.end - 1);
  if (comma !== undefined) return cut(splice(text, comma, comma + 1), start, node.end);

  const previous = childrenInOrder(parent).findLast((child) => child.end <= start);
  const previousComma = previous && commaAfter(text, previous.end);
  if (previousComma === undefined) return cut(text, start, node.end);
  if (/^[ \t]*$/.test(text.slice(previousComma + 1, start))) return splice(text, previousComma, node.end);
  return splice(cut(text, start, node.end), previousComma, previousComma + 1);
}

/** The offset of the comma that follows, past blanks and comments. */
function commaAfter(text: string, offset: number): number | undefined {
  let at = offset;
  for (;;) {
    if (/\s/.test(text.charAt(at))) at++;
    else if (text[at] === "#" || text.startsWith("//", at)) at = endOfLine(text, at);
    else if (text.startsWith("/*", at)) at = text.indexOf("*/", at + 2) + 2;
    else return text[at] === "," ? at : undefined;
  }
}
