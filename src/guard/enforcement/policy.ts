import { join } from "node:path";
import { hashDefinition } from "../../model/hash.ts";
import { type LoadedPolicy, POLICY_NAME, type Policy } from "../../model/policy.ts";
import { isAtLeast } from "../../model/severity.ts";
import { matchesWildcard } from "../../platform/text/names.ts";
import { acceptedHashes, scopeOf } from "../../store/accepted.ts";
import { GUARD_RULES } from "./evaluator.ts";

const RULE_IDS = GUARD_RULES.flatMap(({ id, aliases = [] }) => [id, ...aliases]);

export interface GuardPolicies {
  policies: LoadedPolicy[];
  /** The projects' policy files that would loosen the guard, and were not let. */
  unapproved: string[];
}

/** A project's policy counts in full once the user has accepted its content. Until then it only tightens. */
export function guardPolicies(loaded: readonly LoadedPolicy[], server: string): GuardPolicies {
  const unapproved: string[] = [];
  const policies = loaded.map((policy) => {
    const file = policy.folder && scopeOf(join(policy.folder, POLICY_NAME));
    if (!file || acceptedHashes("policy", file).has(hashPolicy(policy))) return policy;
    if (looseningsIn(policy, server).length > 0) unapproved.push(file);
    return tighteningPart(policy);
  });
  return { policies, unapproved };
}

/** Of what the file says: comments, layout and line ends make no difference. */
export function hashPolicy({
  file: _file,
  folder: _folder,
  isNested: _isNested,
  ...policy
}: LoadedPolicy): string {
  return hashDefinition(policy);
}

/** Names the keys that it keeps, so that a new key needs approval unless it is added here. */
function tighteningPart({ file, folder, severities = {}, servers, guard }: LoadedPolicy): LoadedPolicy {
  const raised = Object.entries(severities).filter(([, severity]) => isAtLeast(severity, "high"));
  const withholdResults = guard?.withholdResults;
  return { file, folder, servers, severities: Object.fromEntries(raised), guard: { withholdResults } };
}

/** What a policy would take from the guard of one server, or of any, in words. */
export function looseningsIn({ ignore = [], severities = {} }: Policy, server?: string): string[] {
  const ignored = ignore
    .filter(({ rule = "*" }) => RULE_IDS.some((id) => matchesWildcard(rule, id)))
    .filter((entry) => server === undefined || matchesWildcard(entry.server ?? "*", server))
    .map(({ rule, fingerprint, server = "*", subject = "*", reason }) => {
      return `ignores ${rule ?? fingerprint} on server ${server}, subject ${subject}: ${reason}`;
    });
  const lowered = Object.entries(severities)
    .filter(([id, severity]) => RULE_IDS.includes(id) && !isAtLeast(severity, "high"))
    .map(([id, severity]) => `rates ${id} ${severity}`);
  return [...ignored, ...lowered];
}
