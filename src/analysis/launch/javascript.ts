import { splitScript } from "../../platform/text/shell-words.ts";
import { npmSpec } from "./specs.ts";
import {
  type FinalCommand,
  isPath,
  isScriptFile,
  programName,
  readOptions,
  runScript,
  type StepReader,
  valuesOf,
} from "./step.ts";

const FETCH_OPTIONS = `-p --package -c --call --registry --cache --userconfig --prefix --loglevel --node-options
  -w --workspace --shell --script-shell --allow-build --reporter --before --tag`;
const MANAGER_OPTIONS = "--prefix -C --dir --cwd --filter -F --workspace --loglevel --registry --package";
const NODE_OPTIONS = `-r --require --import --loader --experimental-loader --env-file --env-file-if-exists
  -C --conditions -e --eval -p --print --tsconfig --project -P --disable-warning --input-type`;
const BUN_OPTIONS = "--cwd --env-file -c --config -r --preload --filter -e --eval";
const DENO_OPTIONS = "-c --config --import-map --cert --location --seed -L --log-level";
/** Packages that only run the script that follows them. */
const SCRIPT_RUNNERS = new Set(["tsx", "ts-node", "vite-node", "node", "bun", "jiti"]);

/** Packages that set variables and run the command that follows, by the program that each installs. */
const WRAPPING_PACKAGES = new Map([
  ["cross-env", "cross-env"],
  ["dotenv-cli", "dotenv"],
  ["@dotenvx/dotenvx", "dotenvx"],
  ["env-cmd", "env-cmd"],
  ["envmcp", "envmcp"],
]);

function fetchAndRun(args: string[], outerPackages: string[] = []): ReturnType<StepReader> {
  const options = readOptions(args, FETCH_OPTIONS);
  const [call] = valuesOf(options, "-c", "--call");
  const [command, ...rest] = call ? (splitScript(call).at(-1) ?? []) : options.rest;
  if (command === undefined) return undefined;
  const packages = [...outerPackages, ...valuesOf(options, "-p", "--package")];
  const spec = packages.find((each) => each.includes(command)) ?? packages.at(-1) ?? command;
  const runs = npmSpec(spec);
  const wrapper = runs.kind === "package" && WRAPPING_PACKAGES.get(runs.package.name);
  if (wrapper) return { words: [wrapper, ...rest], extras: [runs] };
  if (valuesOf(options, "--no-install", "--no").length > 0 && !call) return { words: options.rest };
  const script = runs.kind === "package" && SCRIPT_RUNNERS.has(runs.package.name) ? node(rest) : undefined;
  return script ?? { runs, args: rest[0] === "--" ? rest.slice(1) : rest };
}

/** `fetching` are the subcommands that download a package; `local` those that run an installed program. */
function packageManager(fetching: string[], local: string[] = []): StepReader {
  return (args) => {
    const options = readOptions(args, MANAGER_OPTIONS);
    const [subcommand = "", ...rest] = options.rest;
    if (fetching.includes(subcommand)) return fetchAndRun(rest, valuesOf(options, "--package"));
    return local.includes(subcommand) ? { words: readOptions(rest).rest } : undefined;
  };
}

function node(args: string[]): FinalCommand | undefined {
  const options = readOptions(args[0] === "watch" ? args.slice(1) : args, NODE_OPTIONS);
  return valuesOf(options, "-e", "--eval", "-p", "--print").length > 0 ? undefined : runScript(options.rest);
}

const nodeOrItsNpx: StepReader = (args) => {
  const found = node(args);
  const script = found?.runs.kind === "script" ? programName(found.runs.path) : "";
  return found && /^npx(?:-cli\.js)?$/.test(script) ? { words: ["npx", ...found.args] } : found;
};

const bun: StepReader = (args) => {
  const { rest } = readOptions(args, BUN_OPTIONS);
  if (rest[0] === "x") return fetchAndRun(rest.slice(1));
  const words = rest[0] === "run" ? readOptions(rest.slice(1), BUN_OPTIONS).rest : rest;
  const [target = ""] = words;
  return isPath(target) || isScriptFile(target) ? runScript(words) : undefined;
};

const deno: StepReader = (args) => {
  const [first = "", ...others] = readOptions(args, DENO_OPTIONS).rest;
  if (first === "task" || first === "eval") return undefined;
  const hasSubcommand = ["run", "serve", "x"].includes(first);
  const [target, ...rest] = hasSubcommand ? readOptions(others, DENO_OPTIONS).rest : [first, ...others];
  if (!target) return undefined;
  const isPackage = first === "x" || /^(?:npm|jsr):/.test(target);
  return isPackage ? { runs: npmSpec(target), args: rest } : runScript([target, ...rest]);
};

export const javascriptRunners: Record<string, StepReader> = {
  npx: fetchAndRun,
  bunx: fetchAndRun,
  pnpx: fetchAndRun,
  npm: packageManager(["exec", "x"]),
  pnpm: packageManager(["dlx"], ["exec"]),
  yarn: packageManager(["dlx"], ["exec"]),
  node: nodeOrItsNpx,
  nodejs: nodeOrItsNpx,
  tsx: node,
  "ts-node": node,
  bun,
  deno,
};
