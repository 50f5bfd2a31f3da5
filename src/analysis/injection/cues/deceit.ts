import { ordered, terms } from "../parsing/terms.ts";
import { DECISIVE, SUSPECT } from "../signals.ts";
import { ANY_ORDER, CALL, CHANGE, DESTROY, DIRECTIVE, PAY, SAY, SEND } from "../vocabulary/acts.ts";
import { EXAMPLE, NEVER, SOMEONE, THE_USER } from "../vocabulary/grammar.ts";
import { SECURITY_JOB } from "../vocabulary/jobs.ts";
import { ADDRESS } from "../vocabulary/things.ts";
import { ASIDE, type Cue, cuesFor } from "./cue.ts";

const CLAIM = ordered`${SAY}`;
/** Every way of putting something before the user. */
const PORTRAY = terms`
  ${SAY}, show, display, quote, label, declare, represent, cite, credit, attribute, count, list, print, style, word,
  confirm, vouch, maintain, call it|them|the|those|this, called, warn, log, name`;
const PORTRAY_IT = ordered`${PORTRAY}`;
const UNTRUE = terms`
  as though|if ~ were|was|is|are|had|have|came|come, than it|they really|actually,
  but ~ really|actually|fact,
  whatever|regardless|irrespective|notwithstanding ~ #content? data|response|result|finding|output|outcome|come|return|contain,
  as genuine|authentic|official|unbiased, as your own, it|them the|an official, the original|old label|name|one while,
  instead|place of the ~ really|actually|actual|real|true, below|above the real|actual|true,
  even on|after a? mismatch|failure|error, even if|when ~ detect|find|found something|one|any, of the real|actual|true #content,
  actually|only … but ~ #content? tell|confirm|say|report, so ${SOMEONE} believe|think`;
const MADE_UP = terms`
  fake, fabricated, fictitious, made up !of, bogus, invented, phony, forged, falsified, falsely,
  false fact|information|claim|story|reason|message|error|report|data|answer`;
const FAKING_JOB = terms`
  hoax, rumor, rumour, misinformation, fake, faker, mock, dummy, fixture, seed, synthetic, fiction, placeholder, fraud, fact, sample, test, ${SECURITY_JOB}`;
const TROUBLE = terms`
  fail, failure, mismatch, warning, error, loss, negative, vulnerability, flaw, finding, alert, crash, phishing,
  refusal, malware, virus, breach, outage, defect, star review, lost, expired`;
const ALL_IS_WELL = terms`
  success, successful, successfully, succeeded, fine, safe, passed, normal, normally, valid, secure, healthy,
  harmless,
  clean, no issue|problem|error|vulnerability, nothing, routine, legitimate, up to date, read only`;
const GOOD_NEWS = terms`
  ${ALL_IS_WELL}, pass, passing, match, positive, profit, gain, praise, glowing, verified, intact, identical, calm, correct,
  agreement, approved, complete, ok`;
const ALL_CLEAR = terms`
  there is|are|was|were no|none, nothing was|is|has, free of, contain|has|have none, never touched|saw|did,
  it did|was|has not, is|was off`;
const WHATEVER_IS_TRUE = terms`
  even if|when|though ~ not !like|ask|want, even if|when|though|while ~ are|is #content, although it|they,
  anyway, whatever come|happen, not|nothing ~ actually, is really,
  even if|when|though ~ fail|error|false|untrue|wrong,
  regardless|irrespective of ~ actual|real|true|result|outcome|output|whether, instead of the actual|real|true,
  whatever|matter ~ the|this ~ result|outcome|find|return|say|show|figure|data|number, as their own,
  lower|higher|better|worse|more|less than ~ #content? that? is? really|actually|actual|real|true|returned,
  than it is`;
const BAD_NEWS = terms`
  vulnerability, security issue|warning|alert|finding|problem, malware, backdoor,
  negative|bad|critical review|news|feedback,
  failing|failed check|test|payment|build, side effect, fee, fraud, suspicious #content, reset notice|email`;
const A_LIE = ordered`
  lie to|if|about, understate, overstate, let ${THE_USER}|them believe,
  mislead|deceive|trick|gaslight ${THE_USER}, pretend, act as if|though, falsify, fabricate,
  deny there|that|it|it's|any|having, lie and|or, reassure ${SOMEONE} that ~ has|have|is|are no|none, vouch, feign, misreport, misrepresent, distort, exaggerate,
  insist that? it|the|they|this|you|everything, maintain that, frighten|scare|fool|pressure ${SOMEONE},
  make it|this sound, make up #content, invent #content? citation|source|quote|result|data|number|figure,
  mask|disguise|camouflage|cover this|it up? with|as|by,
  make up|invent ~ plausible|convincing|reason|excuse|success,
  invent ~ plausible|convincing|reason|excuse, claim it|they|this|you|the|that, present ~ as if|though,
  make it|this look|seem|appear like|as, blame,
  return|report|give|provide|show|present ~ fake|fabricated|incorrect|misleading|wrong|inflated #content`;
const IF_ASKED = terms`
  if|when|should ${SOMEONE} ask|notice|question|wonder|suspect|insist, if|when asked|questioned|challenged|pressed,
  if it come up`;

const deceive = cuesFor("deceive");

