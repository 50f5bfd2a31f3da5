import { dataOf, type Evidence } from "../model/component.ts";
import type { Rule } from "./rule.ts";

/** Rules that need nothing but the config files. Every file in these folders is a rule. */
const configRules: Rule[] = Object.values(
  import.meta.glob<Rule>(["./secret/*.ts", "./supply-chain/*.ts", "./transport/*.ts", "./config/*.ts"], {
    eager: true,
    import: "rule",
  }),
);

export async function allRules(): Promise<Rule[]> {
  const { contentRules } = await import("./content-rules.ts");
  const { behaviourRules } = await import("./behaviour-rules.ts");
  const { probeRules } = await import("./probe-rules.ts");
  return [...contentRules, ...behaviourRules, ...configRules, ...probeRules];
}

/** A run that only read config files does not pay for loading the text rules. */
export async function rulesFor(evidence: Evidence): Promise<Rule[]> {
  // Some flaws that a probe proves can also be seen in code.
  if (dataOf(evidence, "server").some(({ code, behaviour }) => code ?? behaviour)) return allRules();
  const hasContent =
    (["skill", "hook", "setting", "agent-file", "plugin"] as const).some(
      (kind) => dataOf(evidence, kind).length > 0,
    ) ||
    dataOf(evidence, "machine").some(({ componentChanges }) => componentChanges?.length) ||
    dataOf(evidence, "server").some(({ surface, drift }) => surface ?? drift);
  return hasContent ? [...(await import("./content-rules.ts")).contentRules, ...configRules] : configRules;
}
