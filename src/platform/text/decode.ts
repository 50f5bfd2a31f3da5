import { isUtf8 } from "node:buffer";

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** Text together with how it was saved, so that it can be saved the same way again. */
export interface SavedText {
  text: string;
  encoding: Encoding;
  hasBom: boolean;
}

const BOM = "\uFEFF";
/** Where Windows-1252 differs from Latin-1: the bytes 0x80 to 0x9F. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its BOM. */
export function decodeText(bytes: Buffer): string {
  return decodeSaved(bytes).text;
}

export function decodeSaved(bytes: Buffer): SavedText {
  const encoding = encodingOf(bytes);
  const text = decodeAs(bytes, encoding);
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, encoding, hasBom };
}

/** Undefined when the encoding cannot hold the text. */
export function encodeText({ text, encoding, hasBom }: SavedText): Buffer | undefined {
  const whole = hasBom ? BOM + text : text;
  if (encoding === "utf-8") return Buffer.from(whole);
  if (encoding === "utf-16le") return Buffer.from(whole, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(whole, "utf16le").swap16();
  const narrow = whole.replace(/[\u0100-\uFFFF]/g, (wide) =>
    String.fromCharCode(0x80 + WINDOWS_1252.indexOf(wide)),
  );
  const bytes = Buffer.from(narrow, "latin1");
  return decodeAs(bytes, encoding) === whole ? bytes : undefined;
}

/** Without a BOM, UTF-16 shows by the zero byte in its first character, which is ASCII in every format. */
function encodingOf(bytes: Buffer): Encoding {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

function decodeAs(bytes: Buffer, encoding: Encoding): string {
  if (encoding === "utf-8") return bytes.toString("utf8");
  if (encoding === "utf-16le") return bytes.toString("utf16le");
  if (encoding === "utf-16be")
    return Buffer.from(bytes.subarray(0, bytes.length & ~1))
      .swap16()
      .toString("utf16le");
  return bytes
    .toString("latin1")
    .replace(/[\x80-\x9F]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}
