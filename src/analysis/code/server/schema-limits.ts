import { isObject, type JsonObject } from "../../../model/json.ts";
import { HARMLESS } from "../facts.ts";
import { NO_LEADING_DASH, ONLY_TEXT } from "./hazards.ts";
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
      (bits, [root, schema]) =>
        bits | clearedAt(schema, path.slice(root.length).split(".").slice(1), detail.endsWith("#key")),
      0,
    );
}

export function hasField(schema: unknown, [key, ...rest]: string[]): boolean {
  if (!isObject(schema) || key === undefined) return isObject(schema);
  if (schema.items) return hasField(schema.items, [key, ...rest]);
  return isObject(schema.properties) && hasField(schema.properties[key], rest);
}

/** `isKey`: it is the name of one of the object's members that is asked about. */
function clearedAt(schema: unknown, keys: string[], isKey: boolean): number {
  if (!isObject(schema)) return 0;
  const { type, pattern, format, items, properties } = schema;
  const own = ((schema as Schema)[VALIDATED] ?? 0) | (format === "uri" ? NO_LEADING_DASH : 0);
  if ("enum" in schema || "const" in schema || PLAIN_FORMAT.test(String(format))) return HARMLESS;
  if (type && [type].flat().every((each) => PLAIN_TYPE.test(String(each)))) return HARMLESS;
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(alternatives))
    return own | alternatives.reduce((bits: number, each) => bits & clearedAt(each, keys, isKey), HARMLESS);
  if (items) {
    const bits = clearedAt(items, keys, isKey);
    return own | (bits === HARMLESS ? bits : bits & ~ONLY_TEXT);
  }
  if (isObject(properties)) return (keys.length > 0 ? 0 : own) | clearedInObject(properties, keys, isKey);
  const isText = type === "string" && keys.length === 0;
  return own | (isText ? ONLY_TEXT : 0) | (typeof pattern === "string" ? shownByMatch(pattern) : 0);
}

/** Without a key, any of the members may be meant. */
function clearedInObject(properties: JsonObject, [key, ...rest]: string[], isKey: boolean): number {
  if (key) return clearedAt(properties[key], rest, isKey);
  const all = Object.values(properties).map((each) => (isKey ? HARMLESS : clearedAt(each, [], false)));
  return all.length > 0 ? all.reduce((a, b) => a & b) : 0;
}
