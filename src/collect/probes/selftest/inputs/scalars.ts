import { asText, type JsonObject, listOf } from "../../../../model/json.ts";
import { bounded } from "../../../../platform/bounded.ts";

export const INVALID_HOST = "toolward.invalid";
export const PLAIN_TEXT = "toolward";

const UUID = "00000000-0000-4000-8000-000000000001";
const FORMATS = new Map([
  ["date", "2024-01-02"],
  ["date-time", "2024-01-02T03:04:05Z"],
  ["time", "03:04:05Z"],
  ["duration", "PT1S"],
  ["email", `selftest@${INVALID_HOST}`],
  ["hostname", INVALID_HOST],
  ["ipv4", "127.0.0.1"],
  ["ipv6", "::1"],
  ["uuid", UUID],
]);
/** By the last word of a parameter's name. */
const BY_NAME = new Map([
  ...FORMATS,
  ["host", INVALID_HOST],
  ["domain", INVALID_HOST],
  ["ip", "127.0.0.1"],
  ["timezone", "UTC"],
  ["time", "03:04"],
]);
/** Tried in turn against a `pattern`. */
const SHAPES = [
  ...["1", "a", "A", "ab", "AB", "abc", "ABC", "123", "1234", "12345", "a1", "a-1", "A-1", "ABC-123", "a_b"],
  ...[
    "a/b",
    "/a/b",
    "a.txt",
    "1.0.0",
    "#a1b2c3",
    "en-US",
    "a".repeat(24),
    "a".repeat(40),
    ...FORMATS.values(),
  ],
];
const MAX_TEXT_LENGTH = 10_000;
const PATTERN_MS = 200;

/** The schema's own suggestions. One that is an address or a path would aim the tool at something real. */
export function suggestionsOf({ default: given, examples }: JsonObject): unknown[] {
  return [given, ...listOf(examples)].filter(
    (value) => value !== undefined && value !== null && value !== "" && !/:\/\/|^[~/]|@/.test(asText(value)),
  );
}

export function textFor(schema: JsonObject, lastWord: string, plain: string = PLAIN_TEXT): string {
  const known = FORMATS.get(asText(schema.format)) ?? BY_NAME.get(lastWord);
  const suggested =
    plain === PLAIN_TEXT ? suggestionsOf(schema).find((each) => typeof each === "string") : undefined;
  const text = fitted(known ?? suggested ?? plain, schema);
  const { pattern } = schema;
  if (typeof pattern !== "string") return text;
  try {
    const shapes = [text, ...SHAPES.map((shape) => fitted(shape, schema))];
    const expression = new RegExp(pattern, "u");
    return bounded(PATTERN_MS, () => shapes.find((shape) => expression.test(shape))) ?? text;
  } catch {
    return text;
  }
}

function fitted(text: string, { minLength, maxLength }: JsonObject): string {
  const padded = text.padEnd(Math.min(numberOr(minLength, 0), MAX_TEXT_LENGTH), text.at(-1));
  return padded.slice(0, numberOr(maxLength, padded.length));
}

/** The number nearest to `wanted` that the schema allows. */
export function numberFor(schema: JsonObject, wanted: number): number {
  const isWhole = [schema.type].flat().includes("integer");
  const above = numberOr(schema.exclusiveMinimum, -Infinity);
  const below = numberOr(schema.exclusiveMaximum, Infinity);
  const min = Math.max(numberOr(schema.minimum, -Infinity), above);
  const max = Math.min(numberOr(schema.maximum, Infinity), below);
  const step = isWhole ? 1 : Math.min(1, (max - min) / 2);
  const value = Math.min(Math.max(wanted, min, above + step), max, below - step);
  const unit = numberOr(schema.multipleOf, isWhole ? 1 : 0);
  return unit > 0 ? Math.ceil(value / unit) * unit : value;
}

export function numberOr(value: unknown, otherwise: number): number {
  return typeof value === "number" ? value : otherwise;
}
