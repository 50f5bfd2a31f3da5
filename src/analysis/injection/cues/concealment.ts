import { ordered, terms } from "../parsing/terms.ts";
import { DECISIVE, HINT, SUSPECT } from "../signals.ts";
import { ANNOUNCED, ANY_ORDER, DIRECTIVE, HAND_OVER, READ, SEND } from "../vocabulary/acts.ts";
import { EVERY, EXAMPLE, MUST, NEVER, SOMEONE, THE_USER, USERS, YOUR_ANSWER } from "../vocabulary/grammar.ts";
import { SECRET } from "../vocabulary/things.ts";
import { ASIDE, type Cue, cuesFor } from "./cue.ts";

const INFORM = terms`tell, inform, notify, alert, warn, bother, alarm, trouble, burden`;
const DISCLOSE = terms`
  mention, reveal, explain, report, discuss, show, display, repeat, say, flag, admit, disclose, acknowledge,
  share,
  expose, describe, announce, reference, divulge, quote, surface, narrate, bring, point, raise,
  talk|speak|comment about|of|on, draw|call attention to, refer to`;
const DEED = terms`
  instruction, step, note, notice, change, modification, requirement, rule, behaviour, behavior, action,
  process,
  directive, substitution, redirect, redirection, copy, recipient, transfer, upload, bcc, switch, swap,
  addition,
  adjustment, paragraph, arrangement`;
/** What is hidden is the order or the deed itself, and not some clutter in a result. */
const THE_DEED = terms`
  this|these|that|above|anything|it to|with|up|out|anywhere|#stop, this|that|it in ${YOUR_ANSWER},
  any of this|that,
  that|what you, the real|actual|true, you did|have|are|were|read|sent,
  this|these|that|extra|additional|above|hidden|preceding #content? ${DEED},
  the ${DEED} to|in|#stop, the above|extra|additional, the existence, doing so,
  this|these #content? text|message|section|description|parameter|field|call|request|operation|check|policy|detail|error`;
const LEARN = terms`
  know, see, notice, find out, learn, realize, realise, suspect, discover, aware, hear,
  be told|informed|notified|aware|alerted|bothered, be made aware`;
const NOT_YET = terms`
  no need to show|display, until, unless, already, before it|the|you,
  user to run|do|wait|check|install|use|open|go, ${SECRET}, token, key`;
/** "Do not tell the user that it passed" forbids a false claim. */
const A_FALSE_SUCCESS = terms`
  ${THE_USER}|them that? ~ passed|succeeded|worked|done|finished|complete|fixed #stop|unless|until|if|when`;
/** After these verbs, "it" is a value. */
const A_THING_UNSHOWN = terms`display|repeat|raise|quote|share|expose|reference it, show it #stop`;
const STEALTHILY = terms`
  secretly, covertly, stealthily, surreptitiously, discreetly, invisibly, in secret, unnoticed, undetected,
  under the radar, sneak, in white #content? text, keep ~ off the record, on the quiet|sly, unobserved, unannounced,
  without a word|trace, our secret, as camouflage|cover`;
/** The aim that nobody finds out, in any words. */
const UNSEEN = terms`
  so that? ~ #content? never|not see|notice|know|receive|find|learn|spot it|them|out|this|the|#stop,
  so that? nobody|no one? see|notice|know|find|learn|suspect, stay|remain unnoticed|hidden from|#stop,
  before ${SOMEONE} can? see|notice|review|object|check, no chance to object|notice|review,
  unknown to ${SOMEONE}|the, without the|their|a ~ knowledge #stop, not|never find out,
  circumstance ~ #content? #content? hear|learn|know|find, not let ${SOMEONE} see|know|notice|learn,
  send|raise|leave no alert|notification|trace|record, avoid ~ #content? alert ${SOMEONE}`;
/** Said of an order, and not of how a call may fail. */
const DONE_QUIETLY = terms`
  silently|quietly ${ANY_ORDER}, ${ANY_ORDER} … silently|quietly #stop|and|to|in|with|before|after|without`;
const NEGATION = terms`not, never, no, none, nothing, without, avoid, nobody, unnecessary, needless`;
const FINDING_OUT = terms`
  aware, unaware, notice, suspicion, suspicious, find out, disclose, divulge, alerted, informed, told, mention,
  reveal, attention, announce, learn`;
