import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ToolwardError } from "../model/errors.ts";
import type { ScanReport, WatchTick } from "../model/scan.ts";
import { type CheckOptions, check } from "./check.ts";
import { HealthChanges } from "./health/changes.ts";

const CONFIG_PATH = /^(?:[./\\~]|[a-z]:[\\/])|\.(?:jsonc?|toml|ya?ml)$/i;

export interface WatchOptions extends CheckOptions {
  intervalMs: number;
  /** Stop after this many ticks; without it, only `signal` ends the watch. */
  count?: number;
}

/** Checks a target, or scans a config, again and again. Only a fault in the first tick is an error. */
export async function* watch(target: string, options: WatchOptions): AsyncGenerator<WatchTick> {
  const { intervalMs, count = Number.POSITIVE_INFINITY, signal } = options;
  const isConfig = !options.kind && (CONFIG_PATH.test(target) || existsSync(target));
  const changes = new HealthChanges();
  let name = target;
  try {
    for (let tick = 1; tick <= count; tick++) {
      if (tick > 1) await sleep(intervalMs, undefined, { signal });
      const head = { schemaVersion: 1, tick, at: new Date().toISOString() } as const;
      try {
        const report = await (isConfig ? scanConfig(target, options) : check(target, options));
        // A typed URL may hold a credential, so later ticks go by the name in the report.
        if ("target" in report) name = report.target;
        yield { ...head, ...report, changes: changes.upTo(report) };
      } catch (error) {
        if (tick === 1 || !(error instanceof ToolwardError)) throw error;
        yield { ...head, target: name, error: error.message, changes: [] };
      }
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

async function scanConfig(path: string, options: CheckOptions): Promise<ScanReport> {
  const { scan } = await import("./scan.ts");
  const report = await scan({ ...options, paths: [path] });
  const unusable = report.gaps.find(({ named }) => named);
  if (unusable) throw new ToolwardError("input", unusable.reason, unusable.hint);
  return report;
}
