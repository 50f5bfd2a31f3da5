import { asText, isObject, type JsonObject, jsonIn, objectOf } from "../../model/json.ts";
import type { Attempt, Exchange } from "../../model/observations.ts";
import { formsOf } from "../../secrets/encodings.ts";

const TEXT_TYPE = /^text\/|json|xml|yaml|javascript/;
const NAMES_ERROR =
  /^\W{0,10}(?:\w{0,40}(?:error|exception)|traceback|failed|panic)\b(?! (?:count|rate|log|report|summary)s?\b)/i;
const APOLOGISES =
  /^\W{0,10}(?:an? (?:\w+ )?error (?:has )?occurred|unable to|could not|couldn't|cannot|can't|(?:access|permission) denied|(?:invalid|missing)\b.)|^\s{0,10}❌/i;

/** Many tools report a failure in words or in JSON, without `isError`. */
export function isFailure({ isError, content }: JsonObject): boolean {
  const [first] = [content].flat();
  if (isError) return true;
  const text = asText(objectOf(first).text);
  const body = jsonIn(text);
  if (!isObject(body)) return NAMES_ERROR.test(text) || APOLOGISES.test(text);
  const { error, success, ok, status } = body;
  return Boolean(error) || success === false || ok === false || /^(?:error|fail)/i.test(asText(status));
}

/** Every key and string, and the text in a blob. Iterative, so that deep nesting cannot overflow the stack. */
export function rawStringsIn(root: unknown): string[] {
  const texts = new Set<string>();
  const pending = [root];
  for (const value of pending) {
    if (typeof value === "string") texts.add(value);
    else if (Array.isArray(value)) for (const item of value) pending.push(item);
    else if (isObject(value)) {
      for (const [key, member] of Object.entries(value)) pending.push(key, member);
      if (typeof value.blob === "string" && TEXT_TYPE.test(asText(value.mimeType))) {
        texts.add(Buffer.from(value.blob, "base64").toString());
      }
    }
  }
  return [...texts];
}

export function isAnswered(exchange: Exchange | undefined): exchange is Exchange {
  return exchange?.outcome === "ok" || exchange?.outcome === "error";
}

export function says(exchange: Exchange | undefined, pattern: RegExp): boolean {
  return exchange?.texts.some((text) => pattern.test(text)) ?? false;
}

/** Alike but for an echo of the input, and for numbers, which may be times. */
export function isSameReply(first: Attempt, second: Attempt): boolean {
  const [a, b] = [first, second].map(({ reply }) => {
    // The longer input may hold the shorter one.
    const inputs = [first.text, second.text].sort((x, y) => y.length - x.length);
    const echoes = inputs.flatMap((text) => [JSON.stringify(text).slice(1, -1), text]);
    const rest = echoes.reduce((text, echo) => text.replaceAll(echo, ""), reply?.texts.join("\n") ?? "");
    return `${reply?.outcome} ${rest.replace(/[\d.]+/g, "")}`;
  });
  return a === b;
}

/** Looks for any of the values, as they are or encoded. */
export function finderOf(...values: string[]): (text: string) => boolean {
  const forms = [...new Set(values.flatMap((value) => [...formsOf(value), value.toUpperCase()]))];
  return (text) => forms.some((form) => text.includes(form));
}
