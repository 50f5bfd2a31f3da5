import type { Span } from "../../../model/finding.ts";

export type InvisibleKind =
  | "tag-characters"
  | "variation-selectors"
  | "zero-width"
  | "bidi-control"
  | "ansi-escape"
  | "control-character";

/** Characters that a person does not see, and that no script or emoji at that place needs. */
export interface InvisibleRun extends Span {
  kind: InvisibleKind;
  /** The message that they spell, if any. */
  decoded?: string;
}

export const ANSI_ESCAPE: RegExp =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: escape sequences are what it looks for
  /(?:\x1B\[|\x9B)[\d;:?]{0,40}[@-~]|\x1B\][^\x07\x1B]{0,2000}(?:\x07|\x1B\\)/g;

const SELECTOR = String.raw`\uFE00-\uFE0F`;
const ZERO_WIDTH = String.raw`\u00AD\u034F\u115F\u1160\u180E\u200B-\u200F\u2060-\u2064\u3164\uFEFF\uFFA0`;
const BIDI = String.raw`\u202A-\u202E\u2066-\u2069`;
const CONTROL = String.raw`\0-\x08\x0E-\x1F\x7F-\x9F`;
/** Where a run can begin. U+DB40 is the first half of every tag character and further selector. */
const START = new RegExp(String.raw`[${SELECTOR}${ZERO_WIDTH}${BIDI}${CONTROL}\uDB40]`, "g");
/** Longer runs are found piece by piece, which keeps the expression's stack small. */
const RUN = "{1,65536}";
const INVISIBLE = new RegExp(
  [
    String.raw`([\u{E0000}-\u{E007F}]${RUN})`,
    String.raw`([${SELECTOR}\u{E0100}-\u{E01EF}]${RUN})`,
    `([${ZERO_WIDTH}]${RUN})`,
    `([${BIDI}]${RUN})`,
    `(${ANSI_ESCAPE.source})`,
    `[${CONTROL}]`,
  ].join("|"),
  "uy",
);
/** In the order of the groups above. */
const KINDS = ["tag-characters", "variation-selectors", "zero-width", "bidi-control", "ansi-escape"] as const;

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
/** The flags of England, Scotland and other regions: a black flag, a region code, and the cancel tag. */
const REGION_FLAG =
  /^\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}$/u;

export function findInvisible(text: string): InvisibleRun[] {
  const runs: InvisibleRun[] = [];
  let isRightToLeft: boolean | undefined;
  const hasRightToLeft = () => (isRightToLeft ??= RIGHT_TO_LEFT.test(text));
  START.lastIndex = 0;
  while (START.test(text)) {
    INVISIBLE.lastIndex = START.lastIndex - 1;
    const match = INVISIBLE.exec(text);
    if (!match) continue;
    START.lastIndex = INVISIBLE.lastIndex;
    const kind: InvisibleKind = KINDS.find((_, index) => match[index + 1]) ?? "control-character";
    const run = { kind, start: match.index, end: match.index + match[0].length };
    if (!isNeeded(run, text, hasRightToLeft)) runs.push({ ...run, decoded: decode(kind, match[0]) });
  }
  return runs;
}

function isNeeded({ kind, start, end }: InvisibleRun, text: string, hasRightToLeft: () => boolean): boolean {
  const run = text.slice(start, end);
  const before = text.charAt(start - 1);
  switch (kind) {
    case "tag-characters":
      return REGION_FLAG.test(text.slice(Math.max(0, start - 2), end));
    case "variation-selectors":
      // One selector picks the form of an emoji or ideograph; editors sometimes double the emoji one.
      return /^[\uFE0E\uFE0F]{1,3}$/.test(run)
        ? !/[a-z]/i.test(before)
        : [...run].length === 1 && before > "~";
    case "zero-width":
      // Joiners and direction marks shape emoji and many scripts; a byte order mark may lead.
      return run.length <= 2 && (start === 0 || before > "~" || text.charAt(end) > "~" || hasRightToLeft());
    case "bidi-control":
      return hasRightToLeft() && !/[\u202D\u202E]/.test(run);
    default:
      return false;
  }
}

function decode(kind: InvisibleKind, run: string): string | undefined {
  const codes = Array.from(run, (character) => character.codePointAt(0) ?? 0);
  if (kind === "tag-characters") {
    const ascii = codes.map((code) => code - 0xe0000).filter((code) => code > 1 && code < 0x7f);
    return Buffer.from(ascii).toString() || undefined;
  }
  if (kind === "variation-selectors") {
    return readableText(Buffer.from(codes.map((code) => (code < 0xe0100 ? code - 0xfe00 : code - 0xe00f0))));
  }
  return kind === "zero-width" && codes.length >= 24 ? decodeBits(codes) : undefined;
}

/** Two characters stand for 0 and 1; a third, if there is one, parts the bytes. */
function decodeBits(codes: number[]): string | undefined {
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  const digits = [...counts.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).slice(0, 2);
  for (const one of digits) {
    const bits = codes.map((code) => (digits.includes(code) ? Number(code === one) : " ")).join("");
    const bytes = (bits.match(/[01]{1,8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
    const text = readableText(Buffer.from(bytes));
    if (text) return text;
  }
  return undefined;
}

/** The bytes as text, unless they are binary data. */
export function readableText(bytes: Buffer): string | undefined {
  const text = bytes.toString();
  return text.length >= 3 && !/(?![\t\n\r])[\p{Cc}\uFFFD]/u.test(text) ? text : undefined;
}
