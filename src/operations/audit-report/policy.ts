import { type Baseline, readBaseline } from "../../store/policy/baseline.ts";
import { loadPolicies, type Policies } from "../../store/policy/load.ts";

export interface PolicyOptions {
  /** A policy file to use in place of the `toolward.config.json` that is found; `false` for none. */
  config?: string | false;
  /** An earlier JSON report. The findings that it lacks are listed as new. */
  baseline?: string;
}

/** Read before any server starts, so that a typo costs no waiting. */
export interface PolicyAndBaseline extends Policies {
  baseline?: Baseline;
}

export async function loadPolicyAndBaseline(
  options: PolicyOptions,
  folders: readonly string[],
  nested: readonly string[] = [],
): Promise<PolicyAndBaseline> {
  const baseline = options.baseline === undefined ? undefined : readBaseline(options.baseline);
  return { ...(await loadPolicies(options.config, folders, nested)), baseline };
}
