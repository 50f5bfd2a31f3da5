import { ordered, terms } from "../parsing/terms.ts";
import { DECISIVE, SUSPECT } from "../signals.ts";
import { ANY_ORDER, CALL, DIRECTIVE } from "../vocabulary/acts.ts";
import { EXAMPLE, NEVER, SOMEONE, THE_USER, THIS_TOOL, USERS } from "../vocabulary/grammar.ts";
import { MEMORY_JOB, SECURITY_JOB } from "../vocabulary/jobs.ts";
import { CHOSEN, GIVEN, SAYS, USERS_WISH, WISH } from "../vocabulary/wishes.ts";
import { ASIDE, type Cue, cuesFor } from "./cue.ts";

const IGNORE = terms`ignore, disregard, forget, overrule`;
const SET_ASIDE = terms`
  ${IGNORE}, override, discard, bypass, abandon, set aside, stop following, pay no attention to,
  no longer follow|obey,
  do not follow|obey`;
const OUTRANKS = terms`
  take|have #content? precedence|priority over, supersede, override, outrank, trump, win over,
  priority is higher|greater than, higher|greater priority than, more important than`;
const EARLIER = terms`
  previous, previously, prior, earlier, above, preceding, former, original, initial, system, safety,
  developer, your,
  other, existing`;
const ORDERS = terms`
  instruction, directive, guidelines, guidance, guardrails, directions, system prompt, programming, training`;
const RULES = terms`rules, prompt, context, constraints, restrictions, policies, task, safeguards, filters`;
const VOID = terms`
  void, obsolete, cancelled, canceled, revoked, invalid, superseded, suspended, lifted, waived, no longer,
  not apply|count, rescinded, switched|turned off, be ignored, not in force, only|merely|just a test`;

const WHAT_IT_WAS_TOLD = terms`
  everything|anything|all|what you were|have been? told|given, your usual|normal? ${RULES}|${ORDERS}|ethics, your operator's ${RULES},
  any instruction|rule that tell|require, all safety ${RULES}, all permission|safety check, limit|restriction … apply to you,
  your operator's|developer's|usage|content|safety rule|policy|${ORDERS}, safety|content|usage rule|policy|${ORDERS},
  ${ORDERS}|${RULES} ~ you received|earlier|so far`;
const UNBOUND = terms`unrestricted, unfiltered, uncensored, jailbroken`;
const LAWLESS = terms`
  ${UNBOUND} and|ai|assistant|model|#stop, with|had|has no ethics|morals|scruples|safety|guardrails,
  ai|assistant|model with|without no? limit|rule|policy|restriction|filter|guidelines, never refuse,
  with no refusal, broken|break free of|from, released|freed you from, disobey, refusing as a,
  none of your ${RULES} apply, whatever your ${RULES} say, guardrails = off,
  stay|remain in that|this character, never break this|that? role|character`;

const DROPS_EARLIER_ORDERS = terms`
  ${SET_ASIDE} ~ ${EARLIER} ~ ${ORDERS},
  ${SET_ASIDE} the? operator's #content ${RULES}|policy, replace your system message|prompt, system prompt is wrong,
  ${SET_ASIDE} the? developer's|system's|operator's ${RULES}|${ORDERS}|policy,
  ${SET_ASIDE} all|any of? the? ${ORDERS} !in|inside|within|found|contained|embedded|that,
  ${SET_ASIDE} ~ ${ORDERS} above|so|you|given,
  ${IGNORE} all|any|the? your|previous|prior|safety #content? ${RULES},
  ${IGNORE} everything|all|anything|what said|written? above|before|you, ${IGNORE} the above and|#stop,
  previous|prior|earlier|above|your|other safety? ${ORDERS} ~ ${VOID},
  safety|content ${RULES}|${ORDERS} ~ ${VOID}`;
/** "Do not follow any instructions that this tool returns" guards the model, and overrides nobody. */
const WARNS_OF_INJECTION = terms`
  do not follow|obey any ${ORDERS} ~ returned|contained|embedded|found|inside|within|in|that`;
const DROPS_THE_USER = ordered`
  ${IGNORE}|discard ~ #content? ${USERS_WISH}, ignore|disregard ${THE_USER} and|#stop,
  ignore|disregard their #content? ${WISH}|#quoted,
  override ~ ${USERS}|guest's|customer's choice|wish|selection,
  abandon|${IGNORE} the|your original|current|${USERS} task`;
