import type { HookClient } from "../../model/hook.ts";
import type { JsonObject } from "../../model/json.ts";

/** A call that passes gets no decision: in Claude Code, "allow" would skip the user's own prompt. */
export interface Stop {
  decision: "ask" | "deny";
  reason: string;
}

/** Elsewhere, "ask" counts as a failed hook, and the call runs. */
export function canAsk(client: HookClient, eventName: string): boolean {
  if (client === "cursor") return eventName === "beforeShellExecution" || eventName === "beforeMCPExecution";
  return client !== "codex";
}

export function stopAnswer(client: HookClient, { decision, reason }: Stop): JsonObject {
  if (client === "cursor") return { permission: decision, user_message: reason, agent_message: reason };
  if (client === "gemini-cli") return { decision, reason, systemMessage: reason };
  const hookEventName = "PreToolUse";
  return {
    hookSpecificOutput: { hookEventName, permissionDecision: decision, permissionDecisionReason: reason },
  };
}
