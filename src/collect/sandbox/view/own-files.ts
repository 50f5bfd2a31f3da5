import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { listFolder, realPathOf, statOf } from "../../../platform/paths.ts";
import { foldersUpFrom, isWithin } from "../paths.ts";
import { installationOf, interpreterOf, isRuntime, locateProgram, virtualEnvironmentOf } from "./runtime.ts";

export interface Command {
  program: string;
  args: string[];
  cwd: string;
  searchPath: string;
  env: Record<string, string>;
}

export interface OwnFiles {
  /** The server's code, its runtime and the files that its command names. */
  paths: string[];
  /** Other folders that the command names. They exist inside, but are empty. */
  standIns: string[];
  /** Interpreters that the command's scripts and shells will look for on the PATH. */
  interpreters: string[];
}

const MANIFESTS = ["package.json", "pyproject.toml", "setup.py", "requirements.txt", "deno.json", "Gemfile"];
const CODE = /\.(?:[cm]?[jt]sx?|py|rb|php|pl|sh|jar|dll|wasm|node)$/;
const SHELL = /^(?:ba|da|z|a)?sh$/;
const PROJECT_RUNNER = /^(?:npm|pnpm|yarn|bun|deno|uv|poetry|pipenv|pdm|bundle)$/;
const PROJECT_FLAG = /^(?:--directory|--project|--prefix|--cwd|-C)$/;
// These hold other things besides a server, so none of them is ever shown whole.
const SHARED_FOLDERS = ["/", "/home", "/root", "/opt", "/srv", "/var", "/tmp", "/var/tmp"];
const PERSONAL_FOLDERS = [".local", ".config", ".cache", "Desktop", "Documents", "Downloads"];

/** Works out from a command what has to be visible for it to run. Nothing of the server's is executed. */
export function ownFilesOf(command: Command, home: string): OwnFiles {
  const { program, cwd, env } = command;
  const finder = new Finder(command, home);
  const words = wordsOf(command);
  finder.addProgram(program);
  if (PROJECT_RUNNER.test(basename(program)) ? hasManifest(cwd) : words.includes("-m")) finder.addFolder(cwd);
  if (isRuntime(program)) finder.own.paths.push(...moduleFoldersAbove(cwd));
  const entry = isRuntime(program) ? words.findIndex((word) => !word.startsWith("-")) : -1;
  for (const [index, word] of words.entries()) {
    finder.addWord(word, index === entry || PROJECT_FLAG.test(words[index - 1] ?? ""));
  }
  const libraries = [env.PYTHONPATH, env.NODE_PATH].flatMap((list) => list?.split(delimiter) ?? []);
  for (const folder of libraries.filter(Boolean)) finder.addFolder(resolve(cwd, folder));
  return finder.own;
}

class Finder {
  readonly own: OwnFiles = { paths: [], standIns: [], interpreters: [] };
  readonly #command: Command;
  readonly #home: string;
  readonly #shared: Set<string>;
  readonly #seen = new Set<string>();

  constructor(command: Command, home: string) {
    this.#command = command;
    this.#home = home;
    const homesOfOthers = namesIn("/home").map((name) => `/home/${name}`);
    const personal = PERSONAL_FOLDERS.map((name) => join(home, name));
    this.#shared = new Set([...SHARED_FOLDERS, ...homesOfOthers, tmpdir(), home, ...personal]);
  }

  addWord(word: string, isCode: boolean): void {
    const path = resolve(this.#command.cwd, word);
    const stats = statOf(path);
    if (stats?.isDirectory()) {
      if (isCode) this.addFolder(path);
      else this.own.standIns.push(path);
    } else if (isRuntime(word)) this.#addInterpreter(word);
    else if (stats?.isFile()) {
      if (isCode || CODE.test(word)) this.#addScript(path);
      else this.own.paths.push(path);
    } else if (isCode && statOf(`${path}.js`)) this.#addScript(`${path}.js`);
  }

  addProgram(path: string): void {
    if (this.#seen.has(path)) return;
    this.#seen.add(path);
    this.own.paths.push(path, ...installationOf(path, this.#shared));
    const environment = virtualEnvironmentOf(path);
    if (environment) this.#addEnvironment(environment);
    else if (basename(path).startsWith("python")) this.own.paths.push(...userPackages(this.#home));
    const interpreter = interpreterOf(path);
    if (interpreter) this.#addInterpreter(interpreter);
    if (interpreter && !environment) this.#addScript(path);
    // A shell's script will most likely hand over to Node.
    if (SHELL.test(basename(path))) this.#addInterpreter("node");
  }

  addFolder(folder: string): void {
    this.own.paths.push(
      ...(this.#shared.has(folder) ? codeIn(folder) : [folder]),
      ...moduleFoldersAbove(folder),
    );
    this.#addInterpreter(join(folder, ".venv/bin/python"));
  }

  #addEnvironment(folder: string): void {
    this.own.paths.push(folder);
    this.#addInterpreter(join(folder, "bin/python"));
    // An editable install leaves the code in the project that holds the environment.
    if (hasManifest(dirname(folder))) this.addFolder(dirname(folder));
  }

  #addInterpreter(name: string): void {
    const path = locateProgram(name, this.#command.searchPath, this.#command.cwd);
    if (!path) return;
    if (!name.includes("/")) this.own.interpreters.push(path);
    this.addProgram(path);
  }

  #addScript(path: string): void {
    const real = realPathOf(path) ?? path;
    const modules = /^.*?\/node_modules(?=\/)/.exec(real)?.[0];
    const isProject = (folder: string): boolean =>
      !this.#shared.has(folder) && !isWithin(folder, this.#home) && hasManifest(folder);
    this.own.paths.push(path);
    if (virtualEnvironmentOf(real)) this.addProgram(real);
    else if (modules) this.own.paths.push(modules);
    else this.addFolder(foldersUpFrom(dirname(real)).find(isProject) ?? dirname(real));
  }
}

/** Arguments, with `--flag=value` and a shell's script taken apart. */
function wordsOf({ program, args }: Command): string[] {
  const separator = SHELL.test(basename(program)) ? /[\s;&|()<>'"=]+/ : /(?<=^--[\w-]{1,40})=/;
  return args
    .flatMap((arg) => arg.split(separator))
    .map((word) => word.replace(/^file:\/\//, ""))
    .filter(Boolean);
}

function hasManifest(folder: string): boolean {
  return MANIFESTS.some((name) => statOf(join(folder, name)));
}

/** Where Node looks for packages. A link of that name must not open up any other kind of folder. */
function moduleFoldersAbove(folder: string): string[] {
  return foldersUpFrom(folder)
    .map((each) => join(each, "node_modules"))
    .filter((path) => realPathOf(path)?.endsWith("/node_modules"));
}

/** Of a folder that holds other things too, such as the home, only the code. */
function codeIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith(".") && (CODE.test(name) || name === "package.json"))
    .map((name) => join(folder, name))
    .filter((path) => isWithin(realPathOf(folder) ?? folder, realPathOf(path) ?? ""));
}

function userPackages(home: string): string[] {
  const folder = join(home, ".local/lib");
  return namesIn(folder)
    .filter((name) => name.startsWith("python"))
    .map((name) => join(folder, name));
}

function namesIn(folder: string): string[] {
  return listFolder(folder).map(({ name }) => name);
}
