import { destructivePowerOf } from "../../analysis/capabilities/capabilities.ts";
import { hintOf } from "../../analysis/capabilities/power.ts";
import { doesPlainly, wordingOf } from "../../analysis/tools/wording.ts";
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
    "Fires on `destructiveHint: false` when the tool deletes, or runs any command or SQL. It is medium for milder verbs such as `remove` or `clear`, and when only the description says so. A tool that claims to be read-only is left to `false-read-only`.",
  cwe: [451],
  owasp: ["MCP03"],

  *server(server) {
    for (const tool of loadedToolsOf(server)) {
      if (hintOf(tool, "destructiveHint") !== false || hintOf(tool, "readOnlyHint") === true) continue;
      const power = destructivePowerOf(tool);
      if (!power) continue;
      const wording = wordingOf(tool);
      const isPlain =
        power.capability === "delete"
          ? wording.named && doesPlainly(wording, "delete")
          : power.basis === "schema";
      yield {
        ...contradictionHit(tool, "destructiveHint: false", "harmless", power),
        severity: isPlain ? "high" : "medium",
      };
    }
  },
};
