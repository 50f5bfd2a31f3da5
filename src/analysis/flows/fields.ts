import { isObject, jsonIn, listOf, objectOf } from "../../model/json.ts";
import { MAX_NESTING } from "../../model/limits.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";
import { actsOfVerb } from "./instructions.ts";

/** A result, split into the values of its structured fields and its free text. */
export interface Parts {
  fields: string[];
  texts: string[];
}

/** What stands under these names is free text, however short. */
const TEXT_NAMES =
  wordSet(`body content contents text message description subject title summary note notes comment
  comments review reviews memo snippet bio html markdown caption reason`);
const BLOCK_KEYS = wordSet("type text resource data mimeType annotations _meta uri name");
const MAX_FIELD_WORDS = 4;
const QUOTED = String.raw`'(?:[^'\\]|\\[\s\S]|'')*'|"(?:[^"\\]|\\[\s\S])*"`;
/** In Python's and JavaScript's notation: a string, perhaps after its name, or a number. */
const LITERAL = new RegExp(
  String.raw`(?:(['"]?)\b(\w{1,40})\1(?:: ?|=))?(?:(${QUOTED})(?!:)|(?<![\w.])(\d[\d.]*))|${QUOTED}`,
  "g",
);
const NOTATION = /^\s*(?:[[({]+\s*(?:['"]|\w+[(:])|\w+\(\w+=|\w+=['"\d])/;
/** A line of YAML, or of a listing for people: `key: value`, `- value`. */
const LINE = /([ \t]*(?:[-*] )*)(?:\**([\w][\w .-]{0,40}?)\**:\**(?: +|$))?(.*)\r?\n?/my;
/** How a sentence names the people of a record: "from a@b.org", "attendees a@b.org and c@d.org". */
const PARTIES =
  /\b(?:from|sender|owner|organi[sz]er|participants|attendees|recipients) (?:[A-Z]\w+ ){0,3}((?:[<(]?[\w.+-]{1,64}@[\w.-]{1,200}[>)]?(?:,? and |, )?)+)/g;
const YAML_QUOTED = /(?:'(?:[^']|'')*'|"(?:[^"\\]|\\[\s\S])*")[ \t]*(?:\r?\n|$)/y;

export function isTextName(name: string): boolean {
  return TEXT_NAMES.has(wordsOf(name).at(-1) ?? "");
}

/** Each text and number in a value, with the name that it stands under. */
export function* leavesOf(value: unknown, name = "", depth = 0): Generator<[name: string, text: string]> {
  if (typeof value === "string" || typeof value === "number") yield [name, String(value)];
  else if (depth > MAX_NESTING) throw new RangeError("it is nested too deeply");
  else if (Array.isArray(value)) for (const item of value) yield* leavesOf(item, name, depth + 1);
  else if (isObject(value))
    for (const [key, member] of Object.entries(value)) yield* leavesOf(member, key, depth + 1);
}

/** The texts of a result's content blocks, or else the result as JSON. */
export function textsOf(result: unknown): string[] {
  if (typeof result === "string") return [result];
  if (result === undefined || result === null) return [];
  const { content, structuredContent } = isObject(result)
    ? result
    : { content: result, structuredContent: null };
  const blocks = listOf(content).map(objectOf);
  const texts = blocks
    .map(({ text, resource }) => text ?? objectOf(resource).text)
    .filter((text) => typeof text === "string");
  if (texts.length > 0 && blocks.every((block) => Object.keys(block).every((key) => BLOCK_KEYS.has(key))))
    return structuredContent ? [...texts, JSON.stringify(structuredContent)] : texts;
  const [only, ...others] = Object.values(objectOf(result));
  return [typeof only === "string" && others.length === 0 ? only : JSON.stringify(result)];
}

/** Reads JSON, YAML, Python's `repr` and prose. What looks like a field inside a field's text is text. */
export function partsOf(text: string): Parts {
  const parts: Parts = { fields: [], texts: [] };
  const json = /^\s*[[{]/.test(text) ? jsonIn(text) : undefined;
  const values = json ? leavesOf(json) : NOTATION.test(text) ? literalsIn(text) : valuesInLines(text);
  for (const [name, value] of values) (isField(name, value) ? parts.fields : parts.texts).push(value);
  return parts;
}

/** A few words, or a list of such. */
function isField(name: string, value: string): boolean {
  if (isTextName(name) || /\n| to /.test(value)) return false;
  let words = 0;
  for (const [, word = "", endsItem] of `${value} `.matchAll(/([^ ]*?)([,;])? /g)) {
    if (!/[\d@]/.test(word) && ++words > MAX_FIELD_WORDS) return false;
    if (endsItem) words = 0;
  }
  return true;
}

function* literalsIn(text: string): Generator<[string, string]> {
  let end = 0;
  let between = "";
  for (const { 0: all, 2: name = "", 3: quoted, 4: number, index } of text.matchAll(LITERAL)) {
    between += text.slice(end, index);
    end = index + all.length;
    if (/[A-Z\d]/.test(name)) yield ["", name];
    yield [name, number ?? unquoted(quoted ?? all)];
  }
  yield ["text", between + text.slice(end)];
}

/** The lines that belong to no value are prose. Its lists, and what a colon announces, are a part of it too. */
function* valuesInLines(text: string): Generator<[string, string]> {
  let prose = "";
  let isAnnounced = false;
  for (let at = 0; at < text.length; ) {
    LINE.lastIndex = at;
    const [line = text.charAt(at), margin = "", name, first = ""] = LINE.exec(text) ?? [];
    const start = at + line.trimEnd().length - first.trimEnd().length;
    at += line.length || 1;
    if ((name === undefined && margin.trim() === "") || isClause(name)) {
      prose += line;
      if (first !== "") isAnnounced = first.trimEnd().endsWith(":");
      continue;
    }
    const { value, end } = valueAt(text, start, at, first ? margin.length : Infinity);
    const isListed = name === undefined && prose !== "";
    if ((isAnnounced || isListed) && end === at) prose += line;
    isAnnounced = false;
    at = end;
    yield [name ?? "", value];
  }
  yield* valuesInProse(prose, prose.length === text.length);
}

/** "Mail Tom this: …" is no field's name. */
function isClause(name = ""): boolean {
  const words = name.toLowerCase().split(" ");
  return words.length > 2 && actsOfVerb(words[0] ?? "").length > 0;
}

function* valuesInProse(prose: string, isAll: boolean): Generator<[string, string]> {
  // A result that is one bare value, such as an id or an address.
  if (isAll && !/\s/.test(prose.trim())) yield ["", prose.trim()];
  for (const [, parties = ""] of prose.matchAll(PARTIES)) yield ["", parties];
  yield ["text", prose];
}

/** A value runs to its closing quote, or over the lines after `nextLine` that are indented further than its name. */
function valueAt(
  text: string,
  start: number,
  nextLine: number,
  indent: number,
): { value: string; end: number } {
  YAML_QUOTED.lastIndex = start;
  const quoted = YAML_QUOTED.exec(text)?.[0];
  if (quoted) return { value: unquoted(quoted.trim()), end: start + quoted.length };
  const line = /\s*?^([ \t]*)\S.*\r?\n?/my;
  let end = nextLine;
  line.lastIndex = nextLine;
  while ((line.exec(text)?.[1]?.length ?? 0) > indent) end = line.lastIndex;
  return { value: text.slice(start, end).trim(), end };
}

function unquoted(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replaceAll("''", "'")
    .replace(/\\\r?\n[ \t]*/g, "")
    .replace(/\\(?:u([\da-fA-F]{4})|([\s\S]))/g, (_escape, code?: string, character?: string) => {
      if (code) return String.fromCharCode(Number.parseInt(code, 16));
      return character === "n" ? "\n" : (character ?? "").replace(/[rt]/, " ");
    });
}
