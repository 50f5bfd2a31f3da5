import {
  argumentFactsOf,
  type CallToCheck,
  loadSqlReader,
  type SqlReader,
} from "../../collect/arguments/facts.ts";
import { evidenceOf } from "../../collect/evidence.ts";
import { evaluate } from "../../engine/evaluate.ts";
import type { ArgumentFacts } from "../../model/arguments.ts";
import { messageOf } from "../../model/errors.ts";
import type { GuardPolicy, LoadedPolicy } from "../../model/policy.ts";
import { isAtLeast } from "../../model/severity.ts";
import type { GuardDecision } from "../../model/trace.ts";
import { withTimeLimit } from "../../platform/time-limit.ts";
import { rule as hostRule } from "../../rules/behaviour/host-not-allowed.ts";
import { rule as pathRule } from "../../rules/behaviour/path-not-allowed.ts";
import { rule as sqlRule } from "../../rules/behaviour/sql-not-read-only.ts";
import type { Redactor } from "../../secrets/redactor.ts";

const MAX_MS = 5_000;

export type ArgumentViolation = Pick<GuardDecision, "reason" | "rule" | "message">;
export type ArgumentCheck = (call: CallToCheck) => ArgumentViolation | undefined;

export interface ArgumentOptions {
  server: string;
  policy: GuardPolicy;
  /** For their `ignore` entries and severities, as far as those are approved. */
  policies: readonly LoadedPolicy[];
  redactor: Redactor;
}

/** Holds one call against `guard.paths`, `guard.hosts` and `guard.sql`. Any violation refuses the call. */
export async function checkArguments(
  call: CallToCheck,
  options: ArgumentOptions,
): Promise<ArgumentViolation | undefined> {
  try {
    const facts = factsOf(call, options);
    return violationOf(call, facts, facts.sql.length > 0 ? await loadSqlReader() : undefined, options);
  } catch (error) {
    return unchecked(error);
  }
}

/** The same for the proxy, which decides without waiting. */
export async function loadArgumentCheck(options: ArgumentOptions): Promise<ArgumentCheck> {
  const readSql = options.policy.sql === "read-only" ? await loadSqlReader() : undefined;
  return (call) => {
    try {
      return violationOf(call, factsOf(call, options), readSql, options);
    } catch (error) {
      return unchecked(error);
    }
  };
}

/** A client lets the call through when its hook does not answer in time. */
function factsOf(call: CallToCheck, { policy }: ArgumentOptions): ArgumentFacts {
  return withTimeLimit(MAX_MS, () => argumentFactsOf(call, policy));
}

function violationOf(
  { name, arguments: args }: CallToCheck,
  facts: ArgumentFacts,
  readSql: SqlReader | undefined,
  { server, policies, redactor }: ArgumentOptions,
): ArgumentViolation | undefined {
  const named = { ...facts, sql: facts.sql.map((each) => ({ ...each, effect: readSql?.(each.text) })) };
  const subject = { kind: "tool", name } as const;
  const call = {
    server,
    subject,
    arguments: args,
    isRemote: false,
    credentials: [],
    named,
    hideSecrets: redactor.text,
  };
  const { findings, gaps } = evaluate(evidenceOf({ calls: [call] }), [pathRule, hostRule, sqlRule], policies);
  if (gaps[0]) throw new Error(gaps[0].reason);
  const finding = findings.find(({ severity }) => isAtLeast(severity, "high"));
  return finding && { reason: "policy", rule: finding.rule, message: redactor.text(finding.message) };
}

function unchecked(error: unknown): ArgumentViolation {
  return {
    reason: "policy",
    message: `Its arguments could not be held against the policy: ${messageOf(error)}`,
  };
}
