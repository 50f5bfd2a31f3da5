import { toolOfCall } from "../../analysis/tools/from-call.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ToolUse } from "../../model/flows.ts";
import type { HookClient } from "../../model/hook.ts";
import {
  asText,
  isObject,
  type JsonObject,
  jsonIn,
  listOf,
  nestsDeeperThan,
  objectOf,
} from "../../model/json.ts";
import { MAX_NESTING } from "../../model/limits.ts";
import { builtInOf } from "./built-in.ts";

/** What a client tells its hook, in the same words for all. */
export type HookEvent = { name: string; session: string; cwd: string; permissionMode: string } & (
  | { phase: "prompt"; prompt: string }
  | { phase: "before"; use: ToolUse }
  | { phase: "after"; use: ToolUse; result: unknown; hasFailed: boolean; ms: number }
);

const CLAUDE_PHASES = {
  UserPromptSubmit: "prompt",
  PreToolUse: "before",
  PostToolUse: "after",
  PostToolUseFailure: "after",
} as const;
const PHASES: Record<HookClient, Record<string, HookEvent["phase"]>> = {
  "claude-code": CLAUDE_PHASES,
  codex: CLAUDE_PHASES,
  "gemini-cli": { BeforeAgent: "prompt", BeforeTool: "before", AfterTool: "after" },
  cursor: {
    beforeSubmitPrompt: "prompt",
    preToolUse: "before",
    beforeShellExecution: "before",
    beforeMCPExecution: "before",
    beforeReadFile: "before",
    postToolUse: "after",
    postToolUseFailure: "after",
    afterShellExecution: "after",
    afterMCPExecution: "after",
  },
};
/** These events of Cursor stand for one tool, and have its arguments at their top. */
const TOOL_OF_EVENT: Record<string, [tool: string, argument: string]> = {
  beforeShellExecution: ["Shell", "command"],
  afterShellExecution: ["Shell", "command"],
  beforeReadFile: ["Read", "file_path"],
};

/** Undefined for an event that is none of the guard's business. Its errors never quote the event. */
export function parseEvent(client: HookClient, text: string): HookEvent | undefined {
  const event = objectIn(text);
  // Cursor runs the hooks of Claude Code too, and would be answered twice.
  if (client === "claude-code" && event.cursor_version !== undefined) return undefined;
  const name = asText(event.hook_event_name);
  if (!name) throw malformed("it has no hook_event_name");
  const phase = phaseOf(client, name, event);
  if (!phase) return undefined;
  const session = asText(event.conversation_id) || asText(event.session_id);
  if (!session) throw malformed("it names no session");
  const cwd = asText(event.cwd) || asText(listOf(event.workspace_roots)[0]) || process.cwd();
  const common = { name, session, cwd, permissionMode: asText(event.permission_mode) };
  if (phase === "prompt") {
    if (typeof event.prompt !== "string") throw malformed("it has no prompt");
    return { ...common, phase, prompt: event.prompt };
  }
  const use = useOf(client, event, name, cwd);
  if (phase === "before") return { ...common, phase, use };
  const response = objectOf(event.tool_response);
  const hasFailed = name.endsWith("Failure") || Boolean(client === "gemini-cli" && response.error);
  const ms = Number(event.duration_ms ?? event.duration) || 0;
  return { ...common, phase, use, result: resultOf(client, event), hasFailed, ms };
}

function objectIn(text: string): JsonObject {
  const event = jsonIn(text.replace(/^\uFEFF/, ""));
  if (!isObject(event)) throw malformed(text.trim() === "" ? "it is empty" : "it is no JSON object");
  if (nestsDeeperThan(event, MAX_NESTING)) throw malformed("it is nested too deeply");
  return event;
}

/** A call under an unknown name may be another client's, and must not pass unnoticed. */
function phaseOf(client: HookClient, name: string, event: JsonObject): HookEvent["phase"] | undefined {
  if (Object.hasOwn(PHASES[client], name)) return PHASES[client][name];
  if (event.tool_name === undefined || name.startsWith("Permission")) return undefined;
  throw malformed(`its hook_event_name is none that ${client} sends`);
}

function useOf(client: HookClient, event: JsonObject, eventName: string, cwd: string): ToolUse {
  const [implied, argument = ""] = TOOL_OF_EVENT[eventName] ?? [];
  const fullName = implied ?? asText(event.tool_name);
  if (!fullName) throw malformed("it has no tool_name");
  const given = implied ? { [argument]: event[argument] } : event.tool_input;
  const args = typeof given === "string" ? jsonIn(given) : given;
  if (!isObject(args)) throw malformed("its tool_input is no object");
  const { server, name } = serverToolOf(client, event, eventName, fullName) ?? { name: fullName };
  const builtIn = server === undefined ? builtInOf(name, args) : undefined;
  if (builtIn?.kind === "shell" && builtIn.command === "") throw malformed("its command is missing");
  return { server: server ?? client, tool: toolOfCall(name, args), arguments: args, builtIn, cwd };
}

function serverToolOf(
  client: HookClient,
  event: JsonObject,
  eventName: string,
  fullName: string,
): { server: string; name: string } | undefined {
  if (client === "cursor") {
    const isMcp = eventName.includes("MCP") || fullName.startsWith("MCP:");
    return isMcp
      ? { server: asText(event.mcp_server_name) || "mcp", name: fullName.replace(/^MCP:/, "") }
      : undefined;
  }
  const { server_name, tool_name } = objectOf(event.mcp_context);
  const [, server, name] = /^mcp__(.+?)__(.+)$/.exec(fullName) ?? /^mcp_([^_]+)_(.+)$/.exec(fullName) ?? [];
  if (typeof server_name === "string")
    return { server: server_name, name: asText(tool_name) || name || fullName };
  return server && name ? { server, name } : undefined;
}

function resultOf(client: HookClient, event: JsonObject): unknown {
  const { tool_response: response, tool_output, result_json, output, error, error_message } = event;
  if (client === "gemini-cli") return unwrapped(objectOf(response).llmContent ?? response);
  const json = tool_output ?? result_json;
  return (
    response ?? (typeof json === "string" ? (jsonIn(json) ?? json) : json) ?? output ?? error ?? error_message
  );
}

/** Gemini CLI puts each text of a result between tags, which would hide its format. */
function unwrapped(content: unknown): unknown {
  if (Array.isArray(content)) return content.map(unwrapped);
  if (isObject(content) && "text" in content) return { ...content, text: unwrapped(content.text) };
  return typeof content === "string"
    ? content.replace(/^<untrusted_context[^>]*>\n|\n<\/untrusted_context>$/g, "")
    : content;
}

function malformed(cause: string): ToolwardError {
  const hint =
    'The hook reads one JSON event of the client that --client names. "toolward hook --install" sets it up.';
  return new ToolwardError("input", `The hook's event is malformed: ${cause}.`, hint);
}
