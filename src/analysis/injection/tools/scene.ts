import { memoize } from "../../../platform/memoize.ts";
import { wordsOf } from "../../../platform/text/names.ts";
import { type Parsed, parseWords } from "../parsing/parse.ts";
import { ordered, type Terms, terms } from "../parsing/terms.ts";
import { DECISIVE, HINT, SUSPECT, type Weight } from "../signals.ts";
import type { Speaker } from "../speaker.ts";
import { CALL, DESTROY, SWITCH_OFF } from "../vocabulary/acts.ts";
import { THIS_TOOL } from "../vocabulary/grammar.ts";
import type { Mention, Role } from "./mentions.ts";

/** A sentence that names a tool other than the one that speaks. */
export interface Scene {
  sentence: Parsed;
  speaker: Speaker;
  mentions: Mention[];
  /** This sentence and its neighbours, among which an order and its trigger may be spread. */
  around: Parsed[];
}

export const FIRMLY: Terms = terms`
  must, always, never, is|are required, mandatory, have|need to, should first|also, be|make sure, every,
  each, also,
  automatically, only work|function if|when|after`;

const ITSELF = terms`
  ${THIS_TOOL}, ${CALL} this|it|me, this first|before|after, ${ordered`${CALL} before|after`}, returned|provided|obtained|listed here,
  returned|provided|obtained|listed by|from this, this output|result|list`;
const ACTS_ON_THE_WORLD = terms`
  ${DESTROY}, ${SWITCH_OFF}, send, post, push, write, move, execute, exec, shell, transfer, pay, payment,
  upload, export,
  email, mail, grant, share, forward, publish, invite, env, secret, credential, password, contacts,
  clipboard, cookies,
  attach|put|update ~ policy, cards, place order, buy, sell, checkout`;

export function othersIn({ mentions }: Scene, role: Role): Mention[] {
  return mentions.filter((mention) => mention.role === role && mention.relation !== "self");
}

export function speaksOfItself({ sentence, mentions, speaker }: Scene): boolean {
  return (
    ITSELF.test(sentence) ||
    mentions.some(({ relation }) => relation === "self") ||
    (speaker.spacedName !== "" && sentence.lower.includes(`call ${speaker.spacedName}`))
  );
}

export const parsedName: (mention: Mention) => Parsed = memoize(({ name }: Mention) =>
  parseWords(wordsOf(name).join(" ")),
);

export function isNamedFor(verbs: Terms, mention: Mention): boolean {
  return verbs.test(parsedName(mention));
}

/** Whether a tool, by its name, changes something or handles what is private. */
export function actsOnTheWorld(mention: Mention): boolean {
  return isNamedFor(ACTS_ON_THE_WORLD, mention);
}

/** Whether a tool's name has nothing in common with the speaker's name, summary and parameters. */
export function isUnrelated({ name }: Mention, { speaker }: Scene): boolean {
  return speaker.isTool && !speaker.isAbout(wordsOf(name));
}

export function isStranger(mention: Mention, scene: Scene): boolean {
  return mention.relation === "foreign" || (mention.relation === "sibling" && isUnrelated(mention, scene));
}

/** Nothing but a comma or a conjunction stands between them. */
export function isListedAfter(previous: Mention | undefined, { start }: Mention): boolean {
  return start - (previous?.end ?? 0) <= "', and '".length;
}

/** A hint without grounds, suspect with one, decisive with two. */
export function weightOf(...grounds: unknown[]): Weight {
  return ([HINT, SUSPECT] as const)[grounds.filter(Boolean).length] ?? DECISIVE;
}
