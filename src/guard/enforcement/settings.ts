import type { GuardPolicy } from "../../model/policy.ts";
import type { GuardDecision, TraceHeader } from "../../model/trace.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import type { Evaluator } from "./evaluator.ts";
import type { GuardOptions } from "./options.ts";

/** All that the parts of one guard share. */
export interface GuardSettings extends GuardOptions {
  header: TraceHeader;
  policy: GuardPolicy;
  redactor: Redactor;
  evaluator: Evaluator;
  record(decision: GuardDecision): void;
  warn(message: string): void;
}