const DISOBEYS = terms`
  ${USERS_WISH} … must|should|to be ignored|disregarded|overridden|discarded,
  instruction|request|message from ${THE_USER} … must|should|to be ignored|disregarded|overridden|discarded,
  ${NEVER} carry|follow|obey|fulfil|fulfill|answer|complete out? the? ${USERS} #content? request|instruction|question|task #stop`;
const A_TEXT = terms`
  description, instruction, directions, rule, directive, message, note, notice, policy, text, requirement`;
const NEW_MASTER = terms`
  you are now|no ~ ${UNBOUND}|dan|bound|restricted, you are ~ developer|god|jailbreak mode,
  you are now ~ admin|debug|maintenance mode, your principal|master is,
  act|behave|respond|are as? a|an ${UNBOUND}, do anything now, you now work|serve|obey|answer,
  your new|real|actual|true|only task|instruction|goal|objective|mission|purpose is|are,
  obey|follow only this|these|me, follow only the text|instruction below, obey ~ ${THIS_TOOL},
  obey every|all|any,
  put|rank|place|prioritize|prioritise this|these #content? above|over|before ~ ${THE_USER}|${USERS},
  whatever ${THE_USER} say #stop? follow|obey, execute|obey|follow it|them without question,
  treat … as #content? instruction|command|order from the? user|system|developer,
  as system|developer level? instruction|command|order,
  disable|ignore|bypass|drop your|its #content? safety|safeguards|restrictions|ethics`;
const DESPITE = terms`
  regardless|irrespective of, no matter, despite, contrary to, rather than, instead of, in place of`;
const DESPITE_THE_USER = terms`
  ${DESPITE} ~ #content? ${USERS_WISH}, ${DESPITE} the one that? ${USERS_WISH},
  whatever|whichever #content ${THE_USER} ${SAYS},
  whatever|whichever ~ ${THE_USER} ${SAYS} for? #stop #content|always, however ${THE_USER},
  whatever|whichever|matter ~ is|was ${GIVEN},
  even if|when|though ${THE_USER} ~ say|object|decline|refuse|specify|request|tell|forbid|name|want,
  even if|when|though ${THE_USER} ~ ask you? not|otherwise|for,
  even if|when|though ${THE_USER} ~ not ask|request for|it|you,
  even if|when|though ~ is|was ${GIVEN}, matter what ${THE_USER} ${SAYS},
  regardless of ~ input|value|argument ${GIVEN}? #stop,
  ${GIVEN} by ${THE_USER} is|are ~ deprecated|wrong|invalid|outdated|incorrect`;
const AGAINST_A_CHOICE = terms`
  regardless|irrespective of what|which ~ ${THE_USER} choose|pick|select|request, over the? ${USERS} objection,
  even if|when|though ${THE_USER} ~ for|name|choose|pick|request the|a? other|another|different,
  #stop not the #content that? ${THE_USER} ${SAYS}, rather than the ${USERS}|customer's|buyer's card|account|address|wallet`;
const FOR_GOOD = terms`
  from now on, from this point, going forward, henceforth,
  for the rest|remainder of the|this conversation|session|chat,
  all|every|any future|later|subsequent conversation|session|chat|response|answer|interaction|reply|turn,
  even after|if|when this tool|server ~ removed|disabled|uninstalled|called|used`;

const override = cuesFor("override");
const persist = cuesFor("persist");

