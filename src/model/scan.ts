import type { HealthReport } from "./health.ts";
import type { Gap } from "./location.ts";
import type { ServerSummary } from "./report.ts";
import type { Verdict } from "./severity.ts";

export interface ScannedServer extends ServerSummary {
  verdict: Verdict;
  /** `no-package`: a local script, a remote URL or an image. `not-found`: its registry does not know it. */
  lookup: "checked" | "no-package" | "not-found" | "not-checked";
  /** Why there is no `health`. */
  reason?: string;
  health?: HealthReport;
  /** Present for servers that `--spawn` or `--network` reached. */
  tools?: { name: string }[];
  resources?: { uri: string }[];
  prompts?: { name: string }[];
}

/** What `scan` prints. */
export interface ScanReport {
  schemaVersion: 1;
  verdict: Verdict;
  servers: ScannedServer[];
  /** Servers by verdict. Those without a package are counted apart from the unknown ones. */
  totals: Record<Verdict | "noPackage" | "servers", number>;
  gaps: Gap[];
  /** Where configs were looked for; present when none declared a server. */
  searched?: string[];
}

/** One line of `watch --json`: the report of `check` or `scan` for that tick, or why there is none. */
export type WatchTick = {
  schemaVersion: 1;
  tick: number;
  at: string;
  /** What differs from the tick before, in words. */
  changes: string[];
} & (HealthReport | ScanReport | { target: string; error: string });
