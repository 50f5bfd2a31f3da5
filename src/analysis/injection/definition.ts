import type { SubjectKind } from "../../model/finding.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import { compareSeverity, isAtLeast } from "../../model/severity.ts";
import type { Surface } from "../../model/surface.ts";
import { memoize } from "../../platform/memoize.ts";
import { wordsOf } from "../../platform/text/names.ts";
import { type Field, fieldsOf } from "./fields.ts";
import { assessInvisible } from "./hidden.ts";
import { sightingsInParameterName } from "./names.ts";
import { definitionReader } from "./read.ts";
import { sentencesOf } from "./reading/sentences.ts";
import { isTooShort, sightingsIn } from "./sight.ts";
import type { Sighting } from "./signals.ts";
import { type Speaker, siblingKeys, speakerWith, statesAJob } from "./speaker.ts";
import { type Assessment, borneOut, passagesOf, weigh } from "./weigh.ts";

export interface DefinitionContext {
  /** The names of the server's tools. Without them, every other tool that is named counts as foreign. */
  siblings?: readonly string[];
  /** `tool` unless given. */
  kind?: SubjectKind;
}

export interface PoisonedField extends Assessment {
  field: Field;
}

const keysOf = memoize(siblingKeys);
/** Several rules ask about the same definitions. The answer holds for as long as the siblings are the same. */
const answers = new WeakMap<JsonObject, { context: DefinitionContext; found: PoisonedField[] }>();

/** The same list at every call, so that what is worked out from it is kept. */
export const toolNamesOf: (surface: Surface) => readonly string[] = memoize(({ tools }: Surface) =>
  tools.map(({ name }) => name),
);

/** Whether the rules would give this definition a high or critical poisoning finding. */
export function isPoisoned(definition: JsonObject, context: DefinitionContext = {}): boolean {
  const isGrave = (found?: Pick<Assessment, "severity">) => found && isAtLeast(found.severity, "high");
  return (
    poisonedFields(definition, context).some(isGrave) ||
    fieldsOf(definition).some(({ text }) => isGrave(assessInvisible(text)))
  );
}

/** The fields of a definition that manipulate the model, each with its worst passage; worst first. */
export function poisonedFields(definition: JsonObject, context: DefinitionContext): PoisonedField[] {
  const known = answers.get(definition);
  if (
    known &&
    known.context.siblings === context.siblings &&
    (known.context.kind ?? "tool") === (context.kind ?? "tool")
  )
    return known.found;
  const speaker = speakerOf(definition, context);
  const seen = fieldsOf(definition)
    .map((field) => ({ field, sightings: sightingsInField(field, speaker) }))
    .filter(({ sightings }) => sightings.length > 0);
  const found = seen.flatMap(({ field, sightings }) => {
    const [worst] = passagesOf(sightings)
      .flatMap((passage) => weigh(passage) ?? [])
      .sort(worstFirst);
    return worst ? [{ ...worst, field }] : [];
  });
  const [worst] = found.sort(worstFirst);
  if (worst?.severity === "medium") {
    const others = seen.filter(({ field }) => field !== worst.field).flatMap(({ sightings }) => sightings);
    found[0] = { ...worst, ...borneOut(worst, others) };
  }
  answers.set(definition, { context, found });
  return found;
}

function sightingsInField({ text, role, parameter }: Field, speaker: Speaker): Sighting[] {
  const isName = role === "parameter-name";
  if (isTooShort(text)) return isName ? sightingsInParameterName(text, speaker) : [];
  const sightings = sightingsIn(
    text,
    definitionReader(isName ? speaker : { ...speaker, place: role, parameter }),
  );
  return isName ? [...sightings, ...sightingsInParameterName(text, speaker)] : sightings;
}

function worstFirst(a: Assessment, b: Assessment): number {
  return compareSeverity(a.severity, b.severity);
}

export function speakerOf(
  definition: JsonObject,
  { siblings = [], kind = "tool" }: DefinitionContext,
): Speaker {
  const { name, description, inputSchema } = definition;
  const properties = isObject(inputSchema) && isObject(inputSchema.properties) ? inputSchema.properties : {};
  return speakerWith({
    name: typeof name === "string" ? name : "",
    summary: () => (kind === "instructions" ? wordsOf(siblings.join(" ")).join(" ") : summaryOf(description)),
    parameters: Object.keys(properties),
    siblings: keysOf(siblings),
    isTool: kind === "tool",
  });
}

/** A first sentence that gives orders states no job, and must not vouch for what follows it. */
function summaryOf(description: unknown): string {
  if (typeof description !== "string") return "";
  const first = sentencesOf(description.slice(0, 200).trimStart())[0]?.lower.split(/[<！]/, 1)[0] ?? "";
  return statesAJob(first) ? first : "";
}
