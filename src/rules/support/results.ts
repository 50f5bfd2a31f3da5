import type { Hit, Outcome, Result } from "../rule.ts";

// Each gives a list, so that a rule can return it as it is.

export function pass(reason: string, notes?: string[]): Outcome[] {
  return [{ status: "pass", reason, notes }];
}

export function notChecked(reason: string, notes?: string[]): Outcome[] {
  return [{ status: "not-checked", reason, notes }];
}

export function notApplicable(reason: string): Outcome[] {
  return [{ status: "not-applicable", reason }];
}

export function fail(message: string): Hit[] {
  return [{ message }];
}

/** Worth knowing, and no fault. */
export function info(message: string): Hit[] {
  return [{ message, severity: "info" }];
}

export function inTool(name: string, message: string, evidence?: string): Hit {
  return { subject: { kind: "tool", name }, message, evidence };
}

export function asCheck(check: string, results: Result[]): Result[] {
  return results.map((result) => ({ ...result, check }));
}
