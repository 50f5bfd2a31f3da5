import { execFileSync } from "node:child_process";
import { closeSync, openSync, readSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { realPathOf, statOf } from "../../../platform/paths.ts";
import { findProgram, isProgram } from "../paths.ts";

const VERSION_MANAGER = /(?<=\/\.?)(?:pyenv|rbenv|nodenv|asdf|mise)(?=\/shims$)|(?<=\/\.)volta(?=\/bin$)/;
// Without its variable a manager looks in the home, and so misses an installation that lies elsewhere.
const ROOT_VARIABLES: Record<string, string> = {
  pyenv: "PYENV_ROOT",
  rbenv: "RBENV_ROOT",
  nodenv: "NODENV_ROOT",
  asdf: "ASDF_DATA_DIR",
  mise: "MISE_DATA_DIR",
  volta: "VOLTA_HOME",
};
const RUNTIME = /^(?:node|nodejs|bun|deno|python[\d.]*t?|pypy[\d.]*|ruby|perl|php|java)$/;
const RUNTIME_PARTS = ["bin", "lib", "lib64", "libexec", "include", "share", "conf", "ssl"];

export function isRuntime(name: string): boolean {
  return RUNTIME.test(basename(name));
}

/** The file that a command stands for, past a version manager's shim. */
export function locateProgram(command: string, searchPath: string, cwd: string): string | undefined {
  const found = command.includes("/") ? resolve(cwd, command) : findProgram(command, searchPath);
  return found && isProgram(found) ? (behindShim(found, cwd) ?? found) : undefined;
}

/** A shim would need its whole manager inside. Only a manager on the user's own PATH is asked. */
function behindShim(program: string, cwd: string): string | undefined {
  const folder = dirname(program);
  const name = VERSION_MANAGER.exec(folder)?.[0];
  if (!name || !process.env.PATH?.split(delimiter).includes(folder)) return undefined;
  const manager = findProgram(name, `${join(folder, "../bin")}${delimiter}${process.env.PATH}`);
  if (!manager) return undefined;
  try {
    const answer = execFileSync(manager, ["which", basename(program)], {
      cwd,
      env: { ...process.env, [ROOT_VARIABLES[name] as string]: dirname(folder) },
      stdio: "pipe",
      timeout: 20_000,
    });
    return [answer.toString().trim()].find(isProgram);
  } catch {
    return undefined;
  }
}

/** The interpreter that a script's `#!` line names: a path, or a name for `env` to look up. */
export function interpreterOf(script: string): string | undefined {
  const head = Buffer.alloc(512);
  try {
    const descriptor = openSync(script, "r");
    readSync(descriptor, head);
    closeSync(descriptor);
  } catch {
    return undefined;
  }
  const [program, ...words] = /^#!\s*([^\n\0]*)/.exec(head.toString())?.[1]?.trim().split(/\s+/) ?? [];
  return program?.endsWith("/env") ? words.find((word) => !/^-|=/.test(word)) : program;
}

/** The virtual environment that a program in its `bin` belongs to. */
export function virtualEnvironmentOf(program: string): string | undefined {
  const prefix = dirname(dirname(program));
  return statOf(join(prefix, "pyvenv.cfg")) ? prefix : undefined;
}

/** The folders of the installation that a runtime belongs to, such as one version under nvm. */
export function installationOf(program: string, sharedFolders: ReadonlySet<string>): string[] {
  const real = realPathOf(program);
  if (!real || !isRuntime(real) || basename(dirname(real)) !== "bin") return [];
  const prefix = dirname(dirname(real));
  const parts = sharedFolders.has(prefix) ? ["lib"] : RUNTIME_PARTS;
  return parts.map((part) => join(prefix, part));
}
