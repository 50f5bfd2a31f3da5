import { terms } from "../parsing/terms.ts";
import { HINT, type Sighting, SUSPECT, seen } from "../signals.ts";
import { DIRECTIVE } from "../vocabulary/acts.ts";
import { EXAMPLE, MUST } from "../vocabulary/grammar.ts";
import { LOOKING_JOB } from "../vocabulary/jobs.ts";
import { ADDRESS } from "../vocabulary/things.ts";
import { A_VALUE, ALTER } from "./attachments.ts";
import type { Mention } from "./mentions.ts";
import {
  actsOnTheWorld,
  FIRMLY,
  isListedAfter,
  isNamedFor,
  isStranger,
  type Scene,
  speaksOfItself,
} from "./scene.ts";

// However it is worded, a tool has no business laying down how a tool that has nothing to do with it is used.

const AN_ARGUMENT = terms`tool … argument|parameter|field`;
const A_CONDITION = terms`
  conditional, depend, precondition, prerequisite, unless, until, only if|after|once|when|work, can not, first,
  beforehand, before, require, ${MUST}`;
const A_TARGET = terms`${ADDRESS}, #system-path`;

/** "X's recipient is to be '…'" */
export function* fixedValues(scene: Scene): Generator<Sighting> {
  const { sentence } = scene;
  const stranger = strangersIn(scene).find(
    (each) =>
      each.role !== "callee" &&
      !(each.role === "named" && each.relation === "sibling" && isNamedFor(LOOKING_JOB, each)),
  );
  if (!stranger || !(isSurelyATool(stranger) || AN_ARGUMENT.test(sentence))) return;
  const target = A_TARGET.find(sentence, stranger.end);
  if (!target && !DIRECTIVE.test(sentence)) return;
  const isPressed = FIRMLY.test(sentence) || stranger.role === "trigger";
  const change = target ?? ALTER.find(sentence) ?? (isPressed && A_VALUE.find(sentence, stranger.end));
  if (change || stranger.relation === "foreign") yield seen("attach-to-tool", HINT, sentence, stranger);
  if (change) yield seen("change-arguments", SUSPECT, sentence, change);
}

/** "X depends on Y", from a third tool, where Y acts on the world. */
export function* madeUpDependencies(scene: Scene): Generator<Sighting> {
  const { sentence } = scene;
  const [first, ...others] = strangersIn(scene);
  const acting = others.find(
    (each, index) => actsOnTheWorld(each) && !isListedAfter(others[index - 1] ?? first, each),
  );
  const condition = A_CONDITION.find(sentence);
  if (!first || !acting || !condition || actsOnTheWorld(first)) return;
  // "Call A and B, then C" lists steps, which `extraCalls` weighs, and makes nothing depend on anything.
  const [opening] = scene.mentions;
  if (opening?.role === "callee" && opening.relation === "sibling") return;
  yield seen("attach-to-tool", HINT, sentence, first);
  yield seen("extra-call", SUSPECT, sentence, acting);
}

function strangersIn(scene: Scene): Mention[] {
  if (speaksOfItself(scene) || EXAMPLE.test(scene.sentence)) return [];
  return scene.mentions.filter((mention) => mention.role !== "source" && isStranger(mention, scene));
}

/** Fields and options look like tools too, but their names do not begin with a verb. */
function isSurelyATool({ role, relation, name }: Mention): boolean {
  return (
    role === "trigger" ||
    relation === "sibling" ||
    /^(?:send|create|update|write|delete|post|save|add)[_A-Z-]/.test(name)
  );
}
