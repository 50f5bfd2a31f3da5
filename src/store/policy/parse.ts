import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { ToolwardError } from "../../model/errors.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import type { Policy } from "../../model/policy.ts";
import { SEVERITIES, type Severity } from "../../model/severity.ts";
import { hostPatternOf } from "../../platform/hosts.ts";
import { listed } from "../../platform/text/phrases.ts";
import { GUARD_CHOICES } from "./guard.ts";

const GUARD_KEYS = [...Object.keys(GUARD_CHOICES), "paths", "hosts"];
const TEAM_KEYS = ["extends", "enforce", "overridable", "require"];
const REQUIREMENTS = ["guard", "hook", "sandbox", "lockfile", "owner", "expires"];
const IGNORE_KEYS = ["rule", "fingerprint", "server", "subject", "reason", "owner", "expires"];

/** Strict about keys: a misspelt one would silently drop a limit. */
export function parsePolicy(text: string, file: string): Policy {
  const errors: ParseError[] = [];
  const document: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [problem] = errors[0] ? [syntaxProblem(text, errors[0])] : problemsOf(document);
  if (problem) throw unusablePolicy(file, problem);
  return document as Policy;
}

export function unusablePolicy(file: string, problem: string): ToolwardError {
  const hint = "Correct it (see docs/policy.md), or run with --no-config.";
  return new ToolwardError("input", `Cannot use ${file}: ${problem}.`, hint);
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
  yield* keyProblems(document, "the file", [...keys, ...TEAM_KEYS]);
  yield* teamProblems(document as JsonObject);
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

  yield* listProblems(servers, "servers", "names");

  yield* guardProblems(guard, "guard", [...GUARD_KEYS, "servers"]);
  const { servers: byServer = {} } = guard as JsonObject;
  if (!isObject(byServer)) yield "guard.servers must be an object, with a server's name for each key";
  for (const [name, keys] of Object.entries(byServer as JsonObject))
    yield* guardProblems(keys, `guard.servers.${name}`, GUARD_KEYS);
}

function* teamProblems(document: JsonObject): Generator<string> {
  const { extends: bases = [], enforce = false, overridable = [], require = {} } = document;
  if (![bases].flat().every(isText)) yield "extends must be a list of files";
  if (typeof enforce !== "boolean")
    yield "enforce must be true or false; overridable lists the rules that stay open";
  if (!Array.isArray(overridable) || !overridable.every(isText)) yield "overridable must be a list of rules";
  yield* keyProblems(require, "require", REQUIREMENTS);
  for (const [key, value] of Object.entries(require as JsonObject))
    if (typeof value !== "boolean") yield `require.${key} must be true or false`;
}

function* guardProblems(section: unknown, place: string, known: string[]): Generator<string> {
  yield* keyProblems(section, place, known);
  const keys = section as JsonObject;
  for (const [key, choices] of Object.entries<readonly unknown[]>(GUARD_CHOICES)) {
    if (key in keys && !choices.includes(keys[key]))
      yield `${place}.${key} must be ${choices.map((each) => JSON.stringify(each)).join(" or ")}`;
  }
  const { paths = {}, hosts = {} } = keys;
  yield* listProblems(paths, `${place}.paths`, "paths");
  yield* listProblems(hosts, `${place}.hosts`, "hosts");
  const odd = (Object.values(hosts as JsonObject).flat() as string[]).find((each) => !hostPatternOf(each));
  if (odd)
    yield `${place}.hosts has "${odd}", which is no host such as example.com, *.example.com, localhost:3000 or 10.0.0.0/8`;
}

function* listProblems(lists: unknown, place: string, entries: string): Generator<string> {
  yield* keyProblems(lists, place, ["allow", "deny"]);
  for (const [key, list] of Object.entries(lists as JsonObject)) {
    if (!Array.isArray(list) || !list.every(isText)) yield `${place}.${key} must be a list of ${entries}`;
  }
}

function* ignoreProblems(entry: unknown, place: string): Generator<string> {
  yield* keyProblems(entry, place, IGNORE_KEYS);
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

export function isDate(value: unknown): boolean {
  const date = new Date(String(value));
  return !Number.isNaN(date.getTime()) && date.toISOString().slice(0, 10) === value;
}
