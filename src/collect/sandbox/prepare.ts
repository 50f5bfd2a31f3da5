import { basename, delimiter, dirname, resolve } from "node:path";
import type { StdioEndpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import { isFolder } from "../../platform/paths.ts";
import { splitScript } from "../../platform/text/shell-words.ts";
import type { Fetched, FetchRequest } from "./fetch/fetched.ts";
import { fetchForNpx } from "./fetch/npx.ts";
import { fetchForUvx } from "./fetch/uvx.ts";
import type { Run } from "./launch.ts";
import { UV_CACHE } from "./paths.ts";
import { type OwnFiles, ownFilesOf } from "./view/own-files.ts";
import { locateProgram } from "./view/runtime.ts";

export interface Prepared {
  run: Run;
  own: OwnFiles;
  packageFolder?: string;
  install?: { run: Run; own: OwnFiles; packages: string[] };
}

export interface PrepareOptions extends Pick<FetchRequest, "keep"> {
  home: string;
  network: boolean;
  /** Empty; a fetched package goes here. */
  folder: string;
}

const NPX = /^(?:npx|bunx|pnpx|npm (?:exec|x)|(?:pnpm|yarn) dlx|bun x)(?= |$)/;
const UVX = /^(?:uvx|uv tool run)(?= |$)/;
const CONTAINER = /^(?:docker|podman|nerdctl)$/;
// `uv run` would bring the project's environment up to date, and that is read-only inside.
const UV_SETTINGS = { UV_NO_SYNC: "1", UV_CACHE_DIR: UV_CACHE };

/** Turns a server's command into one that can run inside, and finds the files that it needs there. */
export async function prepare(endpoint: StdioEndpoint, options: PrepareOptions): Promise<Prepared> {
  const cwd = resolve(endpoint.cwd ?? "");
  if (!isFolder(cwd)) {
    throw new ToolwardError(
      "unavailable",
      `The working folder ${cwd} does not exist.`,
      "Correct the folder.",
    );
  }
  const asked = unwrapped({ words: [endpoint.command, ...endpoint.args], env: endpoint.env, cwd });
  if (CONTAINER.test(basename(asked.words[0] ?? ""))) {
    const hint = "A container is its own confinement; leave out --sandbox.";
    throw new ToolwardError("unavailable", "A container cannot be started from inside the sandbox.", hint);
  }
  const fetched = await fetchPackage(asked, options);
  const server = located({ ...asked, words: fetched?.words ?? asked.words }, options.home, fetched);
  const install = fetched?.install && {
    ...located({ words: fetched.install.words, env: {}, cwd: options.folder }, options.home, fetched),
    packages: fetched.install.packages,
  };
  return { ...server, packageFolder: fetched?.folder, install };
}

/** Whether the command is a package runner's, for which `prepare` may fetch. */
export function usesRunner({ command, args }: StdioEndpoint): boolean {
  return runnerOf(unwrapped({ words: [command, ...args], env: {}, cwd: "" }).words) !== undefined;
}

/** Looks through `env A=b …` and a shell that only starts a package runner. */
function unwrapped(run: Run): Run {
  const [program = "", ...args] = run.words;
  const start = args.findIndex((word) => !/^\w+=/.test(word));
  if (basename(program) === "env" && start >= 0 && !args[start]?.startsWith("-")) {
    const assigned = args.slice(0, start).map((word) => word.split(/=(.*)/s, 2));
    return unwrapped({
      ...run,
      words: args.slice(start),
      env: { ...run.env, ...Object.fromEntries(assigned) },
    });
  }
  const [flag, script = ""] = args;
  const isPlainScript =
    /^(?:ba|z)?sh$/.test(basename(program)) && flag === "-c" && /^[\w@%+=:,./ -]+$/.test(script);
  const words = isPlainScript ? splitScript(script.replace(/^exec /, ""))[0] : undefined;
  return words && runnerOf(words) ? { ...run, words } : run;
}

function runnerOf([program = "", ...args]: string[]): { kind: "npx" | "uvx"; args: string[] } | undefined {
  const start = [basename(program), ...args.slice(0, 2)].join(" ");
  const npx = NPX.exec(start)?.[0];
  const runner = npx ?? UVX.exec(start)?.[0];
  return runner ? { kind: npx ? "npx" : "uvx", args: args.slice(runner.split(" ").length - 1) } : undefined;
}

async function fetchPackage({ words, env, cwd }: Run, options: PrepareOptions): Promise<Fetched | undefined> {
  const runner = runnerOf(words);
  if (!runner) return undefined;
  const request: FetchRequest = { args: runner.args, env, cwd, folder: options.folder, keep: options.keep };
  try {
    return await (runner.kind === "npx" ? fetchForNpx(request) : fetchForUvx(request));
  } catch (error) {
    // With a network, the runner itself can fetch and build the package inside.
    if (options.network) return undefined;
    throw error;
  }
}

function located(run: Run, home: string, fetched?: Fetched): { run: Run; own: OwnFiles } {
  const [command = "", ...args] = run.words;
  const { env, cwd } = run;
  const folders = [...(fetched ? [fetched.binFolder] : []), env.PATH ?? process.env.PATH ?? ""];
  const searchPath = folders.join(delimiter);
  const program = locateProgram(command, searchPath, cwd);
  if (!program) {
    const hint = "Install it, or give its full path.";
    throw new ToolwardError("unavailable", `The command "${command}" was not found.`, hint);
  }
  const own = ownFilesOf({ program, args, cwd, searchPath, env }, home);
  if (fetched?.folder) own.paths.push(fetched.folder);
  // Shims are not visible inside, so the programs that they stand for have to be on the PATH themselves.
  const direct = [program, ...own.interpreters].map((path) => dirname(path));
  const missing = direct.filter((folder) => !searchPath.split(delimiter).includes(folder));
  const PATH = [...new Set(missing), searchPath].join(delimiter);
  const settings = /^uvx?$/.test(basename(program)) ? UV_SETTINGS : {};
  return { run: { words: [program, ...args], env: { ...settings, ...env, PATH }, cwd }, own };
}
