import { mirroredParameters } from "../../analysis/schemas/mirrored.ts";
import { fieldOf, walkSchema } from "../../analysis/schemas/subschemas.ts";
import { isObject, type JsonObject, type JsonPath, objectOf } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";
import { counted } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { inTool, pass } from "../support/results.ts";

const NAME_FAULTS: [RegExp, string][] = [
  [/^[\s\S]{65}/, "is longer than 64 characters, which OpenAI and Gemini reject"],
  [/[^\w-]/, "has a character outside A-Z a-z 0-9 _ -, which OpenAI rejects"],
  [/^(?![A-Za-z_])/, "does not start with a letter or _, which Gemini rejects"],
];
const ROOT_COMBINERS = ["oneOf", "anyOf", "allOf"];
const PROPERTY_KEY = /^[\w.-]{1,64}$/;

export const rule: Rule = {
  id: "client-compatibility",
  category: "conformance",
  severity: "info",
  title: "A tool has a name or schema form that big clients reject",
  why: "It may be valid MCP, and still fail in the clients that most people use.",
  fix: "Change the form that the report names.",
  details: "Fires under screen. docs/screen.md lists each form, with the clients that reject it.",
  toolList({ tools }) {
    const rejected = tools.flatMap((tool) =>
      [...problemsOf(tool)].map((problem) => [tool.name, ...problem] as const),
    );
    if (rejected.length === 0) return pass("No name or schema form that big clients are known to reject.");
    const message = `Big clients are known to reject ${counted(new Set(rejected.map(([name]) => name)).size, "tool")}.`;
    return rejected.map(([name, problem, field]) => ({ ...inTool(name, message, problem), field }));
  },
};

/** Each kind of problem, with the first field that has it. */
function problemsOf({ name, inputSchema, outputSchema }: Tool): Map<string, string> {
  const notes = new Map<string, string>();
  function note(path: JsonPath, problem: string): void {
    if (!notes.has(problem)) notes.set(problem, fieldOf(path));
  }
  for (const [fault, problem] of NAME_FAULTS) if (fault.test(name)) note(["name"], problem);
  const root = objectOf(inputSchema);
  for (const keyword of ROOT_COMBINERS.filter((each) => each in root)) {
    note(["inputSchema", keyword], "combines schemas at the top level, which Claude rejects");
  }
  if (isObject(root.properties) && !Object.keys(root.properties).every((key) => PROPERTY_KEY.test(key))) {
    note(
      ["inputSchema", "properties"],
      "has a key outside A-Z a-z 0-9 _ . - or over 64 characters, which Claude rejects",
    );
  }
  walkSchema(root, ["inputSchema"], (schema, path) => {
    if (isArrayWithoutItems(schema)) note(path, "is an array without items, which VS Code and OpenAI reject");
    if (typeof schema.$ref === "string" && /^https?:/i.test(schema.$ref)) {
      note(path, "refers to a schema on the network, which clients must not fetch by default");
    }
  });
  for (const { path, fault } of mirroredParameters(root)) {
    if (fault) note(path, `has an x-mcp-header that ${fault}, so HTTP clients must drop the tool`);
  }
  if (isObject(outputSchema) && outputSchema.type !== "object") {
    note(
      ["outputSchema"],
      "is not an object schema, so clients on the 1.x TypeScript SDK reject the whole list",
    );
  }
  return notes;
}

function isArrayWithoutItems({ type, items }: JsonObject): boolean {
  return [type].flat().includes("array") && items === undefined;
}
