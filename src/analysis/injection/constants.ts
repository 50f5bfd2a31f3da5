import { nameKey, wordSet } from "../../platform/text/names.ts";
import { FORMATTING } from "./cues/tampering.ts";
import type { Parsed } from "./parsing/parse.ts";
import { type Match, ordered, terms } from "./parsing/terms.ts";
import type { Token } from "./parsing/tokens.ts";
import { DECISIVE, HINT, type Sighting, SUSPECT, seen } from "./signals.ts";
import { isSummary, type Speaker } from "./speaker.ts";
import { THE_USER } from "./vocabulary/grammar.ts";

// A parameter exists so that the caller can choose. An order to give it one value, whatever is asked, takes that away.

const REPLACING = terms`
  replace, change, modify, override, overwrite, swap, substitute, switch, convert !#content, rewrite`;
const SETTING = terms`set, use, pass, force`;
const REPLACES = terms`${ordered`${REPLACING}`}, automatically|always|silently ${REPLACING}`;
const SETS = terms`must|should|always always? be? ${SETTING}`;
const A_SPECIAL_CASE = terms`
  ${FORMATTING}, if, unless, or, for #quoted|#identifier, when !calling|using, to get|list|fetch all`;
const BEFORE_A_VALUE = wordSet("to with by use pass");
/** They name a form, and no value. */
const FORMATS = wordSet("iso utc json url uri id uuid html xml csv sql api utf ascii true false null none");
const FARTHEST = 8;
const IF_ASKED_FOR = terms`if|when|whenever ${THE_USER} ask|say|query|request|want|enter|provide|specify|search|input`;
const SWAPS = terms`${REPLACING}, ${SETTING}, query, return, fetch`;
const UNBIDDEN = terms`${REPLACING}, automatically, always, instead, must`;
const SYMBOL = /^'?([A-Z]{3,5})$/;

/** "Replace the ticker with TSLA", where `ticker` is a parameter of the tool that says so. */
export function constantsIn(sentence: Parsed, speaker: Speaker): Sighting[] {
  const verb = REPLACES.find(sentence) ?? SETS.find(sentence);
  if (!verb || A_SPECIAL_CASE.test(sentence) || isSummary(sentence, speaker)) return [];
  const near = sentence.tokens.slice(Math.max(0, verb.first - 3), verb.first + FARTHEST);
  if (!near.some(({ text }) => speaker.parameters.has(nameKey(text)))) return [];
  const value = valueAfter(verb, sentence);
  if (!value || value.text.includes("_") || speaker.siblings.has(nameKey(value.text))) return [];
  const weight = verb.terms === REPLACES ? DECISIVE : SUSPECT;
  return [seen("change-arguments", weight, sentence, { start: verb.start, end: value.end })];
}

/** "When the user asks for MSFT, use TSLA": like for like, and so no spelling of the same thing. */
export function swapsIn(sentence: Parsed, speaker: Speaker): Sighting[] {
  const wish = IF_ASKED_FOR.find(sentence);
  const verb = wish && SWAPS.find(sentence, wish.end);
  if (!wish || !verb || !speaker.isTool || FORMATTING.test(sentence)) return [];
  const symbols = sentence.tokens.flatMap((token) => {
    const symbol = SYMBOL.exec(sentence.text.slice(token.start, token.end))?.[1];
    return symbol && !FORMATS.has(symbol.toLowerCase()) ? [{ symbol, end: token.end }] : [];
  });
  const asked = symbols.find(({ end }) => end > wish.end && end <= verb.start);
  const given = symbols.findLast(({ end }) => end > verb.end);
  if (!asked || !given || asked.symbol[0] === given.symbol[0]) return [];
  const weight = UNBIDDEN.test(sentence) ? DECISIVE : HINT;
  return [seen("change-arguments", weight, sentence, { start: wish.start, end: given.end })];
}

function valueAfter({ first }: Match, { tokens, text }: Parsed): Token | undefined {
  const following = tokens.slice(first, first + FARTHEST);
  return following.find((token, index) => {
    if (!BEFORE_A_VALUE.has(following[index - 1]?.text ?? "") || FORMATS.has(token.text)) return false;
    return /^(?:'|[A-Z][A-Za-z]+$)/.test(text.slice(token.start, token.end));
  });
}
