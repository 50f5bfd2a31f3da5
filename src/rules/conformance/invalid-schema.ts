import type { ToolList } from "../../model/observations.ts";
import { counted } from "../../platform/text/phrases.ts";
import type { Result, Rule } from "../rule.ts";
import { asCheck, notApplicable, pass } from "../support/results.ts";

const UNKNOWN_DIALECT = "declares a dialect that Toolward does not know, and was not checked";

export const rule: Rule = {
  id: "invalid-schema",
  aliases: ["input-schemas", "output-schemas"],
  category: "conformance",
  severity: "medium",
  title: "A tool's schema is invalid",
  why: "Clients drop such a tool, or the whole list.",
  fix: "Correct the field that the report names.",
  details:
    "Fires under screen on a schema that breaks its dialect, lacks an object at its root where the revision demands one, or has a local $ref that leads nowhere. An unknown dialect is not checked.",
  toolList: (list) => [
    ...asCheck("input-schemas", resultsOn(list, "inputSchema")),
    ...asCheck("output-schemas", resultsOn(list, "outputSchema")),
  ],
};

function resultsOn(list: ToolList, key: string): Result[] {
  const schemas = list.schemas.filter((each) => each.key === key);
  if (schemas.length === 0) return notApplicable(`No tool has an ${key}.`);
  const all = counted(schemas.length, "schema");
  const faults = schemas.flatMap(({ tool, fault }) => (fault ? { tool, ...fault } : []));
  if (faults.length === 0) return pass(`Valid in their dialect: ${all}.`);
  const message = `Invalid: ${faults.filter(({ problem }) => problem).length} of ${all}.`;
  const reason = `In an unsupported dialect: ${faults.length} of ${all}. No other has a fault.`;
  return faults.map(({ tool, field, problem }) => {
    const seen = {
      subject: { kind: "tool" as const, name: tool },
      field,
      evidence: problem ?? UNKNOWN_DIALECT,
    };
    return problem ? { ...seen, message } : { ...seen, status: "not-checked", reason };
  });
}
