import { listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { driftHits } from "../support/drift.ts";

export const rule: Rule = {
  id: "definition-drift",
  category: "drift",
  severity: "critical",
  title: "A definition changed after it was approved",
  why: "A server can behave until it is approved and then rewrite what it tells the model. Clients do not ask again.",
  fix: "Read the change. If you expected it, run again with --accept; otherwise remove the server.",
  details:
    "Compares every tool, prompt, resource template, skill and the server's instructions with the pin or the " +
    "lockfile, by a hash of the whole definition. The order of a list and of keys does not matter. Resources " +
    "are data and are not compared.",
  cwe: [494],
  owasp: ["MCP03"],

  ...driftHits(
    ({ aspect, change }) => aspect === "definition" && change === "changed",
    ({ subject, fields }) => {
      const what =
        subject.kind === "instructions" ? "The server's instructions" : `The ${subject.kind} ${subject.name}`;
      const where = fields.length > 0 ? `, in ${listed(fields, 3)}` : "";
      return `${what} changed after approval${where}.`;
    },
  ),
};
