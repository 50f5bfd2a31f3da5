import { printParseErrorCode, visit } from "jsonc-parser";
import { MAX_NESTING } from "../../../model/limits.ts";
import {
  type ListNode,
  listNode,
  type MapNode,
  mapNode,
  SyntaxProblem,
  scalarNode,
  type Tree,
  type TreeNode,
  tooDeep,
  tooMany,
} from "./tree.ts";

const CAUSES: Record<string, string> = {
  InvalidSymbol: "text stands outside double quotes",
  InvalidNumberFormat: "a number is malformed",
  UnexpectedEndOfNumber: "a number is malformed",
  PropertyNameExpected: "a key in double quotes is expected",
  ValueExpected: "a value is expected",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "text follows the end of the document",
  UnexpectedEndOfComment: "a comment is never closed",
  UnexpectedEndOfString: "a string is never closed",
  InvalidUnicode: "a backslash in a string is not doubled",
  InvalidEscapeCharacter: "a backslash in a string is not doubled",
  InvalidCharacter: "a string holds a control character",
};

const LONG_CONTAINER = 1_000;
const CONCERNS_SERVERS = /mcp|servers|extensions|permission|tools|inputs|plugins/i;
const MAX_VALUES = 2_000_000;

interface Frame {
  node: MapNode | ListNode;
  key: string;
  keyStart: number;
}

/** JSON with comments and trailing commas. */
export function parseJson(text: string): Tree {
  const tree: Tree = { duplicates: [] };
  const open: Frame[] = [];
  let skippedDepth = 0;
  let kept = 0;

  function attach(node: TreeNode): void {
    if (++kept > MAX_VALUES) throw tooMany(MAX_VALUES, node.start);
    const parent = open.at(-1);
    if (!parent) tree.root = node;
    else if (parent.node.kind === "list") parent.node.items.push(node);
    else {
      node.keyStart = parent.keyStart;
      if (parent.node.members.has(parent.key))
        tree.duplicates.push({ path: pathOf(open), offset: node.keyStart });
      parent.node.members.set(parent.key, node);
    }
  }

  function begin(create: (start: number) => MapNode | ListNode, offset: number): void {
    if (open.length + skippedDepth >= MAX_NESTING) throw tooDeep(offset);
    if (skippedDepth > 0 || isBulk(open)) {
      skippedDepth++;
      return;
    }
    const node = create(offset);
    attach(node);
    open.push({ node, key: "", keyStart: offset });
  }

  function end(offset: number): void {
    const frame = skippedDepth > 0 ? undefined : open.pop();
    if (frame) frame.node.end = offset + 1;
    else skippedDepth--;
  }

  visit(
    // The scanner collects blanks one by one, which takes seconds on a padded file.
    text.trimEnd(),
    {
      onObjectBegin: (offset) => begin(mapNode, offset),
      onArrayBegin: (offset) => begin(listNode, offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, keyStart) {
        if (skippedDepth === 0) Object.assign(open.at(-1) ?? {}, { key, keyStart });
      },
      onLiteralValue(value, offset, length) {
        if (skippedDepth > 0 || isBulk(open)) return;
        const written = typeof value === "number" ? text.slice(offset, offset + length) : undefined;
        attach(scalarNode(value, offset, offset + length, written));
      },
      onError(code, offset) {
        throw new SyntaxProblem(CAUSES[printParseErrorCode(code)] ?? "it is not valid JSON", offset);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return tree;
}

function pathOf(open: Frame[]): (string | number)[] {
  return open.map(({ node, key }) => (node.kind === "map" ? key : node.items.length - 1));
}

/**
 * Most of a large `~/.claude.json` is prompt history and caches. Those are checked for syntax but
 * not kept: a project's history, and the tail of any long list or map that has nothing to do with servers.
 */
function isBulk(open: Frame[]): boolean {
  const isInProjects = open[0]?.key === "projects";
  if (isInProjects && open.length === 3 && open[2]?.key === "history") return true;
  const parent = open.at(-1)?.node;
  const size = parent?.kind === "list" ? parent.items.length : (parent?.members.size ?? 0);
  if (size < LONG_CONTAINER || open.length <= (isInProjects ? 2 : 1)) return false;
  return !open.slice(0, -1).some(({ key }) => CONCERNS_SERVERS.test(key));
}
