import { blankServer } from "../../collect/discover/declare.ts";
import { type Collected, evidenceOf } from "../../collect/evidence.ts";
import { evaluate } from "../../engine/evaluate.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Finding } from "../../model/finding.ts";
import { idsOf } from "../../model/rule-info.ts";
import { allRules } from "../../rules/registry.ts";
import type { Outcome, Rule } from "../../rules/rule.ts";

/** The results of the rules that have a check's id as their own or as an alias. */
export interface CheckResults {
  rules: Rule[];
  /** Worst first. */
  findings: Finding[];
  outcomes: Outcome[];
}

/** Runs the rules behind these checks, and gives the results of each. */
export async function evaluateChecks(
  ids: readonly string[],
  collected: Collected,
): Promise<(id: string) => CheckResults> {
  const selected = (await allRules()).filter((rule) => idsOf(rule).some((id) => ids.includes(id)));
  const { findings, outcomes } = evaluate(evidenceOf(collected), selected);
  return (id) => {
    const rules = selected.filter((rule) => idsOf(rule).includes(id));
    const belongs = ({ rule, check = id }: { rule: string; check?: string }): boolean =>
      check === id && rules.some((each) => each.id === rule);
    return { rules, findings: findings.filter(belongs), outcomes: outcomes.filter(belongs) };
  };
}

export function serverWith(seen: Partial<ServerEvidence>): ServerEvidence {
  return { declared: blankServer("server", "server"), status: "examined", ...seen };
}
