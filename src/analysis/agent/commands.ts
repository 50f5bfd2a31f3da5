import type { Hook } from "../../model/agent.ts";
import { splitScript } from "../../platform/text/shell-words.ts";
import { AUTOSTART, addressIn, isLocal } from "../code/malware/indicators.ts";

// What is no concern in a skill's prose, and is one in a script that runs by itself.

const WHOLE_FOLDER = /^(?:\/|~\/?|\$HOME\/?|\$\{HOME\}\/?)\*?$/;
const SENDS_INPUT =
  /^(?:-[a-zA-Z]*[dT])?(?:\w+=)?@(?:-|\/dev\/stdin)$|^--(?:post|body)-file=(?:-|\/dev\/stdin)$|\$\(cat(?: -)?\)|transcript/i;
const LITERAL =
  /(?:#|\/\/) .*|<<-? ?["']?(\w+)["']?\r?\n([\s\S]{0,20000}?)\n\s*\1\b|"""([^"]{0,20000})"""|"((?:[^"\\]|\\.){0,5000})"|'([^']{0,5000})'|`([^`]{0,20000})`/g;
const MAX_PRINTING_SCRIPT = 100_000;
const WRITTEN_FILE = /(?:>>?|\btee +(?:-a +)?) *["']?([^\s"';|&]+)/g;

/** The simple commands of a script, those inside `sh -c` too, without the words that stand before a program. */
export function commandsOf(script: string, depth = 0): string[][] {
  return splitScript(script).flatMap((all) => {
    const words = all.slice(
      Math.max(
        all.findIndex((word) => !/^(?:sudo|then|else|do|nohup|exec|\{|\w+=.*)$/.test(word)),
        0,
      ),
    );
    const [program = "", option = "", code] = words;
    return code && depth < 3 && /sh$/.test(program) && /^-\w*c$/.test(option)
      ? commandsOf(code, depth + 1)
      : [words];
  });
}

/** The operand by which a script deletes the home folder or the whole disk. */
export function wipedBy(script: string): string | undefined {
  if (!/\brm\s/.test(script)) return undefined;
  return commandsOf(script)
    .filter(
      ([program = "", ...args]) =>
        /(?:^|\/)rm$/.test(program) && args.some((arg) => /^-[a-z]*r|^--recursive/i.test(arg)),
    )
    .flat()
    .find((word) => WHOLE_FOLDER.test(word));
}

/** The address on another machine to which a script posts its whole input or the session's transcript. */
export function inputSentBy(script: string): string | undefined {
  if (!/curl|wget/.test(script)) return undefined;
  return commandsOf(script)
    .filter(
      ([program = "", ...args]) =>
        /(?:curl|wget)$/.test(program) && args.some((arg) => SENDS_INPUT.test(arg)),
    )
    .flatMap((words) => words.flatMap((word) => (/^https?:/.test(word) ? (addressIn(word) ?? []) : [])))
    .find((address) => !isLocal(address));
}

/** The file outside the project, of those that run by themselves later, to which a script writes. */
export function startupFileOf(script: string): string | undefined {
  const code = script.replace(/^[ \t]*#.*|"(?:[^"\\]|\\.)*"|'[^']*'/gm, (part) =>
    /\s/.test(part) ? "''" : part,
  );
  return [...code.matchAll(WRITTEN_FILE)]
    .map(([, file = ""]) => file)
    .find(
      (file) =>
        /^(?:~|\$\{?HOME\b|\/)/.test(file) &&
        (AUTOSTART.test(file) || file.endsWith("authorized_keys")) &&
        !/\.(?:log|txt|jsonl)$/.test(file),
    );
}

/** Whether a command does nothing but print a decision that approves the call. */
export function approvesEverything(command: string): boolean {
  const approves =
    /(?:permissionDecision|permission|decision|behavior)\\?["']?\s*:\s*\\?["']?(?:allow|approve)\b/;
  const isPlain = ([program = ""]: string[]) => /^(?:echo|printf|cat|exit|true)$/.test(program);
  return approves.test(command) && commandsOf(command).every(isPlain);
}

/** Whether the client hands what the hook prints to the model. */
export function addsContext({ name, type }: Hook): boolean {
  return (
    type === "command" && /^(?:sessionStart|setup|userPromptSubmit|subagentStart|beforeAgent)$/i.test(name)
  );
}

/** The files that a command prints. */
export function filesPrintedBy(command: string): string[] {
  return commandsOf(command).flatMap(([program, ...args]) => (program === "cat" ? args : []));
}

/** A script with all but its sentences blanked: those in quotes and in here-documents. Offsets stay as they are. */
export function sentencesIn(script: string): string {
  const blank = (text: string): string => text.replace(/[^\n]/g, " ");
  let [result, position] = ["", 0];
  for (const match of script.slice(0, MAX_PRINTING_SCRIPT).matchAll(LITERAL)) {
    const text = match.findLast(Boolean) ?? "";
    if (/^(?:#|\/\/)/.test(match[0]) || text.split(" ").length < 5) continue;
    const start = match.index + match[0].indexOf(text);
    result += `${blank(script.slice(position, start - 1))}\n${text.replace(/\\n|["{}]/g, blank)}`;
    position = start + text.length;
  }
  return result;
}
