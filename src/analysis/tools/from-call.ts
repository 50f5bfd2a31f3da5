import { isObject, type JsonObject, objectOf } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";

const MAX_DEPTH = 8;

/** A tool as one call shows it: its definition, if that is known, and the arguments that this leaves out. */
export function toolOfCall(name: string, args: unknown, definition?: Tool): Tool {
  const schema = objectOf(definition?.inputSchema);
  const properties = { ...propertiesOf(objectOf(args), 0), ...objectOf(schema.properties) };
  const isEmpty = Object.keys(properties).length === 0;
  return { name, ...definition, ...(isEmpty ? {} : { inputSchema: { ...schema, properties } }) };
}

function propertiesOf(members: JsonObject, depth: number): JsonObject {
  return Object.fromEntries(Object.entries(members).map(([key, value]) => [key, schemaOf(value, depth)]));
}

function schemaOf(value: unknown, depth: number): JsonObject {
  if (depth > MAX_DEPTH) return {};
  if (Array.isArray(value)) return { type: "array", items: schemaOf(value[0] ?? "", depth + 1) };
  if (isObject(value)) return { type: "object", properties: propertiesOf(value, depth + 1) };
  return { type: typeof value };
}
