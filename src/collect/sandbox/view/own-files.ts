import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { foldersUpFrom, listFolder, realPathOf, statOf } from "../../../platform/paths.ts";
import { isWithin } from "../paths.ts";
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
  /** Those of `paths` that are data: files that the command names, and that are no code. */
  dataFiles: string[];
  /** Other folders that the command names. They exist inside, but are empty. */
  emptyFolders: string[];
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
  const { program, cwd, env, searchPath } = command;
  const own: OwnFiles = { paths: [], dataFiles: [], emptyFolders: [], interpreters: [] };
  const homesOfOthers = namesIn("/home").map((name) => `/home/${name}`);
  const personal = PERSONAL_FOLDERS.map((name) => join(home, name));
  const shared = new Set([...SHARED_FOLDERS, ...homesOfOthers, tmpdir(), home, ...personal]);
  const seen = new Set<string>();

  function addWord(word: string, isCode: boolean): void {
    const path = resolve(cwd, word);
    const stats = statOf(path);
    if (stats?.isDirectory()) {
      if (isCode) addFolder(path);
      else own.emptyFolders.push(path);
    } else if (isRuntime(word)) addInterpreter(word);
    else if (stats?.isFile()) {
      if (isCode || CODE.test(word)) addScript(path);
      else for (const list of [own.paths, own.dataFiles]) list.push(path);
    } else if (isCode && statOf(`${path}.js`)) addScript(`${path}.js`);
  }

  function addProgram(path: string): void {
    if (seen.has(path)) return;
    seen.add(path);
    own.paths.push(path, ...installationOf(path, shared));
    const environment = virtualEnvironmentOf(path);
    if (environment) addEnvironment(environment);
    else if (basename(path).startsWith("python")) own.paths.push(...userPackages(home));
    const interpreter = interpreterOf(path);
    if (interpreter) addInterpreter(interpreter);
    if (interpreter && !environment) addScript(path);
    // A shell's script will most likely hand over to Node.
    if (SHELL.test(basename(path))) addInterpreter("node");
  }

  function addFolder(folder: string): void {
    own.paths.push(...(shared.has(folder) ? codeIn(folder) : [folder]), ...moduleFoldersAbove(folder));
    addInterpreter(join(folder, ".venv/bin/python"));
  }

  function addEnvironment(folder: string): void {
    own.paths.push(folder);
    addInterpreter(join(folder, "bin/python"));
    // An editable install leaves the code in the project that holds the environment.
    if (hasManifest(dirname(folder))) addFolder(dirname(folder));
  }

  function addInterpreter(name: string): void {
    const path = locateProgram(name, searchPath, cwd);
    if (!path) return;
    if (!name.includes("/")) own.interpreters.push(path);
    addProgram(path);
  }

  function addScript(path: string): void {
    const real = realPathOf(path) ?? path;
    const modules = /^.*?\/node_modules(?=\/)/.exec(real)?.[0];
    const isProject = (folder: string): boolean =>
      !shared.has(folder) && !isWithin(folder, home) && hasManifest(folder);
    own.paths.push(path);
    if (virtualEnvironmentOf(real)) addProgram(real);
    else if (modules) own.paths.push(modules);
    else addFolder(foldersUpFrom(dirname(real)).find(isProject) ?? dirname(real));
  }

  const words = wordsOf(command);
  addProgram(program);
  if (PROJECT_RUNNER.test(basename(program)) ? hasManifest(cwd) : words.includes("-m")) addFolder(cwd);
  if (isRuntime(program)) own.paths.push(...moduleFoldersAbove(cwd));
  const entry = isRuntime(program) ? words.findIndex((word) => !word.startsWith("-")) : -1;
  for (const [index, word] of words.entries()) {
    addWord(word, index === entry || PROJECT_FLAG.test(words[index - 1] ?? ""));
  }
  const libraries = [env.PYTHONPATH, env.NODE_PATH].flatMap((list) => list?.split(delimiter) ?? []);
  for (const folder of libraries.filter(Boolean)) addFolder(resolve(cwd, folder));
  return own;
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
