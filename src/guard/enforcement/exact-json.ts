import { type Node, parseTree } from "jsonc-parser";
import { isObject, type JsonObject, objectOf } from "../../model/json.ts";
import { idFrom, stringify } from "../proxy/messages.ts";

// JSON.parse rounds long numbers, and Node 20 does not hand over their digits. They are taken from the text.

/** A line and the messages that were parsed from it. */
export interface ParsedLine {
  text: string;
  messages: JsonObject[];
  isBatch: boolean;
}

const trees = new WeakMap<ParsedLine, Node[]>();

function nodeOf(line: ParsedLine, index: number): Node | undefined {
  if (!trees.has(line)) {
    const root = parseTree(line.text) as Node;
    trees.set(line, line.isBatch ? (root.children ?? []) : [root]);
  }
  return trees.get(line)?.[index];
}

function membersOf(node: Node | undefined): Map<unknown, Node | undefined> {
  return new Map(node?.children?.map(({ children = [] }) => [children[0]?.value, children[1]]));
}

function textOf({ text }: ParsedLine, node: Node | undefined): string {
  return node ? text.slice(node.offset, node.offset + node.length) : "";
}

/** Turns the ids past 2^53 into exact ones, in place. */
export function restoreIds(line: ParsedLine): void {
  const isRounded = (id: unknown): boolean =>
    typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER;
  for (const [index, message] of line.messages.entries()) {
    if (isRounded(message.id)) message.id = idFrom(textOf(line, membersOf(nodeOf(line, index)).get("id")));
    const params = objectOf(message.params);
    if (message.id === undefined && isRounded(params.requestId)) {
      const node = membersOf(membersOf(nodeOf(line, index)).get("params")).get("requestId");
      params.requestId = idFrom(textOf(line, node));
    }
  }
}

/** The JSON of what replaces or answers a message. What it shares with that message is copied from the line. */
export function stringifyLike(replacement: JsonObject, line: ParsedLine, index: number): string {
  function write(value: unknown, original: unknown, node: Node | undefined): string {
    if (node && value === original) return textOf(line, node);
    if (Array.isArray(value) && Array.isArray(original)) {
      const nodes = new Map(original.map((item, at) => [item, node?.children?.[at]]));
      return `[${value.map((item) => write(item, item, nodes.get(item))).join(",")}]`;
    }
    if (!isObject(value) || !isObject(original)) return stringify(value);
    const nodes = membersOf(node);
    const members = Object.entries(value)
      .filter(([, member]) => member !== undefined)
      .map(([key, member]) => `${JSON.stringify(key)}:${write(member, original[key], nodes.get(key))}`);
    return `{${members.join(",")}}`;
  }
  return write(replacement, line.messages[index], nodeOf(line, index));
}
