import { isUtf8 } from "node:buffer";
import { isObject, type JsonObject } from "../../model/json.ts";
import { MAX_NESTING } from "../../model/limits.ts";
import { isId } from "../proxy/messages.ts";
import { type ParsedLine, restoreIds } from "./exact-json.ts";

/** A line's messages, or why the other side might read it differently from the guard. */
export type Parsed = ParsedLine | { problem: string };

/** The keys that the guard decides by. Some JSON libraries match keys whatever their case. */
const DECISIVE_KEYS = new Set(
  "jsonrpc id method params result error name arguments cursor nextCursor instructions tools prompts resources resourceTemplates skills".split(
    " ",
  ),
);
const LOOK_ALIKE = new RegExp(`^(?:${[...DECISIVE_KEYS].join("|")})$`, "iu");
const [SPACE, COLON, BACKSLASH] = [0x20, 0x3a, 0x5c];

export function parseStrictly(line: Buffer): Parsed {
  const text = line.toString().trimEnd();
  if (text.includes("\ufffd") && !isUtf8(line)) return { problem: "it is not UTF-8" };
  // Python reads a carriage return as the end of a line, and would find other messages in this one.
  if (text.includes("\r")) return { problem: "it holds a carriage return" };
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return { problem: "it is not JSON" };
  }
  const keys = keysIn(parsed, 0);
  if (keys === Number.POSITIVE_INFINITY) return { problem: "it nests too deeply" };
  if (keys !== keysWritten(text)) return { problem: "it repeats a key" };
  const messages: unknown[] = Array.isArray(parsed) ? parsed : [parsed];
  if (messages.length === 0 || !messages.every(isMessage)) return { problem: "it is no JSON-RPC message" };
  if (messages.some(spellsKeyOtherwise)) {
    return { problem: "it spells a protocol key in another case" };
  }
  const parsedLine = { text, messages, isBatch: Array.isArray(parsed) };
  restoreIds(parsedLine);
  return parsedLine;
}

function isMessage(value: unknown): value is JsonObject {
  if (!isObject(value)) return false;
  const { id, method, params, result, error } = value;
  if (method === undefined) return (result === undefined) !== (error == null);
  const hasPlainParams = params == null || isObject(params);
  const isOnlyRequest = result === undefined && error === undefined;
  return typeof method === "string" && isOnlyRequest && hasPlainParams && (id === undefined || isId(id));
}

function spellsKeyOtherwise(message: JsonObject): boolean {
  return hasLookAlikeKey(message) || hasLookAlikeKey(message.params) || hasLookAlikeKey(message.result);
}

function hasLookAlikeKey(value: unknown): boolean {
  if (!isObject(value)) return false;
  for (const key in value) if (!DECISIVE_KEYS.has(key) && LOOK_ALIKE.test(key)) return true;
  return false;
}

/** Infinite past the nesting limit, which is for a schema and leaves room for the message around it. */
function keysIn(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_NESTING + 5) return Number.POSITIVE_INFINITY;
  const members = Array.isArray(value) ? value : Object.values(value);
  let keys = members === value ? 0 : members.length;
  for (const member of members) keys += keysIn(member, depth + 1);
  return keys;
}

/** In valid JSON, a key is a string that a colon follows. */
function keysWritten(text: string): number {
  let keys = 0;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at)) {
    at = closingQuote(text, at) + 1;
    while (text.charCodeAt(at) <= SPACE) at++;
    if (text.charCodeAt(at) === COLON) keys++;
  }
  return keys;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); ; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
}
