import type { LoadedPolicy } from "../../model/policy.ts";
import { isAtLeast } from "../../model/severity.ts";
import { matchesWildcard } from "../../platform/text/names.ts";
import { approvalScopeOf, approvedPartOf } from "../../store/policy/approval.ts";
import { loosenedKeys } from "../../store/policy/guard.ts";
import { GUARD_RULES } from "./evaluator.ts";

const RULE_IDS = GUARD_RULES.flatMap(({ id, aliases = [] }) => [id, ...aliases]);

export interface GuardPolicies {
  policies: LoadedPolicy[];
  /** The projects' policy files that would loosen the guard, and were not let. */
  unapproved: string[];
}

/** The policies as far as they count, and those that wait for approval. */
export function guardPolicies(loaded: readonly LoadedPolicy[], server: string): GuardPolicies {
  const policies = loaded.map(approvedPartOf);
  const waiting = loaded.filter(
    (policy, at) =>
      policies[at]?.tightensOnly && looseningsIn(policy, policies.slice(at + 1), server).length > 0,
  );
  return { policies, unapproved: waiting.flatMap((policy) => approvalScopeOf(policy) ?? []) };
}

/** What a policy would take from the guard of one server, or of any, in words. */
export function looseningsIn(
  policy: LoadedPolicy,
  outer: readonly LoadedPolicy[],
  server?: string,
): string[] {
  const { ignore = [], severities = {} } = policy;
  const ignored = ignore
    .filter(({ rule = "*" }) => RULE_IDS.some((id) => matchesWildcard(rule, id)))
    .filter((entry) => server === undefined || matchesWildcard(entry.server ?? "*", server))
    .map(({ rule, fingerprint, server = "*", subject = "*", reason }) => {
      return `ignores ${rule ?? fingerprint} on server ${server}, subject ${subject}: ${reason}`;
    });
  const lowered = Object.entries(severities)
    .filter(([id, severity]) => RULE_IDS.includes(id) && !isAtLeast(severity, "high"))
    .map(([id, severity]) => `rates ${id} ${severity}`);
  return [...ignored, ...lowered, ...loosenedKeys(policy, outer, server)];
}
