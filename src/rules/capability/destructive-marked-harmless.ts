import { can, destructiveCapabilityOf } from "../../analysis/capabilities/capabilities.ts";
import { does, doesPlainly, wordingOf } from "../../analysis/tools/wording.ts";
import { hintOf } from "../../model/surface.ts";
import type { Rule } from "../rule.ts";
import { contradictionHit } from "../support/contradiction.ts";
import { loadedToolsOf } from "../support/tools.ts";

export const rule: Rule = {
  id: "destructive-marked-harmless",
  category: "capability",
  severity: "high",
  title: "A destructive tool is marked as not destructive",
  why: "Clients soften or skip their warning for a tool that claims to only add things.",
  fix: "Do not auto-approve it. Its author should set `destructiveHint: true`.",
  details:
    "Fires on `destructiveHint: false` when the tool deletes, or runs any command or SQL. It is medium for milder verbs such as `remove` or `clear`, for code that a tool with another purpose can also run, and when only the description says so. A tool that claims to be read-only is left to `false-read-only`.",
  cwe: [451],
  owasp: ["MCP03"],

  *server(server) {
    for (const tool of loadedToolsOf(server)) {
      if (hintOf(tool, "destructiveHint") !== false || hintOf(tool, "readOnlyHint") === true) continue;
      const evidence = destructiveCapabilityOf(tool);
      if (!evidence) continue;
      const wording = wordingOf(tool);
      const isPlain =
        evidence.capability === "delete"
          ? wording.named && doesPlainly(wording, "delete")
          : evidence.basis === "schema" && (does(wording, "run") || !can(tool, "run-code"));
      yield {
        ...contradictionHit(tool, "destructiveHint: false", "harmless", evidence),
        severity: isPlain ? "high" : "medium",
      };
    }
  },
};
