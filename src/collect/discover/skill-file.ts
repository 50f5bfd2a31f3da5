import { isUtf8 } from "node:buffer";
import { sha256 } from "../../model/hash.ts";
import { MIB } from "../../model/units.ts";
import { decodeSaved } from "../../platform/text/decode.ts";

export const MAX_TEXT_BYTES: number = 2 * MIB;
/** What an agent reads or runs as text, whatever else is in it. */
const TEXT_NAME = /\.(?:md|txt|(?:ba|z)?sh|py|[cm]?[jt]s|rb|pl|php|ps1|bat|cmd)$/i;
const MEDIA_TYPE = /^(?:image|font|audio|video)\//;
const UNKNOWN_TYPE = /^text\/|^application\/octet-stream$/;
/** A zip file is read from its end, so one can follow a picture. */
const ZIP_END = "PK\x05\x06";
const ZIP_END_REACH = 65_557;

export interface Content {
  text?: string;
  /** It holds code, an archive or other data that `text` does not show. A picture or a font holds none. */
  isOpaque: boolean;
}

export function contentOf(path: string, bytes: Buffer): Content {
  const { text, encoding, mimeType } = decodeSaved(bytes.subarray(0, MAX_TEXT_BYTES));
  if (encoding.startsWith("utf-16") && !text.includes("\0"))
    return { text: text + asciiIn(bytes), isOpaque: false };
  // Neither a zero byte nor a picture's first bytes alone pass a text off as binary.
  const isValid = isUtf8(bytes);
  const signs = [!isValid, bytes.includes(0), !UNKNOWN_TYPE.test(mimeType)].filter(Boolean).length;
  if (signs < 2) return { text, isOpaque: false };
  const isText = isValid || TEXT_NAME.test(path) || text.startsWith("#!");
  const isMedia = MEDIA_TYPE.test(mimeType) && !bytes.subarray(-ZIP_END_REACH).includes(ZIP_END);
  return { text: isText ? text : undefined, isOpaque: !isMedia };
}

/** Clients read a skill as UTF-8, so behind a start that looks like UTF-16 they would see these sentences. */
function asciiIn(bytes: Buffer): string {
  const runs = bytes.toString("latin1", 0, MAX_TEXT_BYTES).match(/[ -~\t\r\n]{16,}/g) ?? [];
  return runs.flatMap((run) => (run.includes(" ") ? `\n${run}` : [])).join("");
}

/** A checkout on Windows changes the line ends of a text, and that is no change to the skill. */
export function hashOf(bytes: Buffer): string {
  const hasWindowsLines = !bytes.includes(0) && bytes.includes("\r\n");
  return sha256(
    hasWindowsLines ? Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1") : bytes,
  );
}
