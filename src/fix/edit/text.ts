import type { ListNode, MapNode, TreeNode } from "../../collect/discover/formats/tree.ts";
import type { JsonPath } from "../../model/json.ts";

export type Value = string | number | boolean | Value[] | { [key: string]: Value };

export type Edit =
  /** Replaces the value, or adds it together with any maps that are missing on the way. */
  | { kind: "set"; path: JsonPath; value: Value }
  /** Adds an item to the list at `path`, at its end unless `index` is given. A missing list is made. */
  | { kind: "insert"; path: JsonPath; value: Value; index?: number }
  /** Removes the value, and every repeat of its key. Nothing happens when there is none. */
  | { kind: "remove"; path: JsonPath };

/** A value that stands in the text, with the container that holds it. */
export interface Site {
  text: string;
  parent: MapNode | ListNode;
  node: TreeNode;
  path: JsonPath;
}

export interface Stretch {
  start: number;
  end: number;
  /** The blanks before it, where it is not whole lines. */
  indent?: string;
  /** Where the value stands when the stretch is read by itself. */
  path: JsonPath;
}

/** The three changes that every format supports. Each gives the whole new text. */
export interface FormatEditor {
  replace(site: Site, value: Value): string;
  /** `path` ends in the new member's key or the new item's index. */
  add(text: string, parent: MapNode | ListNode | undefined, path: JsonPath, value: Value): string;
  remove(site: Site): string;
  /** The part of the text that may give the value at `path` when it is read by itself. */
  stretchOf?(text: string, node: TreeNode, path: JsonPath): Stretch | undefined;
}

export function splice(text: string, start: number, end: number, inserted = ""): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

export function lineEndOf(text: string): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
}

export function startOfLine(text: string, offset: number): number {
  let at = offset;
  while (at > 0 && !"\r\n".includes(text.charAt(at - 1))) at--;
  return at;
}

export function endOfLine(text: string, offset: number): number {
  let at = offset;
  while (at < text.length && !"\r\n".includes(text.charAt(at))) at++;
  return at;
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(startOfLine(text, offset), offset))?.[0] ?? "";
}

export function startsLine(text: string, offset: number): boolean {
  return text.slice(startOfLine(text, offset), offset).trim() === "";
}

/** Adds a line below the one that holds `offset`. */
export function addLineAfter(text: string, offset: number, line: string): string {
  const end = endOfLine(text, offset);
  return splice(text, end, end, lineEndOf(text) + line);
}

/** Adds lines at the end of the file. */
export function appendLines(text: string, lines: string[]): string {
  const eol = lineEndOf(text);
  return text + (text === "" || /[\r\n]$/.test(text) ? "" : eol) + lines.join(eol) + eol;
}

/** Cuts a stretch and the blanks after it, and its line too if nothing else is on it. */
export function cut(text: string, start: number, end: number): string {
  const [lineStart, lineEnd] = [startOfLine(text, start), endOfLine(text, end)];
  const [before, after] = [text.slice(lineStart, start), text.slice(end, lineEnd).trimStart()];
  if (after !== "") return splice(text, start, lineEnd, after);
  if (before.trim() !== "") return splice(text, lineStart, lineEnd, before.trimEnd());
  const eol = lineEndOf(text).length;
  return lineStart > 0 ? splice(text, lineStart - eol, lineEnd) : text.slice(lineEnd + eol);
}

/** A path in a stretch, where each list holds only the item on the way. */
export function withFirstItems(path: JsonPath): JsonPath {
  return path.map((step) => (typeof step === "number" ? 0 : step));
}

/** The children of a container in the order of the file. */
export function childrenInOrder(parent: MapNode | ListNode): TreeNode[] {
  return parent.kind === "list"
    ? parent.items
    : [...parent.members.values()].sort((a, b) => startOf(a) - startOf(b));
}

/** Where a member or an item begins, its key included. */
export function startOf(node: TreeNode): number {
  return node.keyStart ?? node.start;
}

/** A value on one line. Double-quoted strings and `[a, b]` are the same in all three formats. */
export function inline(value: Value, member: (key: string, value: string) => string): string {
  if (Array.isArray(value)) return `[${value.map((each) => inline(each, member)).join(", ")}]`;
  if (typeof value !== "object") return quoted(value);
  const members = Object.entries(value).map(([key, each]) => member(key, inline(each, member)));
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

export function quoted(value: string | number | boolean): string {
  return JSON.stringify(value).replace(
    /[\x7F-\x9F]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}

/** A replaced string keeps its single quotes where it can. */
export function inSingleQuotes({ text, node }: Site, value: Value): string | undefined {
  const fits = typeof value === "string" && /^[ -&(-~]*$/.test(value);
  return fits && text[node.start] === "'" ? `'${value}'` : undefined;
}
