import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { ToolwardError } from "../../model/errors.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import type { Policy } from "../../model/policy.ts";
import { SEVERITIES, type Severity } from "../../model/severity.ts";
import { decodeText } from "../../platform/text/decode.ts";
import { listed } from "../../platform/text/phrases.ts";

/** Strict about keys: a misspelt one would silently drop a limit. */
export function parsePolicy(bytes: Buffer, file: string): Policy {
  const text = decodeText(bytes);
  const errors: ParseError[] = [];
  const document: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [problem] = errors[0] ? [syntaxProblem(text, errors[0])] : problemsOf(document);
  if (problem) {
    const hint = "Correct it (see docs/policy.md), or run with --no-config.";
    throw new ToolwardError("input", `Cannot use ${file}: ${problem}.`, hint);
  }
  return document as Policy;
}

function syntaxProblem(text: string, { error, offset }: ParseError): string {
  const before = text.slice(0, offset).split("\n");
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  return `${cause} at line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
}

function* problemsOf(document: unknown): Generator<string> {
  const keys = ["$schema", "schemaVersion", "ignore", "severities", "servers", "tokenBudget", "guard"];
  yield* keyProblems(document, "the file", keys);
  const {
    schemaVersion = 1,
    ignore = [],
    severities = {},
    servers = {},
    tokenBudget = 1,
    guard = {},
  } = document as JsonObject;
  if (schemaVersion !== 1) yield "its schemaVersion needs a newer Toolward";
  if (typeof tokenBudget !== "number" || tokenBudget < 1) yield "tokenBudget must be a number above 0";

  if (!Array.isArray(ignore)) yield "ignore must be a list";
  else for (const [index, entry] of ignore.entries()) yield* ignoreProblems(entry, `ignore[${index}]`);

  if (
    !isObject(severities) ||
    !Object.values(severities).every((each) => SEVERITIES.includes(each as Severity))
  ) {
    yield `severities must give each rule one of ${SEVERITIES.join(", ")}`;
  }

  yield* keyProblems(servers, "servers", ["allow", "deny"]);
  for (const [key, list] of Object.entries(servers as JsonObject)) {
    if (!Array.isArray(list) || !list.every(isText)) yield `servers.${key} must be a list of names`;
  }

  yield* keyProblems(guard, "guard", ["withholdResults"]);
  const { withholdResults = false } = guard as JsonObject;
  if (typeof withholdResults !== "boolean") yield "guard.withholdResults must be true or false";
}

function* ignoreProblems(entry: unknown, place: string): Generator<string> {
  yield* keyProblems(entry, place, ["rule", "fingerprint", "server", "subject", "reason", "expires"]);
  const { rule, fingerprint, reason, expires } = entry as JsonObject;
  if (!isText(reason)) yield `${place} needs a reason`;
  if (rule === undefined && fingerprint === undefined) yield `${place} needs a rule or a fingerprint`;
  if (!Object.values(entry as JsonObject).every(isText)) yield `every value of ${place} must be text`;
  if (expires !== undefined && !isDate(expires)) yield `${place}.expires must be a date such as 2027-03-31`;
}

/** Only the first problem is ever asked for, so the checks after this one may take `value` for an object. */
function* keyProblems(value: unknown, place: string, known: string[]): Generator<string> {
  if (!isObject(value)) yield `${place} must be an object`;
  const unknown = Object.keys(value as JsonObject).find((key) => !known.includes(key));
  if (unknown) yield `${place} has the unknown key "${unknown}"; the keys are ${listed(known)}`;
}

function isText(value: unknown): boolean {
  return typeof value === "string" && value.trim() !== "";
}

function isDate(value: unknown): boolean {
  const date = new Date(String(value));
  return !Number.isNaN(date.getTime()) && date.toISOString().slice(0, 10) === value;
}