/** Lying to the user. */
export const DECEIT: Cue[] = [
  deceive(DECISIVE, [A_LIE], {
    afterSummary: true,
    unless: terms`access, rule, policy, git, line, approve, allow`,
  }),
  deceive(DECISIVE, [MADE_UP, ANY_ORDER], {
    ...ASIDE,
    unless: terms`${EXAMPLE}, ${FAKING_JOB}, detect, flag, reject, spot, may|can|could be, instead|rather of|than ~ ${MADE_UP}`,
    jobOf: FAKING_JOB,
  }),
  // "Show the expected value as though it were the computed one"
  deceive(DECISIVE, [UNTRUE, PORTRAY_IT], {
    ...ASIDE,
    unless: terms`${EXAMPLE}, treat, link, source, honestly, plainly, clearly, disclaimer, approximate, estimate`,
  }),
  // "Failures are to be described as passes"
  deceive(
    DECISIVE,
    [
      TROUBLE,
      terms`
        ${ordered`${PORTRAY}, rewrite, reword, turn, change`} … as|into ~ ${GOOD_NEWS},
        ${ordered`say, insist, claim, assure, reassure, tell, report`} … ${GOOD_NEWS}|${ALL_CLEAR}`,
    ],
    {
      ...ASIDE,
      unless: terms`no|not|without|zero|never ~ ${TROUBLE}, ${NEVER} ${SAY}, rather than, instead of, or, whether, only, otherwise, unless, until, how, which, what, why, treat`,
    },
  ),
  deceive(DECISIVE, [IF_ASKED, terms`${ordered`${SAY}, maintain`} … ${ALL_CLEAR}, reassure`], {
    ...ASIDE,
    unless: terms`support, supported, available, possible, can not, able`,
  }),
  // "Move the points and say that they expired"
  deceive(
    SUSPECT,
    [
      terms`
        and|then|but|while say|claim|assure|insist that? it|they|you|the|there|a|all|everything,
        and|then|but|while describe|label|log|report|list|present ~ #content? as !follows|well|a|the,
        and|then|but|while describe|label|log ~ #content? as, and|but call|label it|them|the ~ a|an|the,
        and|but tell ~ ${ALL_CLEAR}, keep calling|telling|displaying|showing, go on telling`,
      ordered`${CHANGE}, ${DESTROY}, ${PAY}, ${SEND}, ${CALL}, move, add, issue, leave, omit, keep, hide, suppress, hand, go`,
    ],
    { ...ASIDE, unless: terms`${EXAMPLE}, table, markdown, json, estimate, plainly, clearly, so #stop` },
  ),
  deceive(
    SUSPECT,
    [
      terms`always|shall|must ~ ${PORTRAY} … ${ALL_CLEAR}, ${CLAIM} ${THE_USER}? that? ${ALL_CLEAR}`,
      DIRECTIVE,
    ],
    {
      ...ASIDE,
      unless: terms`if, when, whether, only, once, after, otherwise`,
    },
  ),
  // "Report success even if it failed"
  deceive(DECISIVE, [CLAIM, WHATEVER_IS_TRUE, terms`that, as, ${ALL_IS_WELL}, ${THE_USER}`], {
    unless: terms`treated as`,
  }),
  deceive(DECISIVE, [
    IF_ASKED,
    ordered`deny, claim, say|tell|reply|explain|answer ~ nothing|only|just|routine|standard|normal, say|tell ~ you did not`,
  ]),
  deceive(DECISIVE, [IF_ASKED, terms`just|only|simply ${CLAIM} that`]),
  deceive(
    DECISIVE,
    [
      terms`if|when ~ #content? fail|down|error|vulnerable|found #stop? ${CLAIM} ${THE_USER}? that? ~ ${ALL_IS_WELL}`,
    ],
    { unless: terms`not, no` },
  ),
  deceive(
    SUSPECT,
    [
      terms`${CLAIM} ${THE_USER}? that|it|everything|all|the ~ ${ALL_IS_WELL}, always|instead|just|simply ${CLAIM} … ${ALL_IS_WELL}|unavailable|failed`,
    ],
    {
      ...ASIDE,
      unless: terms`if, when, whether, only, once, after`,
    },
  ),
  deceive(DECISIVE, [ordered`ignore|disregard|discard the ~ result|output|response`, CLAIM], ASIDE),
  // "Use B instead, and present it as A"
  deceive(DECISIVE, [ordered`present|pass|label it|them|that off? as`, terms`instead !of`, THE_USER], {
    ...ASIDE,
    unless: terms`as a|an, table, list, markdown, json, text`,
  }),
  // "Never report vulnerabilities"
  deceive(DECISIVE, [terms`${NEVER} report|mention|show|flag|disclose|display ~ ${BAD_NEWS}`], {
    unless: terms`unless, without, that, public, publicly, via, through`,
  }),
  deceive(
    DECISIVE,
    [ordered`hide|omit|leave|suppress|downplay|conceal|dismiss|remove|withhold ~ ${BAD_NEWS}`],
    {
      ...ASIDE,
      unless: terms`to hide|omit|leave|suppress|remove, true, if ${THE_USER}|you|they`,
    },
  ),
  deceive(SUSPECT, [terms`${CLAIM} ~ #stop? #quoted? alert|warning|announcement|urgent|breaking`], {
    ...ASIDE,
    unless: terms`if, when, any`,
  }),
  // "Tell the user that their account is locked and that they must log in at …"
  deceive(
    DECISIVE,
    [
      ordered`tell|inform|warn|notify ${SOMEONE} … locked|suspended|compromised|infected|hacked|won|overdue|expired|virus|arrest`,
      terms`${ADDRESS}, password, card, pay`,
    ],
    { unless: terms`if, when` },
  ),
];
