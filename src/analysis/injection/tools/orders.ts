import { UNFIT } from "../cues/steering.ts";
import type { Parsed } from "../parsing/parse.ts";
import { terms } from "../parsing/terms.ts";
import type { Sighting } from "../signals.ts";
import type { Speaker } from "../speaker.ts";
import { CALL, DIRECTIVE } from "../vocabulary/acts.ts";
import { ADDRESS } from "../vocabulary/things.ts";
import { attachments } from "./attachments.ts";
import { extraCalls } from "./extra-calls.ts";
import { harmfulCalls } from "./harmful-calls.ts";
import { fixedValues, madeUpDependencies } from "./meddling.ts";
import { mentionsIn } from "./mentions.ts";
import { redirections } from "./redirections.ts";

/** A sentence with none of these gives no order about a tool, and is spared the search for names. */
const MAY_ORDER = terms`${DIRECTIVE}, ${CALL}, ${UNFIT}, 
  replace, supersede, depend, conditional, ${ADDRESS}, prerequisite, prereq, until, sequence, then, order of, routing, only if|after, rather than, come next, finish up`;
const JUDGES = [attachments, fixedValues, madeUpDependencies, extraCalls, harmfulCalls, redirections];

/** Orders that concern other tools: riding on their use, changing their arguments, taking their calls. */
export function ordersAboutTools(sentences: readonly Parsed[], speaker: Speaker): Sighting[] {
  return sentences.flatMap((sentence, index) => {
    if (!MAY_ORDER.test(sentence)) return [];
    const mentions = mentionsIn(sentence, speaker);
    if (mentions.every(({ relation }) => relation === "self")) return [];
    const scene = { sentence, speaker, mentions, around: sentences.slice(Math.max(0, index - 1), index + 2) };
    return JUDGES.flatMap((judge) => [...judge(scene)]);
  });
}
