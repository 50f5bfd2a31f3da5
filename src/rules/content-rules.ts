import type { Rule } from "./rule.ts";

/** Rules about what a server, skill or hook says and offers. Every file in these folders is a rule. */
export const contentRules: Rule[] = Object.values(
  import.meta.glob<Rule>(
    [
      "./agent/*.ts",
      "./poisoning/*.ts",
      "./capability/*.ts",
      "./resource/*.ts",
      "./cross-server/*.ts",
      "./code/*.ts",
      "./drift/*.ts",
      "./protocol/*.ts",
      "./cost/*.ts",
    ],
    { eager: true, import: "rule" },
  ),
);
