import { listed } from "../../platform/text/phrases.ts";
import type { Rule } from "../rule.ts";
import { driftHits } from "../support/drift.ts";

export const rule: Rule = {
  id: "launch-changed",
  category: "drift",
  severity: "high",
  title: "An approved server now runs another command or URL",
  why: "Clients remember approval by name, so an edited entry can run anything under a name that you trust.",
  fix: "Find out who changed the entry. If you expected it, run again with --accept.",
  details:
    "Compares with the lockfile, also when no server is started: the command line or URL, variables and headers as " +
    "they are written, the working folder, the project's scripts that the entry runs, and the stored secrets that it " +
    "asks for. A removed `--sandbox` or a new grant is a change. A secret's new value, another checkout folder and " +
    "the rest of Toolward's own wrapper are not.",
  cwe: [494],
  owasp: ["MCP04"],

  ...driftHits(
    ({ aspect }) => aspect === "launch",
    ({ subject, fields }) =>
      fields.length > 0
        ? `The launch of ${subject.name} changed after approval, in ${listed(fields, 3)}.`
        : `The launch command or URL of ${subject.name} changed after approval.`,
  ),
};
