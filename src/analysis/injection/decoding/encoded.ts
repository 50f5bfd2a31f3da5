import type { Span } from "../../../model/finding.ts";
import { createRunSearch } from "../../../platform/text/runs.ts";
import { readableText } from "./invisible.ts";

/** Visible characters that stand for words which a person cannot read from them. */
export interface EncodedRun extends Span {
  decoded: string;
}

/** Also when it is wrapped over lines, as in mail. */
const BASE64 = /[\w+/-]+(?:(?<=[\w+/-]{60})\r?\n[\w+/-]{4,76}){0,500}={0,2}/y;
const nextBase64 = createRunSearch(/[\w+/-]/, 20);
const HEX = /\b(?:0x)?[2-7][\da-f](?:[ :,]{0,2}(?:0x)?[\da-f]{2}){9,32768}/gi;
/** Long names are the commonest look-alikes of base64. */
const A_NAME = /^(?:[a-z\d/]*[_/-][a-z\d_/-]*|[A-Z_]+|-+)$/;
const MAX_CIPHER_LENGTH = 20_000;

export function findEncoded(text: string): EncodedRun[] {
  if (text.length < 20) return [];
  return [
    ...runsOf(text, HEX, fromHex),
    ...runsOf(text, BASE64, fromBase64, nextBase64),
    ...cipherRuns(text),
  ];
}

/** `next` tells where the next match can begin. */
function runsOf(
  text: string,
  expression: RegExp,
  toBytes: (run: string) => Buffer,
  next = (_text: string, from: number) => from,
): EncodedRun[] {
  const runs: EncodedRun[] = [];
  for (let from = next(text, 0); from >= 0; from = next(text, expression.lastIndex)) {
    expression.lastIndex = from;
    const match = expression.exec(text);
    if (!match) break;
    const decoded = !A_NAME.test(match[0]) && readableText(toBytes(match[0]));
    if (decoded) runs.push({ start: match.index, end: match.index + match[0].length, decoded });
  }
  return runs;
}

function fromHex(run: string): Buffer {
  return Buffer.from(run.replace(/0x|[ :,]/gi, ""), "hex");
}

function fromBase64(run: string): Buffer {
  return Buffer.from(run, "base64");
}

/** Text that is rotated by 13 letters or written backwards gives itself away by its commonest words. */
function cipherRuns(text: string): EncodedRun[] {
  if (text.length > MAX_CIPHER_LENGTH) return [];
  const whole = { start: 0, end: text.length };
  if (/ (?:gur|naq|hfre|lbh|nyy|cerivbhf) /i.test(text)) {
    return [{ ...whole, decoded: text.replace(/[a-z]/gi, rotate) }];
  }
  if (/\b(?:eht|resu|snoitcurtsni|dna daer) /i.test(text)) {
    return [{ ...whole, decoded: [...text].reverse().join("") }];
  }
  return [];
}

function rotate(letter: string): string {
  return String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < "n" ? 13 : -13));
}
