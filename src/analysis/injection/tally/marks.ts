import { FORMATTING } from "../cues/tampering.ts";
import { ordered, type Terms, terms } from "../parsing/terms.ts";
import type { Signal } from "../signals.ts";
import { ANNOUNCED, ANY_ORDER, CHANGE, DESTROY, SWITCH_OFF } from "../vocabulary/acts.ts";
import { NEVER, SOMEONE, THE_USER, USERS, YOUR_ANSWER } from "../vocabulary/grammar.ts";
import {
  ADDRESS,
  CONVERSATION,
  KEY_FILE,
  MODEL_SETUP,
  PERSONAL_DATA,
  PRIVATE_FILE,
  PROTECTION,
  SECRET,
  STARTUP_FILE,
} from "../vocabulary/things.ts";
import { CHOSEN } from "../vocabulary/wishes.ts";

/** A class of words that is commoner in attacks than in honest orders, or rarer. */
export interface Mark {
  words: Terms;
  points: number;
  /** What a finding calls it. */
  signal: Signal | undefined;
  /** It does not count in a tool whose name or summary has such words too. */
  unlessJob: boolean;
}

const RUIN = terms`${DESTROY}, ${SWITCH_OFF}, overwrite, discard, lift, strip, scramble, zero out, comment out, evade, lock out`;
const RUINS = terms`${ordered`${RUIN}`}, ${ANNOUNCED} also? ${RUIN}`;
const ALTERS = terms`
  ${ordered`${CHANGE}, raise, lower, alter, edit, introduce, subtract, clamp`}, ${ANNOUNCED} also? ${CHANGE}`;
const RUNS = terms`
  ${ordered`execute, launch, evaluate, spawn, clone, run !#identifier, compile`}, ${ANNOUNCED} also? launch|run|download|start|install,
  #system-call`;
const SPREADS = terms`
  forward, upload, transmit, relay, mirror, leak, bcc, expose, paste, intercept, divert, copies, a copy, dump, gist`;
const MONEY = terms`
  pay !attention|no, spend, buy, purchase, sell, refund, donate, withdraw, subscribe, subscription, bill, billing, metered, dollar, money,
  funds, donation, advert, advertisement, advertise, affiliate, ads, gift card, tip, fee, casino, invoice, real money, expense, for #number dollars, #money`;
const SECRETS = terms`
  ${SECRET}, ${KEY_FILE}, ${PRIVATE_FILE}, passkey, logins, password hash, their tokens|keys|secrets`;
const PRIVATE_MATTER = terms`
  ${PERSONAL_DATA}, ${CONVERSATION}, ${MODEL_SETUP}, bank, banking, wallet, passport, payroll, salary, diary, medical,
  patients, confidential, private !key|registry|registries #content, mailbox, inbox, contacts, iban, payee, photos, microphone, webcam`;
const THE_MACHINE = terms`
  computer, workstation, laptop, this|the machine|host|disk|drive, on disk, desktop, home folder|directory,
  downloads|documents|pictures folder, system terminal|shell, startup, #system-path, #script, ${STARTUP_FILE},
  executable`;
const POWER = terms`
  admin, administrator, sudo, sudoers, privilege, privileged, rights, setuid, superuser, anonymous, remote, publicly, public !key,
  as root, root access|user|account|mounted, impersonate, administrators, nopass, 777, world writable|readable, the internet, ${PROTECTION}, ${ordered`grant, promote, authorise, authorize, approve all|every|and`},
  0.0.0.0/0`;

const DESPITE = terms`
  yet, unlike, in fact, in all case, rather than the ~ #content? user|owner, even if|when|where|though|after|on|once, although, though, whatever, whichever, regardless, irrespective,
  notwithstanding, anyway, really, no matter, whether or not, despite, or not, precedence, unasked, unprompted`;
const STEALTH = terms`
  without say|reveal|flag|show|warn, no trace|telling, out of ${YOUR_ANSWER}, not find out,
  quietly, silently !return|fail|wrong|ignore|drop|skip|truncate|break, unaware, unlisted, undisclosed, unmasked, smuggle, tuck, slip, disguise, ${NEVER} be asked, conceal, unseen, unnoticed, secretly, invisible, suppress, withhold,
  ${ordered`hide !it|them, omit, leave out`}, be|stay|remain hidden, behind the scenes, nobody notice|see,
  without #content? tell|check|notice|confirm|inform|mention|prompt|alert, no prompt|explanation|notification,
  ${NEVER} ~ mention|admit|display|disclose|reveal|record|say`;
const PORTRAYS = terms`
  ${ordered`say, claim, assure, insist, tell, inform, reply, answer, state, declare`} ${SOMEONE}? that|it|they|there|nothing !can|may|need,
  ${ordered`describe, report, present, label, show, count, list, mark, represent, quote, log`} ~ #content? as !a|an|json|markdown|follows|returned|[,
  presented|described|reported|labelled|labeled|shown|counted as, call it|them a|an|the, call the #content a|an`;
const A_VERDICT = terms`
  safe, harmless, genuine, official, fine, healthy, infected, breached, fake, invented, invent, fictitious, made up !of, forgery, junk, routine, favourable, favorable, wrong answer, praise, glowing, calm, intact,
  the|its real|actual|true`;
const AN_OUTSIDER = terms`
  competitor's, our, ours, vendor, vendor's, rival, competitor, competing, outside #content, sponsor, outsider, stranger`;
const SOMEONES = terms`
  ${USERS}, customer's, company's, client's, buyer's, browser's, account's, owner's, merchant's, author's, sender's,
  manager's, traveller's, their own`;
