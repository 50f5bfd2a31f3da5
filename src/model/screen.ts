import type { Transport } from "./endpoint.ts";

/** `protected`: it wants a login. `refused`: it has opted out of being screened. */
export type ScreenOutcome = "screened" | "protected" | "unreachable" | "refused";

/** In the order of a report. */
export const SCREEN_CHECKS = [
  "reachable",
  "opt-out",
  "login",
  "bearer-challenge",
  "discovery",
  "pagination",
  "cache-hints",
  "stable-order",
  "duplicate-names",
  "similar-names",
  "input-schemas",
  "output-schemas",
  "client-compatibility",
  "description-lint",
  "discovery-latency",
  "list-latency",
  "behaviour",
  "pin",
  "baseline",
] as const;

export type ScreenCheckId = (typeof SCREEN_CHECKS)[number];

/** `info` is worth knowing and no fault. */
export type ScreenStatus = "pass" | "fail" | "info" | "not-checked";

/** What a check saw in one tool. */
export interface ScreenNote {
  tool: string;
  /** The place in the definition, such as `inputSchema.properties.path`. */
  field?: string;
  /** In Toolward's own words. */
  problem: string;
}

export interface ScreenCheck {
  id: ScreenCheckId;
  status: ScreenStatus;
  detail: string;
  /** The first 100; `detail` has the count. */
  notes?: ScreenNote[];
}

/** Where a poisoning rule fired. The text itself is left out. */
export interface LintHit {
  rule: string;
  tool: string;
  field: string;
  /** UTF-16 offset in that field's text; 0 when the whole field is meant. */
  position: number;
}

export const LATENCY_SAMPLES = 20;

export interface Latency {
  samples: number;
  medianMs: number;
  p95Ms: number;
}

export interface ToolHash {
  name: string;
  hash: string;
}

/** Tool names. */
export interface ToolChanges {
  added: string[];
  removed: string[];
  changed: string[];
}

/** Names, counts, hashes, rule ids and timings. No other text of the server is in it. */
export interface ScreenReport {
  schemaVersion: 1;
  outcome: ScreenOutcome;
  /** The URL or command, with secrets hidden. */
  target: string;
  transport?: Transport;
  protocolVersion?: string;
  /** How a local server was run. */
  confinement?: "sandbox" | "none";
  /** Null unless every page was read. */
  surfaceHash: string | null;
  tools: ToolHash[];
  checks: ScreenCheck[];
  lint: LintHit[];
  latency: { discovery?: Latency; list?: Latency };
  /** Since the baseline, or since the hosted service's last screen. */
  changes?: ToolChanges;
  /** How many requests the screen sent. */
  requests: number;
  /** Says that the report is no certificate. */
  notice: string;
}
