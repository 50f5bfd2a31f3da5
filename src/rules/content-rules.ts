import type { Rule } from "./rule.ts";

/** Rules about what a server or skill says and does. Every file in these folders is a rule. */
export const contentRules: Rule[] = Object.values(
  import.meta.glob<Rule>(
    [
      "./poisoning/*.ts",
      "./capability/*.ts",
      "./resource/*.ts",
      "./cross-server/*.ts",
      "./code/*.ts",
      "./drift/*.ts",
      "./behaviour/*.ts",
      "./protocol/*.ts",
      "./cost/*.ts",
    ],
    { eager: true, import: "rule" },
  ),
);
