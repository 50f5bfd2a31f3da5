import { isObject, type JsonObject, jsonIn } from "../../model/json.ts";
import { TRACE_VERSION, type TraceEvent, type TraceHeader } from "../../model/trace.ts";

/** Quotes inside JSON strings are escaped, so this can only be the key itself. */
const PAYLOAD_KEY = ',"payload":';
const LATEST_TIME = 8.64e15;

/** The header of a newer format is returned unchecked, for the caller to refuse by its version. */
export function parseHeader(line: string): TraceHeader | undefined {
  const header = parseObject(line);
  if (typeof header?.schemaVersion !== "number") return undefined;
  return header.schemaVersion > TRACE_VERSION || hasShape(header)
    ? (header as unknown as TraceHeader)
    : undefined;
}

/** Undefined for a damaged line. */
export function parseRecord(line: string, withPayload: boolean): TraceEvent | TraceHeader | undefined {
  const payloadAt = withPayload ? -1 : line.indexOf(PAYLOAD_KEY);
  const record = parseObject(payloadAt < 0 ? line : `${line.slice(0, payloadAt)}}`);
  return record && hasShape(record) ? (record as unknown as TraceEvent | TraceHeader) : undefined;
}

function parseObject(text: string): JsonObject | undefined {
  const value = jsonIn(text);
  return isObject(value) ? value : undefined;
}

function hasShape(record: JsonObject): boolean {
  if (!isNumber(record.at) || Math.abs(record.at) > LATEST_TIME) return false;
  switch (record.type) {
    case "request":
      return isRequest(record);
    case "session":
      return [record.id, record.server, record.launch].every(isText) && isListOf(record.target, isText);
    case "tools":
      return isListOf(record.tools, (tool) => isObject(tool) && isText(tool.name) && isNumber(tool.tokens));
    case "guard":
      return isText(record.action) && isText(record.message) && isObject(record.subject);
    case "refusal":
      return [record.kind, record.target, record.message, record.command ?? ""].every(isText);
    case "protocol":
      return isText(record.version);
    default:
      return record.type === "end" && isNumber(record.exitCode) && isText(record.stderr ?? "");
  }
}

function isRequest({ ms, method, name, outcome, tokens }: JsonObject): boolean {
  const isNamed = isText(method) && isText(outcome) && (name === undefined || isText(name));
  return isNamed && isNumber(ms) && isListOf(tokens, isNumber) && (tokens as unknown[]).length === 2;
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(isItem);
}

function isNumber(value: unknown): value is number {
  return typeof value === "number";
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}
