import { dataOf, type Evidence } from "../model/component.ts";
import { configRules } from "./config-rules.ts";
import type { Rule } from "./rule.ts";

export async function allRules(): Promise<Rule[]> {
  const [{ contentRules }, { probeRules }] = [
    await import("./content-rules.ts"),
    await import("./probe-rules.ts"),
  ];
  return [...contentRules, ...configRules, ...probeRules];
}

/** A run that only read config files does not pay for loading the text rules. */
export async function rulesFor(evidence: Evidence): Promise<Rule[]> {
  const hasContent =
    dataOf(evidence, "skill").length > 0 ||
    dataOf(evidence, "server").some(({ surface, drift, behaviour }) => surface ?? drift ?? behaviour);
  return hasContent ? [...(await import("./content-rules.ts")).contentRules, ...configRules] : configRules;
}
