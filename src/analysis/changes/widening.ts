import { canonicalJson } from "../../model/hash.ts";
import { formatPath, isObject, type JsonObject, type JsonPath, listOf, objectOf } from "../../model/json.ts";
import { MAX_NESTING } from "../../model/limits.ts";
import { listed, shortened } from "../../platform/text/phrases.ts";

export interface Widening {
  field: string;
  change: string;
}

const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const RESTRICTIONS = ["pattern", "format", "multipleOf"];
const MAX_VALUES = 5;
// References let a small schema describe a huge tree.
const MAX_COMPARISONS = 50_000;

/** The ways in which `after` accepts input that `before` refused. It compares keyword by keyword. */
export function wideningsOf(before: unknown, after: unknown): Widening[] {
  const found: Widening[] = [];
  const compared = new Map<JsonObject, Set<JsonObject>>();
  let budget = MAX_COMPARISONS;

  function compare(earlier: unknown, later: unknown, path: JsonPath): void {
    const [was, is] = [resolved(earlier, before), resolved(later, after)];
    const partners = compared.get(was) ?? new Set();
    if (partners.has(is) || path.length > MAX_NESTING || budget-- <= 0) return;
    compared.set(was, partners.add(is));
    const candidates = alternativesOf(was, before);
    const matchOf = matcher(candidates);
    for (const alternative of alternativesOf(is, after)) {
      const match = matchOf(alternative);
      const changes = match ? [...ownChanges(match, alternative)] : [alsoAccepts(typesOf(alternative) ?? [])];
      for (const change of changes) found.push({ field: formatPath(path), change });
      if (match) descend(match, alternative, path);
    }
  }

  function descend(was: JsonObject, is: JsonObject, path: JsonPath): void {
    const earlier = new Map(Object.entries(objectOf(was.properties)));
    const stillRequired = new Set(listOf(is.required));
    const wasRequired = new Set(listOf(was.required));
    for (const [name, schema] of Object.entries(objectOf(is.properties))) {
      const at = [...path, "properties", name];
      if (!earlier.has(name)) found.push({ field: formatPath(at), change: "is a new parameter" });
      else compare(earlier.get(name), schema, at);
      if (wasRequired.has(name) && !stillRequired.has(name)) {
        found.push({ field: formatPath(at), change: "is no longer required" });
      }
    }
    for (const key of ["items", "additionalProperties"]) {
      if (isObject(was[key]) && is[key] !== false) compare(was[key], is[key], [...path, key]);
    }
  }

  compare(before, after, ["inputSchema"]);
  return found;
}

function* ownChanges(was: JsonObject, is: JsonObject): Generator<string> {
  yield* typeChanges(typesOf(was), typesOf(is));
  yield* additions(valuesOf(was), valuesOf(is), "is no longer limited to a list of values");
  for (const key of [...UPPER_BOUNDS, ...LOWER_BOUNDS, ...RESTRICTIONS]) {
    const [from, to] = [was[key], is[key]];
    if (from === undefined || canonicalJson(from) === canonicalJson(to)) continue;
    if (to === undefined) yield `lost its ${key} of ${shown(from)}`;
    else if (isLooser(key, from, to)) yield `changed its ${key} from ${shown(from)} to ${shown(to)}`;
  }
  if (was.additionalProperties === false && is.additionalProperties !== false) yield "accepts unknown keys";
}

/** Two patterns cannot be compared, so a changed one counts. */
function isLooser(key: string, from: unknown, to: unknown): boolean {
  if (RESTRICTIONS.includes(key) || typeof from !== "number" || typeof to !== "number") return true;
  return UPPER_BOUNDS.includes(key) ? to > from : to < from;
}

function typeChanges(was: string[] | undefined, is: string[] | undefined): string[] {
  return additions(was?.includes("number") ? [...was, "integer"] : was, is, "accepts any type");
}

/** Without a list, anything is accepted. */
function additions(was: string[] | undefined, is: string[] | undefined, whenUnlimited: string): string[] {
  if (!was) return [];
  if (!is) return [whenUnlimited];
  const known = new Set(was);
  const added = is.filter((value) => !known.has(value));
  return added.length > 0 ? [alsoAccepts(added)] : [];
}

function alsoAccepts(what: string[]): string {
  const names = what.map((each) => shortened(each, 60));
  return `also accepts ${listed(names, MAX_VALUES) || "any type"}`;
}

/** Finds the earlier alternative that a later one continues: the same, else the first of its type. */
function matcher(candidates: JsonObject[]): (alternative: JsonObject) => JsonObject | undefined {
  if (candidates.length === 1) {
    const [only = {}] = candidates;
    const overlaps = (types: string[]): boolean =>
      types.some((type) => typeChanges(typesOf(only), [type]).length === 0);
    return (alternative) => (overlaps(typesOf(alternative) ?? typesOf(only) ?? [""]) ? only : undefined);
  }
  const same = new Map(candidates.map((each) => [canonicalJson(each), each]));
  const byType = new Map(candidates.toReversed().map((each) => [typesOf(each)?.[0], each]));
  return (alternative) => same.get(canonicalJson(alternative)) ?? byType.get(typesOf(alternative)?.[0]);
}

/** `anyOf`, `oneOf` and a list of types, each as a schema of its own. */
function alternativesOf(schema: JsonObject, root: unknown): JsonObject[] {
  const { anyOf, oneOf, ...shared } = schema;
  const branches = listOf(anyOf ?? oneOf).map((branch) => ({ ...shared, ...resolved(branch, root) }));
  if (branches.length > 0) return branches;
  const types = [...new Set(typesOf(schema))].slice(0, 10);
  return types.length > 1 ? types.map((type) => ({ ...schema, type })) : [schema];
}

/** Follows one local reference. */
function resolved(schema: unknown, root: unknown): JsonObject {
  if (!isObject(schema)) return {};
  if (typeof schema.$ref !== "string" || !schema.$ref.startsWith("#")) return schema;
  const steps = schema.$ref.split("/").slice(1);
  const target = steps.reduce(
    (at, step) => (isObject(at) && Object.hasOwn(at, step) ? at[step] : undefined),
    root,
  );
  return isObject(target) ? target : schema;
}

function typesOf({ type }: JsonObject): string[] | undefined {
  const types = [type].flat().filter((each) => typeof each === "string");
  return types.length > 0 ? types : undefined;
}

function valuesOf(schema: JsonObject): string[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum.map(canonicalJson);
  return schema.const === undefined ? undefined : [canonicalJson(schema.const)];
}

function shown(value: unknown): string {
  return shortened(canonicalJson(value), 60);
}
