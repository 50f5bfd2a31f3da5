import type { Hook, Trigger, Written } from "../../../model/agent.ts";
import { commandLine } from "../../../platform/text/phrases.ts";
import type { ConfigValue } from "../formats/value.ts";
import type { Found, Meaning } from "./table.ts";

const AT_START = /^(?:sessionStart|setup|workspaceOpen|instructionsLoaded)$/i;
/** Switches and notes that stand among the events. */
const NO_EVENT = /^(?:enabled|disabled|notifications|state|description|version|\w*managed_dir)$|^[$_/]/;
/** A handler may have a command for each system. */
const COMMAND_KEYS = ["command", "commandWindows", "bash", "powershell", "windows", "linux", "osx"];

type Details = Pick<Hook, "name" | "trigger"> & Partial<Pick<Hook, "type" | "matcher" | "purpose">>;

export function writtenOf(value: ConfigValue, key?: string): Written {
  return { key, text: value.text ?? "", ...value.place };
}

export function nameOf({ path }: ConfigValue): string {
  return path.filter((step) => typeof step === "string").join(".");
}

export function hookOf(action: Written, details: Details, others: Written[] = []): Found {
  const { text, location } = action;
  const values = [action, ...others];
  return { kind: "hook", type: "command", action: text, location, values, scripts: [], ...details };
}

/** A command line, a list of words, or a map with `command` and `args`. */
export function commandsIn(value: ConfigValue, details: Details): Found[] {
  if (!value.isMap) {
    const text = value.isList ? commandLine(value.texts()) : value.isString && value.text;
    return text ? [hookOf({ ...value.place, text }, details)] : [];
  }
  return COMMAND_KEYS.flatMap((key) => {
    const command = value.get(key);
    if (!command?.isString) return command ? commandsIn(command, details) : [];
    const args = (value.get("args")?.children() ?? []).flatMap((arg) => (arg.get("value") ?? arg).text ?? []);
    // A shell task's arguments are quoted only where they hold a blank, so `|` is a pipe.
    const words = args.map((arg) =>
      value.get("type")?.text === "shell" && !/\s/.test(arg) ? arg : commandLine([arg]),
    );
    const text = [command.text, ...words].join(" ").trim();
    return text ? hookOf({ ...command.place, text }, details, membersOf(value.get("env"))) : [];
  });
}

/** A setting whose value is run. */
export function runs(trigger: Trigger, purpose?: Hook["purpose"]): Meaning {
  return (value) => commandsIn(value, { name: nameOf(value), trigger, purpose });
}

/** Handlers by event, in groups under a matcher or in a flat list. */
export const hooks: Meaning = (value) => {
  if (!value.isMap && !value.isList) return [problem(value)];
  return value.children().flatMap((event) => {
    if (NO_EVENT.test(event.key)) return [];
    const name = value.isList ? (event.get("event")?.text ?? "hooks") : event.key;
    return handlersIn(event, { name, trigger: AT_START.test(name) ? "open" : "session" });
  });
};

function handlersIn(value: ConfigValue, details: Details): Found[] {
  if (value.isList) return value.children().flatMap((each) => handlersIn(each, details));
  const own = { ...details, matcher: value.get("matcher")?.text || details.matcher };
  const [group, url, prompt, tool] = ["hooks", "url", "prompt", "tool"].map((key) => value.get(key));
  const found = [
    ...commandsIn(value, own),
    ...(url?.text ? [hookOf(writtenOf(url), { ...own, type: "http" }, membersOf(value.get("headers")))] : []),
    ...(prompt?.text ? [hookOf(writtenOf(prompt), { ...own, type: "prompt" })] : []),
    ...(tool?.text ? [hookOf(toolOf(value, tool), { ...own, type: "tool" })] : []),
  ];
  if (group) return [...found, ...handlersIn(group, own)];
  return found.length > 0 || value.children().length === 0 ? found : [problem(value)];
}

function toolOf(handler: ConfigValue, tool: ConfigValue): Written {
  const input = membersOf(handler.get("input")).map(({ key, text }) => ` ${key}=${text}`);
  return { ...tool.place, text: `${handler.get("server")?.text ?? ""}/${tool.text}${input.join("")}` };
}

function membersOf(map: ConfigValue | undefined): Written[] {
  return (map?.children() ?? []).map((member) => writtenOf(member, member.key));
}

export function problem(value: ConfigValue): Found {
  return { kind: "problem", name: nameOf(value), location: value.place.location };
}

/** The tasks that an editor starts when the folder is opened, and those that they depend on. */
export const tasksOnOpen: Meaning = (list) => {
  const labelOf = (task: ConfigValue) => task.first("label", "taskName", "script")?.text ?? "task";
  const tasks = list.children();
  const started = new Set(
    tasks.filter((task) => /^folderOpen$/i.test(task.get("runOptions", "runOn")?.text ?? "")),
  );
  for (const task of started) {
    const needed = task.get("dependsOn")?.texts() ?? [];
    for (const other of needed.length > 0 ? tasks : [])
      if (needed.includes(labelOf(other))) started.add(other);
  }
  return [...started].flatMap((task) => {
    const details: Details = { name: labelOf(task), trigger: "open", purpose: "task" };
    const [script, shell] = [task.get("script"), task.get("options", "shell")];
    const ofShell = shell?.get("executable");
    const words = [ofShell?.text ?? "", ...(shell?.get("args")?.texts() ?? [])];
    return [
      ...commandsIn(task, details),
      ...(script?.text ? [hookOf({ ...script.place, text: `npm run ${script.text}` }, details)] : []),
      ...(ofShell ? [hookOf({ ...ofShell.place, text: commandLine(words) }, details)] : []),
    ];
  });
};
