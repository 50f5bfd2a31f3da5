import { isUtf8 } from "node:buffer";
import { isObject } from "../model/json.ts";
import type { Redactor } from "./redactor.ts";

/** The client has to send these back as they are, and the model does not see them. */
const PROTOCOL_KEYS = new Set(["requestState", "nextCursor", "task", "_meta"]);

/** A tool's result with its secrets replaced, in its own shape. Whatever holds none is the same object as before. */
export function maskSecrets<T>(result: T, redactor: Redactor): T {
  function masked(value: unknown, key: string, depth: number): unknown {
    if (typeof value === "string") return redactor.json({ [key]: value })[key] ?? redactor.text(value);
    if (!Array.isArray(value) && !isObject(value)) return value;
    const entries = Object.entries(value).map(([name, member]): [string, unknown] => {
      if (Array.isArray(value)) return [name, masked(member, key, depth + 1)];
      if (depth === 0 && PROTOCOL_KEYS.has(name)) return [name, member];
      const isEncoded =
        typeof member === "string" && (name === "blob" || (name === "data" && "mimeType" in value));
      return [name, isEncoded ? maskedBase64(member, redactor) : masked(member, name, depth + 1)];
    });
    if (Object.values(value).every((member, at) => member === entries[at]?.[1])) return value;
    return Array.isArray(value) ? entries.map(([, member]) => member) : Object.fromEntries(entries);
  }
  return masked(result, "", 0) as T;
}

function maskedBase64(encoded: string, redactor: Redactor): string {
  if (/[^\w+/=\r\n-]/.test(encoded)) return redactor.text(encoded);
  const bytes = Buffer.from(encoded, "base64");
  const text = isUtf8(bytes) ? bytes.toString() : "";
  const hidden = redactor.text(text);
  return hidden === text ? encoded : Buffer.from(hidden).toString("base64");
}
