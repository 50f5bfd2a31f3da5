import type { Span } from "../model/finding.ts";
import type { JsonObject } from "../model/json.ts";
import type { Redacted } from "../model/redacted.ts";
import { memoize } from "../platform/memoize.ts";
import { findSecrets, isCredential } from "./detect.ts";
import { formsOf } from "./encodings.ts";
import { isSecretName } from "./names.ts";
import { createSearch, MIN_NEEDLE_LENGTH } from "./search.ts";
import { hideSpans, REDACTED } from "./spans.ts";
import { isEverydayWord, isOrdinaryValue } from "./values.ts";

export { REDACTED };

/** Hides known values, in their usual encodings, and anything that has the shape of a credential. */
export interface Redactor {
  text(text: string): string;
  /** A copy of JSON data with every string and key redacted. */
  json<T>(value: T): T;
  /** The last step of every report: a copy with all of its text redacted. */
  report<T extends object>(report: T): Redacted<T>;
  /** Whether `json` would hide anything. Cheaper, since it copies nothing. */
  findsIn(value: unknown): boolean;
}

/** These hold Toolward's own words. A config must not blank a severity by calling that word a secret. */
const OWN_KEYS = new Set(
  `id rule code category severity confidence kind status verdict answer outcome action area transport scope client
  change lookup approval confinement ecosystem capabilities signals fingerprint newFindings hash surfaceHash
  tokenizer generatedAt proof trigger setBy approves`.split(/\s+/),
);

/** A shorter value is hidden only where it stands as a word of its own. */
const MIN_LENGTH_INSIDE_WORD = 7;

export function createRedactor(knownSecrets: Iterable<string> = []): Redactor {
  const secrets = [...new Set(knownSecrets)].filter(isWorthHiding);
  const findKnown = createSearch(new Set(secrets.flatMap(formsOf)));

  function text(input: string): string {
    const known = findKnown(input);
    const shaped = findSecrets(input);
    if (known.length === 0 && shaped.length === 0) return input;
    return hideSpans(input, [...known.filter((span) => isWholeValue(input, span)), ...shaped]);
  }
  const repeatedText = memoize(text);
  const isSecretKey = memoize(isSecretName);

  function leaf(value: unknown, key: string): unknown {
    if (typeof value === "number") return findKnown(String(value)).length > 0 ? text(String(value)) : value;
    if (typeof value !== "string") return value;
    return !value.includes(" ") && isSecretKey(key) && isCredential(key, value)
      ? REDACTED
      : repeatedText(value);
  }

  return {
    text,
    json: <T>(value: T): T => copyJson(value, repeatedText, leaf) as T,
    report: <T>(report: T) =>
      copyJson(report, String, (value, key) =>
        typeof value === "string" && !OWN_KEYS.has(key) ? repeatedText(value) : value,
      ) as Redacted<T>,
    findsIn: (value) => wouldChange(value, repeatedText, leaf),
  };
}

/** The same redactor, which knows further secrets. */
export function alsoHiding(redactor: Redactor, secrets: readonly string[]): Redactor {
  if (secrets.length === 0) return redactor;
  const other = createRedactor(secrets);
  return {
    text: (text) => other.text(redactor.text(text)),
    json: (value) => other.json(redactor.json(value)),
    report: (report) => other.report(redactor.report(report)),
    findsIn: (value) => redactor.findsIn(value) || other.findsIn(value),
  };
}

/** For a report whose run knows of no secret: what has the shape of one is hidden all the same. */
export function redactReport<T extends object>(report: T): Redacted<T> {
  return createRedactor().report(report);
}

function isWorthHiding(value: string): boolean {
  return value.trim().length >= MIN_NEEDLE_LENGTH && !isEverydayWord(value) && !isOrdinaryValue(value);
}

function isWholeValue(text: string, { start, end }: Span): boolean {
  return (
    end - start >= MIN_LENGTH_INSIDE_WORD || !/[A-Za-z\d]/.test((text[start - 1] ?? "") + (text[end] ?? ""))
  );
}

/** Iterative, so that no depth of nesting can overflow the stack. */
function copyJson(
  root: unknown,
  mapKey: (key: string) => string,
  mapLeaf: (value: unknown, key: string) => unknown,
): unknown {
  const pending: [source: object, target: object, key: string][] = [];
  const copy = (value: unknown, key: string): unknown => {
    if (typeof value !== "object" || value === null) return mapLeaf(value, key);
    const target = Array.isArray(value) ? [] : {};
    pending.push([value, target, key]);
    return target;
  };
  const result = copy(root, "");
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [source, target, name] = next;
    if (Array.isArray(source)) {
      for (const item of source) (target as unknown[]).push(copy(item, name));
      continue;
    }
    Object.keys(source).forEach((key, index) => {
      const hidden = mapKey(key);
      const value = copy((source as JsonObject)[key], key);
      setOwn(target, Object.hasOwn(target, hidden) ? `${hidden} ${index}` : hidden, value);
    });
  }
  return result;
}

/** Whether `copyJson` with the same arguments would give anything but an equal copy. */
function wouldChange(
  root: unknown,
  mapKey: (key: string) => string,
  mapLeaf: (value: unknown, key: string) => unknown,
): boolean {
  const pending: [source: object, key: string][] = [];
  const changes = (value: unknown, key: string): boolean => {
    if (typeof value !== "object" || value === null) return mapLeaf(value, key) !== value;
    pending.push([value, key]);
    return false;
  };
  const holdsChange = (source: object, name: string): boolean =>
    Array.isArray(source)
      ? source.some((item) => changes(item, name))
      : Object.keys(source).some((key) => mapKey(key) !== key || changes((source as JsonObject)[key], key));
  pending.push([[root], ""]);
  for (let next = pending.pop(); next; next = pending.pop()) if (holdsChange(...next)) return true;
  return false;
}

function setOwn(target: object, key: string, value: unknown): void {
  if (key !== "__proto__") (target as Record<string, unknown>)[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}
