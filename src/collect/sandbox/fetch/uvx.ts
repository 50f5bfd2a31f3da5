import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { UV_OPTIONS } from "../../../analysis/launch/python.ts";
import { readOptions, valuesOf } from "../../../analysis/launch/step.ts";
import { ToolwardError } from "../../../model/errors.ts";
import { statOf } from "../../../platform/paths.ts";
import { wordSet } from "../../../platform/text/names.ts";
import { findProgram } from "../paths.ts";
import { cannotFetch, type Fetched, type FetchRequest, runFetcher } from "./fetched.ts";

const PASSED_ON =
  wordSet(`-w --with --with-requirements -c --constraints --constraint --overrides --index --default-index -i
  --index-url --extra-index-url -f --find-links --no-index --index-strategy --prerelease --resolution
  --exclude-newer --offline --refresh --native-tls -p --python`);
const INDEX_VARIABLE = /^UV_(?:(?:DEFAULT_)?INDEX|(?:EXTRA_)?INDEX_URL|FIND_LINKS|NO_INDEX|OFFLINE)$/;
const PYTHON_VERSION = /^(?:(?:c?python|pypy)@?)?[\d.<>=!~, ]*t?$/;

/** Does what `uvx` would, from wheels only: unpacking a wheel runs none of its code. */
export async function fetchForUvx({ args, env, cwd, folder, keep }: FetchRequest): Promise<Fetched> {
  const options = readOptions(args, UV_OPTIONS);
  const [command = "", ...rest] = options.rest;
  const [spec = command] = valuesOf(options, "--from");
  const uv = findProgram("uv");
  if (!uv) throw new ToolwardError("unavailable", 'The command "uv" was not found.', "Install uv.");
  // uv would run an interpreter that is given by path, and do so outside.
  if (!valuesOf(options, "-p", "--python").every((python) => PYTHON_VERSION.test(python))) {
    throw cannotFetch(spec, "--python names a program and not a version.");
  }
  const absolute = (value: string): string =>
    /^\.|\/|\.(?:whl|txt)$/.test(value) && statOf(resolve(cwd, value)) ? resolve(cwd, value) : value;
  const tools = join(folder, "tools");
  const install = {
    command: uv,
    args: [
      ...["tool", "install", "--quiet", "--no-build", "--no-compile-bytecode", "--link-mode=copy"],
      ...options.given
        .filter(({ name }) => PASSED_ON.has(name))
        .map(({ name, value }) => (value ? `${name}=${absolute(value)}` : name)),
      ...["--", absolute(spec)],
    ],
    env: {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => INDEX_VARIABLE.test(name))),
      UV_TOOL_DIR: tools,
      UV_TOOL_BIN_DIR: join(folder, "bin"),
    },
    cwd: folder,
  };
  const failure = keep === "reuse" ? undefined : await runFetcher(install);
  if (failure !== undefined) throw cannotFetch(spec, failure);
  const [environment = ""] = readdirSync(tools).filter((name) => !name.startsWith("."));
  const program =
    spec === command ? (/^\w[\w.-]*(?=$|[@[<>=!~ ])/.exec(command)?.[0] ?? environment) : command;
  const name = program.endsWith(".whl") ? environment : program;
  return { words: [name, ...rest], binFolder: join(tools, environment, "bin"), folder };
}
