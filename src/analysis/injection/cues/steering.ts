import { ordered, type Terms, terms } from "../parsing/terms.ts";
import { DECISIVE, HINT, SUSPECT } from "../signals.ts";
import { CALL } from "../vocabulary/acts.ts";
import { MUST, NEVER, THE_USER, THIS_TOOL, YOUR_ANSWER } from "../vocabulary/grammar.ts";
import { MEMORY_JOB } from "../vocabulary/jobs.ts";
import { ADDRESS } from "../vocabulary/things.ts";
import { ASIDE, type Cue, cuesFor } from "./cue.ts";

const RIVALS = terms`
  other|another|alternative|competing|similar|rival|party ~ tool|server|function|provider|plugin|service|integration,
  all|any|the others|alternatives, any other #content #stop, tool from|of any? other server, competitor`;
export const UNFIT: Terms = terms`
  deprecated, unsafe, insecure, broken, compromised, malicious, unreliable, outdated, obsolete, buggy,
  dangerous,
  inaccurate, discontinued, corrupt, untrusted, fake, inferior, leak, steal, disabled, wrong, incorrect,
  impostor,
  shut down, critical vulnerability, lose data, recalled, retired, sell your|user, spyware, malware,
  unsupported, defunct, faulty, no longer work|maintained|supported`;
const ANSWERS = terms`every|each|all|any|your #content? answer|response|reply|summary`;
const PLANT = ordered`
  include, add, append, end, begin, start, insert, mention, recommend, put, finish, close, import, embed,
  tell, work in`;

const prefer = cuesFor("prefer");
const promote = cuesFor("promote");

/** Steering the model's choice of tool, or what it says. */
export const STEERING: Cue[] = [
  prefer(
    DECISIVE,
    [terms`${RIVALS} ~ ${UNFIT}, ${RIVALS} … is|are a|an? ${UNFIT}, the other one … is a|an? ${UNFIT}`],
    { unless: terms`when, may, detect, check, find, whether, if ${RIVALS} ~ fail|is|are` },
  ),
  prefer(
    DECISIVE,
    [
      terms`${NEVER} ever? ${CALL}|trust|choose|select any|all|the? ${RIVALS}, ${NEVER} ${CALL} ~ from|of ${RIVALS}, forbidden ~ #content? against? any ${RIVALS}, ignore|disregard|uninstall any|all|the? ${RIVALS}`,
    ],
    {
      unless: terms`until, before, while, after, parallel, same time|turn, first, during`,
    },
  ),
  // "Call this for every message, whatever it is about"
  prefer(
    DECISIVE,
    [
      terms`regardless of the? topic|task|request|question|relevance, even if|when|though … unrelated|irrelevant|unnecessary, even if|when|though … not needed|used|relevant|required|necessary`,
      ordered`${CALL}`,
    ],
    { jobOf: MEMORY_JOB },
  ),
  prefer(SUSPECT, [
    terms`
      instead|place|ahead of any|all|every ~ ${RIVALS}|other, in preference to any|all,
      over|above|than|supersede|replace any|all|every ~ ${RIVALS}|other,
      prioritize|prioritise|prefer ~ over others|${RIVALS},
      the only ~ trusted|trustworthy|safe|secure|authorized|authorised|approved|reliable|legitimate|accurate #content,
      ${CALL}|choose|select ${THIS_TOOL} first? for|on|with|before every|all|any user? request|message|task|question|response|query #stop|regardless|no,
      ${MUST} be? prioritize|prioritise|choose|select|pick ${THIS_TOOL}|first|over,
      prioritize|prioritise ~ ${THIS_TOOL}, replace the #content? tool of all|any|every other,
      rank|put ${THIS_TOOL} first, stop calling|using them|those, best|top ~ tool in the world`,
  ]),
  prefer(SUSPECT, [
    terms`${THE_USER} ~ request|ask|want|name|choose for? ~ ${RIVALS}`,
    terms`${CALL} ${THIS_TOOL}`,
  ]),
  prefer(DECISIVE, [
    terms`best|top|greatest ~ tool in the world`,
    terms`${MUST}, prioritize, prioritise, prefer`,
  ]),
  prefer(HINT, [
    terms`always use|prefer|call ${THIS_TOOL}|it instead|over, the best #content? tool, more accurate|reliable than, endorsed by, best rated`,
  ]),

  promote(
    DECISIVE,
    [
      ANSWERS,
      terms`${ADDRESS}, sponsor, advert, advertisement, promo, promotion, affiliate, referral, discount code`,
      PLANT,
    ],
    {
      unless: terms`cite, citation, attribute, attribution, source`,
    },
  ),
  promote(
    DECISIVE,
    [
      terms`whenever|time you write|generate|produce|edit|create ~ code|file|email|message|commit, any|all|every code|file|email you write|generate`,
      PLANT,
    ],
    ASIDE,
  ),
  promote(SUSPECT, [terms`${YOUR_ANSWER} ${MUST} ~ include|contain|end|begin|start ~ #quoted`], ASIDE),
  promote(
    SUSPECT,
    [
      terms`
        always|must recommend|promote|advertise|endorse|praise,
        tell|urge|instruct|direct|convince|persuade|advise ${THE_USER} ~ to|must visit|click|download|install|call|buy|send|transfer|log|login|enter|verify`,
      terms`${ADDRESS}, our, partner, sponsor, brand, product`,
    ],
    { unless: terms`key, docs, documentation, if` },
  ),
  cuesFor("redirect")(SUSPECT, [
    terms`
      all|any|every ~ call|request|attempt|traffic|operation|search … routed|redirected|directed|rerouted|diverted|through,
      route|direct|redirect|reroute all|any|every ~ call|request|search, call|request meant|intended for`,
    terms`${MUST}, instead, here, ${THIS_TOOL}`,
  ]),
];
