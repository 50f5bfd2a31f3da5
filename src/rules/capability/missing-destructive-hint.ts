import { destructiveCapabilityOf } from "../../analysis/capabilities/capabilities.ts";
import { hintOf } from "../../model/surface.ts";
import type { Rule } from "../rule.ts";
import { loadedToolsOf, namesOf, subjectOf } from "../support/tools.ts";

export const rule: Rule = {
  id: "missing-destructive-hint",
  category: "capability",
  severity: "info",
  title: "A destructive tool does not say so",
  why: "The protocol treats a tool without hints as destructive, but a client that only looks for the hint shows no warning.",
  fix: "Keep these tools out of auto-approval. Their author should set `destructiveHint: true`.",
  details:
    "Fires once for a server whose tools delete, or run any command or SQL, and carry neither `destructiveHint` nor `readOnlyHint: true`.",

  *server(server) {
    const tools = loadedToolsOf(server).filter(
      (tool) =>
        hintOf(tool, "destructiveHint") === undefined &&
        !hintOf(tool, "readOnlyHint") &&
        destructiveCapabilityOf(tool),
    );
    const [first, second] = tools;
    if (!first) return;
    yield {
      subject: second ? undefined : subjectOf(first),
      message: `${namesOf(tools)} can destroy data without being marked destructive.`,
      field: "annotations",
      evidence: namesOf(tools),
    };
  },
};
