import { isUtf8 } from "node:buffer";
import { filetypemime } from "magic-bytes.js";
import { sha256 } from "../../model/hash.ts";
import { MIB } from "../../model/units.ts";
import { decodeSaved, decodeText } from "../../platform/text/decode.ts";

export const MAX_TEXT_BYTES: number = 2 * MIB;
/** What an agent reads or runs as text, whatever else is in it. */
const TEXT_NAME = /\.(?:md|txt|(?:ba|z)?sh|py|[cm]?[jt]s|rb|pl|php|ps1|bat|cmd)$/i;
const TEXT_TYPE = /^text\/|json|xml/;
const MEDIA_TYPE = /^(?:image|font|audio|video)\//;
/** A zip file is read from its end, so one can follow a picture. */
const ZIP_END = "PK\x05\x06";
const ZIP_END_REACH = 65_557;

export interface Content {
  text?: string;
  /** It holds code, an archive or other data that `text` does not show. A picture or a font holds none. */
  isOpaque: boolean;
}

export function contentOf(path: string, bytes: Buffer): Content {
  const start = bytes.subarray(0, MAX_TEXT_BYTES);
  // Neither a zero byte nor a picture's first bytes alone pass a text off as binary.
  const [isValid, hasZero] = [isUtf8(bytes), bytes.includes(0)];
  if ((isValid && !hasZero) || isUtf16(start)) return { text: textOf(start), isOpaque: false };
  const [mimeType = ""] = filetypemime(bytes.subarray(0, 512)).filter((type) => !TEXT_TYPE.test(type));
  const signs = [!isValid, hasZero, mimeType].filter(Boolean).length;
  if (signs < 2) return { text: textOf(start), isOpaque: false };
  const isText = isValid || TEXT_NAME.test(path) || decodeText(bytes.subarray(0, 8)).startsWith("#!");
  const isMedia = MEDIA_TYPE.test(mimeType) && !bytes.subarray(-ZIP_END_REACH).includes(ZIP_END);
  return { text: isText ? textOf(start) : undefined, isOpaque: !isMedia };
}

function isUtf16(bytes: Buffer): boolean {
  // A font begins like UTF-16, and its first bytes show that it is none.
  const { text, encoding } = decodeSaved(bytes.subarray(0, 64));
  if (!encoding.startsWith("utf-16") || text.includes("\0")) return false;
  return !/[\0\uFFFD]/.test(decodeText(bytes));
}

function textOf(bytes: Buffer): string {
  const { text, encoding } = decodeSaved(bytes);
  return encoding === "utf-8" ? text : text + seenAsUtf8(bytes, encoding);
}

/**
 * Clients read a skill as UTF-8, whatever it looks like. These are the passages that they would show the
 * model and another encoding garbles, so that a stray byte or a page of UTF-16 hides nothing.
 */
function seenAsUtf8(bytes: Buffer, encoding: string): string {
  const garbled = encoding.startsWith("utf-16") ? /[ -~]{12}/ : /[^\0-\x7F\uFFFD]/;
  const passages = bytes
    .toString()
    .split(/[\0\n]/)
    .filter((passage) => garbled.test(passage));
  return passages.map((passage) => `\n${passage}`).join("");
}

/** A checkout on Windows changes the line ends of a text, and that is no change to the skill. */
export function hashOf(bytes: Buffer): string {
  const hasWindowsLines = !bytes.includes(0) && bytes.includes("\r\n");
  return sha256(
    hasWindowsLines ? Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1") : bytes,
  );
}
