import { evidenceOf } from "../../collect/evidence.ts";
import { evaluate } from "../../engine/evaluate.ts";
import type { ToolUse } from "../../model/flows.ts";
import type { LoadedPolicy } from "../../model/policy.ts";
import { isAtLeast } from "../../model/severity.ts";
import type { GuardDecision } from "../../model/trace.ts";
import { rule } from "../../rules/behaviour/untrusted-flow.ts";
import type { Session } from "./session.ts";

const ACTIONS = { record: "flagged", ask: "asked", deny: "blocked" } as const;

/** What becomes of a call that completes a flow, with the id that allows it. Throws when that cannot be told. */
export function checkFlows(
  session: Session,
  use: ToolUse,
  response: keyof typeof ACTIONS,
  policies: readonly LoadedPolicy[],
): { id: string; decision: GuardDecision } | undefined {
  const history = session.historyOf(use);
  if (!history) return undefined;
  const { server, tool } = use;
  const subject = { kind: "tool", name: tool.name } as const;
  const call = { server, subject, arguments: use.arguments, tool, isRemote: false, credentials: [], history };
  const { findings, gaps } = evaluate(evidenceOf({ calls: [call] }, policies), [rule], policies);
  if (gaps[0]) throw new Error(gaps[0].reason);
  const finding = findings.find(({ severity }) => isAtLeast(severity, "high"));
  if (!finding) return undefined;
  const { field: id = "", message } = finding;
  const chain = session.noteQuestion(history, id, response === "ask");
  return {
    id,
    decision: { action: ACTIONS[response], reason: "flow", rule: rule.id, subject, message, chain },
  };
}
