import { MAX_NESTING } from "../../../model/limits.ts";
import { listNode, mapNode, SyntaxProblem, scalarNode, type Tree, type TreeNode, tooDeep } from "./tree.ts";

interface Element {
  tag: string;
  attributes: Map<string, TreeNode & { text: string }>;
  children: Element[];
  start: number;
  end: number;
}

const TAG_START = /<(\/?)([\w:.-]+)/y;
const ATTRIBUTE = /\s+([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/y;
const TAG_END = /\s*(\/?)>/y;
const SKIPPED = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
  ["<!", ">"],
] as const;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/**
 * The settings files of JetBrains IDEs, which keep everything in attributes. Each element with a
 * `name` option becomes one item of `mcpServers`. No entity is ever fetched or defined.
 */
export function parseXml(text: string): Tree {
  if (text.trim() === "") return { duplicates: [] };
  const root = mapNode(0, text.length);
  const components = descendants(readElements(text)).filter(
    ({ tag, attributes }) => tag === "component" && /^Mcp/.test(attributes.get("name")?.text ?? ""),
  );
  const servers = components.flatMap(descendants).filter(({ children }) => children.some(isNameOption));
  root.members.set("mcpServers", { ...listNode(0, text.length), items: servers.map(convert) });
  return { root, duplicates: [] };
}

function isNameOption({ tag, attributes }: Element): boolean {
  return tag === "option" && attributes.get("name")?.text === "name";
}

function descendants({ children }: Element): Element[] {
  return children.flatMap((child) => [child, ...descendants(child)]);
}

function convert({ tag, attributes, children, start, end }: Element): TreeNode {
  const value = attributes.get("value");
  if (value) return value;
  const [only] = children;
  if (only?.tag === "list" || only?.tag === "map") return convert(only);
  if (tag === "list") return { ...listNode(start, end), items: children.map(convert) };
  if (!only) return scalarNode(null, start, end);
  const nameOf = (child: Element) =>
    (child.attributes.get("name") ?? child.attributes.get("key"))?.text ?? child.tag;
  return {
    ...mapNode(start, end),
    members: new Map(children.map((child) => [nameOf(child), convert(child)])),
  };
}

function readElements(text: string): Element {
  const document: Element = { tag: "", attributes: new Map(), children: [], start: 0, end: text.length };
  const open = [document];
  for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", at)) {
    const skipped = SKIPPED.find(([opening]) => text.startsWith(opening, at));
    if (skipped) {
      const close = text.indexOf(skipped[1], at);
      if (close < 0) throw new SyntaxProblem("a comment or declaration is never closed", at);
      at = close;
      continue;
    }
    const { element, closes, isEmpty } = readTag(text, at);
    if (closes && open.pop()?.tag !== element.tag)
      throw new SyntaxProblem("a closing tag does not match", at);
    if (!closes) open.at(-1)?.children.push(element);
    if (!closes && !isEmpty && open.push(element) > MAX_NESTING) throw tooDeep(at);
    at = element.end;
  }
  if (open.length > 1) throw new SyntaxProblem("an element is never closed", open.at(-1)?.start ?? 0);
  return document;
}

function readTag(text: string, start: number): { element: Element; closes: boolean; isEmpty: boolean } {
  let at = start;
  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  }
  const [, slash, tag] = take(TAG_START) ?? [];
  const attributes: Element["attributes"] = new Map();
  for (let found = take(ATTRIBUTE); found; found = take(ATTRIBUTE)) {
    const [, name = "", quoted = ""] = found;
    attributes.set(name, scalarNode(withoutEntities(quoted.slice(1, -1)), at - quoted.length, at));
  }
  const ending = take(TAG_END);
  if (tag === undefined || !ending) throw new SyntaxProblem("a tag is malformed", at);
  return {
    element: { tag, attributes, children: [], start, end: at },
    closes: slash === "/",
    isEmpty: ending[1] === "/",
  };
}

function withoutEntities(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-f]{1,5}));/g, (_, name, code) =>
    name ? (ENTITIES[name] ?? "") : String.fromCodePoint(Number(`0${code}`)),
  );
}
