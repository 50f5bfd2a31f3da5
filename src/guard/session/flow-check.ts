import { evidenceOf } from "../../collect/evidence.ts";
import { evaluate } from "../../engine/evaluate.ts";
import type { CallHistory, ToolUse } from "../../model/flows.ts";
import type { FlowMode, LoadedPolicy } from "../../model/policy.ts";
import { isAtLeast } from "../../model/severity.ts";
import type { GuardDecision } from "../../model/trace.ts";
import { rule } from "../../rules/behaviour/untrusted-flow.ts";
import type { Session } from "./session.ts";

const ACTIONS = { record: "flagged", ask: "asked", deny: "blocked" } as const;

/** A flow that a call would complete. */
export interface FoundFlow {
  /** What the user allows it by. */
  id: string;
  message: string;
  history: CallHistory;
}

/** Throws when the call could not be checked. */
export function findFlow(
  session: Session,
  use: ToolUse,
  policies: readonly LoadedPolicy[],
): FoundFlow | undefined {
  const history = session.historyOf(use);
  if (!history) return undefined;
  const { server, tool } = use;
  const subject = { kind: "tool", name: tool.name } as const;
  const call = { server, subject, arguments: use.arguments, tool, isRemote: false, credentials: [], history };
  const { findings, gaps } = evaluate(
    evidenceOf({ calls: [call] }),
    [rule],
    policies,
    ({ field = "" }) => field,
  );
  if (gaps[0]) throw new Error(gaps[0].reason);
  const finding = findings.find(({ severity }) => isAtLeast(severity, "high"));
  return finding && { id: finding.fingerprint, message: finding.message, history };
}

/** Notes the question in the session, and gives the decision for the trace. */
export function decideFlow(
  session: Session,
  { id, message, history }: FoundFlow,
  response: FlowMode,
): GuardDecision {
  const chain = session.noteQuestion(history, id, response === "ask");
  const subject = { kind: "tool", name: history.use.tool.name } as const;
  return { action: ACTIONS[response], reason: "flow", rule: rule.id, subject, message, chain };
}
