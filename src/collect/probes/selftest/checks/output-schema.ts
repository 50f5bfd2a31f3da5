import type { ValidateFunction } from "ajv";
import { compileSchema, dialectOf } from "../../../../analysis/schemas/dialects.ts";
import { isObject, type JsonObject } from "../../../../model/json.ts";
import type { Tool } from "../../../../model/surface.ts";
import { bounded } from "../../../../platform/bounded.ts";
import { counted } from "../../../../platform/text/phrases.ts";
import {
  allWithheld,
  type Check,
  clean,
  found,
  named,
  notApplicable,
  notTested,
  unjudged,
} from "../check.ts";

const VALIDATION_MS = 2_000;

export const check: Check = {
  id: "output-schema",
  title: "A result breaks its outputSchema",
  severity: "low",
  why: "Clients validate structured results, and fail the call when one does not fit.",
  fix: "Return structuredContent that fits the schema, or correct the schema.",
  cwe: [684],
  stage: "review",
  async run(context) {
    const fitting = context.caller.tools.filter(({ outputSchema }) => isObject(outputSchema));
    if (fitting.length === 0) return notApplicable("No tool has an outputSchema.");
    const broken = new Map<string, string>();
    const unusable: string[] = [];
    let validated = 0;
    for (const tool of fitting) {
      const calls = context.connection.exchanges.filter(
        ({ kind, name }) => kind === "tool" && name === tool.name,
      );
      // A client validates whatever lacks `isError`, be it a failure told in words.
      const results = calls.flatMap(({ result }) => (result && !result.isError ? [result] : []));
      const fault = results.length > 0 ? await faultIn(tool, results).catch(() => null) : undefined;
      if (fault) broken.set(tool.name, fault);
      else if (fault === null)
        unusable.push(`${tool.name}: its schema could not be used; toolward screen says why`);
      else validated += calls.filter(({ outcome }) => outcome === "ok").length;
    }
    const notes = [...broken].map(([name, fault]) => `${name}: ${fault}`).concat(unusable);
    if (broken.size > 0) return found(`A result of ${named(broken.keys())} does not fit.`, notes);
    if (validated > 0 && unusable.length === 0)
      return clean(`Valid: ${counted(validated, "result")}.`, unjudged(context, fitting));
    return (
      allWithheld(context, fitting) ?? notTested("Not every schema could be held against a result.", notes)
    );
  },
};

/** Rejects when the schema cannot be compiled, or takes too long. */
async function faultIn(tool: Tool, results: JsonObject[]): Promise<string | undefined> {
  if (results.some(({ structuredContent }) => structuredContent === undefined))
    return "structuredContent is missing";
  const schema = tool.outputSchema as JsonObject;
  const dialect = dialectOf(schema);
  if (!dialect) throw new Error("unknown dialect");
  const validate: ValidateFunction = await compileSchema(dialect, schema);
  if (bounded(VALIDATION_MS, () => results.every(({ structuredContent }) => validate(structuredContent))))
    return undefined;
  const [error] = validate.errors ?? [];
  return `structuredContent${error?.instancePath ?? ""} ${error?.message}`;
}
