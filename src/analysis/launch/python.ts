import type { Runs } from "../../model/launch.ts";
import { canonicalName, pythonSpec } from "./specs.ts";
import {
  type FinalCommand,
  isScriptFile,
  isWebAddress,
  type Options,
  readOptions,
  runScript,
  type StepReader,
  valuesOf,
} from "./step.ts";

export const UV_OPTIONS = `--from -w --with --with-editable --with-requirements -p --python --directory --project
  --index --default-index -i --index-url --extra-index-url -f --find-links --index-strategy --env-file
  -c --constraints --constraint --overrides -b --build-constraints --extra --group --only-group --no-group
  --package --cache-dir --config-file --color --prerelease --resolution --exclude-newer --link-mode
  --python-preference --python-platform --keyring-provider --allow-insecure-host --refresh-package
  --reinstall-package -P --upgrade-package -C --config-setting --no-binary-package --torch-backend`;
const PIPX_OPTIONS = "--spec --python -i --index-url --pip-args --with";
/** Commands of the Python MCP libraries that run the script after `run`. */
const SCRIPT_HOSTS = new Set(["mcp", "fastmcp"]);

function fetchAndRun(args: string[], valued: string): FinalCommand | undefined {
  const options = readOptions(args, valued);
  const [command, ...rest] = options.rest;
  if (command === undefined) return undefined;
  const [source = command] = valuesOf(options, "--from", "--spec");
  return { runs: pythonSpec(source), args: rest, extras: extrasOf(options) };
}

function extrasOf(options: Options): Runs[] {
  return valuesOf(options, "-w", "--with").map(pythonSpec);
}

const uv: StepReader = (args) => {
  const [subcommand, ...rest] = readOptions(args, UV_OPTIONS).rest;
  if (subcommand === "tool" && rest[0] === "run") return fetchAndRun(rest.slice(1), UV_OPTIONS);
  const step = subcommand === "run" ? uvRun(rest) : undefined;
  return step && { ...step, extras: extrasOf(readOptions(rest, UV_OPTIONS)) };
};

/** `uv run` starts something of the local project, unless `--with` fetches the very command. */
const uvRun: StepReader = (args) => {
  const options = readOptions(args, UV_OPTIONS);
  const [command, ...rest] = options.rest;
  if (command === undefined) return undefined;
  if (isScriptFile(command) || isWebAddress(command)) return runScript(options.rest);
  const script = SCRIPT_HOSTS.has(command) && rest[0] === "run" && rest.findIndex(isScriptFile);
  if (script && script > 0) return runScript(rest.slice(script));

  const words =
    valuesOf(options, "-m", "--module").length > 0 ? ["python", "-m", ...options.rest] : options.rest;
  const inner = /^python[\d.]*$/.test(words[0] ?? "") ? python(words.slice(1)) : undefined;
  const name = inner?.runs.kind === "module" ? inner.runs.name.split(".")[0] : command;
  const runs = extrasOf(options).find(
    (each) =>
      each.kind === "package" &&
      canonicalName("pypi", each.package.name) === canonicalName("pypi", name ?? ""),
  );
  if (runs) return { runs, args: inner?.args ?? rest };
  return inner ?? { words };
};

function python(args: string[]): FinalCommand | undefined {
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? "";
    if (!word.startsWith("-")) return runScript(args.slice(at));
    if (/^-[a-zA-Z]*c$/.test(word)) return undefined;
    const [isModule, joined] = /^-[BEIOSbdqsuv]*m(.*)$/.exec(word) ?? [];
    if (isModule) {
      const [name, ...rest] = joined ? [joined, ...args.slice(at + 1)] : args.slice(at + 1);
      return name === undefined ? undefined : { runs: { kind: "module", name }, args: rest };
    }
    if (word === "-W" || word === "-X") at++;
  }
  return undefined;
}

const pythonOrItsTool: StepReader = (args) => {
  const found = python(args);
  const name = found?.runs.kind === "module" ? found.runs.name : "";
  return found && (name === "uv" || name === "pipx") ? { words: [name, ...found.args] } : found;
};

export const pythonRunners: Record<string, StepReader> = {
  uvx: (args) => fetchAndRun(args, UV_OPTIONS),
  uv,
  pipx: (args) => {
    const [subcommand, ...rest] = readOptions(args).rest;
    return subcommand === "run" ? fetchAndRun(rest, PIPX_OPTIONS) : undefined;
  },
  python: pythonOrItsTool,
  py: pythonOrItsTool,
};
