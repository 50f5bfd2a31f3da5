import { isFarReaching } from "../../analysis/changes/code.ts";
import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "code-drift",
  category: "drift",
  severity: "medium",
  title: "A server's code can do something that it could not when it was approved",
  why: "A new version can keep every definition and still send your data elsewhere or run something new.",
  fix: "Find the reason in its release notes or source. If you want it, run again with --accept.",
  details:
    "Fires under --source for each program, variable, kind of operation, dependency or publisher that the lockfile lacks. It is high for a new host, mail recipient, file of secrets, install script, shell or eval. Code that only moved or does less gives no finding, and neither does a server that was approved without --source.",
  cwe: [494],
  owasp: ["MCP04"],

  *server({ drift }) {
    for (const { aspect, diff } of drift?.changes ?? []) {
      const phrase = diff[0]?.text;
      if (aspect !== "code" || !phrase) continue;
      yield {
        severity: isFarReaching(phrase) ? "high" : "medium",
        field: "code",
        message: "This is new in its code since it was approved.",
        evidence: phrase,
        diff,
      };
    }
  },
};
