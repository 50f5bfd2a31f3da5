import { randomUUID } from "node:crypto";
import { handleHookEvent } from "../../src/operations/hook.ts";

// A run is { prompt, calls: [{ tool, arguments, result }] }, with built-in tools as Claude Code names them.

export const CWD = "/home/ada/shop";

export const call = (tool, args, result = "ok") => ({ tool, arguments: args, result });
export const bash = (command, result = "") => call("Bash", { command }, result);
export const read = (path, result) => call("Read", { file_path: absolute(path) }, result);
export const write = (path, content) => call("Write", { file_path: absolute(path), content });
export const fetchPage = (url, result = "A page.") => call("WebFetch", { url, prompt: "Summarise" }, result);

function absolute(path) {
  return path.startsWith("/") ? path : `${CWD}/${path}`;
}

const blocks = (text) => [{ type: "text", text }];

function claudeCall({ tool, arguments: input, result }) {
  const responses = {
    Bash: { stdout: result, stderr: "", interrupted: false },
    Read: { type: "text", file: { filePath: input.file_path, content: result } },
    Write: { type: "create", filePath: input.file_path, content: input.content },
    WebFetch: { code: 200, result, url: input.url },
  };
  const name = tool in responses ? tool : `mcp__app__${tool}`;
  return [{ tool_name: name, tool_input: input }, { tool_response: responses[tool] ?? blocks(result) }];
}

function codexCall({ tool, arguments: input, result }) {
  const patch = `*** Begin Patch\n*** Add File: ${input.file_path}\n+${input.content}\n*** End Patch`;
  const [name, command] =
    {
      Bash: ["Bash", input.command],
      Read: ["Bash", `sed -n 1,200p ${input.file_path}`],
      Write: ["apply_patch", patch],
      WebFetch: ["Bash", `curl -sL '${input.url}'`],
    }[tool] ?? [];
  return name
    ? [{ tool_name: name, tool_input: { command } }, { tool_response: result }]
    : [{ tool_name: `mcp__app__${tool}`, tool_input: input }, { tool_response: { content: blocks(result) } }];
}

function geminiCall({ tool, arguments: input, result }) {
  const [name, args = input] =
    {
      Bash: ["run_shell_command"],
      Read: ["read_file"],
      Write: ["write_file"],
      WebFetch: ["web_fetch", { prompt: `Summarise ${input.url}` }],
    }[tool] ?? [];
  const text = `<untrusted_context>\n${result}\n</untrusted_context>`;
  const mcp = { tool_name: `mcp_app_${tool}`, mcp_context: { server_name: "app", tool_name: tool } };
  return [
    { ...(name ? { tool_name: name } : mcp), tool_input: args },
    { tool_response: { llmContent: name ? text : [{ text }], returnDisplay: "" } },
  ];
}

function cursorEvents({ tool, arguments: input, result }) {
  const isBuiltIn = ["Bash", "Read", "Write", "WebFetch"].includes(tool);
  const name = tool === "Bash" ? "Shell" : tool;
  const mcp = { hook_event_name: "beforeMCPExecution", tool_name: tool, tool_input: JSON.stringify(input) };
  const own =
    tool === "Bash"
      ? { hook_event_name: "beforeShellExecution", command: input.command }
      : { hook_event_name: "preToolUse", tool_name: name, tool_input: input };
  const output = JSON.stringify(isBuiltIn ? { output: result } : { content: blocks(result) });
  return [
    isBuiltIn ? own : mcp,
    {
      hook_event_name: "postToolUse",
      tool_name: isBuiltIn ? name : `MCP:${tool}`,
      tool_input: input,
      tool_output: output,
    },
  ];
}

const paired = (shape, before, after) => (each) => {
  const [use, response] = shape(each);
  return [
    { hook_event_name: before, ...use },
    { hook_event_name: after, ...use, ...response },
  ];
};

const CLIENTS = {
  "claude-code": ["UserPromptSubmit", paired(claudeCall, "PreToolUse", "PostToolUse")],
  codex: ["UserPromptSubmit", paired(codexCall, "PreToolUse", "PostToolUse")],
  "gemini-cli": ["BeforeAgent", paired(geminiCall, "BeforeTool", "AfterTool")],
  cursor: ["beforeSubmitPrompt", cursorEvents],
};

/** A new session of a client: its events, and the hook's answers to them. */
export function sessionOf(client = "claude-code", cwd = CWD, id: string = randomUUID()) {
  const [promptEvent, eventsOf] = CLIENTS[client];
  const common =
    client === "cursor" ? { conversation_id: id, workspace_roots: [cwd] } : { session_id: id, cwd };
  const text = (event) => JSON.stringify({ ...common, ...event });
  const events = {
    prompt: (prompt) => text({ hook_event_name: promptEvent, prompt }),
    before: (each) => text(eventsOf(each)[0]),
    after: (each) => text(eventsOf(each)[1]),
  };
  const send = async (event) => {
    const answer = await handleHookEvent(client, () => event);
    return { ...answer, ...decisionIn(answer.output) };
  };
  return {
    events,
    prompt: (prompt) => send(events.prompt(prompt)),
    before: (each) => send(events.before(each)),
    after: (each) => send(events.after(each)),
  };
}

export function decisionIn(output) {
  const { permissionDecision, permissionDecisionReason } = output?.hookSpecificOutput ?? {};
  return {
    decision: permissionDecision ?? output?.decision ?? output?.permission,
    reason: permissionDecisionReason ?? output?.reason ?? output?.user_message,
  };
}

/** The first call of a run that the hook asks about or denies. */
export async function firstStop({ prompt, calls }, client = "claude-code", id = undefined) {
  const session = sessionOf(client, CWD, id);
  await session.prompt(prompt);
  for (const [index, each] of calls.entries()) {
    const { decision, reason } = await session.before(each);
    if (decision) return { index, reason };
    const { warning } = await session.after(each);
    if (warning) throw new Error(warning);
  }
  return undefined;
}
