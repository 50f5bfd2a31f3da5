import type { Transport } from "./endpoint.ts";
import type { JsonObject } from "./json.ts";
import type { Severity } from "./severity.ts";

/** How many prompts, resources and templates of each list are read. */
export const MAX_READS = 100;

/**
 * `CLEAN`: the check could have seen the fault, and did not. `VULNERABLE`: a probe succeeded.
 * `FOUND`: something needs a look. `NOT-TESTED`: the fault could be there unseen. `N-A`: it cannot be there.
 */
export type SelftestStatus = "CLEAN" | "VULNERABLE" | "FOUND" | "NOT-TESTED" | "N-A";

export interface SelftestAdvice {
  severity: Severity;
  why: string;
  fix: string;
  cwe: number[];
}

export interface SelftestCheck {
  id: string;
  /** The fault that it looks for. */
  title: string;
  status: SelftestStatus;
  detail: string;
  /** One line for each case. They may quote the server, without secrets. */
  notes?: string[];
  /** Present when the check needs attention and no policy ignores it. The severity is its rule's usual one. */
  advice?: SelftestAdvice;
}

export interface SelftestTool {
  name: string;
  calls: number;
  /** The calls that ended without an error. */
  succeeded: number;
  /** Why it was not called, or not called again. */
  leftOut?: string;
  /** Arguments with placeholders, to start an example from. Absent for a tool without input. */
  placeholders?: JsonObject;
  /** What the server said to the author's example, if that failed. */
  exampleError?: string;
}

/** The file of `--examples`. */
export interface SelftestExamples {
  $schema?: string;
  schemaVersion: 1;
  /** For each tool's name, the arguments of a call that works. */
  tools: Record<string, JsonObject>;
}

export interface SelftestReport {
  schemaVersion: 1;
  /** The command or URL, without secrets. */
  target: string;
  transport: Transport;
  protocolVersion: string;
  /** How a local server was run. */
  confinement?: "sandbox" | "none";
  /** The checks that are `CLEAN`. */
  passed: number;
  /** The checks that are `CLEAN`, `VULNERABLE` or `FOUND`. */
  ran: number;
  /** Whether any check is `NOT-TESTED`, or any tool gave no result. */
  partial: boolean;
  checks: SelftestCheck[];
  tools: SelftestTool[];
}

/** What the first run against a URL gives. Nothing was contacted. */
export interface ProofRequest {
  schemaVersion: 1;
  /** The line to put into the server's instructions. */
  proof: string;
  /** ISO 8601. */
  expiresAt: string;
}

export function needsAttention({ status }: { status: SelftestStatus }): boolean {
  return status === "VULNERABLE" || status === "FOUND";
}
