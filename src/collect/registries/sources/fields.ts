import { listOf } from "../../../model/json.ts";
import { shortened } from "../../../platform/text/phrases.ts";
import { createRedactor } from "../../../secrets/redactor.ts";

// Replies are untrusted: any field may be absent or of another type.

const MAX_QUOTE_LENGTH = 300;
const MAX_FIELD_LENGTH = 10_000;
const redactor = createRedactor();

export function stringOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function countOf(value: unknown): number | undefined {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

/** A name, id or version that is plain enough to stand in Toolward's own sentences. */
export function wordOf(value: unknown): string | undefined {
  return typeof value === "string" && /^[\w@][\w@./:+!~-]{0,213}$/.test(value) ? value : undefined;
}

export function wordsOf(value: unknown): string[] {
  return listOf(value).flatMap((each) => wordOf(each) ?? []);
}

/** Free text, short and without credentials. */
export function quoteOf(value: unknown): string | undefined {
  const text = stringOf(value)?.slice(0, MAX_FIELD_LENGTH).trim();
  return text ? shortened(redactor.text(text), MAX_QUOTE_LENGTH) : undefined;
}

export function dateOf(value: unknown): string | undefined {
  const time = typeof value === "string" ? Date.parse(value) : Number.NaN;
  // Some mirrors fill unknown times with zero.
  return time > 0 ? new Date(time).toISOString() : undefined;
}
