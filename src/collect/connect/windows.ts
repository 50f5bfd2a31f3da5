import type { ChildProcess, SpawnOptions } from "node:child_process";
import { extname, resolve, win32 } from "node:path";
import crossSpawn from "cross-spawn";
import { statOf, windowsProgram } from "../../platform/paths.ts";
import { readTextOrEmpty } from "../../platform/read-text.ts";

const STARTABLE = [".com", ".exe", ".bat", ".cmd"];
const INTERPRETER = /^#! *(?:\S*\/)?(?:env +)?(\S+)/;

/**
 * `spawn` for Windows, where `npx` is a batch file that needs quoting. Windows looks for a program in the
 * current folder before the PATH, which would let a project supply the program of the user's own server.
 */
export function spawnOnWindows(
  command: string,
  args: readonly string[],
  options: SpawnOptions,
): ChildProcess {
  const lookUp = (name: string) => programFile(name, options.env ?? {}, String(options.cwd ?? "."));
  const find = (name: string): string => {
    const file = lookUp(name);
    if (!file) throw Object.assign(new Error("No such program"), { code: "ENOENT" });
    return file;
  };
  const file = find(command);
  // `cmd /c npx …`, the usual entry on Windows, would leave the search to cmd.
  const [flag = "", inner = "", ...rest] = args;
  const onlyStarts = /\\cmd\.exe$/i.test(file) && /^\/c$/i.test(flag) && !/[&|<>^%"]/.test(args.join(" "));
  if (onlyStarts && lookUp(inner)) return spawnOnWindows(inner, rest, options);
  const isScript = !STARTABLE.includes(extname(file).toLowerCase());
  const interpreter = isScript ? INTERPRETER.exec(readTextOrEmpty(file))?.[1] : undefined;
  // Clients leave this out, and cross-spawn would then start cmd.exe by its bare name.
  process.env.COMSPEC ||= windowsProgram("cmd.exe");
  // The same search order for what the program starts in turn.
  const strict = { ...options, env: { ...options.env, NoDefaultCurrentDirectoryInExePath: "1" } };
  return interpreter
    ? crossSpawn(find(interpreter), [file, ...args], strict)
    : crossSpawn(file, args, strict);
}

/** A command with a folder in it starts from `cwd`. A bare name is looked up in the PATH's absolute folders. */
function programFile(command: string, env: NodeJS.ProcessEnv, cwd: string): string | undefined {
  const list = (name: string): string[] | undefined => {
    const value = Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1] ?? process.env[name];
    return value?.replaceAll('"', "").split(";").filter(Boolean);
  };
  const name = command.replaceAll('"', "");
  const hasFolder = /[\\/]/.test(name);
  const folders = hasFolder ? [cwd] : [...(list("PATH") ?? []).filter(win32.isAbsolute), windowsProgram("")];
  const inFolders = (endings: string[]): string[] =>
    folders.flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)));
  // Beside `npx.cmd` lies `npx`, a script for Git Bash, so a file without an ending comes last.
  const endings = [...(extname(name) ? [""] : []), ...(list("PATHEXT") ?? STARTABLE)];
  return [...inFolders(endings), ...inFolders([""])].find((file) => statOf(file)?.isFile());
}
