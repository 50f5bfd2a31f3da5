import type { ConfigPlace } from "../../../model/declared.ts";
import type { JsonPath } from "../../../model/json.ts";
import type { SourceLocation } from "../../../model/location.ts";
import { childOf, type TreeNode } from "./tree.ts";

/** Turns offsets into lines and columns. */
export class SourceText {
  readonly file: string;
  readonly #text: string;
  #lineStarts: number[] | undefined;

  constructor(file: string, text: string) {
    this.file = file;
    this.#text = text;
  }

  locate(start: number, end?: number): SourceLocation {
    const location = { file: this.file, ...this.#positionOf(start) };
    if (end === undefined) return location;
    const { line, column } = this.#positionOf(end);
    return { ...location, endLine: line, endColumn: column };
  }

  #positionOf(offset: number): { line: number; column: number } {
    this.#lineStarts ??= lineStartsOf(this.#text);
    let [low, high] = [0, this.#lineStarts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.#lineStarts[low] ?? 0) + 1 };
  }
}

function lineStartsOf(text: string): number[] {
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  const starts = [0];
  for (let at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1)) starts.push(at + 1);
  return starts;
}

/** A value in a config, of any format, that knows where it stands. */
export class ConfigValue {
  readonly node: TreeNode;
  readonly path: JsonPath;
  readonly source: SourceText;

  constructor(node: TreeNode, path: JsonPath, source: SourceText) {
    this.node = node;
    this.path = path;
    this.source = source;
  }

  /** The value at `route`. A null counts as absent. */
  get(...route: JsonPath): ConfigValue | undefined {
    const node = route.reduce<TreeNode | undefined>(childOf, this.node);
    if (!node || isNull(node)) return undefined;
    return new ConfigValue(node, [...this.path, ...route], this.source);
  }

  /** The first of these members that is present. */
  first(...keys: string[]): ConfigValue | undefined {
    for (const key of keys) {
      const found = this.get(key);
      if (found) return found;
    }
    return undefined;
  }

  /** The members of a map or the items of a list, nulls included. */
  children(): ConfigValue[] {
    if (this.node.kind === "scalar") return [];
    const entries = this.node.kind === "map" ? this.node.members : this.node.items.entries();
    return [...entries].map(([step, node]) => new ConfigValue(node, [...this.path, step], this.source));
  }

  /** The texts of a list, or of a lone scalar. */
  texts(): string[] {
    return (this.isList ? this.children() : [this]).flatMap(({ text }) => text ?? []);
  }

  get key(): string {
    return String(this.path.at(-1) ?? "");
  }

  get isMap(): boolean {
    return this.node.kind === "map";
  }

  get isList(): boolean {
    return this.node.kind === "list";
  }

  get isString(): boolean {
    return this.node.kind === "scalar" && typeof this.node.value === "string";
  }

  /** A string, number or boolean as text. */
  get text(): string | undefined {
    return this.node.kind === "scalar" && !isNull(this.node) ? this.node.text : undefined;
  }

  /** A boolean, also when it is written as a word. */
  get flag(): boolean | undefined {
    if (/^(?:true|yes|on|1)$/i.test(this.text ?? "")) return true;
    return /^(?:false|no|off|0)$/i.test(this.text ?? "") ? false : undefined;
  }

  /** A scalar's place is its own extent; a map or list is pointed at by its key. */
  get place(): ConfigPlace {
    const { kind, start, end, keyStart = start } = this.node;
    const location = kind === "scalar" ? this.source.locate(start, end) : this.source.locate(keyStart);
    return { path: this.path, location };
  }
}

function isNull(node: TreeNode): boolean {
  return node.kind === "scalar" && node.value === null;
}
