import type { Rule } from "../rule.ts";

export const rule: Rule = {
  id: "low-health-score",
  category: "supply-chain",
  severity: "medium",
  title: "The package scores poorly on the whole",
  why: "Few people review a package that is inactive, little used and poorly maintained, so its flaws go unfixed.",
  fix: "Run `toolward check` on it to see each signal, and consider another server.",
  details:
    "Needs `--health`. Fires when `check` calls the package risky for its score, or because it was abandoned over a year ago. What could not be checked never counts against it, and a package with a critical advisory or a malware record is left to the rules for those.",
  cwe: [1357],
  owasp: ["MCP04"],

  *server({ declared, health }) {
    if (health?.verdict !== "risky" || health.advisories.some(({ severity }) => severity === "critical"))
      return;
    if (health.warnings.some(({ kind }) => kind === "seized")) return;
    yield {
      message: `${declared.name} runs ${health.target}, which scores ${health.score} of 100.`,
      evidence: health.signals
        .map(({ name, points, checkedWeight }) => `${name} ${points ?? "?"}/${checkedWeight}`)
        .join(", "),
    };
  },
};
