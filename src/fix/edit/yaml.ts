import { parse } from "yaml";
import type { ListNode, MapNode, TreeNode } from "../../collect/discover/formats/tree.ts";
import type { JsonPath } from "../../model/json.ts";
import { addBetweenBrackets, removeBetweenBrackets } from "./brackets.ts";
import {
  addLineAfter,
  appendLines,
  childrenInOrder,
  cut,
  endOfLine,
  type FormatEditor,
  inline,
  inSingleQuotes,
  lineEndOf,
  quoted,
  type Site,
  type Stretch,
  splice,
  startOf,
  startOfLine,
  type Value,
  withFirstItems,
} from "./text.ts";

const ANCHOR = /(?:^|[\s,[{])&[^\s&]/;

/** An anchor ties distant parts together, so a file with one is only ever edited whole. */
export function yamlEditorFor(file: string): FormatEditor {
  return ANCHOR.test(file) ? yamlEditor : { ...yamlEditor, stretchOf };
}

function stretchOf(text: string, node: TreeNode, path: JsonPath): Stretch {
  const [start, end] = [startOfLine(text, startOf(node)), endOfLine(text, endOf(text, node))];
  return { start, end, path: withFirstItems(path.slice(-1)) };
}

const yamlEditor: FormatEditor = {
  replace(site, value) {
    const { text, parent, node } = site;
    const keepsQuotes = isFlow(text, parent) || text[node.start] === '"';
    const written = inSingleQuotes(site, value) ?? (keepsQuotes ? inline(value, member) : blockValue(value));
    const isOnKeysLine = node.kind === "scalar" ? node.end > node.start : isFlow(text, node);
    if (isOnKeysLine || parent.kind === "list") return splice(text, node.start, endOf(text, node), written);
    return splice(
      text,
      afterColon(text, node),
      Math.max(endOf(text, node), afterColon(text, node)),
      ` ${written}`,
    );
  },

  add(text, parent, path, value) {
    const [step = ""] = path.slice(-1);
    if (!parent) return appendLines(text, [member(String(step), blockValue(value))]);
    const children = childrenInOrder(parent);
    const index = parent.kind === "list" ? Number(step) : children.length;
    if (isFlow(text, parent)) {
      const written = inline(value, member);
      return addBetweenBrackets(
        text,
        parent,
        index,
        parent.kind === "list" ? written : member(String(step), written),
      );
    }
    const line = parent.kind === "list" ? `- ${blockValue(value)}` : member(String(step), blockValue(value));
    const indent = " ".repeat(parent.start - startOfLine(text, parent.start));
    const previous = children[index - 1];
    if (previous) return addLineAfter(text, endOf(text, previous), indent + line);
    return splice(text, parent.start, parent.start, line + lineEndOf(text) + indent);
  },

  remove(site) {
    const { text, parent, node } = site;
    if (isFlow(text, parent)) return removeBetweenBrackets(site);
    const start = parent.kind === "list" ? text.lastIndexOf("-", node.start - 1) : startOf(node);
    const end = Math.max(endOf(text, node), parent.kind === "map" ? afterColon(text, node) : 0);
    return childrenInOrder(parent).length > 1 ? cut(text, start, end) : emptied(site, start, end);
  },
};

/** Without its last child a block would read as null, so it becomes `[]` or `{}`. */
function emptied({ text, parent }: Site, start: number, end: number): string {
  const empty = parent.kind === "list" ? "[]" : "{}";
  if (parent.keyStart === undefined) return splice(text, start, end, empty);
  const colon = afterColon(text, parent);
  return splice(cut(text, start, end), colon, colon, ` ${empty}`);
}

function isFlow(text: string, node: MapNode | ListNode): boolean {
  return text[node.start] === (node.kind === "list" ? "[" : "{");
}

function afterColon(text: string, node: TreeNode): number {
  const colon = /:(?=\s|$)/g;
  colon.lastIndex = startOf(node);
  return colon.test(text) ? colon.lastIndex : node.start;
}

/** The parser lets a block run on over the comments and blank lines after it. */
function endOf(text: string, node: TreeNode): number {
  const isBlock = node.kind !== "scalar" && !isFlow(text, node) && text[node.start] !== "*";
  const last = isBlock ? childrenInOrder(node).at(-1) : undefined;
  return last ? endOf(text, last) : node.start + text.slice(node.start, node.end).trimEnd().length;
}

function member(key: string, value: string): string {
  return `${blockValue(key)}: ${value}`;
}

/** A string goes without quotes where both versions of YAML read it back the same. */
function blockValue(value: Value): string {
  if (typeof value !== "string") return inline(value, member);
  const isPlain =
    /^(?:[\w/]|-+\w)[\w./@=-]*$/.test(value) &&
    parse(value) === value &&
    parse(value, { version: "1.1" }) === value;
  return isPlain ? value : quoted(value);
}
