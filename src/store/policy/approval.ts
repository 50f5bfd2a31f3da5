import { join } from "node:path";
import { hashDefinition } from "../../model/hash.ts";
import { type LoadedPolicy, POLICY_NAME } from "../../model/policy.ts";
import { isAtLeast } from "../../model/severity.ts";
import { acceptedHashes, scopeOf } from "../accepted.ts";

/** A project's policy counts in full once the user has accepted its content. Until then it only tightens the guard. */
export function approvedPartOf(policy: LoadedPolicy): LoadedPolicy {
  const scope = approvalScopeOf(policy);
  const accepted = scope ? [...acceptedHashes("policy", scope)] : [];
  return !scope || accepted.some((hash) => hash === hashPolicy(policy)) ? policy : tighteningPart(policy);
}

/** The path that its approval is kept under. The user's own policy needs none. */
export function approvalScopeOf({ folder }: LoadedPolicy): string | undefined {
  return folder && scopeOf(join(folder, POLICY_NAME));
}

/** Of what the file says: comments, layout and line ends make no difference. */
export function hashPolicy({
  file: _file,
  folder: _folder,
  isNested: _isNested,
  ranges: _ranges,
  ...policy
}: LoadedPolicy): string {
  return hashDefinition(policy);
}

/** Names the keys that it keeps, so that a new key needs approval unless it is added here. */
function tighteningPart(policy: LoadedPolicy): LoadedPolicy {
  const { file, folder, severities = {}, servers, ranges, guard, enforce, overridable, require } = policy;
  const raised = Object.entries(severities).filter(([, severity]) => isAtLeast(severity, "high"));
  const kept = { file, folder, servers, ranges, guard, enforce, overridable, require };
  return { ...kept, severities: Object.fromEntries(raised), tightensOnly: true };
}
