import type { Refusal } from "./confinement.ts";
import type { Subject } from "./finding.ts";
import type { Gap } from "./location.ts";
import type { Policy } from "./policy.ts";
import type { Verdict } from "./severity.ts";
import type { GuardRecord, Outcome, ToolCost, TraceEvent, TraceHeader } from "./trace.ts";

// Times are ISO 8601, except inside trace events, which keep their milliseconds since 1970.

/** Tool calls, summed up. Timings cover the calls that the server answered. */
export interface CallFigures {
  calls: number;
  errors: number;
  cancelled: number;
  blocked: number;
  averageMs: number;
  p95Ms: number;
  slowestMs: number;
  /** Arguments and results together. */
  tokens: number;
  /** `tokens` at the given price. */
  cost?: number;
}

export interface ToolUsage extends CallFigures {
  name: string;
}

export interface SessionUsage extends CallFigures {
  id: string;
  startedAt: string;
  lastActiveAt: string;
  guard: boolean;
  /** Absent while the session runs, and after a kill. */
  exitCode?: number;
}

/** One bar of a timeline. */
export interface CallMark {
  session: string;
  at: string;
  ms: number;
  tool: string;
  outcome: Outcome;
  tokens: number;
}

export interface ServerUsage extends CallFigures {
  name: string;
  /** Whether its latest session ended in a failure, or a fifth of its calls did. */
  failing: boolean;
  lastError?: { at: string; tool?: string; message: string; stderr?: string };
  /** The command that examines it. */
  checkCommand: string;
  /** Sampling, elicitation and the like, by method. */
  serverRequests: { method: string; count: number }[];
  /** What its latest tool list costs on every turn. Absent when no list was recorded. */
  context?: { tools: number; tokens: number; neverCalled: ToolCost[]; neverCalledTokens: number };
  guard: {
    decisions: number;
    latest: GuardRecord[];
    /** What its latest session withheld as changed or unapproved, and did not restore. */
    unapproved?: { session: string; names: string[] };
    /** What its latest session withheld as poisoned. */
    poisoned?: {
      session: string;
      names: string[];
      /** For `wrap --restore`, by name. */
      ids?: Record<string, string>;
    };
    /** What its latest session let through although it may be poisoned. */
    doubtful?: { session: string; names: string[] };
    /** The projects' policies that its latest session did not let loosen the guard. */
    unapprovedPolicies?: string[];
    /** Its messages with hidden text or injected instructions that were let through, and the latest of them. */
    flagged?: { count: number; session: string; subject: Subject };
    /** The same for results that held a credential. */
    secrets?: { count: number; session: string; subject: Subject };
  };
  /** What its sandbox refused, and still would. Newest first. */
  refusals?: Refusal[];
  /** The latest result of `check` or `scan` for its package. */
  health?: { target: string; verdict: Verdict; score: number | null; checkedAt: string };
  /** Most called first. */
  tools: ToolUsage[];
  /** Newest first. */
  sessions: SessionUsage[];
  /** The latest 200 calls, oldest first. */
  recentCalls: CallMark[];
}

/** A burst of calls between idle gaps, across servers. */
export interface TaskUsage {
  startedAt: string;
  ms: number;
  servers: string[];
  calls: number;
  tokens: number;
  cost?: number;
}

/** What `toolward report` prints. */
export interface UsageReport {
  schemaVersion: 1;
  since?: string;
  /** Money for a million tokens. */
  price?: number;
  servers: ServerUsage[];
  /** Newest first. */
  tasks: TaskUsage[];
  /** Calls so long that their tokens were counted from samples. */
  estimatedCalls: number;
  /** A `toolward.config.json` that holds each server to the paths, hosts and kind of SQL that its calls used. */
  proposedPolicy?: Pick<Policy, "guard">;
  /** What the proposal leaves out, and why. */
  proposalNotes?: string[];
  gaps: Gap[];
}

/** What `toolward report SESSION` prints: the same for one session, with all that happened in it. */
export interface SessionReport extends UsageReport {
  session: TraceHeader;
  events: TraceEvent[];
  /** Earlier events that `events` leaves out. */
  omittedEvents: number;
}
