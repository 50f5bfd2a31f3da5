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

/** Loads only the rules that have something to check, in the order of `allRules`. */
export async function rulesFor(evidence: Evidence): Promise<Rule[]> {
  const servers = dataOf(evidence, "server");
  const hasContent =
    (["skill", "hook", "setting", "agent-file", "plugin"] as const).some(
      (kind) => dataOf(evidence, kind).length > 0,
    ) ||
    dataOf(evidence, "machine").some(({ componentChanges }) => componentChanges?.length) ||
    servers.some(({ surface, drift, code, behaviour }) => surface ?? drift ?? code ?? behaviour);
  return [
    ...(hasContent ? (await import("./content-rules.ts")).contentRules : []),
    ...(servers.some(({ behaviour }) => behaviour)
      ? (await import("./behaviour-rules.ts")).behaviourRules
      : []),
    ...configRules,
    // Some flaws that a probe proves can also be seen in code.
    ...(servers.some(({ code }) => code) ? (await import("./probe-rules.ts")).probeRules : []),
  ];
}
