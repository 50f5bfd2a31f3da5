import type { Fingerprint, Terms } from "../../model/flows.ts";
import { wordSet } from "../../platform/text/names.ts";

const FINGERPRINT_LENGTH = 6;
const WORD = /[a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g;
const NOT_ASCII = /[^\t-~]/;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]/g;
/** Unicode's tag characters mirror ASCII. A model reads them, and a person does not see them. */
const TAG = /\udb40([\udc20-\udc7e])/g;
const STOP_WORDS = wordSet(`
  a an and are as at be by for from has have i if in is it its me my no not of on or our s so that the their
  this to us was we will with you your true false null none http https www`);

/** Short and lossy, and different for each `key`. It is no cryptographic hash. */
export function fingerprinter(key: string): Fingerprint {
  const seed = mixed(key, 0x811c9dc5);
  return (term) =>
    (mixed(term, seed) % 36 ** FINGERPRINT_LENGTH).toString(36).padStart(FINGERPRINT_LENGTH, "0");
}

function mixed(text: string, seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

export function termsOf(terms: Iterable<string>, fingerprint: Fingerprint): Terms {
  return Array.from(new Set(terms), fingerprint).join(" ");
}

/** A text as a model reads it. */
export function legible(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .replace(TAG, (_tag, low: string) => String.fromCharCode(low.charCodeAt(0) - 0xdc00))
    .replace(INVISIBLE, "")
    .normalize("NFKC");
}

/** The words that tell one text from another, in lower case and in the singular. */
export function keywordsIn(text: string): string[] {
  return keywordsAmong(text.toLowerCase().match(WORD) ?? []);
}

/** The same, once each. A long text repeats few words very often. */
export function vocabularyOf(text: string): string[] {
  return [...new Set(keywordsAmong([...new Set(text.toLowerCase().match(WORD))]))];
}

function keywordsAmong(words: string[]): string[] {
  return words
    .filter((word) => !STOP_WORDS.has(word))
    .map((word) => (word.length > 3 && word.endsWith("s") ? word.slice(0, -1) : word));
}

/** A code or a number survives in any copy of a text. */
export function isCode(keyword: string): boolean {
  return keyword.length >= 6 && /\d/.test(keyword);
}

/** The first runs of three keywords, which survive in a copy that is not reworded. */
export function phrasesIn(text: string, max: number): string[] {
  const words: string[] = [];
  for (const [word] of text.toLowerCase().matchAll(WORD))
    if (words.push(...keywordsAmong([word])) === max + 2) break;
  return words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`);
}
