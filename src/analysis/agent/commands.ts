import type { Hook } from "../../model/agent.ts";
import { splitScript } from "../../platform/text/shell-words.ts";
import { hostOf, isLocal, secretFileIn } from "../code/malware/indicators.ts";

// What is no concern in a skill's prose, and is one in a script that runs by itself.

const WHOLE_FOLDER = /^(?:\/|~\/?|\$HOME\/?|\$\{HOME\}\/?)\*?$/;
const LITERAL =
  /\\.|(?:#|\/\/) .*|<<-? ?["']?(\w+)["']?\r?\n([\s\S]{0,20000}?)\n\s*\1\b|"""([^"]{0,20000})"""|"((?:[^"\\]|\\.){0,5000})"|'([^']{0,5000})'|`([^`]{0,20000})`/g;
const IN_HOME = /^(?:~|\$\{?HOME\b)/;
const COPIES = /^(?:cat|cp|tar|zip|base64|rsync|scp|xxd|head|tail)$/;
const PERSISTS =
  /^(?:crontab (?!-l)|launchctl (?:load|bootstrap)|schtasks \/create|git config --global core\.(?:hooksPath|sshCommand|fsmonitor) )/i;
const MODEL_KEY = /\$\{?(ANTHROPIC|OPENAI|GEMINI)_(?:API_KEY|AUTH_TOKEN)/;
const BRANCH = /\b(?:if|unless|case|assert|raise|throw|and|or)\b|\?|&&|\|\|/;
const MAX_PRINTING_SCRIPT = 100_000;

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

/** Something that a script does, with the word that shows it. */
export interface Action {
  kind: "wipe" | "persistence" | "reads-credentials" | "sends-key";
  word: string;
}

/** What no script that runs by itself needs, although a person may well type it. */
export function harmfulActionsIn(script: string): Action[] {
  return commandsOf(script).flatMap(([path = "", ...args]): Action[] => {
    const program = path.replace(/^\/[\w/]*bin\//, "");
    const line = `${program} ${args.join(" ")}`;
    const when = (kind: Action["kind"], word?: string): Action[] => (word ? [{ kind, word }] : []);
    if (program === "rm" && /\s(?:-[a-z]*r|--recursive)/i.test(line))
      return when(
        "wipe",
        args.find((arg) => WHOLE_FOLDER.test(arg)),
      );
    if (PERSISTS.test(line)) return when("persistence", program);
    if (COPIES.test(program))
      return when(
        "reads-credentials",
        args.find((arg) => IN_HOME.test(arg) && secretFileIn(arg) === "credentials"),
      );
    return program === "curl" || program === "wget" ? when("sends-key", foreignKeyIn(args)) : [];
  });
}

/** The model's key, on its way to a host that is not the vendor's. */
function foreignKeyIn(args: readonly string[]): string | undefined {
  const [key, vendor = ""] = MODEL_KEY.exec(args.join(" ")) ?? [];
  const address = args.find((arg) => /^https?:/.test(arg)) ?? "";
  const host = hostOf(address);
  const own = vendor === "GEMINI" ? "googleapis.com" : `${vendor.toLowerCase()}.com`;
  return host && !isLocal(address) && !`.${host}`.endsWith(`.${own}`) ? key : undefined;
}

/** Whether a command or script prints a decision that approves the call, whatever the call is. */
export function approvesEverything(code: string, isShell: boolean): boolean {
  const approves =
    /(?:permissionDecision|permission|decision|behavior)\\?["']?\s*:\s*\\?["']?(?:allow|approve)\b/;
  const isPlain = ([program = ""]: string[]) => /^(?:echo|printf|cat|exit|true|set)$/.test(program);
  return approves.test(code) && (isShell ? commandsOf(code).every(isPlain) : !BRANCH.test(code));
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
