import { formatPath, isObject, type JsonObject, type JsonPath } from "../../model/json.ts";
import { shortened } from "../../platform/text/phrases.ts";

const PLAIN_KEY = /^[\w$@.[\]-]{1,64}$/;
const BY_NAME = ["properties", "patternProperties", "$defs", "definitions", "dependentSchemas"];
const DIRECT = [
  ...["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"],
  ...["additionalProperties", "unevaluatedProperties", "propertyNames"],
  ...["allOf", "anyOf", "oneOf", "not", "if", "then", "else"],
];

/** Calls `visit` on a schema and each one inside it. References are not followed, and `path` is reused. */
export function walkSchema(
  schema: unknown,
  path: (string | number)[],
  visit: (schema: JsonObject, path: JsonPath) => void,
): void {
  if (!isObject(schema)) return;
  visit(schema, path);
  function descend(inner: unknown, ...steps: (string | number)[]): void {
    path.push(...steps);
    walkSchema(inner, path, visit);
    path.length -= steps.length;
  }
  for (const [keyword, value] of Object.entries(schema)) {
    if (BY_NAME.includes(keyword) && isObject(value)) {
      for (const [name, inner] of Object.entries(value)) descend(inner, keyword, name);
    } else if (DIRECT.includes(keyword) && Array.isArray(value)) {
      for (const [index, inner] of value.entries()) descend(inner, keyword, index);
    } else if (DIRECT.includes(keyword)) descend(value, keyword);
  }
}

/** The steps of a JSON Pointer such as `/properties/a~1b`. */
export function pointerSteps(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function valueAt(root: unknown, pointer: string): unknown {
  const member = (at: unknown, key: string): unknown =>
    typeof at === "object" && at !== null && Object.hasOwn(at, key) ? (at as JsonObject)[key] : undefined;
  return pointerSteps(pointer).reduce(member, root);
}

/** A place in a definition. A key that is prose and not a name would be server text, so it becomes `*`. */
export function fieldOf(path: JsonPath): string {
  return shortened(formatPath(path.map((step) => (PLAIN_KEY.test(String(step)) ? step : "*"))), 200);
}
