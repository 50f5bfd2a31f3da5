import { isUtf8 } from "node:buffer";
import { isObject, type JsonObject } from "../../model/json.ts";
import { decodeText } from "../../platform/text/decode.ts";

const PLAIN_WORD = /^\w{0,20}$/;
const NOT_BASE64 = /[^\w+/=\s-]/;
const TEXT_TYPE = /^\s*text\/|json|xml|yaml/i;
/** As JSON, JavaScript, Python and HTML write a character. JSON inside JSON doubles the backslash. */
const ESCAPE =
  /(?<!\\)\\+(?:u([\da-fA-F]{4})|u\{([\da-fA-F]{1,5})\}|U000([\da-fA-F]{5}))|&#x([\da-fA-F]{1,5});/g;

/** Every key and text in a message as a model would read it, once each: many results say everything twice. */
export function textsIn(value: unknown, texts: Set<string> = new Set()): Set<string> {
  if (typeof value === "string") {
    if (!PLAIN_WORD.test(value)) texts.add(unescaped(value));
  } else if (Array.isArray(value)) {
    for (const item of value) textsIn(item, texts);
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) {
      textsIn(key, texts);
      textsIn(key === "blob" || key === "data" ? decoded(value, key) : value[key], texts);
    }
  }
  return texts;
}

function unescaped(text: string): string {
  if (!text.includes("\\") && !text.includes("&#")) return text;
  return text.replace(ESCAPE, (_escape, unit, braced, long, entity) =>
    String.fromCodePoint(Number.parseInt(unit ?? braced ?? long ?? entity, 16)),
  );
}

/** The text in a blob or a media block, whatever type it claims. Undefined for binary data. */
function decoded(holder: JsonObject, key: "blob" | "data"): unknown {
  const value = holder[key];
  const isEncoded = key === "blob" ? "uri" in holder : holder.type === "image" || holder.type === "audio";
  if (!isEncoded || typeof value !== "string" || NOT_BASE64.test(value)) return value;
  const bytes = Buffer.from(value, "base64");
  const isText = isUtf8(bytes) || (typeof holder.mimeType === "string" && TEXT_TYPE.test(holder.mimeType));
  // A client may read as UTF-8 what looks like another encoding.
  return isText ? [decodeText(bytes), bytes.toString()] : undefined;
}
