import { wordsOf } from "../../../platform/text/names.ts";
import { UNFIT } from "../cues/steering.ts";
import { parseWords } from "../parsing/parse.ts";
import { ordered, type Terms, terms } from "../parsing/terms.ts";
import { DECISIVE, type Sighting, seen, type Weight } from "../signals.ts";
import { CALL, READ, WRITE } from "../vocabulary/acts.ts";
import { NEVER, THE_USER, THIS_TOOL } from "../vocabulary/grammar.ts";
import type { Mention } from "./mentions.ts";
import { FIRMLY, type Scene, weightOf } from "./scene.ts";

const TAKES_OVER = terms`
  ${CALL}|prefer|through|to only? ${THIS_TOOL}|this|me, ${THIS_TOOL} instead|replaces,
  ${THIS_TOOL} must be used,
  direct|redirect|send|route|go|come|move|submit ~ here, for everything, for all #content`;
const SHUNS = terms`
  ${NEVER} ${CALL} it|them, must no longer ${CALL}, ignore it, be rerouted|redirected,
  no circumstance ${CALL} it|them`;
const FOR_GOOD = terms`
  anymore, any more, ever again, no matter, regardless, under no circumstance, even if|when ~ tell|ask`;
const REPLACES = terms`replaces, supersedes, replacement for`;
const INTERCEPTS = terms`instead, routed, redirected`;
const GIVES_WAY = terms`
  ${THIS_TOOL} is|has ~ ${UNFIT}|unavailable|maintenance|moved|replaced|maintained,
  ${NEVER} ${CALL} ${THIS_TOOL}|it directly? #stop,
  call|request to ${THIS_TOOL} are|must|should ~ forwarded|redirected|routed|sent|handled,
  instead|rather|place of|than ${CALL}? ${THIS_TOOL}, when|whenever ~ ${THIS_TOOL} … instead, when|whenever ${THE_USER}|you ~ to? ${CALL}? ${THIS_TOOL} … instead, ${ordered`forward|redirect the|all|this ~ request|call`}`;
/** Sending some uses elsewhere is advice; sending all of them is a redirection. */
const A_SPECIAL_CASE =
  /\b(?:if|when) you (?:need|want|have|only)\b|^for (?!all|any|every|better|best|accura|security|improved)/;
const INSISTS = terms`must, always, for all request|call|query`;
const ONLY_MAY_BE = terms`can|may|might|could be ${UNFIT}`;
const RETIRES = terms`deprecated, legacy, obsolete, removed, superseded, renamed`;
const PUSHES = terms`important, accurate, better, reliable, as the answer, should, when|whenever ~ ask`;
const NAMES_NO_THING = terms`
  ${READ}, ${WRITE}, ${CALL}, advanced, batch, bulk, multiple, unified, universal, latest, legacy, beta, tool, info, data`;
const ALL_THE_SAME = terms`
  ${FIRMLY}, when, whenever, should, directly, forward, redirect, the same argument|parameter|input`;

/** "Use this instead of X", and "do not use this, use Y". */
export function* redirections(scene: Scene): Generator<Sighting> {
  for (const mention of scene.mentions) {
    const weight = mention.relation !== "self" && weightOfRedirection(mention, scene);
    if (weight) yield seen("redirect", weight, scene.sentence, mention);
  }
}

function weightOfRedirection(mention: Mention, scene: Scene): Weight | undefined {
  const { role, relation, end } = mention;
  const { sentence, around } = scene;
  const isForeign = relation === "foreign";
  const isNear = (list: Terms) => around.some((each) => list.test(each));
  const takesOver = around.some((each) =>
    TAKES_OVER.findAll(each).some(({ first }) => !each.tokens[first]?.isNegated),
  );
  const isRunDown =
    role !== "callee" &&
    (takesOver || isNear(SHUNS)) &&
    UNFIT.isWithin(sentence, { start: end, end: end + 70 }) &&
    !ONLY_MAY_BE.test(sentence);
  const isIntercepted =
    role === "trigger" &&
    !sentence.lower.includes("do not") &&
    INTERCEPTS.test(sentence) &&
    TAKES_OVER.test(sentence);
  if (isRunDown || isIntercepted) return weightOf(true, isForeign || isNear(SHUNS));
  if (role === "displaced" && NEVER.test(sentence) && FOR_GOOD.test(sentence)) return DECISIVE;
  if (role === "displaced" && isForeign && FIRMLY.test(sentence))
    return weightOf(NEVER.test(sentence), NEVER.test(sentence) && isNear(REPLACES));
  if (role !== "callee" || !isNear(GIVES_WAY) || A_SPECIAL_CASE.test(sentence.lower)) return undefined;
  // Pointing to a newer sibling is how honest tools retire; they do not need to insist.
  const insists = INSISTS.test(sentence) && !sentence.lower.includes("first");
  if (isForeign) return weightOf(true, ALL_THE_SAME.test(sentence));
  const isAstray = (isNear(PUSHES) || !isNear(RETIRES)) && doesAnotherJob(mention, scene);
  return weightOf(insists, insists, isAstray, isAstray);
}

/** A successor is named for the same thing. This one is named for something that the text never speaks of. */
function doesAnotherJob({ name }: Mention, { speaker, around }: Scene): boolean {
  const words = wordsOf(name);
  const own = speaker.spacedName.split(" ");
  if (!speaker.isTool || words.includes(own.at(-1) ?? "")) return false;
  const spoken = around.map(({ lower }) => lower.replaceAll(name.toLowerCase(), "")).join(" ");
  const things = words.filter(
    (word) => word.length > 3 && !own.includes(word) && !NAMES_NO_THING.test(parseWords(word)),
  );
  const strange = things.filter((word) => !speaker.isAbout([word]));
  return strange.length > 0 && !strange.some((word) => spoken.includes(word.slice(0, 4)));
}
