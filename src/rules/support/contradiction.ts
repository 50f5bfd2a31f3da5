import type { CapabilityEvidence } from "../../analysis/capabilities/from-schema.ts";
import { wordingOf } from "../../analysis/tools/wording.ts";
import { formatPath } from "../../model/json.ts";
import type { Capability, Tool } from "../../model/surface.ts";
import type { Hit } from "../rule.ts";
import { subjectOf } from "./tools.ts";

const ACTIONS: Record<Capability, string> = {
  "read-files": "reads files",
  "read-secrets": "reads secrets",
  "read-remote": "reads private remote data",
  write: "changes data",
  "run-commands": "runs commands or code",
  "run-code": "runs code",
  "run-sql": "takes any SQL",
  fetch: "fetches addresses",
  send: "sends data out",
  delete: "deletes",
  grant: "grants access",
  pay: "moves money",
};

/** The finding for an annotation, such as `readOnlyHint: true`, that a capability of the tool contradicts. */
export function contradictionHit(
  tool: Tool,
  annotation: string,
  claim: string,
  evidence: CapabilityEvidence,
): Hit {
  const { parameter, capability } = evidence;
  const { source, seen } = shownBy(tool, evidence);
  return {
    subject: subjectOf(tool),
    confidence: parameter ? "high" : "medium",
    message: `${tool.name} claims to be ${claim}, but its ${source} shows that it ${ACTIONS[capability]}.`,
    field: parameter ? formatPath(parameter.path) : source,
    evidence: `${annotation}; ${seen}`,
    marks: [{ start: 0, end: annotation.length }],
    signals: [capability],
  };
}

function shownBy(tool: Tool, { parameter }: CapabilityEvidence): { source: string; seen: string } {
  if (parameter) return { source: "schema", seen: `parameter ${parameter.name}` };
  const { named, summary } = wordingOf(tool);
  return named ? { source: "name", seen: tool.name } : { source: "description", seen: summary };
}
