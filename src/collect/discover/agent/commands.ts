import { basename, dirname, resolve } from "node:path";
import { pythonModule, wordsIn } from "../../../analysis/imports.ts";
import { statOf } from "../../../platform/paths.ts";
import { splitScript } from "../../../platform/text/shell-words.ts";
import { codeNamedBy, javascriptModule } from "../script-references.ts";

/** A file that is run, and the extension of the language that its interpreter takes it for. */
export interface Started {
  file: string;
  language?: string;
}

/** Where a command's relative paths may start from. */
export interface Surroundings {
  folders: readonly string[];
  home: string;
}

const INTERPRETERS: [RegExp, string][] = [
  [/^(?:(?:ba|z|da|k)?sh|source|\.|eval)$/, ".sh"],
  [/^(?:python[\d.]*|py)$/, ".py"],
  [/^node$/, ".js"],
  [/^(?:bun|deno|tsx|ts-node)$/, ".ts"],
  [/^(?:pwsh|powershell|cmd|ruby|perl|php|lua|fish|osascript)$/, ""],
];
/** Words that stand before the program: the shell's own, launchers, their options, and assignments. */
const LEAD =
  /^(?:[!{]|if|then|else|elif|do|while|until|sudo|env|exec|nohup|setsid|command|time|timeout|nice|xargs|npx|bunx|pnpm|yarn|uvx?|poetry|pipenv|run|-.*|\d+\w?|\w+=.*)$/s;
/** A variable or substitution that opens a path, as in `$CLAUDE_PROJECT_DIR/` and `$(dirname "$0")/`. */
const SOME_FOLDER = /^(?:(?:\$\(.*\)|`.*`|\$\{.*\}|\$(?:env:)?\w+|%\w+%)[\\/]|%~dp0)/s;
const HOME = /^(?:~|\$HOME|\$\{(?:HOME|userHome)\}|%USERPROFILE%)(?=[\\/])/;
const VARIABLE = /^\$(?:\w+|\{\w+\}|\(.*\))$/s;
const TAKES_VALUE = /^(?:-r|--require|--import|-[a-z]*o|-ExecutionPolicy)$/;
const MAX_DEPTH = 4;
const MAX_FOLDERS = 12;
const ONE_LINER = 500;

/** The files that a shell script runs. Those that it only reads or formats are not among them. */
export function filesStartedBy(script: string, around: Surroundings, depth = 0): Started[] {
  if (script === "" || depth > MAX_DEPTH) return [];
  const commands = splitScript(script);
  const entered = commands.flatMap(([name, path = ""]) => (name === "cd" ? pathsOf(path, around) : []));
  const here = { ...around, folders: [...new Set([...around.folders, ...entered])].slice(0, MAX_FOLDERS) };
  let takesAnyFile = false;
  // In `[[ a && $b ]]`, what follows the operator is no program.
  let isInTest = false;

  const started = commands.flatMap((words): Started[] => {
    const inner = words.flatMap((word) => filesStartedBy(substitutionIn(word), here, depth + 1));
    const start = words.findIndex((word) => !LEAD.test(word));
    const [program = "", ...args] = start < 0 ? [] : words.slice(start);
    const name = basename(program.replaceAll("\\", "/"), ".exe");
    const language = INTERPRETERS.find(([pattern]) => pattern.test(name))?.[1];
    const run =
      language === undefined ? asProgram(program, args, here) : byInterpreter(language, args, here, depth);
    takesAnyFile ||= run === undefined || (VARIABLE.test(program) && !isInTest);
    isInTest = (isInTest || program === "[[") && !words.includes("]]");
    return [...inner, ...(run ?? [])];
  });
  if (!takesAnyFile) return started;
  // A long script names many files for other reasons.
  const words = wordsIn(script).filter(
    (word) => script.length < ONE_LINER || codeNamedBy([word], "/").length > 0,
  );
  return [...started, ...words.flatMap((word) => filesAt(word, here)).map((file) => ({ file }))];
}

function substitutionIn(word: string): string {
  const [open, close] = word.includes("$(") ? ["$(", ")"] : ["`", "`"];
  return word.includes(open) ? word.slice(word.indexOf(open) + open.length, word.lastIndexOf(close)) : "";
}

function asProgram(program: string, args: readonly string[], around: Surroundings): Started[] {
  if (program === "make") return filesAt("Makefile", around).map((file) => ({ file }));
  const own = /[\\/.]/.test(program) ? filesAt(program, around) : [];
  // A dispatcher is given the name of a script beside it.
  const names = args.filter((arg) => /^[\w-]+$/.test(arg));
  const beside = own.flatMap((file) => names.map((name) => resolve(dirname(file), name))).filter(isFile);
  return [...own, ...beside].map((file) => ({ file }));
}

/** Undefined when its code comes from a pipe or a variable. */
function byInterpreter(
  language: string,
  args: readonly string[],
  around: Surroundings,
  depth: number,
): Started[] | undefined {
  const main = args.findIndex(
    (arg, at) => !/^(?:-|run$|\/c$)/.test(arg) && !TAKES_VALUE.test(args[at - 1] ?? ""),
  );
  const [option = "", operand] = [args[main - 1], args[main]];
  if (operand === undefined || VARIABLE.test(operand)) return undefined;
  if (/^(?:-[a-z]*c|-command|\/c)$/i.test(option) && (language === ".sh" || language === ""))
    return filesStartedBy(operand, around, depth + 1);
  if (language !== ".sh" && /^(?:-[cep]|--eval)$/.test(option))
    return wordsIn(operand).flatMap((word) =>
      codeNamedBy([word], "/").flatMap(() => filesAt(word, around).map((file) => ({ file }))),
    );
  const paths =
    option === "-m"
      ? around.folders.flatMap((folder) => pythonModule(folder, `${operand}.__main__`))
      : // What stands before the script may be preloaded.
        args
          .slice(0, main + 1)
          .flatMap((word) => pathsOf(word.replace(/^--(?:require|import)=/, ""), around));
  const files = /[jt]s/.test(language)
    ? paths.flatMap((path) => (isFile(path) ? path : javascriptModule(path)))
    : paths;
  return files.filter(isFile).map((file) => ({ file, language }));
}

function filesAt(word: string, around: Surroundings): string[] {
  return pathsOf(word, around).filter(isFile);
}

function pathsOf(word: string, { folders, home }: Surroundings): string[] {
  if (word === "" || word.length > 1_000 || /[\n\0]/.test(word)) return [];
  const path = (
    HOME.test(word) ? word.replace(HOME, () => home) : word.replace(SOME_FOLDER, "./")
  ).replaceAll("\\", "/");
  return [...new Set(folders.map((folder) => resolve(folder, path)))];
}

function isFile(path: string): boolean {
  return statOf(path)?.isDirectory() === false;
}
