import { walkSchema } from "../../../analysis/schemas/subschemas.ts";
import { isObject, type JsonObject, type JsonPath, objectOf } from "../../../model/json.ts";
import type { ScreenCheck, ScreenNote } from "../../../model/screen.ts";
import type { Tool } from "../../../model/surface.ts";
import { counted } from "../../../platform/text/phrases.ts";
import { check, fieldOf, toolsIn } from "./check.ts";

// Each form may be valid MCP and valid JSON Schema. docs/screen.md gives the source for each.

const NAME_FAULTS: [RegExp, string][] = [
  [/^[\s\S]{65}/, "is longer than 64 characters, which OpenAI and Gemini reject"],
  [/[^\w-]/, "has a character outside A-Z a-z 0-9 _ -, which OpenAI rejects"],
  [/^(?![A-Za-z_])/, "does not start with a letter or _, which Gemini rejects"],
];
const ROOT_COMBINERS = ["oneOf", "anyOf", "allOf"];
const PROPERTY_KEY = /^[\w.-]{1,64}$/;

export function compatibilityCheck(tools: readonly Tool[]): ScreenCheck {
  const notes = tools.flatMap(notesOn);
  if (notes.length === 0)
    return check(
      "client-compatibility",
      "pass",
      "No name or schema form that big clients are known to reject.",
    );
  return check(
    "client-compatibility",
    "info",
    `Big clients are known to reject ${counted(toolsIn(notes), "tool")}.`,
    notes,
  );
}

/** Each kind of problem once per tool. */
function notesOn({ name: tool, inputSchema, outputSchema }: Tool): ScreenNote[] {
  const notes = new Map<string, ScreenNote>();
  function note(path: JsonPath, problem: string): void {
    if (!notes.has(problem)) notes.set(problem, { tool, field: fieldOf(path), problem });
  }
  for (const [fault, problem] of NAME_FAULTS) if (fault.test(tool)) note(["name"], problem);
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
  if (isObject(outputSchema) && outputSchema.type !== "object") {
    note(
      ["outputSchema"],
      "is not an object schema, so clients on the 1.x TypeScript SDK reject the whole list",
    );
  }
  return [...notes.values()];
}

function isArrayWithoutItems({ type, items }: JsonObject): boolean {
  return [type].flat().includes("array") && items === undefined;
}
