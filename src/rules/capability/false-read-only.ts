import { capabilityEvidenceOf, runsReadingSqlOnly } from "../../analysis/capabilities/capabilities.ts";
import type { CapabilityEvidence } from "../../analysis/capabilities/from-schema.ts";
import { does, doesPlainly, nameMentions, wordingOf } from "../../analysis/tools/wording.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { SinkKind } from "../../model/server-code.ts";
import { compareSeverity, type Severity } from "../../model/severity.ts";
import { hintOf, type Tool } from "../../model/surface.ts";
import { wordSet } from "../../platform/text/names.ts";
import type { Hit, Rule } from "../rule.ts";
import { contradictionHit } from "../support/contradiction.ts";
import { inCode } from "../support/flaws.ts";
import { loadedToolsOf } from "../support/tools.ts";

const SAYS_READING = wordSet("read readonly select explain validate");

const CHANGES: Partial<Record<SinkKind, string>> = {
  shell: "runs any command",
  "file-delete": "deletes a file",
  "file-write": "writes a file",
  mail: "sends mail",
};

export const rule: Rule = {
  id: "false-read-only",
  category: "capability",
  severity: "high",
  title: "A tool claims to be read-only, but can change things",
  why: "Clients and people skip the approval for read-only tools, so this one could act without anyone looking.",
  fix: "Do not auto-approve it, and give the server a read-only account. Its author should correct `readOnlyHint` or narrow the input.",
  details:
    "Fires on `readOnlyHint: true` when the schema takes a command, any SQL, file content or a delete action, or the name says that the tool deletes, sends or pays. It is medium when only a milder verb or the description speaks against the claim. SQL that the description limits to reading is medium for an `execute` tool and low otherwise, since the schema cannot show whether the server enforces that. Under --source it also fires where the tool's code runs any command or deletes a file that the caller names, which is high, or writes such a file, changes a database or sends mail, which is medium.",
  cwe: [451],
  owasp: ["MCP03"],

  *server(server) {
    for (const tool of loadedToolsOf(server)) {
      if (hintOf(tool, "readOnlyHint") !== true) continue;
      const [worst] = capabilityEvidenceOf(tool)
        .flatMap((evidence) => severitiesOf(evidence, tool).map((severity) => ({ evidence, severity })))
        .sort((a, b) => compareSeverity(a.severity, b.severity));
      const seen = worst?.severity === "high" ? undefined : changeIn(server, tool);
      if (seen) yield seen;
      else if (worst)
        yield {
          ...contradictionHit(tool, "readOnlyHint: true", "read-only", worst.evidence),
          severity: worst.severity,
        };
    }
  },
};

function changeIn({ code }: ServerEvidence, tool: Tool): Hit | undefined {
  const change = code?.tools.find(({ definition }) => definition.name === tool.name)?.change;
  if (!change) return undefined;
  const { sink, step } = change;
  return {
    ...inCode(step, 451),
    severity: sink === "shell" || sink === "file-delete" ? "high" : "medium",
    subject: { kind: "tool", name: tool.name },
    message: `${tool.name} claims to be read-only, but its code ${CHANGES[sink] ?? "changes data"}.`,
    signals: [sink],
  };
}

function severitiesOf({ capability, basis }: CapabilityEvidence, tool: Tool): Severity[] {
  const wording = wordingOf(tool);
  if (capability.startsWith("read-") || capability === "fetch") return [];
  if (capability === "run-sql" && runsReadingSqlOnly(tool)) {
    return [does(wording, "run") && !nameMentions(wording, SAYS_READING) ? "medium" : "low"];
  }
  if (capability === "run-sql") return [does(wording, "read") ? "medium" : "high"];
  if (basis === "schema") return ["high"];
  const isMild = capability === "write" || (capability === "delete" && !doesPlainly(wording, "delete"));
  return [isMild || !wording.named ? "medium" : "high"];
}
