import { basename } from "node:path";
import type { ConfigFile } from "../../model/declared.ts";
import { findSecrets, type SecretMatch } from "../../secrets/detect.ts";
import { isEverydayWord } from "../../secrets/values.ts";
import type { Entry } from "./client.ts";
import type { TreeNode } from "./formats/tree.ts";
import type { SourceText } from "./formats/value.ts";

const ONLY_FOR_SERVERS = /mcp|^claude_desktop_config/i;
const COMMENT_LINE = /^[ \t]*(?:\/\/|#).*/gm;

/**
 * Secrets outside the values of the entries, as in a server that was commented out. A client's general
 * settings also hold its own login, so of those only the comments are read.
 */
export function findStraySecrets(
  source: SourceText,
  text: string,
  entries: readonly Entry[],
): NonNullable<ConfigFile["straySecrets"]> {
  const isWhole = ONLY_FOR_SERVERS.test(basename(source.file));
  if (!isWhole && entries.length === 0) return [];
  const found = isWhole ? findSecrets(text) : secretsInComments(text);
  if (found.length === 0) return [];
  const isValue = new Uint8Array(text.length);
  for (const { value } of entries) markValues(value.node, isValue);
  return found
    .filter(({ start, end }) => !isValue[start] && !isEverydayWord(text.slice(start, end)))
    .map(({ kind, start, end }) => ({ kind, location: source.locate(start, end) }));
}

export function secretsInComments(text: string): SecretMatch[] {
  return [...text.matchAll(COMMENT_LINE)].flatMap(({ 0: line, index }) =>
    findSecrets(line).map(({ kind, start, end }) => ({ kind, start: index + start, end: index + end })),
  );
}

function markValues(node: TreeNode, marks: Uint8Array): void {
  if (node.kind === "scalar") marks.fill(1, node.start, node.end);
  else for (const child of node.kind === "map" ? node.members.values() : node.items) markValues(child, marks);
}
