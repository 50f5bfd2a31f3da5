import { scanText } from "../../analysis/injection/scan.ts";
import { isObject } from "../../model/json.ts";
import { findSecrets } from "../../secrets/detect.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { isPlain } from "../proxy/plain.ts";

/** The kind of credential that a call's arguments hold, if any: whatever a trace would have to hide. */
export function credentialIn(args: unknown, redactor: Redactor): string | undefined {
  if (isPlain(args, redactor)) return undefined;
  const json = JSON.stringify(args);
  if (json === JSON.stringify(redactor.json(args))) return undefined;
  return findSecrets(json)[0]?.kind ?? "credential";
}

/** Hidden text or injected instructions in what the server sends towards the model. */
export function injectionIn(
  value: unknown,
  redactor: Redactor,
): { what: string; evidence: string } | undefined {
  // Many results say everything twice, as text and as structured content.
  const texts = new Set<string>();
  collectTexts(value, texts);
  const text = [...texts].join("\n");
  if (!scanText(text)) return undefined;
  // Evidence is an excerpt, and a secret that is cut in two is no longer recognised.
  const found = scanText(redactor.text(text));
  return { what: found?.signals.join(", ") ?? "hidden-text", evidence: found?.evidence ?? "" };
}

const MEDIA = new Set<unknown>(["image", "audio"]);
const PLAIN_WORD = /^\w{0,20}$/;

function collectTexts(value: unknown, texts: Set<string>): void {
  if (typeof value === "string") {
    if (!PLAIN_WORD.test(value)) texts.add(value);
  } else if (Array.isArray(value)) {
    for (const item of value) collectTexts(item, texts);
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) {
      const isBinary = (key === "data" && MEDIA.has(value.type)) || (key === "blob" && "uri" in value);
      collectTexts(key, texts);
      if (!isBinary || !isBase64(value[key])) collectTexts(value[key], texts);
    }
  }
}

function isBase64(value: unknown): boolean {
  return typeof value === "string" && !/[^\w+/=\r\n-]/.test(value);
}
