import { leavesOf } from "../../analysis/flows/fields.ts";
import type { BuiltIn } from "../../model/flows.ts";
import { asText, type JsonObject } from "../../model/json.ts";
import { wordSet } from "../../platform/text/names.ts";
import { commandLine } from "../../platform/text/phrases.ts";

/** The own tools of the four clients. Any other is taken like a server's, by its name and arguments. */
const TOOLS: [BuiltIn["kind"], ReadonlySet<string>][] = [
  ["shell", wordSet("Bash PowerShell Monitor Shell shell shell_command exec_command run_shell_command")],
  [
    "read",
    wordSet("Read NotebookRead Grep read_file read_many_files grep_search search_file_content view_image"),
  ],
  ["write", wordSet("Write Edit MultiEdit NotebookEdit StrReplace write_file replace apply_patch")],
  ["delete", wordSet("Delete")],
  ["fetch", wordSet("WebFetch web_fetch")],
  ["search", wordSet("WebSearch web_search google_web_search")],
  [
    "internal",
    wordSet(`Glob LS LSP Task Agent TodoWrite TaskCreate TaskUpdate TaskGet TaskList TaskOutput TaskStop BashOutput
      KillShell Skill ToolSearch AskUserQuestion EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree SendMessage
      glob list_directory write_todos ask_user activate_skill update_topic update_plan spawn_agent send_input ListAgents CronList ReportFindings`),
  ],
];
const PATH_NAME = /^(?:(?:file|notebook|absolute|dir)_)?paths?$|^target_file$|^include$/;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

export function builtInOf(name: string, args: JsonObject): BuiltIn | undefined {
  const kind = TOOLS.find(([, names]) => names.has(name))?.[0];
  const leaves = kind ? [...leavesOf(args)] : [];
  const paths = leaves.flatMap(([key, text]) => (PATH_NAME.test(key) ? text : []));
  switch (kind) {
    case "shell": {
      const command = args.command ?? args.cmd;
      return { kind, command: Array.isArray(command) ? commandLine(command.map(asText)) : asText(command) };
    }
    case "read":
    case "delete":
      return { kind, paths };
    case "write": {
      const content = leaves.flatMap(([key, text]) =>
        PATH_NAME.test(key) || key.startsWith("old") ? [] : text,
      );
      const patched = name === "apply_patch" ? [...content.join("\n").matchAll(PATCHED_FILE)] : [];
      return {
        kind,
        paths: [...paths, ...patched.map((match) => match[1] ?? "")],
        content: content.join("\n"),
      };
    }
    case "fetch":
      // Gemini CLI takes its URLs inside a prompt.
      return {
        kind,
        urls: typeof args.url === "string" ? [args.url] : (asText(args.prompt).match(/\w+:\/\/\S+/g) ?? []),
      };
    default:
      return kind && { kind };
  }
}
