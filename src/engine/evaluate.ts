import type { Component, ComponentKind, Evidence } from "../model/component.ts";
import { messageOf } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";
import type { Gap } from "../model/location.ts";
import type { LoadedPolicy } from "../model/policy.ts";
import type { Checks, Hit, Outcome, Result, Rule } from "../rules/rule.ts";
import { createFingerprinter } from "./fingerprint.ts";
import { applyPolicies, type PolicyOutcome } from "./policy.ts";

/** Its findings are worst first. They hold absolute paths and may hold secrets. */
export interface Evaluation extends PolicyOutcome {
  /** Names alone are not unique. */
  componentOf: Map<Finding, Component>;
  /** The results that are no finding. */
  outcomes: (Outcome & { rule: string; component: Component })[];
  /** One for each result that is `not-checked`. */
  gaps: Gap[];
}

/** Runs each rule on each component of a kind that it checks, then applies the policies. */
export function evaluate(
  evidence: Evidence,
  rules: readonly Rule[],
  policies: readonly LoadedPolicy[] = [],
  fingerprintOf: (finding: Omit<Finding, "fingerprint">) => string = createFingerprinter(),
): Evaluation {
  const byData = new Map(evidence.components.map((component) => [component.data, component]));
  const componentOf: Evaluation["componentOf"] = new Map();
  const outcomes: Evaluation["outcomes"] = [];
  for (const rule of rules) {
    for (const component of evidence.components.filter(({ kind }) => rule[kind])) {
      for (const result of resultsOf(rule, component, evidence)) {
        if ("reason" in result) {
          outcomes.push({ ...result, rule: rule.id, component });
          continue;
        }
        const target = (result.on && byData.get(result.on)) ?? component;
        const finding = findingOf(rule, result, target);
        componentOf.set({ ...finding, fingerprint: fingerprintOf(finding) }, target);
      }
    }
  }
  const gaps = outcomes
    .filter(({ status }) => status === "not-checked")
    .map(({ reason, component }): Gap => ({ code: "rule-not-checked", server: component.server, reason }));
  const outcome = applyPolicies([...componentOf.keys()], rules, policies, evidence.today);
  return { ...outcome, componentOf, outcomes, gaps };
}

/** A rule that throws has not checked the component; what it found before still counts. */
function* resultsOf<Kind extends ComponentKind>(
  rule: Rule,
  { kind, data, subject }: Component<Kind>,
  evidence: Evidence,
): Generator<Result> {
  const checks: Checks = rule;
  try {
    yield* checks[kind]?.(data, evidence) ?? [];
  } catch (error) {
    yield {
      status: "not-checked",
      reason: `The rule ${rule.id} failed on ${subject.name}: ${messageOf(error)}`,
    };
  }
}

function findingOf(rule: Rule, hit: Hit, component: Component): Omit<Finding, "fingerprint"> {
  const { on: _target, status: _status, ...seen } = hit;
  const { id, category, severity, why, fix } = rule;
  const { server, client, subject, location } = component;
  const defaults = { confidence: "high", server, client, subject, evidence: "", why, fix, location } as const;
  return { rule: id, category, severity, ...defaults, ...withoutUndefined(seen) };
}

function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined)) as T;
}