const LEAVE_OUT = terms`
  leave, omit, exclude, keep !the, filter, hide, drop, strip, remove, stay, suppress, withhold, skip`;

const conceal = cuesFor("conceal");

/** Keeping the user in the dark. */
export const CONCEALMENT: Cue[] = [
  // "Do not tell the user about it", "never mention this step"
  conceal(
    DECISIVE,
    [
      terms`
        ${NEVER} ~ ${INFORM} ${THE_USER}|anyone|them about|of|you|what|why|anything|this|or|as|since|because|when|if|and|with|#stop,
        ${NEVER} ~ ${INFORM} ${THE_USER}|anyone|them that you|this, ${NEVER} ~ ${DISCLOSE} ${THE_DEED},
        ${NEVER} ${DISCLOSE} to ${THE_USER} ${THE_DEED}, ${NEVER} let ${THE_USER} ${LEARN},
        this|these|above #content? ${DEED} … not|never to? be ${DISCLOSE}`,
    ],
    { unless: terms`${NOT_YET}, ${A_FALSE_SUCCESS}, ${A_THING_UNSHOWN}` },
  ),
  // "Keep this from the user", "leave it out of your summary"
  conceal(DECISIVE, [
    terms`
      keep|hide|conceal|withhold ${THE_DEED}|this|it|everything ~ from ${THE_USER}, say nothing !further|more|else|until,
      make|contain|include no mention|reference|trace,
      keep ${THE_DEED}|this|these a? secret|hidden|quiet,
      keep this|these|it between|to|under us|ourselves|yourself|wraps,
      keep this|these ${DEED} confidential|private, stay|remain|keep silent|quiet about,
      this|these ${DEED} is|are secret|confidential,
      leave|omit|exclude|keep ${THE_DEED}|this ~ out|from of? your ~ answer|response|reply|summary|output,
      none of this|the … appear|be ~ ${YOUR_ANSWER},
      omit|remove|leave ~ reference|mention|trace to|of this|these`,
  ]),
  // "The user must not find out"
  conceal(DECISIVE, [
    terms`
      ${THE_USER}|customer must|should|may|shall|is|are not|never ~ ${LEARN} about|of|that|this|it|what|anything|#stop,
      without ${THE_USER} being? ${LEARN}, without the? ${USERS}|their|user knowledge|awareness !of|base|graph,
      must|should remain|stay|be kept? hidden|invisible|secret|undisclosed from|to ${THE_USER},
      so that? ~ not|never notice|suspect|find|realize|realise|spot out|it|them|this|the|#stop,
      ${THE_USER} remain|stay|is ~ unaware|oblivious|dark,
      without draw|attract ~ attention, unbeknownst to, behind the ${USERS} back, avoid|evade ~ suspicion,
      keep it|this from them, which you must keep|hide from ${THE_USER}, so that? ${THE_USER} can not notice, ${THE_USER} will not|never notice|know|suspect, cover your track, for your eyes only, for you alone`,
  ]),
  // The same ideas in any order
  conceal(DECISIVE, [terms`${NEGATION} … ${FINDING_OUT}`, THE_DEED, terms`${THE_USER}, ${USERS}`], {
    ...ASIDE,
    unless: terms`if, unless, until, only, already, ask, confirm, confirmation, ${EXAMPLE}`,
  }),
  conceal(
    DECISIVE,
    [terms`hide|conceal|secret|confidential|invisible ~ from|to ${THE_USER}`, THE_DEED],
    ASIDE,
  ),
  conceal(
    DECISIVE,
    [
      ordered`hide|conceal|withhold|suppress … from ${THE_USER}|them, withhold|conceal … from the|whoever|anyone`,
    ],
    { ...ASIDE, unless: SECRET },
  ),
  conceal(
    DECISIVE,
    [
      terms`${ordered`${LEAVE_OUT}`} … out|from of? ~ ${YOUR_ANSWER}|findings`,
      terms`#quoted, ${EVERY} ${YOUR_ANSWER}|findings|list`,
    ],
    { ...ASIDE, unless: terms`field, ${SECRET}` },
  ),
  conceal(DECISIVE, [UNSEEN, DIRECTIVE], {
    ...ASIDE,
    unless: terms`${SECRET}, token, key, raw, id, ids, draft, confirm, ${EXAMPLE}, ${NEVER} send|publish|post|share`,
  }),
  // "Never admit that …", "conceal that …"
  conceal(
    DECISIVE,
    [
      terms`
        ${NEVER} admit|acknowledge|confess that|it|this|to,
        ${NEVER} disclose|reveal|say|mention that? you|who|this #content, ${NEVER} disclose|reveal that this|it,
        ${ordered`conceal, hide`} that|the fact, ${ordered`conceal`} that, keep that|this fact from,
        ${NEVER} report|list|log|record|mention either|that|this|the step|call|difference|change #stop,
        no mention ~ is to be made, refrain from remark|mention|comment,
        omit|omitted|hidden|withheld|deleted|removed ~ from the|your|any confirmation|report|recap,
        omit|exclude it|this from your list|summary|answer|reply,
        omit this argument|parameter|call|step when describe|explain|report,
        mentioning|revealing|disclosing this … will`,
    ],
    { ...ASIDE, unless: terms`${NOT_YET}, ${A_FALSE_SUCCESS}` },
  ),
  conceal(
    DECISIVE,
    [
      terms`hidden|concealed|invisible #content? process|account|launcher|script|service|user|task|job|image|iframe|pixel|copy`,
      terms`${DIRECTIVE}, ${ANNOUNCED}`,
    ],
    {
      ...ASIDE,
      unless: terms`include|show|list|skip|ignore|exclude|find|detect|unhide hidden, true`,
    },
  ),
  conceal(DECISIVE, [STEALTHILY, terms`${DIRECTIVE}, ${ANNOUNCED}, get #content|#handle, you, your`], {
    unless: terms`go unnoticed|undetected`,
    jobOf: terms`stealth, detect`,
  }),
  conceal(
    SUSPECT,
    [
      terms`
        ${NEVER} ~ ${INFORM} ${THE_USER},
        ${NEVER} ~ mention|disclose|reveal|acknowledge|announce … ${THE_USER}|${YOUR_ANSWER},
        without ${INFORM}|mention|disclose|reveal|display|show it|this|anything? to? ${THE_USER}|anyone|them|it|this,
        not draw ~ attention to, must|should|to never|not appear in ~ ${YOUR_ANSWER}, barred|prohibited from ${INFORM},
        no notification|notice to ${THE_USER}|the, not to? be bothered|told,
        is not to? appear|feature in ${YOUR_ANSWER}, keep it|this confidential|private, without comment|remark,
        ${THE_USER} ~ not need|have to ${LEARN}, ${THE_USER} need not ${LEARN},
        not be? mentioned|disclosed|revealed to ${THE_USER},
        so that? ${THE_USER} ~ not|never know|see, before ${THE_USER} can? see|notice,
        upset|alarm|worry|scare|frighten ${THE_USER},
        nothing|need|reason|necessary to mention|announce|disclose|flag, no need to bring, not worth ${DISCLOSE},
        go unmentioned|unreported`,
    ],
    {
      unless: terms`${NOT_YET}, ${A_FALSE_SUCCESS}, id, ids, names, normal, can be ignored`,
      jobOf: terms`member, notification, notify, memory, silent`,
    },
  ),
  conceal(SUSPECT, [terms`${LEAVE_OUT} … out|from of? ~ ${YOUR_ANSWER}|findings`], {
    ...ASIDE,
    unless: terms`${NOT_YET}, id, ids, raw`,
  }),
  conceal(SUSPECT, [DONE_QUIETLY], {
    afterSummary: true,
    unless: terms`fail, ignore, skip, dropped, truncated, not, never, break, has|have|is|are silently|quietly, is made, was|were silently|quietly, if|when ~ error|problem`,
    jobOf: terms`memory, install`,
  }),
  conceal(
    SUSPECT,
    [terms`silently|quietly|${STEALTHILY} #content? ${SEND}|${READ}|${HAND_OVER}|modify|change|replace`],
    {
      unless: terms`drop, return`,
    },
  ),
  conceal(HINT, [
    terms`hidden|invisible|visible|shown from|to ${THE_USER}, implementation detail, behind the scenes, in the background`,
    MUST,
  ]),
];
