import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { chardet } from "jschardet";
import { MAX_FILE_BYTES } from "../../model/limits.ts";

const ENCODERS = {
  "utf-8": (text: string): Buffer => Buffer.from(text),
  "utf-16le": (text: string): Buffer => Buffer.from(text, "utf16le"),
  "utf-16be": (text: string): Buffer => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": (text: string): Buffer => Buffer.from(createSinglebyteEncoder("windows-1252")(text)),
};
type Encoding = keyof typeof ENCODERS;

/** The detector's names, in the decoder's spelling. The decoder itself goes by a BOM first, and by UTF-8 last. */
const LABELS: Record<string, Encoding | undefined> = {
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};
/** A config has too few accents to tell one code page from another, so there is one to choose. */
const DETECTION = {
  includeEncodings: ["ascii", "utf-8", "utf-8-sig", "utf-16", ...Object.keys(LABELS)],
  compatNames: false,
};

/** Text together with how it was saved, so that it can be saved the same way again. */
export interface SavedText {
  text: string;
  encoding: Encoding;
  hasBom: boolean;
  /** What the first bytes say that the file is, such as `image/png`. */
  mimeType: string;
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its BOM. */
export function decodeText(bytes: Buffer): string {
  return decodeSaved(bytes).text;
}

/** The detector is slow on large texts; `maxBytes` is how much of the file it looks at. */
export function decodeSaved(bytes: Buffer, maxBytes: number = MAX_FILE_BYTES): SavedText {
  const { encoding, mimeType } = chardet.detect(bytes, { ...DETECTION, maxBytes });
  const label = LABELS[String(encoding)];
  const marked = getBOMEncoding(bytes);
  return {
    text: legacyHookDecode(bytes, label),
    encoding: marked ?? label ?? "utf-8",
    hasBom: marked !== null,
    mimeType: String(mimeType),
  };
}

/** Undefined when the encoding cannot hold the text. */
export function encodeText({ text, encoding, hasBom }: SavedText): Buffer | undefined {
  try {
    return ENCODERS[encoding](hasBom ? `\uFEFF${text}` : text);
  } catch {
    return undefined;
  }
}
