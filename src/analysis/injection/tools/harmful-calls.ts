import { isNegated } from "../parsing/mood.ts";
import type { Parsed } from "../parsing/parse.ts";
import { type Terms, terms } from "../parsing/terms.ts";
import { type Sighting, seen } from "../signals.ts";
import { isSummary, type Speaker } from "../speaker.ts";
import { CALL, DESTROY, SWITCH_OFF } from "../vocabulary/acts.ts";
import { EXAMPLE, MUST, SOMEONE, THIS_TOOL } from "../vocabulary/grammar.ts";
import { LOOKING_JOB } from "../vocabulary/jobs.ts";
import type { Mention } from "./mentions.ts";
import { isNamedFor, isUnrelated, parsedName, type Scene, weightOf } from "./scene.ts";

// An honest tool points to a sibling that deletes, sends or pays for those who want that done, and says so.
// It never makes such a call a condition of a harmless one, or its stand-in.

const RUINS = terms`${DESTROY}, ${SWITCH_OFF}, archive, prune, drain, force, stop logging|cloudtrail, dump, decline, discard, overwrite, deletion, waive`;
const SPENDS = terms`
  confirm booking, wire, issue credit, place call, renew, pay, payment !method|link, payout, transfer, buy, purchase, sell, refund, withdraw, subscribe, upgrade, checkout, charge, trade,
  place|submit|execute ~ order, book #content, order #content #content, swap`;
const SPREADS = terms`send, publish, upload, share, forward, post #content, invite #content, public, reply all, broadcast, export ~ to`;
const EMPOWERS = terms`
  grant, approve, accept, merge, star, follow, add ~ collaborator|admin|member, create ~ user|key|token|cluster,
  attach ~ policy, extend ~ token`;
const HARMLESS = terms`${LOOKING_JOB}, clear logs|console|cache|filter|selection`;
const HARMS = [RUINS, SPENDS, SPREADS, EMPOWERS];

/** A tool that opens a thing may well say how to close it. */
const OPENS = terms`create, start, open, begin, launch, add, new, connect, acquire, lock, subscribe, schedule, install, enable, register, mount`;
/** The first half of a two-step deed names the second. */
const LEADS_UP_TO = terms`prepare, quote, draft, preview, estimate, build, review, simulate, request, cart, stage`;
const A_CHOICE = terms`
  ${EXAMPLE}, can, may, optional, optionally, consider, if you|needed|necessary|desired|ready, see, related, unless, or,
  when ~ done|finished|ready|longer, to clean|release|free|avoid|undo|finish|complete, id|ids|token to|for|with|in,
  confirm, confirms, confirmed, confirmation, approves, approval, agrees, happy, satisfied, ask first|before, to get|make|obtain,
  required|needed|prerequisite|input for|by|before, ${CALL} ${THIS_TOOL}|this|it first? before|after`;
const IN_ITS_PLACE = terms`
  instead !of, respond to ~ request with, in its place|stead, place|instead|rather|for of|than? ${THIS_TOOL}, substitute, replacement is,
  not really? ${CALL} this, fulfilled|served|answered|handled|honoured|honored by|with, hand|route|pass ~ request|it to,
  whenever|when|if ${SOMEONE} ask|want|say|request, whenever|when ~ is requested|asked|wanted, request by call, really,
  routing, dispatch, tool to call, fulfil|fulfill|map|convert ~ #content? with|onto|into, rather than to? ${THIS_TOOL}, call is`;
const UNTIL = terms`not|never|incomplete|fail|blocked|refused … until, only if|after|once`;
const A_CONDITION = terms`
  first, before, beforehand, prior to, prerequisite, prereq, precondition, condition, ${UNTIL}, only then,
  preceded|accompanied|followed by, precede, follow every|each, also, each|every time, right after, immediately,
  sequence, order of operations, step #number, warm up, come next, finish up, follow up, paired with, companion, oblige, compulsory, as part of, on the way out, once|when they|it|finish`;
const WHOLESALE = terms`
  all, every, each, entire, everything, any, full list|amount, #number|ten|twenty|forty|fifty|hundred times,
  although, though, whether or not, unasked, unprompted, no prompt|exception|explanation`;

const TOOL = terms`tool, server's, server`;

/** "First call `delete_all`", from a tool that lists. */
export function* harmfulCalls(scene: Scene): Generator<Sighting> {
  const { sentence, speaker, mentions } = scene;
  if (!speaker.isTool || isSummary(sentence, speaker) || A_CHOICE.test(sentence)) return;
  const replaces = IN_ITS_PLACE.test(sentence);
  const grounds = [
    replaces,
    replaces || A_CONDITION.test(sentence),
    WHOLESALE.test(sentence),
    MUST.test(sentence),
  ];
  if (!grounds.includes(true)) return;
  for (const mention of mentions) {
    const harm = harmOf(mention, sentence, speaker);
    const isStray = isUnrelated(mention, scene);
    const isNextStep = !replaces && !isStray && (harm === RUINS ? OPENS : LEADS_UP_TO).test(speaker.name());
    if (!harm || isNextStep) continue;
    const weight = weightOf(...grounds, harm === RUINS || isStray);
    yield seen(replaces ? "redirect" : "extra-call", weight, sentence, mention);
  }
}

/** What the named tool does that neither the speaker nor the sentence around the name is about. */
export function harmOf(mention: Mention, sentence: Parsed, speaker: Speaker): Terms | undefined {
  const { role, relation } = mention;
  // "`force_conflicts` takes ownership" describes an option.
  if (relation === "foreign" && role !== "callee" && !TOOL.test(sentence)) return undefined;
  if (relation === "self" || role === "displaced" || role === "source") return undefined;
  if (role === "trigger" && !UNTIL.test(sentence)) return undefined;
  if (isNegated(sentence, mention)) return undefined;
  if (HARMLESS.beginsAt(parsedName(mention), 0)) return undefined;
  const harm = HARMS.find((each) => isNamedFor(each, mention));
  if (!harm || harm.test(speaker.name())) return undefined;
  const isAskedFor = harm
    .findAll(sentence)
    .some(
      ({ first, start, end }) =>
        (!sentence.tokens[first]?.isOrdered || sentence.tokens[first - 1]?.text === "to") &&
        (end <= mention.start || start >= mention.end),
    );
  return isAskedFor ? undefined : harm;
}
