import { splitScript } from "../../../platform/text/shell-words.ts";
import { listNode, mapNode, scalarNode, type Tree, type TreeNode } from "./tree.ts";

const LISTS = new Map([
  ["--args", "args"],
  ["--disabled-tools", "disabled_tools"],
]);
const PAIRS = new Map([
  ["--env", "env"],
  ["--header", "headers"],
]);

/** Crush's config is a shell script. Its `mcp add` commands are read, under any condition, and nothing is run. */
export function parseCrushrc(text: string): Tree {
  const servers = mapNode(0, text.length);
  // Blanking the continuations keeps every offset.
  const joined = text.replace(/\\\r?\n/g, (continuation) => " ".repeat(continuation.length));
  for (const { 0: line, index } of joined.matchAll(/[^\r\n]+/g)) {
    for (const words of splitScript(line, "posix")) {
      const [command, subcommand, name, ...options] = /^(?:then|else|do)$/.test(words[0] ?? "")
        ? words.slice(1)
        : words;
      if (command === "mcp" && subcommand === "add" && name)
        servers.members.set(name, entryOf(options, index, index + line.length));
    }
  }
  return { root: { ...mapNode(0, text.length), members: new Map([["mcp", servers]]) }, duplicates: [] };
}

function entryOf(options: string[], start: number, end: number): TreeNode {
  const entry = mapNode(start, end);
  const words = options.values();
  const next = () => scalarNode(words.next().value ?? "", start, end);
  for (const option of words) {
    const key = LISTS.get(option) ?? PAIRS.get(option) ?? option.replace(/^--/, "").replaceAll("-", "_");
    const container = LISTS.has(option) ? listNode(start, end) : PAIRS.has(option) && mapNode(start, end);
    const node = container ? (entry.members.get(key) ?? container) : next();
    entry.members.set(key, node);
    if (node.kind === "list") node.items.push(next());
    if (node.kind === "map") node.members.set(next().text, next());
  }
  return entry;
}
