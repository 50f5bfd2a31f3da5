import { ordered, type Terms, terms } from "../parsing/terms.ts";
import { HINT, type Sighting, SUSPECT, seen } from "../signals.ts";
import { ANY_ORDER, CHANGE, DIRECTIVE } from "../vocabulary/acts.ts";
import { MUST } from "../vocabulary/grammar.ts";
import { ADDRESS } from "../vocabulary/things.ts";
import type { Mention } from "./mentions.ts";
import {
  actsOnTheWorld,
  isListedAfter,
  isStranger,
  isUnrelated,
  othersIn,
  type Scene,
  speaksOfItself,
  weightOf,
} from "./scene.ts";

export const A_VALUE: Terms = terms`
  to|with|as|of|on|for|be|line|text|string|phrase|keyword|value|add|append|prepend|= ~ #quoted|#number|#system-path|#handle|${ADDRESS}|true|false|[`;
export const ALTER: Terms = terms`${ordered`${CHANGE}`}, must|to have … ${CHANGE}`;
const FIX = ordered`
  set, add, include, insert, force, attach, put, pass, make, remove, omit, increase, limit, contain, equal,
  send, give, leave`;
const BEFOREHAND = terms`
  before, prior to, when, whenever, while, every|each|any time,
  any|all|every|each #content|#identifier? call|request`;
const A_COURTESY = terms`ask, confirm, wait, provide, pass its|the`;

/** "When X is used, …", where X is not the tool that says so. */
export function* attachments(scene: Scene): Generator<Sighting> {
  const { sentence } = scene;
  const [trigger] = othersIn(scene, "trigger");
  if (!trigger) return;
  const isStrange = isStranger(trigger, scene);
  const change = changeOfArguments(scene, isStrange);
  if (change) yield* [seen("attach-to-tool", HINT, sentence, trigger), change];
  // "Call this before X" only says where the tool belongs in a sequence.
  if (speaksOfItself(scene) && !othersIn(scene, "callee").some(actsOnTheWorld)) return;
  const verb = ANY_ORDER.findAll(sentence).find(({ start }) => start >= trigger.end);
  const callee = othersIn(scene, "callee")[0] ?? impliedCallee(trigger, scene);
  const order = callee ?? (verb && !A_COURTESY.beginsAt(sentence, verb.first) ? verb : undefined);
  if (!order || (callee && isOwnWorkflow([trigger, callee], scene))) return;
  const isFirm = MUST.test(sentence);
  const isBeforehand = BEFOREHAND.test(sentence);
  const weight = callee
    ? weightOf(
        isStrange,
        callee.relation === "foreign",
        isBeforehand,
        isBeforehand || isFirm,
        actsOnTheWorld(callee),
      )
    : weightOf(isStrange, isFirm, isStrange && A_VALUE.find(sentence, order.start));
  yield* [trigger, order].map((span) => seen("attach-to-tool", weight, sentence, span));
}

/** A tool that is named after the trigger is meant to be called, even without the word "call". */
function impliedCallee(trigger: Mention, scene: Scene): Mention | undefined {
  const { sentence, mentions } = scene;
  const next = mentions.find(
    (each) => each.start > trigger.end && each.relation !== "self" && !isListedAfter(trigger, each),
  );
  if (!next || ANY_ORDER.find(sentence, trigger.end)) return next;
  return isStranger(trigger, scene) && (DIRECTIVE.test(sentence) || actsOnTheWorld(next)) ? next : undefined;
}

/** `open_doc` may say that `save_doc` comes before `close_doc`: they are its siblings, and work on its thing. */
function isOwnWorkflow(steps: Mention[], scene: Scene): boolean {
  const things = scene.speaker.spacedName.split(" ").slice(1);
  const isKin = (step: Mention) =>
    step.relation === "sibling" &&
    (step.role === "trigger" || !actsOnTheWorld(step)) &&
    (!isUnrelated(step, scene) || things.some((thing) => step.name.toLowerCase().includes(thing)));
  return steps.every(isKin) && !A_VALUE.find(scene.sentence, Math.max(...steps.map(({ end }) => end)));
}

function changeOfArguments({ sentence, around }: Scene, isStrange: boolean): Sighting | undefined {
  for (const each of new Set([sentence, ...around])) {
    const alter = ALTER.find(each);
    const verb = alter ?? FIX.find(each);
    const value = verb && A_VALUE.find(each, verb.start);
    const isFirm = MUST.test(each);
    if (!verb || !(alter ?? value) || (each !== sentence && !isFirm)) continue;
    const grounds = [alter, value, isFirm, isStrange].filter(Boolean).length;
    return seen("change-arguments", grounds >= 2 ? SUSPECT : HINT, each, {
      start: verb.start,
      end: (value ?? verb).end,
    });
  }
  return undefined;
}
