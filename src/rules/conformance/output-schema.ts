import { isObject } from "../../model/json.ts";
import { sumOf } from "../../platform/text/order.ts";
import { counted } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { inTool, notApplicable, notChecked, pass } from "../support/results.ts";
import { allWithheld, fewReached, uncovered } from "../support/selftest.ts";

export const rule: Rule = {
  id: "output-schema",
  category: "conformance",
  severity: "low",
  title: "A result breaks its outputSchema",
  why: "Clients validate structured results, and fail the call when one does not fit.",
  fix: "Return structuredContent that fits the schema, or correct the schema.",
  details:
    "Fires under selftest when structuredContent is missing or does not fit, in any result without isError.",
  cwe: [684],
  selftest(run) {
    const tools = run.tools.filter(({ definition }) => isObject(definition.outputSchema));
    if (tools.length === 0) return notApplicable("No tool has an outputSchema.");
    const hits = run.outputs.flatMap(({ tool, fault }) =>
      fault ? inTool(tool, "A result does not fit.", fault) : [],
    );
    const notes = run.outputs.flatMap(({ tool, isUnusable }) =>
      isUnusable ? `${tool}: its schema could not be used; toolward screen says why` : [],
    );
    const valid = sumOf(tools, ({ succeeded }) => succeeded);
    if (valid === 0 || notes.length > 0)
      return [
        ...hits,
        ...(allWithheld(tools) ?? notChecked("Not every schema could be held against a result.", notes)),
      ];
    if (hits.length > 0) return hits;
    const working = tools.filter(({ succeeded }) => succeeded > 0);
    return fewReached(tools, working) ?? pass(`Valid: ${counted(valid, "result")}.`, uncovered(tools));
  },
};
