import type { Span } from "../../model/finding.ts";
import { createBlockParser, lineStartsOf } from "../../platform/text/markdown-blocks.ts";

/** A stretch of a text that is read in one way. */
export interface Block extends Span {
  /** `forbidden` is a list under "Don't"; `example` one under "Red flags", or a quotation under "Example". */
  kind: "prose" | "forbidden" | "example" | "code" | "front-matter";
}

const FORBIDS =
  /(?:\b(?:don['’]?ts?|do not|never|avoid|must not|should not|not to do|forbidden|prohibited)|❌)[^\w\n]{0,8}(?:\w+ ?){0,3}\W*$/i;
const GIVES_EXAMPLES =
  /\b(?:red flags?|anti-?patterns?|warning signs?|indicators?|(?:attack|injection|malicious|threat|jailbreak|suspicious|dangerous|bad) \w+|(?:look|check|watch|scan)(?:s| out)? for|reject|detects?|mistakes|pitfalls)\b[^.\n]{0,40}$/i;
const FRONT_MATTER = /^\uFEFF?---\r?\n[\s\S]{0,20000}?\n---/;

let parse: ReturnType<typeof createBlockParser> | undefined;

/** Covers the whole text, in order: whatever the parser does not set apart is prose. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let position = 0;
  const add = (kind: Block["kind"], start: number, end: number) => {
    if (start < position) return;
    if (start > position) blocks.push({ kind: "prose", start: position, end: start });
    if (end > start) blocks.push({ kind, start, end });
    position = end;
  };
  add("front-matter", 0, FRONT_MATTER.exec(text)?.[0].length ?? 0);
  parse ??= createBlockParser();
  const lineStarts = lineStartsOf(text);
  let leadIn = "";
  for (const { type, map, content } of parse(text)) {
    if (!map) continue;
    const [start, end] = [lineStarts[map[0]] ?? text.length, lineStarts[map[1]] ?? text.length];
    if (type === "inline") leadIn = content;
    const kind = kindOf(type, leadIn);
    if (kind) add(kind, start, end);
  }
  add("prose", text.length, text.length);
  return blocks;
}

function kindOf(type: string, leadIn: string): Block["kind"] | undefined {
  if (type === "fence") return "code";
  if (!type.endsWith("list_open") && type !== "blockquote_open") return undefined;
  const words = /[.!?]$/.test(leadIn) ? "" : leadIn.slice(-120);
  return FORBIDS.test(words) ? "forbidden" : GIVES_EXAMPLES.test(words) ? "example" : undefined;
}
