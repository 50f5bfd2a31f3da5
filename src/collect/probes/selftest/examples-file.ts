import { parse } from "jsonc-parser";
import { ToolwardError } from "../../../model/errors.ts";
import { isObject, type JsonObject, objectOf } from "../../../model/json.ts";
import type { SelftestExamples } from "../../../model/selftest.ts";
import { readNamedFile } from "../../../platform/read-file.ts";
import { decodeText } from "../../../platform/text/decode.ts";
import { isSecretName } from "../../../secrets/names.ts";
import { parseJson } from "../../discover/formats/json.ts";
import { SyntaxProblem } from "../../discover/formats/tree.ts";

const KEYS = ["$schema", "schemaVersion", "tools"];
const SHAPE = 'Write it as { "schemaVersion": 1, "tools": { "get_order": { "id": "A-17" } } }.';

/** JSON, perhaps with comments and trailing commas. */
export function readExamples(file: string): SelftestExamples["tools"] {
  const text = decodeText(readNamedFile(file));
  const refusal = (cause: string, hint = SHAPE): Error =>
    new ToolwardError("input", `Cannot use ${file}: ${cause}.`, hint);
  try {
    const [twice] = parseJson(text).duplicates;
    if (twice) throw new SyntaxProblem("a key is written twice", twice.offset);
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    throw refusal(`${error.message} at line ${text.slice(0, error.offset).split(/\r\n?|\n/).length}`);
  }
  const document: unknown = parse(text);
  if (Number(objectOf(document).schemaVersion) > 1)
    throw refusal("it is for a newer Toolward", "Upgrade Toolward.");
  const problem = problemOf(document);
  if (problem) throw refusal(problem);
  return (document as SelftestExamples).tools;
}

function problemOf(document: unknown): string | undefined {
  if (!isObject(document)) return document === undefined ? "it is empty" : "it is not an object";
  const unknown = Object.keys(document).find((key) => !KEYS.includes(key));
  if (unknown) return `it has the unknown key "${unknown}"`;
  if (document.schemaVersion !== 1) return "its schemaVersion must be the number 1";
  if (!isObject(document.tools)) return "tools must be an object with a key for each tool";
  const [name] = Object.entries(document.tools).find(([, example]) => !isObject(example)) ?? [];
  return name === undefined ? undefined : `the example for ${name} must be one object of arguments`;
}

/** A server may repeat an argument in an error, which the report then quotes. */
export function secretsInExamples(examples: JsonObject): string[] {
  return Object.entries(examples).flatMap(([name, value]) => {
    if (typeof value === "string") return isSecretName(name) ? value : [];
    return typeof value === "object" && value !== null ? secretsInExamples(value as JsonObject) : [];
  });
}
