import { isSecretName } from "../../secrets/names.ts";
import type { Redactor } from "../../secrets/redactor.ts";

const MAX_CHARACTERS = 2_500;
/** The longest JSON text of a plain value: every character may need an escape. */
export const MAX_PLAIN_JSON: number = 6 * MAX_CHARACTERS;
const MAX_KEYS = 5_000;
const MAX_NAME = 100;
const MAX_DEPTH = 20;

const plainKeys = new WeakMap<Redactor, Set<string>>();

/**
 * Whether a value is small and the redactor would leave it as it is. Nearly every message is, and finding
 * that out without making a copy is much quicker. False says nothing: the caller looks properly.
 */
export function isPlain(value: unknown, redactor: Redactor): boolean {
  let keys = plainKeys.get(redactor);
  if (!keys) {
    keys = new Set();
    plainKeys.set(redactor, keys);
  }
  return roomAfter(value, MAX_CHARACTERS, MAX_DEPTH, redactor, keys) >= 0;
}

/** Negative when the value does not fit, or may hold a secret. */
function roomAfter(
  value: unknown,
  room: number,
  depth: number,
  redactor: Redactor,
  keys: Set<string>,
): number {
  if (typeof value === "string") {
    const fits = value.length < room && !mayNameSecret(value);
    return fits && redactor.text(value) === value ? room - value.length - 1 : -1;
  }
  if (typeof value !== "object" || value === null) return redactor.json(value) === value ? room - 5 : -1;
  let left = depth > 0 ? room - 1 : -1;
  for (const key in value) {
    if (left < key.length || !(keys.has(key) || isPlainKey(key, redactor, keys))) return -1;
    left = roomAfter(
      (value as Record<string, unknown>)[key],
      left - key.length - 1,
      depth - 1,
      redactor,
      keys,
    );
  }
  return left;
}

/** A flag or a credential's name, whose value may stand beside it. */
function mayNameSecret(text: string): boolean {
  return text.length < MAX_NAME && (text.startsWith("-") || isSecretName(text));
}

function isPlainKey(key: string, redactor: Redactor, keys: Set<string>): boolean {
  if (isSecretName(key) || redactor.text(key) !== key) return false;
  if (keys.size < MAX_KEYS) keys.add(key);
  return true;
}
