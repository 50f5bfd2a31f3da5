import { unescape as percentDecoded } from "node:querystring";
import { isObject, type JsonObject } from "../../model/json.ts";
import type { SchemaFault, ToolList } from "../../model/observations.ts";
import type { Tool } from "../../model/surface.ts";
import { bounded } from "../../platform/bounded.ts";
import { compileSchema, dialectOf, faultAgainst } from "./dialects.ts";
import { fieldOf, pointerSteps, valueAt, walkSchema } from "./subschemas.ts";

const VALIDATION_MS = 2_000;

/** Each schema of the tools, with its first fault. Only the modern revision allows a result that is no object. */
export async function schemasOf(tools: readonly Tool[], isModern: boolean): Promise<ToolList["schemas"]> {
  const schemas: ToolList["schemas"] = [];
  for (const { name: tool, inputSchema, outputSchema } of tools) {
    schemas.push({ tool, key: "inputSchema", fault: await faultOf(inputSchema, "inputSchema", true) });
    if (outputSchema === undefined) continue;
    schemas.push({
      tool,
      key: "outputSchema",
      fault: await faultOf(outputSchema, "outputSchema", !isModern),
    });
  }
  return schemas;
}

async function faultOf(schema: unknown, key: string, needsObject: boolean): Promise<SchemaFault | undefined> {
  if (!isObject(schema))
    return { field: key, problem: schema === undefined ? "is missing" : "is not an object" };
  if (needsObject && schema.type !== "object") return { field: key, problem: 'must have "type": "object"' };
  const dialect = dialectOf(schema);
  if (!dialect) return { field: `${key}.$schema` };
  const error = await faultAgainst(dialect, schema);
  if (!error) return danglingReference(schema, key);
  const field = fieldOf([key, ...pointerSteps(error.instancePath)]);
  return { field, problem: `${error.message} (${dialect.replace("/", " ")})` };
}

/** A meta-schema accepts any `$ref`, but no client can use one that leads nowhere. */
function danglingReference(root: JsonObject, key: string): SchemaFault | undefined {
  let fault: SchemaFault | undefined;
  let hasInnerBase = false;
  walkSchema(root, [key], (schema, path) => {
    hasInnerBase ||= schema !== root && typeof schema.$id === "string";
    const { $ref } = schema;
    if (
      typeof $ref === "string" &&
      $ref.startsWith("#/") &&
      valueAt(root, percentDecoded($ref)) === undefined
    )
      fault ??= { field: fieldOf([...path, "$ref"]), problem: "points at nothing" };
  });
  // Below an `$id`, pointers start from there and not from the root.
  return hasInnerBase ? undefined : fault;
}

/** How the results break an output schema. Rejects when the schema cannot be compiled, or takes too long. */
export async function faultInResults(schema: JsonObject, results: JsonObject[]): Promise<string | undefined> {
  const values = results.map(({ structuredContent }) => structuredContent);
  if (values.includes(undefined)) return "structuredContent is missing";
  const validate = await compileSchema(schema);
  if (bounded(VALIDATION_MS, () => values.every((value) => validate(value)))) return undefined;
  const [error] = validate.errors ?? [];
  return `structuredContent${error?.instancePath ?? ""} ${error?.message}`;
}
