import { type Parameter, parametersOf } from "../../../../analysis/tools/parameters.ts";
import { ToolwardError } from "../../../../model/errors.ts";
import { canonicalJson } from "../../../../model/hash.ts";
import { isObject, type JsonObject } from "../../../../model/json.ts";
import type { SelftestExamples } from "../../../../model/selftest.ts";
import type { Tool } from "../../../../model/surface.ts";
import { listed } from "../../../../platform/text/phrases.ts";
import { argumentsFor, type InputPlan } from "./arguments.ts";
import { INVALID_HOST, PLAIN_TEXT } from "./scalars.ts";

const PLACEHOLDERS: InputPlan = {
  url: `https://${INVALID_HOST}/`,
  port: 1,
  file: `${PLAIN_TEXT}.txt`,
  folder: PLAIN_TEXT,
  switchesOff: true,
};
/** Stands where a probe's text will go. No schema suggests it. */
const HERE = "\0probe";
const MAX_NAMED = 10;

/** What an author starts an example from. Undefined for a tool without input. */
export function placeholdersFor(tool: Tool): JsonObject | undefined {
  const parameters = parametersOf(tool);
  if (parameters.length === 0) return undefined;
  return argumentsFor(tool, { ...PLACEHOLDERS, optional: !parameters.some(({ required }) => required) });
}

/** By the tool's name. One that still holds its placeholders is no example. */
export function examplesFor(
  tools: readonly Tool[],
  given: SelftestExamples["tools"],
): Map<string, JsonObject> {
  const examples = new Map<string, JsonObject>();
  for (const [name, example] of Object.entries(given)) {
    const tool = tools.find((each) => each.name === name);
    if (!tool) {
      const names = tools.map((each) => each.name);
      const hint = `Correct or remove it. The server lists ${listed(names, MAX_NAMED) || "no tool"}.`;
      throw new ToolwardError("input", `There is an example for ${name}, but no such tool.`, hint);
    }
    if (canonicalJson(example) !== canonicalJson(placeholdersFor(tool) ?? {})) examples.set(name, example);
  }
  return examples;
}

/** The plan's example, with the probe or the options that the plan adds. Without one, invented arguments. */
export function inputFor(tool: Tool, plan: InputPlan): JsonObject {
  const { example, probe, optional } = plan;
  if (!example) return argumentsFor(tool, plan);
  if (!probe) return { ...(optional && argumentsFor(tool, plan)), ...example };
  return withProbe(example, marked(tool, plan, probe.parameter), probe.text) as JsonObject;
}

/** What a parameter holds when it is not probed. */
export function ordinaryText(tool: Tool, plan: InputPlan, parameter: Parameter): string {
  let value: unknown = inputFor(tool, { ...plan, optional: true });
  let place: unknown = marked(tool, plan, parameter);
  for (let key = keyToProbe(place); key !== undefined; key = keyToProbe(place))
    [value, place] = [memberOf(value, key), memberOf(place, key)];
  return typeof value === "string" || typeof value === "number" ? String(value) : PLAIN_TEXT;
}

function marked(tool: Tool, plan: InputPlan, parameter: Parameter): JsonObject {
  return argumentsFor(tool, { ...plan, probe: { parameter, text: HERE } });
}

/** Follows the mark through the invented value, and keeps all of the example that lies beside the way. */
function withProbe(example: unknown, invented: unknown, text: string): unknown {
  if (invented === HERE) return text;
  const key = keyToProbe(invented);
  if (key === undefined) return example;
  const isAlike = Array.isArray(invented) ? Array.isArray(example) : isObject(example);
  const base = structuredClone(isAlike ? example : invented) as object;
  return Object.assign(base, { [key]: withProbe(memberOf(base, key), memberOf(invented, key), text) });
}

function keyToProbe(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  return Object.entries(value).find(([, member]) => member === HERE || keyToProbe(member) !== undefined)?.[0];
}

function memberOf(value: unknown, key: string): unknown {
  return (value as JsonObject | null | undefined)?.[key];
}
