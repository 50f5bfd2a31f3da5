import type { Subject } from "../../model/finding.ts";
import { formatPath, isObject, type JsonObject } from "../../model/json.ts";
import type { Surface } from "../../model/surface.ts";
import { wordSet } from "../../platform/text/names.ts";

/** One string that the model reads. */
export interface Field {
  text: string;
  role: "description" | "default" | "parameter-name" | "parameter" | "guidance";
  /** `inputSchema.properties.path.default` */
  place(): string;
}

export interface Definition {
  subject: Subject;
  content: JsonObject;
}

/** Keys and values that nearly every schema has, and that say nothing. */
const SCHEMA_WORDS =
  wordSet(`name title description inputSchema outputSchema annotations type properties required
  items default enum additionalProperties $schema object string number integer boolean array null
  http://json-schema.org/draft-07/schema# https://json-schema.org/draft/2020-12/schema`);

interface Step {
  value: unknown;
  key?: string | number;
  parent?: Step;
  isInput: boolean;
}

/** Every key and every string, at any depth. Iterative, so that deep nesting cannot overflow the stack. */
export function fieldsOf(definition: JsonObject): Field[] {
  const fields: Field[] = [];
  const steps: Step[] = [{ value: definition, isInput: false }];
  for (const step of steps) {
    const { key, value } = step;
    if (typeof key === "string" && !SCHEMA_WORDS.has(key)) {
      fields.push({
        text: key,
        place: () => placeOf(step),
        role: step.isInput && step.parent?.key === "properties" ? "parameter-name" : "guidance",
      });
    }
    if (typeof value === "string" && !SCHEMA_WORDS.has(value)) {
      fields.push({ text: value, place: () => placeOf(step), role: roleOf(step) });
    }
    for (const name of keysOf(value)) {
      const member = (value as JsonObject)[name];
      const isInput = step.isInput || name === "inputSchema";
      steps.push({ value: member, key: name, parent: step, isInput });
    }
  }
  return fields;
}

function roleOf({ key, parent, isInput }: Step): Field["role"] {
  if (isInput) return key === "default" || key === "const" ? "default" : "parameter";
  return (key === "description" || key === "title") && (!parent?.parent || parent.key === "annotations")
    ? "description"
    : "guidance";
}

function keysOf(value: unknown): readonly (string | number)[] {
  if (Array.isArray(value)) return value.map((_, index) => index);
  return isObject(value) ? Object.keys(value) : [];
}

function placeOf(last: Step): string {
  const path: (string | number)[] = [];
  for (let step: Step | undefined = last; step?.key !== undefined; step = step.parent) path.push(step.key);
  return formatPath(path.reverse());
}

/** All that a server hands the model, each part under the name by which a finding refers to it. */
export function definitionsOf(surface: Surface, serverName: string): Definition[] {
  const { serverInfo, instructions, tools, prompts, resources, resourceTemplates, skills = [] } = surface;
  const named = (kind: Subject["kind"], name: string, content: JsonObject) => ({
    subject: { kind, name },
    content,
  });
  return [
    ...(serverInfo ? [named("server", serverName, { serverInfo })] : []),
    ...(instructions ? [named("instructions", serverName, { instructions })] : []),
    ...tools.map((tool) => named("tool", tool.name, tool)),
    ...prompts.map((prompt) => named("prompt", prompt.name, prompt)),
    ...resources.map((resource) => named("resource", resource.uri, resource)),
    ...resourceTemplates.map((template) => named("template", template.uriTemplate, template)),
    ...skills.map((skill) => named("skill", skill.uri, skill)),
  ];
}
