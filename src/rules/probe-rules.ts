import type { Rule } from "./rule.ts";

/** Rules that need the probes of `screen` or `selftest`. Every file in these folders is a rule. */
export const probeRules: Rule[] = Object.values(
  import.meta.glob<Rule>(["./conformance/*.ts", "./vulnerability/*.ts"], { eager: true, import: "rule" }),
);
