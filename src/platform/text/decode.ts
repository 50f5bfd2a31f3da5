import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import detector from "encoding-japanese";

const ENCODERS = {
  "utf-8": (text: string): Buffer => Buffer.from(text),
  "utf-16le": (text: string): Buffer => Buffer.from(text, "utf16le"),
  "utf-16be": (text: string): Buffer => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": (text: string): Buffer => Buffer.from(createSinglebyteEncoder("windows-1252")(text)),
};
type Encoding = keyof typeof ENCODERS;

/** The detector's names, in the decoder's spelling. */
const LABELS: Partial<Record<string, Encoding>> = { UTF16LE: "utf-16le", UTF16BE: "utf-16be" };

/** Text together with how it was saved, so that it can be saved the same way again. */
export interface SavedText {
  text: string;
  encoding: Encoding;
  hasBom: boolean;
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its BOM. */
export function decodeText(bytes: Buffer): string {
  return decodeSaved(bytes).text;
}

export function decodeSaved(bytes: Buffer): SavedText {
  // Only the first character may speak for UTF-16, or a zero byte anywhere would hide a file's text from us alone.
  const wide = detector.detect(bytes.subarray(0, 2), ["UTF16LE", "UTF16BE"]);
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? LABELS[wide || ""] ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  return { text: legacyHookDecode(bytes, encoding), encoding, hasBom: marked !== null };
}

/** Undefined when the encoding cannot hold the text. */
export function encodeText({ text, encoding, hasBom }: SavedText): Buffer | undefined {
  try {
    return ENCODERS[encoding](hasBom ? `\uFEFF${text}` : text);
  } catch {
    return undefined;
  }
}
