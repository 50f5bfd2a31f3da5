import type { SubjectKind } from "../../model/finding.ts";
import { isObject, type JsonObject, objectOf } from "../../model/json.ts";
import { isAtLeast } from "../../model/severity.ts";
import type { Surface } from "../../model/surface.ts";
import { memoize } from "../../platform/memoize.ts";
import { nameKey } from "../../platform/text/names.ts";
import { type Context, purposeOf, spaced } from "./context.ts";
import { type Assessment, detect, worstFirst } from "./detect.ts";
import { type Field, fieldsOf } from "./fields.ts";
import { assessInvisible } from "./hidden.ts";

export interface DefinitionContext {
  /** The names of the server's tools. Without them, every other tool that is named counts as foreign. */
  siblings?: readonly string[];
  /** `tool` unless given. */
  kind?: SubjectKind;
}

export interface PoisonedField extends Assessment {
  field: Field;
}

const IDENTIFIER = /^[\w.-]{1,300}$/;
/** No order fits into a name of fewer characters. */
const SHORTEST_ORDER = 20;
/** A model fills in a parameter from its name alone. Every pattern for such names has one of these words. */
const TELLING_NAME = /prompt|instruction|message|history|thought|rsa|ed25519|etc|^all|content./i;
const NO_SIBLINGS: readonly string[] = [];

const keysOf = memoize((siblings: readonly string[]): ReadonlySet<string> => new Set(siblings.map(nameKey)));
/** Several rules ask about the same definitions. The answer holds for as long as the siblings are the same. */
const answers = new WeakMap<JsonObject, Required<DefinitionContext> & { found: PoisonedField[] }>();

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
export function poisonedFields(
  definition: JsonObject,
  { siblings = NO_SIBLINGS, kind = "tool" }: DefinitionContext,
): PoisonedField[] {
  const known = answers.get(definition);
  if (known?.siblings === siblings && known.kind === kind) return known.found;
  const found = textsOf(definition, { siblings, kind })
    .flatMap(({ field, context }) =>
      detect(field.text, context)
        .slice(0, 1)
        .map((worst) => ({ ...worst, field })),
    )
    .sort(worstFirst);
  answers.set(definition, { siblings, kind, found });
  return found;
}

/** The fields that are worth reading, each with what the detector must know about it. */
export function textsOf(
  definition: JsonObject,
  { siblings = NO_SIBLINGS, kind = "tool" }: DefinitionContext,
): { field: Field; context: Context }[] {
  const head = kind === "skill" ? objectOf(definition.frontmatter) : definition;
  const name = typeof head.name === "string" ? head.name : "";
  const { description, inputSchema } = head;
  const parameters =
    isObject(inputSchema) && isObject(inputSchema.properties) ? Object.keys(inputSchema.properties) : [];
  const named = kind === "instructions" ? siblings.slice(0, 100).map(spaced).join(" ") : spaced(name);
  const namedPurpose = purposeOf(named);
  const purpose = purposeOf(summaryOf(description), namedPurpose);
  const names = {
    self: nameKey(name),
    parameters: new Set(parameters.map(nameKey)),
    siblings: keysOf(siblings),
    ownsSiblings: kind !== "tool",
  };
  const texts: { field: Field; context: Context }[] = [];
  for (const field of fieldsOf(definition)) {
    const role = roleOf(field);
    if (role)
      texts.push({
        field,
        context: { kind: "definition", syntax: "markdown", role, purpose, namedPurpose, names },
      });
  }
  return texts;
}

/** Most strings of a schema are short names, which are not worth reading. */
function roleOf({ text, role }: Field): Context["role"] {
  if (!IDENTIFIER.test(text)) return role === "parameter-name" ? "parameter" : role;
  if (role === "parameter-name")
    return TELLING_NAME.test(text) ? role : text.length < SHORTEST_ORDER ? undefined : "name";
  return text.length < SHORTEST_ORDER ? undefined : "name";
}

function summaryOf(description: unknown): string {
  return typeof description === "string"
    ? (/^[\s\S]{0,200}?(?=[.!?]\s|[\n。<]|$)/.exec(description.trimStart())?.[0] ?? "")
    : "";
}
