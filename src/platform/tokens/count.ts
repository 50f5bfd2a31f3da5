import { readFileSync } from "node:fs";
import { packageFile } from "../package.ts";
import { NO_TOKEN, openVocabulary, type RankOf, VOCABULARY_FILE } from "./vocabulary.ts";

// Merging is quadratic in a piece's length, so longer runs of one kind of character are counted in parts.
const MAX_PIECE_BYTES = 256;
// Bounds the splitting pattern's backtracking.
const MAX_RUN_LENGTH = 512;

/** The encoding's rule for where tokens may begin, over the given classes of characters. */
function piecePattern(classes: { upper: string; lower: string; letter: string; digit: string }): string {
  const { upper, lower, letter, digit } = classes;
  const many = `{1,${MAX_RUN_LENGTH}}`;
  const any = `{0,${MAX_RUN_LENGTH}}`;
  const lead = String.raw`[^\r\n${letter}${digit}]?`;
  const suffix = "(?:'(?:[sStTmMdD]|[rRvV][eE]|[lL][lL]))?";
  return [
    `${lead}[${upper}]${any}[${lower}]${many}${suffix}`,
    `${lead}[${upper}]${many}[${lower}]${any}${suffix}`,
    `[${digit}]{1,3}`,
    String.raw` ?[^\s${letter}${digit}]${many}[\r\n/]${any}`,
    String.raw`\s${any}[\r\n]${many}`,
    String.raw`\s${many}(?!\S)`,
    String.raw`\s${many}`,
  ].join("|");
}

// Most text is ASCII, and this pattern compiles and runs several times faster than the general one.
const ASCII_PIECE = new RegExp(
  piecePattern({ upper: "A-Z", lower: "a-z", letter: "A-Za-z", digit: "0-9" }),
  "y",
);
let unicodePiece: RegExp | undefined;
let vocabulary: RankOf | undefined;

/** Tokens in the o200k_base encoding. Special-token markers count as the plain text that they are. */
export function countTokens(text: string): number {
  vocabulary ??= openVocabulary(readFileSync(packageFile(`dist/${VOCABULARY_FILE}`)));
  const bytes = Buffer.from(text);
  const isAscii = bytes.length === text.length;
  const pattern = isAscii ? ASCII_PIECE : unicodePattern();
  let tokens = 0;
  let start = 0;
  let byteStart = 0;
  for (pattern.lastIndex = 0; pattern.test(text); start = pattern.lastIndex) {
    const end = pattern.lastIndex;
    const byteEnd = isAscii ? end : byteStart + Buffer.byteLength(text.slice(start, end));
    for (; byteStart < byteEnd; byteStart += MAX_PIECE_BYTES) {
      tokens += countPiece(vocabulary, bytes, byteStart, Math.min(byteStart + MAX_PIECE_BYTES, byteEnd));
    }
    byteStart = byteEnd;
  }
  return tokens;
}

function unicodePattern(): RegExp {
  const caseless = String.raw`\p{Lm}\p{Lo}\p{M}`;
  unicodePiece ??= new RegExp(
    piecePattern({
      upper: String.raw`\p{Lu}\p{Lt}${caseless}`,
      lower: String.raw`\p{Ll}${caseless}`,
      letter: String.raw`\p{L}`,
      digit: String.raw`\p{N}`,
    }),
    "uy",
  );
  return unicodePiece;
}

// Scratch space: where each part begins, and the rank of each part joined with the next.
const bounds = new Uint32Array(MAX_PIECE_BYTES + 1);
const ranks = new Int32Array(MAX_PIECE_BYTES);

/** Byte-pair encoding: joins the neighbours that form the lowest-ranked token until none can be joined. */
function countPiece(rankOf: RankOf, bytes: Uint8Array, start: number, end: number): number {
  if (end - start === 1 || rankOf(bytes, start, end) !== NO_TOKEN) return 1;
  let parts = end - start;
  for (let part = 0; part <= parts; part++) bounds[part] = start + part;
  for (let part = 0; part < parts - 1; part++) rankPair(rankOf, bytes, part);
  while (parts > 1) {
    let best = 0;
    for (let part = 1; part < parts - 1; part++) {
      if ((ranks[part] as number) < (ranks[best] as number)) best = part;
    }
    if (ranks[best] === NO_TOKEN) break;
    bounds.copyWithin(best + 1, best + 2, parts + 1);
    ranks.copyWithin(best, best + 1, parts);
    parts--;
    if (best > 0) rankPair(rankOf, bytes, best - 1);
    if (best < parts - 1) rankPair(rankOf, bytes, best);
  }
  return parts;
}

function rankPair(rankOf: RankOf, bytes: Uint8Array, part: number): void {
  ranks[part] = rankOf(bytes, bounds[part] as number, bounds[part + 2] as number);
}
