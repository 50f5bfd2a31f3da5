import { wordSet } from "../../../platform/text/names.ts";
import { kindsOf } from "./kinds.ts";

const IRREGULAR = new Map(
  `sent:send written:write wrote:write told:tell hidden:hide given:give gave:give kept:keep shown:show
  taken:take made:make ran:run said:say known:know seen:see found:find paid:pay chosen:choose chose:choose
  left:leave held:hold meant:mean overwritten:overwrite overridden:override rewritten:rewrite bought:buy
  sold:sell withheld:withhold goes:go does:do has:have had:have`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);
/** They only look inflected. */
const PLAIN = wordSet(
  "its this thing bring ping string embed need seed feed proceed shred news as is us always",
);

const FUNCTION_WORDS =
  wordSet(`a an the this that these those it its they them their he she we us our you your
  i me my all any each every some no not none nothing both either other another such same only own and or but
  so if when whenever while unless until because since as than then to of in on at by for from with without
  into onto via per about after before during over under between through within across against up down out off
  is are was were be been being am do does did has have had can could may might must shall should will would
  what whatever which who whose where how why whether there here also too just very more most first once please
  always never now instead even still again else otherwise like given using including regardless upon`);

/**
 * All that a list of terms may call this word: itself, what it may be inflected from, and its kinds,
 * such as `#url`. Wrong guesses (`us` for `used`) do no harm, since no list asks for them.
 */
export function formsOf(word: string): string[] {
  if (word.startsWith("'")) return [...formsOf(word.slice(1)), "#quoted"];
  if (!/^[a-z]+(?:'s)?$/.test(word)) return [word, ...kindsOf(word)];
  return [word, ...stemsOf(word), ...(FUNCTION_WORDS.has(word) ? [] : ["#content"])];
}

export function stemsOf(word: string): string[] {
  const irregular = IRREGULAR.get(word);
  if (irregular) return [irregular];
  if (word.length < 4 || PLAIN.has(word)) return [];
  if (word.endsWith("ies") || word.endsWith("ied")) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  if (word.endsWith("s")) {
    if (/[su']s$/.test(word)) return [];
    return /[sxh]es$/.test(word) ? [word.slice(0, -1), word.slice(0, -2)] : [word.slice(0, -1)];
  }
  if (!word.endsWith("ed") && !word.endsWith("ing")) return [];
  const stem = word.slice(0, word.endsWith("ed") ? -2 : -3);
  if (stem === "not") return ["note"];
  return [stem, stem.at(-1) === stem.at(-2) ? stem.slice(0, -1) : `${stem}e`];
}
