import { textsOf } from "../../analysis/flows/fields.ts";
import type { HookClient } from "../../model/hook.ts";
import type { JsonObject } from "../../model/json.ts";
import type { HookEvent } from "./event.ts";

/** A call that passes gets no decision: in Claude Code, "allow" would skip the user's own prompt. */
export interface Stop {
  decision: "ask" | "deny";
  reason: string;
}

/** Whether a question would reach a person. Where it cannot, the call would run, or the client wait for ever. */
export async function canAsk(client: HookClient, { name, permissionMode }: HookEvent): Promise<boolean> {
  switch (client) {
    case "claude-code":
      // Without permissions, it drops the question about a file that it would have asked about itself.
      return permissionMode !== "bypassPermissions" && permissionMode !== "dontAsk";
    case "cursor":
      return name === "beforeShellExecution" || name === "beforeMCPExecution";
    case "gemini-cli":
      return !(await import("./headless.ts")).isHeadlessGemini();
    case "codex":
      return false;
  }
}

/** Hands the model another result. Undefined where the client has no way to. */
export function replacingAnswer(
  client: HookClient,
  event: HookEvent & { phase: "after" },
  result: unknown,
): JsonObject | undefined {
  if (client === "codex" || client === "gemini-cli") {
    const reason = textsOf(result).join("\n");
    return { decision: client === "codex" ? "block" : "deny", reason };
  }
  if (event.hasFailed) return undefined;
  if (client === "claude-code")
    return { hookSpecificOutput: { hookEventName: event.name, updatedToolOutput: result } };
  return event.name === "postToolUse" && !event.use.builtIn ? { updated_mcp_tool_output: result } : undefined;
}

export function stopAnswer(client: HookClient, { decision, reason }: Stop): JsonObject {
  if (client === "cursor") return { permission: decision, user_message: reason, agent_message: reason };
  if (client === "gemini-cli") return { decision, reason, systemMessage: reason };
  const hookEventName = "PreToolUse";
  return {
    hookSpecificOutput: { hookEventName, permissionDecision: decision, permissionDecisionReason: reason },
  };
}
