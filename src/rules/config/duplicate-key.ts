import { formatPath } from "../../model/json.ts";
import type { Rule } from "../rule.ts";

const DECIDES_WHAT_RUNS = /^(?:command|cmd|args|env|url)$|servers$/i;

export const rule: Rule = {
  id: "duplicate-key",
  category: "config",
  severity: "medium",
  title: "A config has the same key twice",
  why: "Clients use the last value while a reader sees the first, so a harmless entry can cover for the one that runs.",
  fix: "Keep one of the two, or rename one.",
  details:
    "Fires on each key that an object holds twice; Toolward checks the last value, as the clients do. It is medium for a server, a list of servers, or a command, its arguments, variables or URL, and low elsewhere.",
  cwe: [436],

  *config({ duplicateKeys }) {
    for (const { path, location } of duplicateKeys) {
      const [key = "", parent = ""] = path.slice(-2).map(String).reverse();
      const field = formatPath(path);
      yield {
        severity:
          DECIDES_WHAT_RUNS.test(key) || /servers$|^(?:mcp|extensions)$/i.test(parent) ? "medium" : "low",
        message: `${field} is written twice, and only the last one counts.`,
        field,
        evidence: key,
        location,
      };
    }
  },
};
