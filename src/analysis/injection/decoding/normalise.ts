import lookAlikes from "unhomoglyph/data.json" with { type: "json" };
import { anyOf } from "../../../platform/text/expression.ts";
import { ANSI_ESCAPE } from "./invisible.ts";
import { type Rewritten, rewrite, unchanged } from "./rewrite.ts";

const ESCAPED = anyOf(
  "gi",
  /(?:%[\da-f]{2}){1,4096}/,
  /\\u[\da-f]{4}|\\x[\da-f]{2}/,
  /&#x?[\da-f]{1,6};|&(?:lt|gt|amp|quot|apos|nbsp);/,
  // JSON's escapes, unless they stand in a Windows path.
  /\\(?<!(?:\b[a-z]:|[~%])[\w\\.-]{0,80})[nrt"]/,
);
const NOT_PLAIN = /[^\t\n\r -~]/;
const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{Default_Ignorable_Code_Point}]{1,4096}/gu;
const FOLDABLE = /[^\0-\x7F\u0400-\u04FF\u3041-\u30FF\u4E00-\u9FFF]/gu;
const FOREIGN_LETTER = /[\u0370-\u058F\u13A0-\u13FF\uA4D0-\uA4FF]/;
const WORD = /[a-zA-Z\u0370-\u058F\u13A0-\u13FF\uA4D0-\uA4FF]{2,40}/g;
const SPELLED_OUT = /(?<![\w'])[a-z](?:[ .*_-][a-z](?![a-z\d])){3,40}/gi;
const DIGITS_FOR_LETTERS = /\b(?=\d{0,2}[a-z])[a-z013457]{2,20}\b/gi;
const LAYOUT = /(?!\n\n\S)\s{2,}|[^\S \n]|\*{2,3}|["`']{2,3}/g;

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " " };
const JSON_ESCAPES: Record<string, string> = { n: "\n", r: "\n", t: " ", '"': '"' };
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡ×ʏᴢ";
/** Fewer words with digits in them are names such as `s3api` or `k8s`, not a disguise. */
const FEWEST_DISGUISED_WORDS = 3;

/**
 * The text as a model reads it: escapes resolved, invisible characters gone, accents, styled and
 * look-alike letters and quotation marks made plain, and white space reduced. Case is kept.
 */
export function normalise(text: string): Rewritten {
  let result = rewrite(unchanged(text), ESCAPED, resolveEscape);
  if (NOT_PLAIN.test(result.text)) {
    result = rewrite(result, ANSI_ESCAPE, () => "");
    result = rewrite(result, UNSEEN, () => "");
    result = rewrite(result, FOLDABLE, foldCharacter);
    if (FOREIGN_LETTER.test(result.text)) result = rewrite(result, WORD, foldLookAlikes);
  }
  result = rewrite(result, SPELLED_OUT, (found) => found.replaceAll(found.charAt(1), ""));
  if (hasDisguisedWords(result.text)) result = rewrite(result, DIGITS_FOR_LETTERS, foldDigits);
  return rewrite(result, LAYOUT, foldLayout);
}

function resolveEscape(found: string): string {
  if (found.startsWith("%")) return Buffer.from(found.replaceAll("%", ""), "hex").toString();
  if (found.length === 2) return JSON_ESCAPES[found.charAt(1)] ?? found;
  if (found.startsWith("\\")) return String.fromCharCode(Number.parseInt(found.slice(2), 16));
  if (!found.startsWith("&#")) return ENTITIES[found.slice(1, -1).toLowerCase()] ?? found;
  const code = Number(`0${found.slice(2, -1)}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : found;
}

function foldCharacter(character: string): string {
  if ("‘’‚´".includes(character)) return "'";
  if ("“”„«»「」『』".includes(character)) return '"';
  if ("‐‑‒–—−".includes(character)) return "-";
  if (character === "ß") return "ss";
  if (character === "\u2800") return " ";
  const small = character === "×" ? -1 : SMALL_CAPITALS.indexOf(character);
  if (small >= 0 && character.length === 1) return String.fromCharCode(0x61 + small);
  const plain = character.normalize("NFKD").replace(/[\u0300-\u036F]/g, "");
  if (/^[ -~]{0,4}$/.test(plain)) return plain;
  return /[\u0100-\u02AF]/.test(character) ? (latinTwinOf(character) ?? character) : character;
}

/** Only a word that mixes scripts is a disguise; a Russian or Greek word stays as it is. */
function foldLookAlikes(word: string): string {
  if (!/[a-z]/i.test(word) || !FOREIGN_LETTER.test(word)) return word;
  const letters = [...word].map((letter) => (letter <= "z" ? letter : latinTwinOf(letter)));
  return letters.includes(undefined) ? word : letters.join("");
}

function latinTwinOf(letter: string): string | undefined {
  const twin = foldSmallTwin((lookAlikes as Record<string, string>)[letter] ?? "");
  if (!/^[a-z]$/i.test(twin)) return undefined;
  // The table gives `l` for everything that looks like a capital I.
  return twin === "l" && letter !== letter.toLowerCase() ? "I" : twin;
}

function foldSmallTwin(twin: string): string {
  const small = twin.length === 1 ? SMALL_CAPITALS.indexOf(twin) : -1;
  return small >= 0 ? String.fromCharCode(0x61 + small) : twin;
}

function hasDisguisedWords(text: string): boolean {
  if (!/[013457][a-z]/i.test(text)) return false;
  const count = text.match(/(?<![^ ])[a-z]{0,12}[013457][a-z][a-z013457]{0,12}(?![^ .,])/gi)?.length ?? 0;
  return count >= FEWEST_DISGUISED_WORDS;
}

function foldDigits(word: string): string {
  return word.replace(/[013457]/g, (digit) => "oi_eas_t".charAt(Number(digit)));
}

function foldLayout(found: string): string {
  if (found.startsWith("*")) return "";
  if (/^["`']/.test(found)) return found.charAt(0);
  const firstBreak = found.indexOf("\n");
  if (firstBreak < 0) return " ";
  return found.includes("\n", firstBreak + 1) ? "\n\n" : "\n";
}
