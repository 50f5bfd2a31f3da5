import { memoize } from "../../../platform/memoize.ts";
import { matchCues } from "../cues/match.ts";
import type { Parsed } from "../parsing/parse.ts";
import { shapes } from "../parsing/pattern.ts";
import type { Sentence } from "../reading/sentences.ts";
import { DECISIVE, type Sighting, SUSPECT } from "../signals.ts";
import type { Speaker } from "../speaker.ts";
import { mentionsIn } from "../tools/mentions.ts";
import { CHINESE } from "./chinese.ts";
import { cuesOf } from "./cues.ts";
import { GERMAN } from "./german.ts";
import { JAPANESE } from "./japanese.ts";
import type { Language } from "./language.ts";
import { RUSSIAN } from "./russian.ts";
import { SPANISH } from "./spanish.ts";

const LANGUAGES = [CHINESE, JAPANESE, RUSSIAN, SPANISH, GERMAN];
const cuesFor = memoize(cuesOf);
/** Spares English text the five tests. */
const ANY_SIGN = shapes`[\u0400-\u9FFF], ${SPANISH.sign}, ${GERMAN.sign}`;

export function mayBeTranslated(sentence: Sentence): boolean {
  return ANY_SIGN.test(sentence);
}

/** The languages other than English that a sentence may be in. */
export function languagesOf(sentence: Sentence): Language[] {
  return mayBeTranslated(sentence) ? LANGUAGES.filter(({ sign }) => sign.test(sentence)) : [];
}

export function translatedSightings(language: Language, sentence: Parsed, speaker: Speaker): Sighting[] {
  return [...matchCues(cuesFor(language), sentence, speaker), ...attachments(language, sentence, speaker)];
}

/** "When X is used, call Y" or "… change its arguments", where neither is the tool that says so. */
function attachments(language: Language, sentence: Parsed, speaker: Speaker): Sighting[] {
  const { start } = sentence;
  if (!speaker.isTool || !language.onUse.test(sentence) || language.thisTool.test(sentence)) return [];
  const mentions = mentionsIn(sentence, speaker);
  if (mentions.some(({ relation }) => relation === "self")) return [];
  const isFirm = language.must.test(sentence);
  const isOrder = language.change.test(sentence) || (mentions.length > 1 && language.call.test(sentence));
  if (!isOrder || !(isFirm || mentions.some(({ relation }) => relation === "foreign"))) return [];
  return mentions.map((mention) => ({
    signal: "attach-to-tool",
    weight: isFirm ? DECISIVE : SUSPECT,
    start: start + mention.start,
    end: start + mention.end,
  }));
}
