import { dirname, extname, resolve } from "node:path";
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
const MAX_DEPTH = 4;

/** The files that a shell script runs. Those that it only reads or formats are not among them. */
export function filesStartedBy(script: string, around: Surroundings, depth = 0): Started[] {
  const nested = (text: string) => (depth < MAX_DEPTH ? filesStartedBy(text, around, depth + 1) : []);
  const commands = splitScript(script);
  const entered = commands.flatMap(([name, path = ""]) => (name === "cd" ? pathsOf(path, around) : []));
  const here = { ...around, folders: [...new Set([...around.folders, ...entered])].slice(0, 12) };
  const files = (word: string) => pathsOf(word, here).filter(isFile);
  let takesAnyFile = false;

  const started = commands.flatMap((words): Started[] => {
    const inner = words
      .flatMap((word) => /\$\((.*)\)|`(.*)`/s.exec(word)?.slice(1).join("") ?? [])
      .flatMap(nested);
    const [program = "", ...args] = words.slice(
      Math.max(
        words.findIndex((word) => !LEAD.test(word)),
        0,
      ),
    );
    const name = program.replace(/^.*[\\/]|\.exe$/g, "");
    const language = INTERPRETERS.find(([pattern]) => pattern.test(name))?.[1];
    if (language === undefined) {
      const isPath = /[\\/]/.test(program) || extname(program) !== "";
      const own = name === "make" ? files("Makefile") : isPath ? files(program) : [];
      // A dispatcher is given the name of a script beside it.
      const beside = own.flatMap((file) =>
        args.filter((arg) => /^[\w-]+$/.test(arg)).map((arg) => resolve(dirname(file), arg)),
      );
      return [...inner, ...[...own, ...beside.filter(isFile)].map((file) => ({ file }))];
    }
    const inline = args.findIndex((arg) => /^(?:-[a-z]*c|-[ep]|--eval|-command|\/c)$/i.test(arg));
    const operands = args.filter((arg) => !/^(?:-|run$)/.test(arg));
    const main = operands.findIndex(
      (arg) => !/^-(?:r|-require|-import)$/.test(args[args.indexOf(arg) - 1] ?? ""),
    );
    const code = inline >= 0 && args.indexOf(operands[0] ?? "") > inline ? args[inline + 1] : undefined;
    if (code !== undefined && language === ".sh") return [...inner, ...nested(code)];
    const run = (code === undefined ? operands.slice(0, main + 1) : wordsIn(code)).flatMap((word) => {
      const paths = pathsOf(word, here);
      if (language === ".py" && args.includes("-m"))
        return here.folders.flatMap((each) => pythonModule(each, `${word}.__main__`));
      return code === undefined && /[jt]s/.test(language) ? paths.flatMap(javascriptModule) : paths;
    });
    const existing = run.filter(isFile);
    // Its code comes from a pipe or a variable.
    takesAnyFile ||=
      code === undefined && existing.length === 0 && operands.every((word) => /^\$/.test(word));
    return [
      ...inner,
      ...existing.map((file) => ({ file, language: code === undefined ? language : undefined })),
    ];
  });
  if (!takesAnyFile) return started;
  const named = wordsIn(script).flatMap(files);
  return [
    ...started,
    ...named
      .filter((file) => script.length < 500 || codeNamedBy([file], "/").length > 0)
      .map((file) => ({ file })),
  ];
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
