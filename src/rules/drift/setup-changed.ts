import { listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { shownChange } from "../support/drift.ts";

export const rule: Rule = {
  id: "setup-changed",
  category: "drift",
  severity: "high",
  title: "A hook or a setting changed after it was approved",
  why: "Clients ask once whether you trust a folder. What a later commit adds to its hooks runs without a question.",
  fix: "Find out who changed it. If you expected it, run again with --accept.",
  details:
    "Compares with the lockfile: hooks and the scripts that they start, settings that redirect or load code, permissions, and the plugins that settings ask for. One that was added, changed or removed fires. Instruction files, untracked local settings and changed secrets make no difference.",
  cwe: [494],
  owasp: ["MCP04"],

  *machine({ componentChanges = [] }) {
    for (const { location, component, ...change } of componentChanges) {
      const { kind, name } = change.subject;
      const scripts = change.fields
        .filter((field) => field !== "description")
        .map((field) => field.replace(/^\["|"\]$/g, ""));
      const where = scripts.length > 0 ? `, in ${listed(scripts, 3)}` : "";
      const message = `The ${kind} ${name} was ${change.change} after approval${where}.`;
      yield { ...shownChange(change), field: undefined, message, location, on: component };
    }
  },
};
