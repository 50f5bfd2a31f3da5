import { join } from "node:path";
import { claudeFolder } from "../../collect/discover/clients/claude-code.ts";
import { codexFolder } from "../../collect/discover/clients/codex.ts";
import type { ConfigValue } from "../../collect/discover/formats/value.ts";
import { currentHost, type Folders, foldersOf } from "../../collect/discover/host.ts";
import type { HookClient } from "../../model/hook.ts";
import { statePath } from "../../platform/paths.ts";
import { commandLine } from "../../platform/text/phrases.ts";
import type { EditableConfig } from "./editable.ts";
import type { Edit, Value } from "./text.ts";
import { wrapperPaths } from "./wrapper.ts";

interface HookSettings {
  folder(at: Folders): string;
  file: string;
  /** Where a project's hooks go, below its folder. */
  projectFile: string;
  /** The events that the hook stands in, each with its matcher. */
  events: Record<string, string | undefined>;
  entry(command: string, matcher: Record<string, string>): Value;
}

const TIMEOUT_SECONDS = 60;
const OWN_COMMAND = /(?:cli\.cjs|toolward(?:\.cmd)?)["']? hook --client[ =]/;
const grouped =
  (timeout: number): HookSettings["entry"] =>
  (command, matcher) => ({ ...matcher, hooks: [{ type: "command", command, timeout }] });

const SETTINGS: Record<HookClient, HookSettings> = {
  "claude-code": {
    folder: claudeFolder,
    file: "settings.json",
    projectFile: ".claude/settings.local.json",
    events: { UserPromptSubmit: undefined, PreToolUse: "*", PostToolUse: "*", PostToolUseFailure: "*" },
    entry: grouped(TIMEOUT_SECONDS),
  },
  codex: {
    folder: codexFolder,
    file: "hooks.json",
    projectFile: ".codex/hooks.json",
    events: { UserPromptSubmit: undefined, PreToolUse: ".*", PostToolUse: ".*" },
    entry: grouped(TIMEOUT_SECONDS),
  },
  cursor: {
    folder: ({ home }) => join(home, ".cursor"),
    file: "hooks.json",
    projectFile: ".cursor/hooks.json",
    events: {
      beforeSubmitPrompt: undefined,
      // Only the next two can ask, so they get the calls that they see.
      preToolUse: "^(?!Shell$|MCP:)",
      beforeShellExecution: undefined,
      beforeMCPExecution: undefined,
      postToolUse: undefined,
    },
    entry: (command, matcher) => ({ command, ...matcher, timeout: TIMEOUT_SECONDS }),
  },
  "gemini-cli": {
    folder: ({ env, home }) => join(env.GEMINI_CLI_HOME || home, ".gemini"),
    file: "settings.json",
    projectFile: ".gemini/settings.json",
    events: { BeforeAgent: undefined, BeforeTool: ".*", AfterTool: ".*" },
    entry: grouped(TIMEOUT_SECONDS * 1000),
  },
};

/** The file with a client's hooks: the user's own, or those of one project. */
export function hookFile(client: HookClient, project?: string): string {
  const { folder, file, projectFile } = SETTINGS[client];
  return project ? join(project, projectFile) : join(folder(foldersOf(currentHost())), file);
}

/** The edits that put the hook into that file, or renew one of another installation. None when it is there. */
export function installHookEdits(config: EditableConfig, client: HookClient): Edit[] {
  const { events, entry } = SETTINGS[client];
  const command = hookCommand(client);
  const edits = Object.entries(events).flatMap(([event, matcher]): Edit[] => {
    const own = ownCommands(config, event);
    if (own.length === 0)
      return [{ kind: "insert", path: ["hooks", event], value: entry(command, matcher ? { matcher } : {}) }];
    return own
      .filter(({ text }) => text !== command)
      .map(({ path }) => ({ kind: "set", path, value: command }));
  });
  const needsVersion = client === "cursor" && !config.get(["version"]);
  return needsVersion ? [{ kind: "set", path: ["version"], value: 1 }, ...edits] : edits;
}

/** What the user has to know after an install. */
export function hookNotes(clients: readonly HookClient[], project: string | undefined): string[] {
  return [
    ...(clients.includes("codex")
      ? ["Codex skips a new or changed hook until you trust it: start Codex and enter /hooks."]
      : []),
    ...(project ? ["The hook's entries name paths on this machine. Do not commit them."] : []),
  ];
}

/** Other hooks stay. A list or a group that held nothing else goes too. */
export function removeHookEdits(config: EditableConfig): Edit[] {
  const events =
    config
      .get(["hooks"])
      ?.children()
      .map(({ key }) => key) ?? [];
  const paths = events.flatMap((event) => {
    const own = ownCommands(config, event).map(({ path }) => {
      const isAlone = path.length > 4 && config.get(path.slice(0, 4))?.children().length === 1;
      return path.slice(0, isAlone ? 3 : -1);
    });
    const entries = config.get(["hooks", event])?.children().length;
    const isAll = own.length > 0 && own.filter(({ length }) => length === 3).length === entries;
    return isAll ? [["hooks", event]] : own.reverse();
  });
  const isAll = paths.length > 0 && paths.filter(({ length }) => length === 2).length === events.length;
  return (isAll ? [["hooks"]] : paths).map((path) => ({ kind: "remove", path }));
}

function ownCommands(config: EditableConfig, event: string): ConfigValue[] {
  const entries = config.get(["hooks", event])?.children() ?? [];
  return entries
    .flatMap((entry) => entry.get("hooks")?.children() ?? entry)
    .flatMap((hook) => hook.get("command") ?? [])
    .filter(({ text }) => OWN_COMMAND.test(text ?? ""));
}

/** Clients run it in a shell, with whatever PATH and variables they have. */
function hookCommand(client: HookClient): string {
  const state = process.env.TOOLWARD_HOME ? ["--state-dir", statePath()] : [];
  const words = [...wrapperPaths(), "hook", "--client", client, ...state];
  if (process.platform !== "win32") return commandLine(words);
  return words.map((word) => word.replaceAll("\\", "/").replace(/^.*[^\w@+=:./~-].*$/, '"$&"')).join(" ");
}
