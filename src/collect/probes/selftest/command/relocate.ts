import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { analyseLaunch, isKnownRunner } from "../../../../analysis/launch/analyse.ts";
import { programName } from "../../../../analysis/launch/step.ts";
import type { StdioEndpoint } from "../../../../model/endpoint.ts";
import type { Launch } from "../../../../model/launch.ts";
import { foldersUpFrom, isFolder, statOf } from "../../../../platform/paths.ts";
import { commandLine } from "../../../../platform/text/phrases.ts";
import { piecesOf } from "./addresses.ts";

const PATH_OPTION = /^(?:--(?:directory|project|prefix|cwd|dir|env-file|with-editable)|-C)$/;
/** After one of these, the runner reads relative paths from that folder. */
const FOLDER_OPTION = /^(?:--(?:directory|prefix|cwd|dir)|-C)(?:=|$)/;
/** These look for their project in the working folder, unless this option names it. */
const PROJECT_OPTIONS = new Map([
  ["npm", "--prefix"],
  ["pnpm", "--dir"],
  ["yarn", "--cwd"],
  ["poetry", "--directory"],
  ["go", "-C"],
  ["make", "-C"],
]);

/** The command as it has to be written to mean in another working folder what it means in `base`. */
export function relocated(endpoint: StdioEndpoint, base: string): StdioEndpoint {
  const { command, args } = endpoint;
  const launch = analyseLaunch(endpoint);
  const folderAt = isProjectRunner(command) ? args.findIndex((word) => FOLDER_OPTION.test(word)) : -1;
  const last = folderAt < 0 ? args.length : folderAt + (args[folderAt]?.includes("=") ? 0 : 1);
  const moved = args.map((word, at) => (at > last ? word : movedArgument(word, at, args, launch, base)));
  const projectOption = folderAt < 0 && PROJECT_OPTIONS.get(programName(command));
  const variables = Object.entries(endpoint.env).map(([name, value]) => [name, movedPath(value, base)]);
  return {
    transport: "stdio",
    command: /[\\/]/.test(command) ? resolve(base, command) : command,
    args: projectOption ? [projectOption, base, ...moved] : moved,
    env: { ...(folderAt < 0 && projectVariables(endpoint, launch, base)), ...Object.fromEntries(variables) },
  };
}

function isProjectRunner(command: string): boolean {
  return /^(?:uv|bun)$/.test(programName(command)) || PROJECT_OPTIONS.has(programName(command));
}

function movedArgument(word: string, at: number, args: string[], launch: Launch, base: string): string {
  const before = args[at - 1] ?? "";
  if (before === "-m" || before === "--module") return word;
  if (launch.shellScripts.includes(word)) return movedScript(word, base);
  const [, option, value = word] = /^(-[\w-]+=|\w+=)(.*)$/s.exec(word) ?? [];
  const isScript = launch.runs.kind === "script" && launch.runs.path === word;
  if (isScript && existsSync(resolve(base, `${word}.js`))) return resolve(base, word);
  // A runner's subcommand, such as `start` or `test`, may share its name with a folder.
  const isRunner = launch.runs.kind === "program" && isProjectRunner(launch.runs.command);
  const isServers = at >= args.length - launch.args.length && !isRunner;
  const mayBeBare = isScript || isServers || PATH_OPTION.test(option?.slice(0, -1) ?? before);
  return (option ?? "") + movedPath(value, base, mayBeBare);
}

function movedPath(text: string, base: string, mayBeBare = false): string {
  if (text === "" || isAbsolute(text)) return text;
  if (/^\.\.?(?:[\\/]|$)/.test(text)) return resolve(base, text);
  // Python hosts take `server.py:app`.
  const file = text.replace(/(?<=\.py):\w+$/, "");
  return (mayBeBare || /[\\/.]/.test(text)) && existsSync(resolve(base, file)) ? resolve(base, text) : text;
}

/** A script that changes folder itself needs only that step moved. */
function movedScript(script: string, base: string): string {
  if (/(?:^|[\s;&(])cd\s/.test(script)) return `cd ${commandLine([base])} && ${script}`;
  return script.replace(/(?<=^|[\s=<>])[\w.@/-]+(?=$|[\s;&|])/g, (word) => {
    const path = movedPath(word, base);
    return path === word ? word : commandLine([path]);
  });
}

function projectVariables({ command, args }: StdioEndpoint, launch: Launch, base: string): object {
  const isPythonProject = existsSync(join(base, "pyproject.toml"));
  const isUvRun = programName(command) === "uv" && args.includes("run");
  return {
    ...(launch.runs.kind === "module" && { PYTHONPATH: base }),
    ...(isUvRun && isPythonProject && { UV_PROJECT: base }),
  };
}

/** The project's installed packages, which `npx tsx` and `node --import tsx` look for. */
export function installedModules(base: string): string | undefined {
  return foldersUpFrom(base)
    .map((folder) => join(folder, "node_modules"))
    .find(isFolder);
}

/** The folders that a relocated command hands to its server. Any of them may be its root. */
export function foldersNamedIn(endpoint: StdioEndpoint, userVariables: readonly string[]): string[] {
  const launch = analyseLaunch(endpoint);
  const values = [
    ...launch.args.map((word) => word.replace(/^-[\w-]+=/, "")),
    ...Object.values(launch.env),
    ...userVariables.map((name) => endpoint.env[name] ?? ""),
  ];
  return [...new Set(values.filter((value) => isAbsolute(value) && isFolder(value)))];
}

/** Of the arguments only the last that names `folder` changes: an earlier one is the runner's project. */
export function withFolderReplaced(endpoint: StdioEndpoint, folder: string, other: string): StdioEndpoint {
  const naming = new RegExp(`(?<=^|[\\s='"])${folder.replace(/\W/g, "\\$&")}(?=$|[\\s'";])`, "g");
  const replaced = (text: string): string => text.replace(naming, () => other);
  const at = endpoint.args.findLastIndex((word) => replaced(word) !== word);
  return {
    ...endpoint,
    args: endpoint.args.map((word, index) => (index === at ? replaced(word) : word)),
    env: Object.fromEntries(Object.entries(endpoint.env).map(([name, value]) => [name, replaced(value)])),
  };
}

/** The server's own file, where its command names one; the runtime does not count. */
export function firstFileIn({ command, args }: StdioEndpoint, base: string): string | undefined {
  const words = [...(isKnownRunner(command) || !/[\\/]/.test(command) ? [] : [command]), ...args];
  const folder = args[args.indexOf("--directory") + 1];
  const from = args.includes("--directory") && folder ? resolve(base, folder) : base;
  return words
    .flatMap((word) => [word, ...piecesOf([word])])
    .map((word) => resolve(from, word))
    .find((path) => statOf(path)?.isFile());
}
