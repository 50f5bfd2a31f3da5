import { keysOf, tomlStatements } from "../../collect/discover/formats/toml.ts";
import type { TreeNode } from "../../collect/discover/formats/tree.ts";
import type { JsonPath } from "../../model/json.ts";
import { addBetweenBrackets, removeBetweenBrackets } from "./brackets.ts";
import {
  addLineAfter,
  appendLines,
  childrenInOrder,
  cut,
  endOfLine,
  type FormatEditor,
  indentAt,
  inline,
  inSingleQuotes,
  lineEndOf,
  quoted,
  splice,
  startOfLine,
  withFirstItems,
} from "./text.ts";

/** A `key = value` line or a `[table]` header, by its full path. */
interface Statement {
  path: JsonPath;
  /** The table in which a pair stands; a header's own path. */
  table: JsonPath;
  start: number;
  end: number;
}

export const tomlEditor: FormatEditor = {
  replace(site, value) {
    const { text, node, path } = site;
    if (isInline(text, node))
      return splice(text, node.start, node.end, inSingleQuotes(site, value) ?? inline(value, member));
    return addPair(removeStatements(text, path), path, inline(value, member));
  },

  add(text, parent, path, value) {
    const written = inline(value, member);
    if (!parent || !isInline(text, parent)) return addPair(text, path, written);
    if (parent.kind === "list") return addBetweenBrackets(text, parent, Number(path.at(-1)), written);
    return addBetweenBrackets(text, parent, parent.members.size, member(String(path.at(-1)), written));
  },

  remove: (site) =>
    isInline(site.text, site.parent) ? removeBetweenBrackets(site) : removeStatements(site.text, site.path),

  stretchOf(text, node, path) {
    if (text[node.start] !== "[" || isInline(text, node)) return undefined;
    const [start, end] = [startOfLine(text, node.start), endOfLine(text, lastOffsetOf(node))];
    return { start, end, path: withFirstItems(path) };
  },
};

/** A table's own extent leaves out the tables below it. */
function lastOffsetOf(node: TreeNode): number {
  const children = node.kind === "scalar" ? [] : childrenInOrder(node);
  return children.reduce((last, child) => Math.max(last, lastOffsetOf(child)), node.end);
}

/** A table that is made by a header or a dotted key starts where its key does; a value starts after it. */
function isInline(text: string, node: TreeNode): boolean {
  return (
    node.kind === "scalar" ||
    (node.start !== (node.keyStart ?? 0) && "[{".includes(text.charAt(node.start)) && !isHeader(text, node))
  );
}

function isHeader(text: string, node: TreeNode): boolean {
  return node.kind === "map" && text[node.start] === "[";
}

function member(key: string, value: string): string {
  return `${dotted([key])} = ${value}`;
}

function dotted(path: JsonPath): string {
  return path.map((step) => (/^[\w-]+$/.test(String(step)) ? step : quoted(step))).join(".");
}

function statementsOf(text: string): Statement[] {
  return tomlStatements(text.replace(/\r(?!\n)/g, "\n")).flatMap((statement) => {
    const isTable = statement.type === "TOMLTable";
    const table = isTable ? statement.resolvedKey : [];
    const header = isTable
      ? [
          {
            path: table,
            table,
            start: statement.range[0],
            end: text.indexOf("]", statement.key.range[1]) + (statement.kind === "array" ? 2 : 1),
          },
        ]
      : [];
    const pairs = (isTable ? statement.body : [statement]).map((pair) => {
      return { path: [...table, ...keysOf(pair)], table, start: pair.range[0], end: pair.range[1] };
    });
    return [...header, ...pairs];
  });
}

function startsWith(path: JsonPath, prefix: JsonPath): boolean {
  return prefix.every((step, index) => path[index] === step);
}

/** Below the last line that writes into the same table, or else under a new header. */
function addPair(text: string, path: JsonPath, value: string): string {
  const parent = path.slice(0, -1);
  const sibling = statementsOf(text).findLast(
    (each) => startsWith(each.path, parent) && startsWith(parent, each.table),
  );
  const pair = (table: JsonPath) => `${dotted(path.slice(table.length))} = ${value}`;
  if (sibling) return addLineAfter(text, sibling.end, indentAt(text, sibling.start) + pair(sibling.table));
  if (parent.length === 0) return pair([]) + lineEndOf(text) + text;
  return appendLines(text, ["", `[${dotted(parent)}]`, pair(parent)]);
}

function removeStatements(text: string, path: JsonPath): string {
  return statementsOf(text)
    .filter((statement) => startsWith(statement.path, path))
    .reduceRight((rest, { start, end }) => cut(rest, start, end), text);
}
