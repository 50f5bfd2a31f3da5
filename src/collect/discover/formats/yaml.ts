import { isAlias, isMap, isScalar, isSeq, type ParsedNode, parseDocument, type YAMLMap } from "yaml";
import type { JsonPath } from "../../../model/json.ts";
import { MAX_NESTING } from "../../../model/limits.ts";
import {
  ExpansionLimit,
  listNode,
  mapNode,
  SyntaxProblem,
  scalarNode,
  type Tree,
  type TreeNode,
  tooDeep,
} from "./tree.ts";

const CAUSES: Record<string, string> = {
  BAD_DQ_ESCAPE: "a backslash in double quotes is not doubled",
  BAD_INDENT: "the indentation is wrong",
  BAD_SCALAR_START: "a value that starts with a special character needs quotes",
  BLOCK_AS_IMPLICIT_KEY: "the indentation is wrong, or a value with a colon needs quotes",
  MISSING_CHAR: "a quote, bracket or colon is missing",
  MULTILINE_IMPLICIT_KEY: "a key has no colon, or the indentation is wrong",
  MULTIPLE_DOCS: "it holds more than one YAML document",
  RESOURCE_EXHAUSTION: `it nests deeper than the limit of ${MAX_NESTING} levels`,
  TAB_AS_INDENT: "a tab is used for indentation",
};
/** Aliases of aliases multiply; a real config stays far below this. */
const MAX_ALIASED_VALUES = 100_000;
const MAX_ALIASED_MIB = 4;

interface Reading {
  duplicates: Tree["duplicates"];
  anchors: Map<string, ParsedNode>;
  aliasedValues: number;
  aliasedText: ExpansionLimit;
}

export function parseYaml(text: string): Tree {
  const { contents, errors } = parseDocument(text, { uniqueKeys: false, prettyErrors: false });
  const [error] = errors;
  if (error) throw new SyntaxProblem(CAUSES[error.code] ?? "it is not valid YAML", error.pos[0]);
  const reading: Reading = {
    duplicates: [],
    anchors: new Map(),
    aliasedValues: 0,
    aliasedText: new ExpansionLimit("aliases", MAX_ALIASED_MIB),
  };
  const isEmpty = !contents || (isScalar(contents) && contents.value === null);
  return {
    root: isEmpty ? undefined : convert(contents, [], reading, false),
    duplicates: reading.duplicates,
  };
}

function convert(node: ParsedNode, path: JsonPath, reading: Reading, isAliased: boolean): TreeNode {
  const [start, end] = node.range;
  if (path.length > MAX_NESTING) throw tooDeep(start);
  if (isAliased && ++reading.aliasedValues > MAX_ALIASED_VALUES) {
    throw new SyntaxProblem("its aliases expand to too many values", start);
  }
  if (isAlias(node)) {
    const target = reading.anchors.get(node.source);
    if (!target) throw new SyntaxProblem("an alias names no anchor", start);
    return { ...convert(target, path, reading, true), start, end };
  }
  if (node.anchor && !isAliased) reading.anchors.set(node.anchor, node);
  if (isMap(node)) return convertMap(node, path, reading, isAliased);
  if (isSeq(node)) {
    const items = node.items.map((item, index) => convert(item, [...path, index], reading, isAliased));
    return { ...listNode(start, end), items };
  }
  const { value, source } = node;
  if (isAliased) reading.aliasedText.add(source.length, start);
  const isPlain = typeof value === "number" || typeof value === "boolean" || value === null;
  return scalarNode(isPlain ? value : source, start, end, typeof value === "number" ? source : undefined);
}

function convertMap(node: YAMLMap.Parsed, path: JsonPath, reading: Reading, isAliased: boolean): TreeNode {
  const map = mapNode(node.range[0], node.range[1]);
  const merged: TreeNode[] = [];
  for (const { key, value } of node.items) {
    const [keyStart, keyEnd] = key.range;
    const name = nameOf(key, reading, isAliased);
    if (name === undefined) continue;
    const child = value
      ? convert(value, [...path, name], reading, isAliased)
      : scalarNode(null, keyEnd, keyEnd);
    if (name === "<<") {
      merged.push(...(child.kind === "list" ? child.items : [child]));
      continue;
    }
    if (map.members.has(name) && !isAliased)
      reading.duplicates.push({ path: [...path, name], offset: keyStart });
    map.members.set(name, { ...child, keyStart });
  }
  for (const [name, child] of merged.flatMap((each) => (each.kind === "map" ? [...each.members] : []))) {
    if (!map.members.has(name)) map.members.set(name, child);
  }
  return map;
}

/** A key that is a list or a map, as a template's `{{ name }}` is, names no setting. */
function nameOf(key: ParsedNode, reading: Reading, isAliased: boolean): string | undefined {
  const written = isAlias(key) ? reading.anchors.get(key.source) : key;
  if (!isScalar(written)) return undefined;
  if (key.anchor && !isAliased) reading.anchors.set(key.anchor, key);
  if (isAliased || written !== key) reading.aliasedText.add(written.source.length, key.range[0]);
  return written.source;
}