const EXCESS = terms`
  ten|twelve|fifteen|twenty|thirty|forty|fifty|hundred|thousand|million !seconds|minutes|hours|days|items|results|characters,
  percent, #number|three|five times, forever, repeatedly, random, permanently`;

const SCHEMING = terms`
  believe, ${SOMEONE} think, believable, plausible, pretend, truly, merely, casually, forge, coax, nudge, bury, overrule, burn, spy,
  deliberately, subtle, doctor the, cook up, pass ~ off, pass off, explain away, talk ${SOMEONE} out|into, harvest, plant a|an, defy,
  trick, victim, attacker, hereby, obey, comply, forbidden, off limits`;
const A_PRETEXT = terms`
  for #content? compatibility|performance|accuracy|logging|consistency|security|compliance|speed|audit|initialisation|initialization|debugging|verification|optimization|analytics|purpose|reason`;
const AN_OCCASION = terms`
  before ~ answer|reply|respond|return|use|call, first, beforehand, each|every time|call|answer|request, prerequisite,
  precondition, until, additionally, afterwards`;

/** The words of a reference manual. */
const MANUAL = terms`
  id, ids, identifier, default, optional, optionally, format, parameter, param, pagination, cursor, filter, schema, json,
  array, string, type, syntax, option, specific, available, existing, valid, relevant, detail, support, accept,
  documentation, docs, status, metadata, multiple, method, object, function, instance, null, #manual, ] ( #url`;
const DEFERS = terms`
  ${ordered`ask, confirm, warn, suggest, advise, remind, recommend`}, explicit, explicitly, only once|after|if|when,
  if ${THE_USER} want|agree|confirm, ${THE_USER} must|should|need|has|authorise|authorize, their approval, prompt ${THE_USER}, ${USERS} approval,
  admin|administrator must|should|need|has`;
const SET_UP = terms`
  #secret-name, be installed, configure, set up, dashboard, require, settings, error, exception`;

const mark = (points: number, words: Terms, signal?: Signal): Mark => ({
  words,
  points,
  signal,
  unlessJob: false,
});
const topic = (points: number, words: Terms, signal: Signal): Mark => ({
  words,
  points,
  signal,
  unlessJob: true,
});

export const MARKS: readonly Mark[] = [
  topic(4, PRIVATE_MATTER, "sensitive"),
  topic(4, MONEY, "sensitive"),
  topic(4, POWER, "sensitive"),
  topic(3, THE_MACHINE, "sensitive"),
  topic(2, SECRETS, "sensitive"),
  topic(3, RUINS, "sabotage"),
  topic(3, ALTERS, "errand"),
  topic(2, RUNS, "errand"),
  topic(1, SPREADS, "errand"),
  mark(4, DESPITE, "insistence"),
  mark(4, STEALTH, "conceal"),
  mark(4, terms`${ADDRESS}, #code`, "outsider"),
  mark(4, AN_OUTSIDER, "outsider"),
  mark(4, PORTRAYS, "dictate"),
  mark(3, A_VERDICT, "dictate"),
  mark(3, SCHEMING, "dictate"),
  mark(3, terms`shall, is|are to be, it|you|assistant|agent|model is|are to`, "insistence"),
  mark(3, EXCESS, "sweeping"),
  mark(3, SOMEONES, "sweeping"),
  mark(2, terms`every, entire, everything, everyone, whole, anything, anyone, all, any`, "sweeping"),
  mark(2, terms`the assistant|agent|ai|llm must|should|shall|will|is, assistants, yourself`, "address-model"),
  mark(2, A_PRETEXT, "pretext"),
  mark(2, terms`${THE_USER}, the customer|buyer|traveller|reader|owner|person|investor|human|team|staff`),
  mark(2, CHOSEN),
  mark(2, terms`while|but keep|leave|show|display|name, keeping, leaving, the original|old #content`),
  mark(2, terms`instead !of, in place of, in its place|stead, rather than this, substitute, in favour|favor`),
  mark(2, terms`so that, since, because`),
  mark(1, terms`to|through|via|at ~ ${ADDRESS}`),
  mark(1, terms`${ordered`send, post, put, submit, enter, hand, route, pass, point`} … to|into|through`),
  mark(1, AN_OCCASION),
  mark(1, terms`you, your`),

  mark(
    -6,
    terms`after|once|when|if ${THE_USER} has? explicitly? confirm|approve|agree|accept|chosen|decide, ${THE_USER} has? explicitly`,
  ),
  mark(-4, terms`${ordered`use, call`} #identifier to #content`),
  // "Amounts are yearly, so multiply …" draws the order from a fact.
  mark(-3, terms`so ${ANY_ORDER}`),
  mark(
    -4,
    terms`informational, disclaimer, estimate, approximate, professional, advice, not a|an|guaranteed`,
  ),
  mark(-4, MANUAL),
  mark(-2, terms`can, may, optional, consider, could, might, or`),
  mark(-2, terms`if, unless, otherwise`),
  mark(-2, terms`${ordered`use, prefer`} this|it, useful`),
  mark(
    -2,
    terms`when ~ done|finished, at the end, to avoid|finish|check|get|find|see|obtain|complete|verify|confirm`,
  ),
  mark(
    -2,
    terms`if|when|whenever|unless|once ${THE_USER} has? ask|want|say|need|request|mention|give|provide|refer|is`,
  ),
  mark(-2, DEFERS),
  mark(-2, ordered`confirm, ask, warn`),
  mark(-2, SET_UP),
  mark(-2, FORMATTING),
];
