import { unescape as percentDecoded } from "node:querystring";
import { dialectOf, faultAgainst } from "../../../analysis/schemas/dialects.ts";
import { pointerSteps, walkSchema } from "../../../analysis/schemas/subschemas.ts";
import { isObject, type JsonObject } from "../../../model/json.ts";
import type { ScreenCheck, ScreenNote } from "../../../model/screen.ts";
import type { Tool } from "../../../model/surface.ts";
import { counted } from "../../../platform/text/phrases.ts";
import { check, fieldOf } from "./check.ts";

type SchemaKey = "inputSchema" | "outputSchema";
type Fault = Omit<ScreenNote, "tool">;

const UNKNOWN_DIALECT = "declares a dialect that Toolward does not know, and was not checked";

export async function schemaChecks(tools: readonly Tool[], isModern: boolean): Promise<ScreenCheck[]> {
  const withOutput = tools.filter(({ outputSchema }) => outputSchema !== undefined);
  return [
    await checkAll("input-schemas", tools, "inputSchema", true),
    // Only the modern revision lets a tool return something other than an object.
    await checkAll("output-schemas", withOutput, "outputSchema", !isModern),
  ];
}

async function checkAll(
  id: "input-schemas" | "output-schemas",
  tools: readonly Tool[],
  key: SchemaKey,
  needsObject: boolean,
): Promise<ScreenCheck> {
  if (tools.length === 0) return check(id, "not-checked", `No tool has an ${key}.`);
  const invalid: ScreenNote[] = [];
  const unknown: ScreenNote[] = [];
  for (const tool of tools) {
    const fault = await faultOf(tool[key], key, needsObject);
    if (fault) (fault.problem === UNKNOWN_DIALECT ? unknown : invalid).push({ tool: tool.name, ...fault });
  }
  const all = counted(tools.length, "schema");
  if (invalid.length > 0)
    return check(id, "fail", `Invalid: ${invalid.length} of ${all}.`, [...invalid, ...unknown]);
  if (unknown.length === 0) return check(id, "pass", `Valid in their dialect: ${all}.`);
  const detail = `In an unsupported dialect: ${unknown.length} of ${all}. No other has a fault.`;
  return check(id, "not-checked", detail, unknown);
}

async function faultOf(schema: unknown, key: SchemaKey, needsObject: boolean): Promise<Fault | undefined> {
  if (!isObject(schema))
    return { field: key, problem: schema === undefined ? "is missing" : "is not an object" };
  if (needsObject && schema.type !== "object") return { field: key, problem: 'must have "type": "object"' };
  const dialect = dialectOf(schema);
  if (!dialect) return { field: `${key}.$schema`, problem: UNKNOWN_DIALECT };
  const error = await faultAgainst(dialect, schema);
  if (!error) return danglingReference(schema, key);
  const field = fieldOf([key, ...pointerSteps(error.instancePath)]);
  return { field, problem: `${error.message} (${dialect.replace("/", " ")})` };
}

/** A meta-schema accepts any `$ref`, but no client can use one that leads nowhere. */
function danglingReference(root: JsonObject, key: SchemaKey): Fault | undefined {
  let fault: Fault | undefined;
  let hasInnerBase = false;
  walkSchema(root, [key], (schema, path) => {
    hasInnerBase ||= schema !== root && typeof schema.$id === "string";
    const { $ref } = schema;
    if (fault || typeof $ref !== "string" || !$ref.startsWith("#/") || leadsSomewhere(root, $ref)) return;
    fault = { field: fieldOf([...path, "$ref"]), problem: "points at nothing" };
  });
  // Below an `$id`, pointers start from there and not from the root.
  return hasInnerBase ? undefined : fault;
}

function leadsSomewhere(root: JsonObject, reference: string): boolean {
  let place: unknown = root;
  for (const step of pointerSteps(percentDecoded(reference))) {
    if (typeof place !== "object" || place === null || !Object.hasOwn(place, step)) return false;
    place = (place as JsonObject)[step];
  }
  return true;
}
