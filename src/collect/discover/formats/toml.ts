import { type AST, ParseError, parseTOML } from "toml-eslint-parser";
import type { JsonPath } from "../../../model/json.ts";
import { MAX_NESTING } from "../../../model/limits.ts";
import {
  childOf,
  listNode,
  mapNode,
  SyntaxProblem,
  scalarNode,
  type Tree,
  type TreeNode,
  tooDeep,
} from "./tree.ts";

export function parseToml(text: string): Tree {
  const statements = tomlStatements(text);
  if (statements.length === 0) return { duplicates: [] };
  const root = mapNode(0, text.length);
  for (const statement of statements) {
    if (statement.type === "TOMLKeyValue") {
      addPair(root, statement, 0);
      continue;
    }
    const table = mapNode(...statement.range);
    const placed = place(root, statement.resolvedKey, table, statement.range[0], 0);
    for (const pair of statement.body) addPair(placed, pair, statement.resolvedKey.length);
  }
  return { root, duplicates: [] };
}

/** The top-level pairs and the tables, in the order of the file. */
export function tomlStatements(text: string): (AST.TOMLKeyValue | AST.TOMLTable)[] {
  try {
    return parseTOML(text, { tomlVersion: "1.1" }).body[0].body;
  } catch (error) {
    // The parser runs out of stack on both, and does not say where.
    if (error instanceof RangeError)
      throw new SyntaxProblem(`a string is too long, or ${tooDeep(0).message}`, 0);
    if (!(error instanceof ParseError)) throw error;
    // The parser's messages are fixed sentences.
    throw new SyntaxProblem(
      error.message.replace(/^./, (first) => first.toLowerCase()),
      error.index,
    );
  }
}

export function keysOf(pair: AST.TOMLKeyValue): string[] {
  return pair.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
}

function addPair(table: TreeNode, pair: AST.TOMLKeyValue, depth: number): void {
  const keys = keysOf(pair);
  place(table, keys, convert(pair.value, depth + keys.length), pair.range[0], depth);
}

/** Puts `node` at `path`, making the tables on the way. A table that is already there is kept. */
function place(from: TreeNode, path: JsonPath, node: TreeNode, keyStart: number, depth: number): TreeNode {
  if (depth + path.length > MAX_NESTING) throw tooDeep(keyStart);
  return path.reduce((parent: TreeNode, step, index) => {
    const existing = childOf(parent, step);
    if (existing) return existing;
    const next = path[index + 1];
    const child =
      next === undefined ? node : (typeof next === "number" ? listNode : mapNode)(keyStart, node.end);
    child.keyStart = keyStart;
    if (parent.kind === "map") parent.members.set(String(step), child);
    if (parent.kind === "list") parent.items.push(child);
    return child;
  }, from);
}

function convert(value: AST.TOMLContentNode, depth: number): TreeNode {
  const [start, end] = value.range;
  if (depth > MAX_NESTING) throw tooDeep(start);
  if (value.type === "TOMLArray") {
    return { ...listNode(start, end), items: value.elements.map((each) => convert(each, depth + 1)) };
  }
  if (value.type === "TOMLInlineTable") {
    const table = mapNode(start, end);
    for (const pair of value.body) addPair(table, pair, depth);
    return table;
  }
  if ("datetime" in value) return scalarNode(value.datetime, start, end);
  return scalarNode(value.value, start, end, "number" in value ? value.number : undefined);
}
