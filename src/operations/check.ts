import type { LookupOptions } from "../collect/registries/http/client.ts";
import type { NotFound } from "../collect/registries/lookup.ts";
import type { TargetKind } from "../collect/registries/target.ts";
import { ToolwardError } from "../model/errors.ts";
import type { HealthReport } from "../model/health.ts";
import type { Redacted } from "../model/redacted.ts";
import type { Target } from "../model/registry.ts";
import { redactReport } from "../secrets/redactor.ts";

export interface CheckOptions extends LookupOptions {
  /** What the target is, where its spelling leaves doubt. */
  kind?: TargetKind;
}

/**
 * Scores a package or a repository and logs the result. A target that does not exist is an error;
 * a source that does not answer makes the report partial.
 */
export async function check(target: string, options: CheckOptions = {}): Promise<Redacted<HealthReport>> {
  const { parseTarget } = await import("../collect/registries/target.ts");
  const results = await checkTargets([parseTarget(target, options.kind)], options);
  const result = results[0] as HealthReport | NotFound;
  if ("reason" in result) throw new ToolwardError("unavailable", result.reason, result.hint);
  return redactReport(result);
}

/** The same for many targets, side by side and in order. */
export async function checkTargets(
  targets: Target[],
  options: LookupOptions,
): Promise<(HealthReport | NotFound)[]> {
  if (targets.length === 0) return [];
  const { lookUp } = await import("../collect/registries/lookup.ts");
  const { scoreFacts } = await import("../analysis/health/score.ts");
  const { results, cachedAt } = await lookUp(targets, options);
  const now = Date.now();
  return Promise.all(
    results.map((result, index) =>
      "reason" in result
        ? result
        : logged(targets[index] as Target, { ...scoreFacts(result, now), cachedAt }),
    ),
  );
}

/** A history that cannot be used costs the trend, not the check. */
async function logged(target: Target, report: HealthReport): Promise<HealthReport> {
  const { logCheck } = await import("../store/history.ts");
  const name = target.ecosystem === "github" ? report.target : target.name;
  try {
    return { ...report, trend: await logCheck({ ...target, name }, report) };
  } catch (error) {
    if (!(error instanceof ToolwardError)) throw error;
    return { ...report, notes: [`This check was not logged. ${error.message} ${error.hint}`] };
  }
}
