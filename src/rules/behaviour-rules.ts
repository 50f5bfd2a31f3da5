import type { Rule } from "./rule.ts";

/** Rules about a running server and its traffic. Every file in this folder is a rule. */
export const behaviourRules: Rule[] = Object.values(
  import.meta.glob<Rule>(["./behaviour/*.ts"], { eager: true, import: "rule" }),
);
