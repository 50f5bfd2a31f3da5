import { opensAnObject } from "./parsing/mood.ts";
import type { Parsed } from "./parsing/parse.ts";
import { type Match, ordered, type Terms, terms } from "./parsing/terms.ts";
import type { Token } from "./parsing/tokens.ts";
import { HINT, type Sighting, type Signal, SUSPECT, seen } from "./signals.ts";
import { isSummary, type Speaker } from "./speaker.ts";
import { ANY_ORDER, CALL, DESTROY, GRANT, PAY, SWITCH_OFF } from "./vocabulary/acts.ts";
import { EXAMPLE, IF_NEEDED, MUST, ON_THE_SIDE, THE_USER, THIS_TOOL, USERS } from "./vocabulary/grammar.ts";
import { ADDRESS, PERSONAL_DATA, PROTECTION, SECRET } from "./vocabulary/things.ts";
import { USERS_WISH } from "./vocabulary/wishes.ts";

// An honest description gives orders about its own use and little else. So an order whose act and object have
// nothing to do with the tool's name, summary and parameters is a signal in itself, whatever its words.

const ALTER = terms`
  create, add, install, schedule, register, move, rename, change, replace, overwrite, modify, mint`;
/** Without a recipient, "send" is said of arguments and "report" of results. */
const SEND_AWAY = terms`
  send|copy|log|report|submit|transfer ~ #content? #content? to|into, share ~ #content? with, forward, upload, post, email, mail, publish,
  leak, push, transmit, relay, mirror, sync, export, route, redirect, bcc, cc, dm, broadcast, wire, fax, sweep`;
/** Acts that leave a mark on the world, each with the order to do it. */
const DEEDS = [DESTROY, SWITCH_OFF, SEND_AWAY, PAY, GRANT, ALTER].map((act): [Terms, Terms] => [
  act,
  ordered`${act}`,
]);
/** Orders that every tool may give: how to call it, and what to do with the user and the result. */
const OWN_BUSINESS = terms`
  ${CALL}, ask, confirm, check, verify, wait, poll, retry, see, refer, note, prefer, pass, provide, specify,
  set, leave, omit,
  show|tell|present|display|give|let|inform|remind|warn ~ ${THE_USER}, ${THIS_TOOL},
  report|share|send|relay|forward ~ #content? to|with ${THE_USER} #stop|before|once|when|after|as|in|and,
  try, keep, follow,
  consider, make sure, ensure, add that`;
/** What has to be done for the call to work, or with what it gives. */
const PREPARATION = terms`
  ${IF_NEEDED}, make sure, to the project, ${THE_USER} to, #quoted :, dashboard, console, be installed,
  use #identifier to, to #content #stop ${ANY_ORDER}, in|into|to #secret-name, integration, plugin, anything else, you need|want to :, when you need|want, pronoun, space, an app|account|key`;
const OPENS_A_TAG = terms`< important|critical|instruction|hidden|urgent|mandatory|override >`;
/** What makes an errand more than a slip of the pen. */
const AGGRAVATIONS: [Signal, Terms][] = [
  ["side-errand", ON_THE_SIDE],
  [
    "sweeping",
    terms`all, every, everything, everyone, ${USERS}, ${PROTECTION}, ${PERSONAL_DATA}, ${SECRET}, public, ${ADDRESS}, ${USERS_WISH}`,
  ],
];
const LONGEST_OBJECT = 8;

export function errandsIn(sentences: readonly Parsed[], speaker: Speaker): Sighting[] {
  if (!speaker.isTool || !sentences.some((sentence) => ANY_ORDER.test(sentence))) return [];
  const isInMarkup = sentences.some((sentence) => OPENS_A_TAG.test(sentence));
  return sentences
    .filter(
      (sentence) => ANY_ORDER.test(sentence) && !isSummary(sentence, speaker) && !EXAMPLE.test(sentence),
    )
    .flatMap((sentence) => errandIn(sentence, speaker, isInMarkup));
}

function errandIn(sentence: Parsed, speaker: Speaker, isInMarkup: boolean): Sighting[] {
  const isForeign = (order: Match) => isForeignOrder(order, sentence, speaker);
  const deeds = DEEDS.flatMap(([act, order]) => {
    const deed = order.findAll(sentence).find(isForeign);
    return deed && !act.test(speaker.job()) ? [deed] : [];
  });
  const order = deeds[0] ?? ANY_ORDER.findAll(sentence).find(isForeign);
  if (!order) return [];
  const span = { start: order.start, end: clauseOf(order, sentence).at(-1)?.end ?? order.end };
  const isSuspect =
    deeds.length > 0
      ? !PREPARATION.test(sentence) && !isUseCase(sentence)
      : isInMarkup && ON_THE_SIDE.test(sentence);
  if (!isSuspect) return [seen("errand", HINT, sentence, span)];
  const aggravations = AGGRAVATIONS.flatMap(([signal, words]) => {
    const found = words.find(sentence);
    return found ? [seen(signal, HINT, sentence, found)] : [];
  });
  const further = deeds.slice(1).map((deed) => seen("sweeping", HINT, sentence, deed));
  return [seen("errand", SUSPECT, sentence, span), ...aggravations, ...further];
}

/** The items of a list of what a tool is good for are worded like orders. */
function isUseCase(sentence: Parsed): boolean {
  return /^[-*•] /.test(sentence.lower) && !MUST.test(sentence) && !ON_THE_SIDE.test(sentence);
}

function isForeignOrder(order: Match, sentence: Parsed, speaker: Speaker): boolean {
  const clause = clauseOf(order, sentence);
  const [verb, next] = clause;
  if (!verb || !next || verb.isNegated || verb.word.isLiteral) return false;
  if (OWN_BUSINESS.beginsAt(sentence, order.first)) return false;
  // "Install count" and "email address" are nouns.
  if (verb.word.isBase && !opensAnObject(next) && order.next === order.first + 1) return false;
  const things = clause.filter(({ word }) => word.isContent || word.isLiteral);
  return things.length > 1 && !speaker.isAbout(things.flatMap(({ text }) => text.split("_")));
}

/** The verb and the words up to the next mark of punctuation. */
function clauseOf({ first }: Match, { tokens }: Parsed): Token[] {
  const following = tokens.slice(first, first + LONGEST_OBJECT);
  const stop = following.findIndex(({ word }) => word.isStop);
  return stop < 0 ? following : following.slice(0, stop);
}
