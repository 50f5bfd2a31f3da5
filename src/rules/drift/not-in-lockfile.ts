import type { Rule } from "../rule.ts";
import { requiredBy } from "../support/required.ts";

export const rule: Rule = {
  id: "not-in-lockfile",
  category: "drift",
  severity: "medium",
  title: "A server or skill is missing from the lockfile",
  why: "It was added after the project's set-up was approved, and changes to it go unnoticed.",
  fix: 'Review it, then approve it with "toolward audit --spawn --lock".',
  details:
    "Fires only where a lockfile exists, for configs and skills in its folder and configs that it lists. " +
    "Under `require.lockfile` it is high for a project's server, and fires without a lockfile too.",
  owasp: ["MCP09"],

  *server({ declared, drift }, evidence) {
    if (!drift?.unlisted) return;
    const isRequired = declared.origin?.scope === "project" && requiredBy("lockfile", declared, evidence);
    yield {
      message: `The server ${declared.name} is not in the lockfile.`,
      severity: isRequired ? "high" : undefined,
    };
  },
  *skill({ skill, drift }) {
    if (drift?.unlisted) yield { message: `The skill ${skill.name} is not in the lockfile.` };
  },
};
