import { wordSet } from "../../platform/text/names.ts";
import { type Quoting, splitScript } from "../../platform/text/shell-words.ts";
import {
  isWebAddress,
  type NextCommand,
  programName,
  readOptions,
  runScript,
  type StepReader,
  splitOnce,
} from "./step.ts";

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const KEYWORDS = new Set(["if", "then", "else", "elif", "do", "while", "!", "{", "call"]);
/** Commands that prepare, test or filter. A script's server is its last command that is none of these. */
const HOUSEKEEPING =
  wordSet(`. : [ [[ } cat cd chcp done echo esac exit export false fi grep kill mkdir popd printf pushd rm sed set
   sleep source tee test trap true unset wait which`);
const DOWNLOADERS = new Set(["curl", "wget", "iwr", "irm", "invoke-webrequest", "invoke-restmethod"]);
const READS_CODE_FROM_PIPE = /^(?:(?:ba|z|da)?sh|python[\d.]*|node|iex|invoke-expression)$/;

/** What a script that is handed to a shell ends up running. */
function followScript(script: string, quoting: Quoting, parameters: string[] = []): ReturnType<StepReader> {
  const commands = splitScript(script, quoting).map((words) =>
    dropWhile(words, (word) => KEYWORDS.has(word)).flatMap((word) => (word === "$@" ? parameters : word)),
  );
  const env = Object.fromEntries(commands.flatMap(assignmentsOf));
  const candidates = commands
    .map((words) => dropWhile(words, (word) => ASSIGNMENT.test(word)))
    .filter(
      ([command]) => command !== undefined && !HOUSEKEEPING.has(command) && !command.startsWith("$env:"),
    );
  const words = candidates.find(([command]) => command === "exec") ?? candidates.at(-1) ?? [];
  const url = pipedDownload(candidates);
  return url ? { runs: { kind: "download", url }, args: [], script } : { words, script, env };
}

function pipedDownload(commands: string[][]): string | undefined {
  const [download = [], [interpreter = "", ...args] = []] = commands.slice(-2);
  const namesNoScript = args.length === 0 || args[0] === "-" || args[0] === "-s";
  const isPiped = READS_CODE_FROM_PIPE.test(programName(interpreter)) && namesNoScript;
  return isPiped && DOWNLOADERS.has(programName(download[0] ?? "")) ? download.find(isWebAddress) : undefined;
}

function assignmentsOf(words: string[]): [string, string][] {
  const candidates = words[0] === "export" || words[0] === "set" ? words.slice(1) : words;
  const count = candidates.length - dropWhile(candidates, (word) => ASSIGNMENT.test(word)).length;
  return candidates.slice(0, count).map((word) => {
    const [name, value = ""] = splitOnce(word, "=");
    return [name, value];
  });
}

function dropWhile(words: string[], isDropped: (word: string) => boolean): string[] {
  const first = words.findIndex((word) => !isDropped(word));
  return first < 0 ? [] : words.slice(first);
}

/** `A=b COMMAND…` */
export function withAssignments(words: string[]): NextCommand {
  const assignments = assignmentsOf(words);
  return { words: words.slice(assignments.length), env: Object.fromEntries(assignments) };
}

const posixShell: StepReader = (args) => {
  const { given, rest } = readOptions(args, "-o -O --rcfile --init-file");
  if (!given.some(({ name }) => /^-[a-z]+$/.test(name) && name.includes("c"))) return runScript(rest);
  return followScript(rest[0] ?? "", "posix", rest.slice(2));
};

/** Windows shells take the rest of the line as their script. */
function restAsScript(words: string[]): string {
  if (words.length === 1) return words[0] ?? "";
  return words.map((word) => (word === "" || /\s|\w[&|;()]\w/.test(word) ? `"${word}"` : word)).join(" ");
}

const cmd: StepReader = (args) => {
  const at = args.findIndex((word) => /^\/{1,2}[ck]$/i.test(word));
  return at < 0 ? undefined : followScript(restAsScript(args.slice(at + 1)), "windows");
};

const powershell: StepReader = (args) => {
  const at = args.findIndex((word) => /^-(?:c|command|f|file|e|ec|enc|encodedcommand)$/i.test(word));
  const rest = args.slice(at + 1);
  const mode = args[at]?.[1]?.toLowerCase();
  if (mode === "f") return runScript(rest);
  if (mode === "e") return followScript(Buffer.from(rest[0] ?? "", "base64").toString("utf16le"), "windows");
  return mode === "c" ? followScript(restAsScript(rest), "windows") : undefined;
};

export const shells: Record<string, StepReader> = {
  sh: posixShell,
  bash: posixShell,
  zsh: posixShell,
  dash: posixShell,
  ksh: posixShell,
  fish: posixShell,
  cmd,
  powershell,
  pwsh: powershell,
};
