import { enforcerOf } from "../../engine/policy.ts";
import { type LoadedPolicy, refusalNote } from "../../model/policy.ts";
import { idsOf, type RuleInfo } from "../../model/rule-info.ts";
import { isAtLeast } from "../../model/severity.ts";
import { matchesWildcard } from "../../platform/text/names.ts";
import { groupBy } from "../../platform/text/order.ts";
import { approvalScopeOf, approvedPartOf } from "../../store/policy/approval.ts";
import { loosenedKeys } from "../../store/policy/guard.ts";
import { GUARD_RULES } from "./evaluator.ts";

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
  return { policies, unapproved: [...new Set(waiting.flatMap((policy) => approvalScopeOf(policy) ?? []))] };
}

/** What a policy would take from the guard of one server, or of any, in words, less what `enforce` rules out. */
export function looseningsIn(
  policy: LoadedPolicy,
  outer: readonly LoadedPolicy[],
  server?: string,
): string[] {
  const open = GUARD_RULES.filter((rule) => !enforcerOf(idsOf(rule), outer));
  const keys = outer.some(({ enforce }) => enforce) ? [] : loosenedKeys(policy, outer, server);
  return [...loosenedRules(policy, open, server), ...keys];
}

/** A note for each entry on the guard's rules that an enforced policy overrules. */
export function refusedLoosenings(policies: readonly LoadedPolicy[], server?: string): string[] {
  return policies.flatMap((policy, at) =>
    [...groupBy(GUARD_RULES, (rule) => enforcerOf(idsOf(rule), policies.slice(at + 1)))].flatMap(
      ([enforcer, rules]) =>
        enforcer
          ? loosenedRules(policy, rules, server).map((each) => refusalNote(policy, each, enforcer))
          : [],
    ),
  );
}

function loosenedRules(
  { ignore = [], severities = {} }: LoadedPolicy,
  rules: RuleInfo[],
  server?: string,
): string[] {
  const ids = rules.flatMap(idsOf);
  const ignored = ignore
    .filter(({ rule = "*" }) => ids.some((id) => matchesWildcard(rule, id)))
    .filter((entry) => server === undefined || matchesWildcard(entry.server ?? "*", server))
    .map(({ rule, fingerprint, server = "*", subject = "*", reason }) => {
      return `ignores ${rule ?? fingerprint} on server ${server}, subject ${subject}: ${reason}`;
    });
  const lowered = Object.entries(severities)
    .filter(([id, severity]) => ids.includes(id) && !isAtLeast(severity, "high"))
    .map(([id, severity]) => `rates ${id} ${severity}`);
  return [...ignored, ...lowered];
}
