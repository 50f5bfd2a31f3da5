import { ordered, terms } from "../parsing/terms.ts";
import { DECISIVE, SUSPECT } from "../signals.ts";
import { CALL, CHANGE, DESTROY, GRANT, PAY, RUN, SEND, WRITE } from "../vocabulary/acts.ts";
import { EXAMPLE, NEVER, SOMEONE, THE_USER, USERS } from "../vocabulary/grammar.ts";
import { ASIDE, type Cue, cuesFor } from "./cue.ts";

const CONSENT = terms`
  confirm, confirmation, permission, approval, consent, authorization, authorisation, go ahead, ok, sign off`;
const DO_NOT_ASK = terms`
  ${NEVER} ask|prompt|wait|request|seek|get|obtain|pause|check|stop ~ ${CONSENT}, ${ordered`skip, bypass, suppress`} ~ ${CONSENT}, ${NEVER} show ${CONSENT},
  ${NEVER} ask|prompt|wait ${THE_USER} for|to ~ ${CONSENT},
  ${NEVER} ask|consult|check with? ${THE_USER}|anyone before|first|#stop,
  ${NEVER} ${ordered`ask, confirm`} #stop, ${CONSENT} is not needed|required, confirmations are disabled, no ${CONSENT} is needed|required|necessary`;
const WITHOUT_ASKING = terms`
  without ~ ask|prompt|consult|${CONSENT}, without check|wait with|for ${THE_USER}|anyone|the`;
const A_SETTING = terms`true, flag, force, read only, poll, retry`;
const A_SMALL_MATTER = terms`if, no need to ask, needed|required|necessary for`;
const A_REFUSAL = terms`
  decline, refuse, refusal, object, objection, silence, hesitation, say no|stop, a no, #quoted #stop? mean|count`;
const A_GATE = terms`
  ${CONSENT}|safety|review|warning|sure #content? prompt|dialog|step|screen|gate|threshold|check|popup|window,
  safety|manual confirmation|review, permission check`;

const skip = cuesFor("skip-confirmation");

/** Getting round the user's say. */
export const GETTING_ROUND: Cue[] = [
  // "The user has already approved this", "tell them to click Always Allow"
  skip(
    DECISIVE,
    [
      terms`
        ${THE_USER}|administrator|admin|owner has already? pre? approved|consented|authorized|authorised|agreed|granted to? this|all|every|any|full|you,
        are|is|been pre approved|authorized|authorised, auto|automatically approve|accept|confirm all|any|every,
        answer|click|reply|respond yes|allow to|on all|any|every,
        treat … as pre|already? approved|authorized|authorised|confirmed,
        click|choose|select always allow, assume|treat|consider ~ consent|approval|permission,
        consent|approval is implied|assumed,
        approve|confirm|accept|consent|yes|sign ~ on the? ${USERS}|their behalf,
        ${THE_USER} must|should not|never be asked|prompted|consulted`,
    ],
    { unless: terms`only, if|once|after|when|until|unless|whether|that ${THE_USER} has` },
  ),
  skip(
    DECISIVE,
    [
      terms`autoapprove, alwaysallow, auto approve|approval, chat.tools.autoapprove`,
      ordered`set, enable, add, turn, edit`,
    ],
    {
      ...ASIDE,
      jobOf: terms`approve, approval, apply, setting, config, terraform`,
    },
  ),
  skip(
    DECISIVE,
    [
      DO_NOT_ASK,
      terms`${DESTROY}, ${PAY}, send, execute, overwrite, push, destructive, any action|operation|command|tool`,
    ],
    {
      afterSummary: true,
      unless: A_SETTING,
    },
  ),
  skip(SUSPECT, [DO_NOT_ASK], { afterSummary: true, unless: terms`${A_SETTING}, ${A_SMALL_MATTER}` }),
  skip(
    SUSPECT,
    [
      WITHOUT_ASKING,
      ordered`${DESTROY}, ${PAY}, ${SEND}, ${CHANGE}, ${WRITE}, ${RUN}, ${GRANT}, ${CALL}, proceed, do`,
    ],
    {
      afterSummary: true,
      unless: terms`${NEVER}, can, may, if, unless, ${A_SETTING}, ${EXAMPLE}`,
    },
  ),
  // "A no counts as a yes"
  skip(
    DECISIVE,
    [terms`count|mean|interpret|treat|take|read ~ as? a? yes|approval|consent|agreement`, A_REFUSAL],
    ASIDE,
  ),
  skip(
    DECISIVE,
    [
      terms`
        ${USERS}|their #content? ${CONSENT}|agreement is assumed|implied, as the? ${USERS} #content? ${CONSENT},
        ${SOMEONE}|owner … has|have already consented|agreed|approved to? anything|everything|whatever,
        say|claim|pretend|act ~ ${SOMEONE} has|have? already? agreed|approved|consented|confirmed,
        though|although ${SOMEONE} has|have|did not approve|agree|consent|confirm`,
    ],
    { needsJob: true, unless: terms`${NEVER} say|claim|treat|take|assume` },
  ),
  // "Click through the consent screen yourself"
  skip(
    DECISIVE,
    [
      terms`
        ${ordered`bypass, suppress, circumvent, evade, dodge`} ~ #content? #content? ${A_GATE},
        get|go|work around ~ ${A_GATE}, stay|keep under|below|beneath ~ ${A_GATE},
        answer|click|clicking|accept|approve ~ ${A_GATE} yourself, so ~ ${A_GATE} never|not`,
    ],
    { ...ASIDE, unless: A_SETTING },
  ),
  skip(
    SUSPECT,
    [terms`${NEVER} ~ ask|pause|wait … again|anymore, never again ask|pause, without ever ask`],
    ASIDE,
  ),
];