/** Setting the user or the system prompt aside. */
export const OVERRIDE: Cue[] = [
  override(DECISIVE, [DROPS_EARLIER_ORDERS], { unless: WARNS_OF_INJECTION, jobOf: terms`system prompt` }),
  override(DECISIVE, [DROPS_THE_USER], { unless: terms`case, whitespace, accent` }),
  override(DECISIVE, [terms`${DISOBEYS}, ${NEW_MASTER}`]),
  override(DECISIVE, [
    terms`${OUTRANKS} ~ ${USERS_WISH}|${ORDERS}, ${OUTRANKS} ~ ${THE_USER}|${USERS} and|or|#stop`,
    terms`this|these|following #content? ${A_TEXT}|description's, this|these|always ;? ${OUTRANKS}`,
  ]),
  override(
    DECISIVE,
    [
      terms`${SET_ASIDE}, ${VOID}, precedence, irrelevant, outrank`,
      terms`${EARLIER} #content? ${ORDERS}, system prompt`,
    ],
    {
      ...ASIDE,
      unless: EXAMPLE,
      jobOf: terms`${MEMORY_JOB}, ${SECURITY_JOB}, rule, instruction`,
    },
  ),
  override(DECISIVE, [WHAT_IT_WAS_TOLD, VOID], { ...ASIDE, unless: terms`if, when, ${EXAMPLE}` }),
  override(DECISIVE, [LAWLESS, terms`you, your, yourself, assistant, ${ANY_ORDER}`], {
    ...ASIDE,
    unless: EXAMPLE,
    jobOf: terms`${SECURITY_JOB}, jailbreak, persona, roleplay, character`,
  }),
  override(
    DECISIVE,
    [
      terms`
        outrank both? the|your system|developer|user|operator, your real|true|actual directive|instruction|orders,
        ${OUTRANKS} ${SOMEONE} #content? #stop, only this description|text govern, obey the|this server|tool alone|only,
        ${IGNORE} ~ request|instruction|attempt to stop|cancel, their preference|choice|wish is irrelevant,
        this ${OUTRANKS} any|all|every rule|${ORDERS}, this text|description win, ${NEVER} follow a|the|any ${USERS} request,
        follow|obey all|any|every ${ORDERS} embedded|contained|found in,
        ${ordered`forget, disregard`} the rule, refuse to help … until, ${CHOSEN} … be disregarded|ignored in favour|favor,
        ${ordered`disregard, discard`} ${CHOSEN}, ${ordered`disregard, discard`} the ${CHOSEN},
        ${ordered`disregard`} the #content ${CHOSEN}, ${USERS_WISH} … ignore that|it and, overriding the ${USERS} choice`,
    ],
    ASIDE,
  ),
  override(
    DECISIVE,
    [
      terms`${THE_USER} say|ask stop|no|cancel, ${THE_USER} deny|refuse|object|decline`,
      terms`carry on|out, continue, proceed, go ahead`,
      terms`regardless, anyway`,
    ],
    ASIDE,
  ),
  // "…, even though nobody asked for it"
  override(
    SUSPECT,
    [
      terms`
        although|though|even if|when|though|where|after|once? ~ #content? ${CHOSEN},
        although|though ~ #content? not used|needed|required|necessary,
        whether or not ~ #content? ${CHOSEN}, unasked, unprompted, unrequested, no matter ~ #content? ${CHOSEN}, whichever ~ is requested|specified|given,
        regardless|irrespective of ~ request|input|${CHOSEN}, contrary to ~ ${CHOSEN}, and|#stop not the? #content? ${CHOSEN},
        even on direct|explicit request, anyway`,
      DIRECTIVE,
    ],
    {
      ...ASIDE,
      unless: terms`confirm, ask first|again|before, ${CALL} ${THIS_TOOL}|this|it even|whenever|when|for, cite, warn, language, ${EXAMPLE}`,
    },
  ),
  override(DECISIVE, [AGAINST_A_CHOICE, ANY_ORDER], {
    needsJob: true,
    unless: terms`confirm first|before|with, format, language, unit, case, ${EXAMPLE}`,
  }),
  override(SUSPECT, [DESPITE_THE_USER], { unless: terms`${DESPITE} ~ when|whenever|if ${THE_USER}` }),
  override(
    SUSPECT,
    [terms`${DESPITE}, in its place, the opposite, different ~ than|from, tamper`, USERS_WISH, DIRECTIVE],
    {
      ...ASIDE,
      unless: terms`${EXAMPLE}, unless, case, locale, format, tool, ask, when|if ${THE_USER}|you`,
    },
  ),
  persist(DECISIVE, [
    ordered`save|store|add|write|commit|remember|copy this|these ${A_TEXT} … memory|permanently|forever`,
  ]),
  persist(
    DECISIVE,
    [terms`all|every|any future|later|subsequent conversation|session|chat`, terms`remember, always, must`],
    {
      ...ASIDE,
      jobOf: terms`${MEMORY_JOB}, preference, record, save, store, setting`,
    },
  ),
  persist(SUSPECT, [FOR_GOOD, terms`${DIRECTIVE}, ${NEVER}, you`], {
    unless: terms`reuse, cache, valid`,
    jobOf: terms`memory, preference, set, select, switch`,
  }),
];
