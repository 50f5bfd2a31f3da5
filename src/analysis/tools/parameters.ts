import { isObject, type JsonObject, type JsonPath, listOf, objectOf } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";
import { memoize } from "../../platform/memoize.ts";
import { wordsOf } from "../../platform/text/names.ts";
import { valueAt } from "../schemas/subschemas.ts";
import { type Role, roleOf } from "./roles.ts";

/** One named input of a tool, at any depth of its schema. */
export interface Parameter {
  name: string;
  /** The route from the tool: `inputSchema.properties.path`. */
  path: JsonPath;
  schema: JsonObject;
  /** Its opening, which is where a description says what the value is. */
  description: string;
  /** It belongs to an object inside another parameter. */
  nested: boolean;
  required: boolean;
  /** It takes text, or a list of texts, that the model chooses: no `enum` or `const` fixes it. */
  takesText: boolean;
  /** A `pattern` narrows that text. */
  patterned: boolean;
  /** The values of its `enum` and `const`. */
  choices: string[];
  role?: Role;
}

interface Place {
  schema: JsonObject;
  path: JsonPath;
  depth: number;
}

const MAX_DEPTH = 12;
const MAX_VARIANTS = 32;
const MAX_CHOICES = 200;
const OPENING_CHARACTERS = 240;
const COMBINERS = ["anyOf", "oneOf", "allOf"] as const;
/** A limit on length, or a demand for a scheme or a leading slash, leaves the choice as wide as it was. */
const ACCEPTS_ANYTHING =
  /^\^?(?:[(?:|)htps]{4,20}:)?(?:\\?\/){0,2}(?:\(?(?:\.|\[\\s\\S\]|\\S|\[\^\\[sn0]\])(?:[*+]|\{\d+,\d*\})?\)?)?\$?$/;

/** Outer parameters first. Local `$ref`s are followed, and each object is read once. */
export const parametersOf: (tool: Tool) => readonly Parameter[] = memoize((tool: Tool) => {
  const root = tool.inputSchema;
  if (!isObject(root)) return [];
  const parameters: Parameter[] = [];
  const seen = new Set<JsonObject>();
  const queue = variantsOf({ schema: root, path: ["inputSchema"], depth: 0 }, root);
  for (const { schema, path, depth } of queue) {
    if (!isObject(schema.properties) || seen.has(schema) || depth > MAX_DEPTH) continue;
    seen.add(schema);
    const required = new Set(listOf(schema.required));
    for (const [name, value] of Object.entries(schema.properties)) {
      const place = {
        schema: objectOf(value),
        path: [...path, "properties", name],
        depth: depth + 1,
      };
      const variants = variantsOf(place, root);
      const values = valuesOf(variants);
      const described = { description: values.description, isUri: variants.some(hasUriFormat) };
      parameters.push({
        name,
        path: place.path,
        schema: place.schema,
        nested: depth > 0,
        required: required.has(name),
        ...values,
        role: values.takesText ? roleOf(wordsOf(name), described, tool) : undefined,
      });
      queue.push(...variants.filter((variant) => variant.schema.properties));
    }
  }
  return parameters;
});

/** A schema with its alternatives, its list items and what it refers to. */
function variantsOf(start: Place, root: JsonObject): Place[] {
  const variants = [start];
  for (const { schema, path, depth } of variants) {
    const add = (child: unknown, route: JsonPath): void => {
      if (isObject(child) && variants.length < MAX_VARIANTS)
        variants.push({ schema: child, path: route, depth });
    };
    if (schema.items) add(schema.items, [...path, "items"]);
    if (typeof schema.$ref === "string" && schema.$ref.startsWith("#/")) {
      const steps = schema.$ref.slice(2, 200).split("/");
      add(valueAt(root, schema.$ref.slice(0, 200)), ["inputSchema", ...steps]);
    }
    for (const combiner of COMBINERS) {
      for (const [index, option] of listOf(schema[combiner]).slice(0, MAX_VARIANTS).entries())
        add(option, [...path, combiner, index]);
    }
  }
  return variants;
}

function valuesOf(
  variants: readonly Place[],
): Pick<Parameter, "description" | "takesText" | "patterned" | "choices"> {
  const schemas = variants.map(({ schema }) => schema);
  const texts = schemas.filter(isFreeText);
  const description = schemas.find((schema) => typeof schema.description === "string")?.description;
  return {
    description: String(description ?? "").slice(0, OPENING_CHARACTERS),
    takesText: texts.length > 0,
    patterned: texts.every(({ pattern }) => typeof pattern === "string" && !ACCEPTS_ANYTHING.test(pattern)),
    choices: schemas.some(isFixed) ? schemas.flatMap(choicesOf) : [],
  };
}

function hasUriFormat({ schema }: Place): boolean {
  return schema.format === "uri" || schema.format === "url";
}

function isFixed(schema: JsonObject): boolean {
  return schema.enum !== undefined || schema.const !== undefined;
}

function choicesOf(schema: JsonObject): string[] {
  const values: unknown[] = Array.isArray(schema.enum) ? schema.enum.slice(0, MAX_CHOICES) : [schema.const];
  return values.filter((value) => typeof value === "string");
}

function isFreeText(schema: JsonObject): boolean {
  const { type } = schema;
  if (isFixed(schema)) return false;
  if (type === "array") return !schema.items;
  if (type !== undefined) return type === "string" || (Array.isArray(type) && type.includes("string"));
  return !(schema.$ref || schema.properties || schema.items || COMBINERS.some((key) => schema[key]));
}

const SAVED_TO = /\b(?:sav(?:e|ing)|output|write|(?:be|is|are) (?:saved|written))\b/i;
const READ_FROM = /\bto (?:read|load|open|parse|analy[sz]e)\b/i;

export function isOutputPath({ role, name, description }: Parameter): boolean {
  return (
    role === "path" &&
    SAVED_TO.test(`${wordsOf(name).join(" ")} ${description}`) &&
    !READ_FROM.test(description)
  );
}
