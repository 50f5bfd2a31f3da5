import { isObject, type JsonObject } from "../../../model/json.ts";
import { HARMLESS } from "../facts.ts";
import { NO_LEADING_DASH } from "./hazards.ts";
import { shownByMatch } from "./patterns.ts";

/** A schema's key for the hazards that the code's own validators rule out. JSON does not show it. */
export const VALIDATED: unique symbol = Symbol("validated");
export type Schema = JsonObject & { [VALIDATED]?: number };

const PLAIN_TYPE = /^(?:number|integer|boolean|null)$/;
const PLAIN_FORMAT = /^(?:uuid|date|time|date-time|duration|ipv[46]|hostname)$/;

/** The hazards that the schemas rule out for an argument. Each comes with the detail of what it describes. */
export function clearedBySchema(schemas: readonly [string, Schema][], detail: string): number {
  const path = detail.replace(/#\w*/g, "");
  return schemas
    .filter(([root]) => path === root || path.startsWith(`${root}.`))
    .reduce(
      (bits, [root, schema]) => bits | clearedAt(schema, path.slice(root.length).split(".").slice(1)),
      0,
    );
}

export function hasField(schema: unknown, [key, ...rest]: string[]): boolean {
  if (!isObject(schema) || key === undefined) return isObject(schema);
  if (schema.items) return hasField(schema.items, [key, ...rest]);
  return isObject(schema.properties) && hasField(schema.properties[key], rest);
}

function clearedAt(schema: unknown, keys: string[]): number {
  if (!isObject(schema)) return 0;
  const { type, pattern, format, items, properties } = schema;
  const own = ((schema as Schema)[VALIDATED] ?? 0) | (format === "uri" ? NO_LEADING_DASH : 0);
  if ("enum" in schema || "const" in schema || PLAIN_FORMAT.test(String(format))) return HARMLESS;
  if (type && [type].flat().every((each) => PLAIN_TYPE.test(String(each)))) return HARMLESS;
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(alternatives))
    return own | alternatives.reduce((bits: number, each) => bits & clearedAt(each, keys), HARMLESS);
  if (items) return own | clearedAt(items, keys);
  const [key, ...rest] = keys;
  if (isObject(properties) && key) return clearedAt(properties[key], rest);
  return own | (typeof pattern === "string" ? shownByMatch(pattern) : 0);
}
