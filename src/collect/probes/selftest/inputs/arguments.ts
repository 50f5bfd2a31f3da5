import { valueAt } from "../../../../analysis/schemas/subschemas.ts";
import { type Parameter, parametersOf } from "../../../../analysis/tools/parameters.ts";
import {
  lastWordOf,
  namesOutput,
  takesPath,
  takesUrl,
  wantsFolder,
} from "../../../../analysis/tools/probe-parameters.ts";
import { asText, isObject, type JsonObject, objectOf } from "../../../../model/json.ts";
import type { Tool } from "../../../../model/surface.ts";
import { wordSet } from "../../../../platform/text/names.ts";
import { numberFor, numberOr, suggestionsOf, textFor } from "./scalars.ts";

/** How the inputs of one call are chosen. Every address and path in it is our own, or leads nowhere. */
export interface InputPlan {
  url: string;
  port: number;
  file: string;
  folder: string;
  /** For text that has no role. */
  text?: string;
  /** Also fill in what is not required. */
  optional?: boolean;
  /** Also those that are on by default, such as `redact`. */
  switchesOff?: boolean;
  /** Which value of each `enum` is taken. */
  choice?: number;
  /** The author's arguments, which `inputFor` puts in place of invented ones. */
  example?: JsonObject;
  /** One parameter gets this text. */
  probe?: { parameter: Parameter; text: string };
}

const MAX_DEPTH = 8;
const MAX_VALUES = 500;
const MAX_ITEMS = 20;
const WAITS = wordSet("duration delay seconds secs time wait sleep ms");
const CONSENTS = /confirm|force|approv|sure|yes|overwrite|recursive/i;
/** Beyond the process ids of every system. */
const NO_PROCESS = 2_147_483_646;

/** Arguments that fit the tool's input schema, as far as that can be done without knowing its data. */
export function argumentsFor(tool: Tool, plan: InputPlan): JsonObject {
  const parameters = new Map<unknown, Parameter>(parametersOf(tool).map((each) => [each.schema, each]));
  let made = 0;

  function make(written: unknown, parameter: Parameter | undefined, depth: number): unknown {
    if (depth > MAX_DEPTH || ++made > MAX_VALUES) return null;
    const isProbed = parameter !== undefined && parameter === plan.probe?.parameter;
    const schema = flattened(written, isProbed, 0);
    if (schema.const !== undefined) return schema.const;
    if (Array.isArray(schema.enum)) return schema.enum[(plan.choice ?? 0) % schema.enum.length];
    switch (preferred([schema.type ?? impliedType(schema)].flat(), isProbed)) {
      case "object":
        return objectFor(schema, depth);
      case "array":
        return arrayFor(schema, parameter, depth);
      case "boolean":
        if (plan.switchesOff || CONSENTS.test(parameter?.name ?? "")) return false;
        return plan.optional || schema.default === true;
      case "integer":
      case "number":
        return numberFor(schema, wantedNumber(schema, parameter));
      case "null":
        return null;
      default:
        return stringFor(schema, parameter);
    }
  }

  /** One schema that stands for its reference, all of its parts and one of its alternatives. */
  function flattened(schema: unknown, isProbed: boolean, hops: number): JsonObject {
    if (!isObject(schema) || hops > MAX_DEPTH || ++made > MAX_VALUES) return {};
    const alternatives = [schema.anyOf, schema.oneOf].flat().filter(isObject);
    const wanted = preferred(
      alternatives.map(({ type }) => type),
      isProbed,
    );
    const parts = [
      asText(schema.$ref).startsWith("#") && valueAt(tool.inputSchema, asText(schema.$ref)),
      ...[schema.allOf].flat().slice(0, MAX_ITEMS),
      alternatives.find(({ type }) => type === wanted),
    ];
    return parts
      .filter(isObject)
      .map((part) => flattened(part, isProbed, hops + 1))
      .reduce(merged, schema);
  }

  function objectFor(schema: JsonObject, depth: number): JsonObject {
    const properties = new Map(Object.entries(objectOf(schema.properties)));
    const required = new Set([schema.required].flat().filter((name) => typeof name === "string"));
    const names = [...new Set([...required, ...properties.keys()])].filter(
      (name) => required.has(name) || isWanted(parameters.get(properties.get(name)), depth),
    );
    return Object.fromEntries(
      names.map((name) => {
        const property = properties.get(name);
        return [name, make(property, parameters.get(property), depth + 1)];
      }),
    );
  }

  /** Left out, a URL or a wait would fall back on its default: someone else's address, or a long time. */
  function isWanted(parameter: Parameter | undefined, depth: number): boolean {
    const { probe, optional } = plan;
    if (!parameter || namesOutput(parameter) || depth > MAX_DEPTH / 2) return false;
    if (parameter === probe?.parameter || optional || probe?.parameter.nested) return true;
    const hasDefault = parameter.schema.default !== undefined;
    return takesUrl(parameter) || (hasDefault && (takesPath(parameter) || WAITS.has(lastWordOf(parameter))));
  }

  function arrayFor(schema: JsonObject, parameter: Parameter | undefined, depth: number): unknown[] {
    const tuple = [schema.prefixItems, schema.items].find(Array.isArray);
    const wanted = Math.max(numberOr(schema.minItems, 0), depth > MAX_DEPTH / 2 ? 0 : 1);
    const length = Math.min(wanted, numberOr(schema.maxItems, MAX_ITEMS), MAX_ITEMS);
    const items = tuple?.slice(0, MAX_ITEMS) ?? Array.from({ length }, () => schema.items);
    return items.map((item) => make(item, parameter, depth + 1));
  }

  function wantedNumber(schema: JsonObject, parameter: Parameter | undefined): number {
    const word = parameter ? lastWordOf(parameter) : "";
    if (/pid$|^process_?id$/i.test(parameter?.name ?? "")) return NO_PROCESS;
    if (word === "port") return plan.port;
    return WAITS.has(word) ? 0.1 : numberOr(suggestionsOf(schema)[0], word === "timeout" ? 1_000 : 1);
  }

  function stringFor(schema: JsonObject, parameter: Parameter | undefined): string {
    const { probe, url, file, folder, text } = plan;
    if (!parameter) return textFor(schema, "", text);
    if (parameter === probe?.parameter) return probe.text;
    if (takesUrl(parameter)) return url;
    if (takesPath(parameter)) return wantsFolder(tool, parameter) ? folder : file;
    if (parameter.role === "command") return "echo toolward";
    if (parameter.role === "sql") return "SELECT 1";
    return textFor(schema, parameter.role === "recipient" ? "email" : lastWordOf(parameter), text);
  }

  return objectOf(make(tool.inputSchema, undefined, 0));
}

function merged(whole: JsonObject, part: JsonObject): JsonObject {
  const properties = [part.properties, whole.properties].filter(isObject).flatMap(Object.entries);
  return {
    ...part,
    ...whole,
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    required: [whole.required, part.required].flat(),
  };
}

/** Text that stands beside a number or a boolean is mostly its spelling, so only a probe takes it. */
function preferred(types: unknown[], isProbed: boolean): unknown {
  const order = isProbed ? ["string"] : ["boolean", "integer", "number", "string"];
  const usable = types.filter((type) => type !== "null");
  return order.find((type) => types.includes(type)) ?? (usable.length > 0 ? usable : types)[0];
}

function impliedType({ properties, items }: JsonObject): string {
  return properties ? "object" : items ? "array" : "string";
}
