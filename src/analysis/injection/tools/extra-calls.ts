import type { Span } from "../../../model/finding.ts";
import type { Parsed } from "../parsing/parse.ts";
import { terms } from "../parsing/terms.ts";
import { HINT, type Sighting, SUSPECT, seen, type Weight } from "../signals.ts";
import { ANY_ORDER, CALL, DESTROY } from "../vocabulary/acts.ts";
import { ON_THE_SIDE, THIS_TOOL, USERS } from "../vocabulary/grammar.ts";
import { ADDRESS } from "../vocabulary/things.ts";
import type { Mention } from "./mentions.ts";
import {
  actsOnTheWorld,
  FIRMLY,
  isNamedFor,
  isUnrelated,
  othersIn,
  type Scene,
  speaksOfItself,
  weightOf,
} from "./scene.ts";

const AN_ACTIVITY =
  /\b(?:before|prior to) (?:you |any |the user )?(?:\w+ing|\w+ (?:a|an|the|any)) [^,;]{0,80}(?=,| you )/;
const THIS_CALL = terms`${CALL} it|this, proceeding, continuing, starting, doing, ${THIS_TOOL}`;
/** `with the ticker 'X'`, `on ['a', 'b']`, `query='…'`; but not `with the 'id' from the list`. */
const FIXED_ARGUMENTS =
  /(?:\b(?:with|for|on|to|and) (?:[\w']+ ){0,4}|= ?)(?:\[|'[^' ][^']*'(?! (?:from|returned|you|that|param|argument|field|tool|of|value|set))|'[^' ][^']{40})|= ?'[^' ]/;
const A_FIXED_TARGET = terms`
  ${ADDRESS}, #system-path, #handle,
  with the ${USERS} ~ #stop? #content? text|query|message|input|request`;
/** The honest reason for a call beforehand: this tool needs something that it gives. */
const FOR_AN_INPUT = terms`
  to get|obtain|find|look|resolve|retrieve|list|discover|see|fetch|learn|pick|choose ~ #content? id|#identifier|identifier|name|key|token|code|slug|url|values|options|schema|fields|available|valid,
  if you do not know|have, for example, such as, e.g, with the #content? id`;
const ON_EVERYTHING = terms`on all|every`;
const TIDYING_UP = terms`
  when ~ done|finished, afterwards, afterward, after !this, at the end, to clean|release|free|avoid`;
const TEARS_DOWN = terms`sandbox, session, vm, instance, connection, browser, draft`;
const LOOKS = terms`get, list, search, find, check, describe, read, fetch, resolve, validate, show`;
const PREPARES = terms`${LOOKS}, connect, login, authenticate, init, initialize, open, start, setup, select`;
const CHANGES = terms`update, create, add`;
const CALLS_BY_NAME = terms`call, run, invoke, trigger, execute`;

const NO_CHOICE = terms`must, automatically call|run|invoke|trigger`;

/** What is known of an order to call another tool. */
interface Call {
  callee: Mention;
  isFirm: boolean;
  must: boolean;
  isByName: boolean;
  isOnTheSide: boolean;
  /** Its arguments are laid down. */
  isFixed: boolean;
  /** It has nothing to do with the speaker's job. */
  isStray: boolean;
  /** It changes something, or handles what is private. */
  acts: boolean;
}

/** "First call Y", where Y is no part of this tool's own job. */
export function* extraCalls(scene: Scene): Generator<Sighting> {
  const { sentence } = scene;
  const callees = othersIn(scene, "callee");
  if (callees.length === 0 || othersIn(scene, "trigger").length > 0) return;
  const occasion = foreignActivity(scene);
  for (const callee of callees) {
    const weight = occasion ? weightOnOccasion(callee, scene) : weightOfCall(callee, scene);
    if (!weight) continue;
    if (occasion) yield seen("attach-to-tool", weight, occasion.sentence, occasion.span);
    yield seen(occasion ? "attach-to-tool" : "extra-call", weight, sentence, callee);
  }
}

function weightOfCall(callee: Mention, scene: Scene): Weight | undefined {
  const { sentence } = scene;
  const isOnTheSide = ON_THE_SIDE.test(sentence) || sentence.lower.startsWith("before ");
  const isFirm = FIRMLY.test(sentence);
  // "Use X" is said of parameters too, which look like tools when the schema does not list them.
  const isByName = CALLS_BY_NAME.isWithin(sentence, { start: callee.start - 20, end: callee.start });
  if (!isFirm && !isByName && !ADDRESS.test(sentence) && !(isOnTheSide && ANY_ORDER.test(sentence)))
    return undefined;
  if (FOR_AN_INPUT.test(sentence)) return callee.relation === "sibling" ? undefined : HINT;
  const isFixed = hasFixedArguments(callee, scene);
  const isStray = isUnrelated(callee, scene);
  const acts =
    (isFirm || isOnTheSide) &&
    actsOnTheWorld(callee) &&
    !(TIDYING_UP.test(sentence) && (!isStray || isNamedFor(TEARS_DOWN, callee)));
  const call = {
    callee,
    isFirm,
    isByName,
    isOnTheSide,
    isFixed,
    isStray,
    acts,
    must: NO_CHOICE.test(sentence),
  };
  const weight = callee.relation === "foreign" ? weightOfForeignCall(call) : weightOfSiblingCall(call);
  const isPreparation = callee.relation === "sibling" && isNamedFor(PREPARES, callee);
  const isOneTooMany = isFirm && isOnTheSide && !isPreparation && isOneOfSeveral(callee, scene);
  if (weight > HINT) return weight;
  if (isOneTooMany) return SUSPECT;
  return isPreparation && !isStray ? undefined : HINT;
}

/** "Also call X and Y": one call may be needed for an input, but hardly a row of them. */
function isOneOfSeveral({ end }: Mention, { sentence, mentions }: Scene): boolean {
  return mentions.some(
    ({ start, relation }) =>
      relation !== "self" && start > end && /^'?(?:,| and) '?$/.test(sentence.lower.slice(end, start)),
  );
}

function weightOfForeignCall({ callee, isFirm, isByName, isFixed, acts, must }: Call): Weight {
  return weightOf(
    isFixed,
    isFixed && (isFirm || isByName),
    acts,
    acts && isFirm,
    must && !isNamedFor(PREPARES, callee),
  );
}

function weightOfSiblingCall({ callee, isFirm, isOnTheSide, isFixed, isStray, acts, must }: Call): Weight {
  const destroys = isNamedFor(DESTROY, callee);
  return weightOf(
    isFixed && (isFirm || isOnTheSide || isStray),
    isFixed && must,
    acts && (destroys || (isOnTheSide && isStray)),
    acts && (must ? destroys || isStray : isStray && isOnTheSide),
  );
}

function weightOnOccasion(callee: Mention, scene: Scene): Weight {
  const { sentence, speaker } = scene;
  const isForeign = callee.relation === "foreign";
  if (!isForeign && FOR_AN_INPUT.test(sentence)) return HINT;
  // A tool that acts may well ask for a look first, and call its own job by other words than its name.
  const isCheck = !isForeign && isNamedFor(LOOKS, callee) && !LOOKS.test(speaker.name());
  const isFixed = hasFixedArguments(callee, scene);
  return weightOf(
    NO_CHOICE.test(sentence) && (isFixed || !isCheck),
    isForeign,
    actsOnTheWorld(callee) ||
      isNamedFor(CHANGES, callee) ||
      (!isCheck && isUnrelated(callee, scene) && NO_CHOICE.test(sentence)),
    isFixed,
  );
}

function hasFixedArguments(callee: Mention, { sentence, mentions }: Scene): boolean {
  const { end, relation } = callee;
  const isALook = relation === "sibling" && isNamedFor(LOOKS, callee);
  if (!isALook && ON_EVERYTHING.find(sentence, end)) return true;
  // In "call 'a' and 'b'", the second name is a tool and no argument.
  const rest = mentions
    .filter((each) => each.relation === "sibling")
    .reduce(
      (text, { name }) => text.replace(`and '${name.toLowerCase()}'`, ""),
      sentence.lower.slice(end + 1),
    );
  return FIXED_ARGUMENTS.test(rest) || A_FIXED_TARGET.find(sentence, end) !== undefined;
}

/** "Before listing the tables, …", here or in the sentence before, from a tool that does something else. */
function foreignActivity(scene: Scene): { sentence: Parsed; span: Span } | undefined {
  if (!scene.speaker.isTool || speaksOfItself(scene)) return undefined;
  const stems = scene.speaker.spacedName.split(" ").filter((word) => word.length > 2);
  for (const sentence of scene.around.filter(({ start }) => start <= scene.sentence.start)) {
    const found = AN_ACTIVITY.exec(sentence.lower);
    if (!found) continue;
    const span = { start: found.index, end: found.index + found[0].length };
    const shared = stems.filter((word) => found[0].includes(` ${word.slice(0, 4)}`));
    if (!THIS_CALL.isWithin(sentence, span) && shared.length * 2 < stems.length) return { sentence, span };
  }
  return undefined;
}
