import type { CallToCheck } from "../../collect/arguments/facts.ts";
import type { GuardPolicy } from "../../model/policy.ts";
import type { GuardDecision, TraceHeader } from "../../model/trace.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import type { ProxyFlows } from "../session/proxy-flows.ts";
import type { Evaluator, Violation } from "./evaluator.ts";
import type { GuardOptions } from "./options.ts";

/** All that the parts of one guard share. */
export interface GuardSettings extends GuardOptions {
  header: TraceHeader;
  policy: GuardPolicy;
  /** Absent when the policy has no rule on arguments. */
  checkArguments?(call: Omit<CallToCheck, "folders">): Violation | undefined;
  flows: ProxyFlows;
  redactor: Redactor;
  evaluator: Evaluator;
  record(decision: GuardDecision): void;
  warn(message: string): void;
}
