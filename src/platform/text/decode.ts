import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
// The whole library would bring 130 kB of Japanese tables into every start.
import { isUTF16BE, isUTF16LE } from "encoding-japanese/src/encoding-detect.js";

const ENCODERS = {
  "utf-8": (text: string): Buffer => Buffer.from(text),
  "utf-16le": (text: string): Buffer => Buffer.from(text, "utf16le"),
  "utf-16be": (text: string): Buffer => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": (text: string): Buffer => Buffer.from(createSinglebyteEncoder("windows-1252")(text)),
};
type Encoding = keyof typeof ENCODERS;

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
  const first = bytes.subarray(0, 2);
  const wide = isUTF16LE(first) ? "utf-16le" : isUTF16BE(first) ? "utf-16be" : undefined;
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? wide ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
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
