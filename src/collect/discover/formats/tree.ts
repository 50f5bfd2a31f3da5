import type { JsonPath } from "../../../model/json.ts";
import { MAX_NESTING } from "../../../model/limits.ts";
import { MIB } from "../../../model/units.ts";
import { formatNumber } from "../../../platform/text/phrases.ts";

export type Format = "json" | "toml" | "yaml" | "xml" | "shell";

/** Offsets into the text. `keyStart` is set on the value of a map's member. */
interface Extent {
  start: number;
  end: number;
  keyStart?: number;
}

export type MapNode = Extent & { kind: "map"; members: Map<string, TreeNode> };
export type ListNode = Extent & { kind: "list"; items: TreeNode[] };
/** A number keeps its written form in `text`, so that `1.10` and long ids reach a server unchanged. */
type ScalarNode = Extent & { kind: "scalar"; value: string | number | boolean | null; text: string };
export type TreeNode = MapNode | ListNode | ScalarNode;

/** A parsed file of any format. Of a repeated key the last counts, as it does for the clients. */
export interface Tree {
  /** Absent when the file holds nothing but blanks and comments. */
  root?: TreeNode;
  duplicates: { path: JsonPath; offset: number }[];
}

/** The message is a cause in plain words. It never quotes the file, which may hold secrets. */
export class SyntaxProblem extends Error {
  readonly offset: number;

  constructor(cause: string, offset: number) {
    super(cause);
    this.offset = offset;
  }
}

export function tooDeep(offset: number): SyntaxProblem {
  return new SyntaxProblem(`it nests deeper than the limit of ${MAX_NESTING} levels`, offset);
}

/** Refusing is better than running out of memory, which would cost the whole run. */
export function tooMany(limit: number, offset: number): SyntaxProblem {
  return new SyntaxProblem(`it holds more than the limit of ${formatNumber(limit)} values`, offset);
}

export function mapNode(start: number, end: number = start): MapNode {
  return { kind: "map", members: new Map(), start, end };
}

export function listNode(start: number, end: number = start): ListNode {
  return { kind: "list", items: [], start, end };
}

export function scalarNode(
  value: ScalarNode["value"],
  start: number,
  end: number,
  text?: string,
): ScalarNode {
  return { kind: "scalar", value, text: text ?? String(value), start, end };
}

export function childOf(node: TreeNode | undefined, step: string | number): TreeNode | undefined {
  if (node?.kind === "map") return node.members.get(String(step));
  return node?.kind === "list" && typeof step === "number" ? node.items[step] : undefined;
}

/** Counts the text that aliases or references add to one file, where a few bytes can stand for gigabytes. */
export class ExpansionLimit {
  readonly #cause: string;
  #left: number;

  constructor(what: "aliases" | "references", mebibytes: number) {
    this.#cause = `its ${what} expand to more than the limit of ${mebibytes} MiB`;
    this.#left = mebibytes * MIB;
  }

  add(characters: number, offset = 0): void {
    this.#left -= characters;
    if (this.#left < 0) throw new SyntaxProblem(this.#cause, offset);
  }
}
