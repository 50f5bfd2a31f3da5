import { splitScript } from "../../platform/text/shell-words.ts";
import { withAssignments } from "./shells.ts";
import { readOptions, runScript, type StepReader, valuesOf } from "./step.ts";

/** A program that runs the command after its own options. */
function prefix(valued = "", operands = 0): StepReader {
  return (args) => withAssignments(readOptions(args, valued).rest.slice(operands));
}

/** A program that runs the command after `--`, as secret managers and version managers do. */
const afterDashes: StepReader = (args) =>
  args.includes("--") ? { words: args.slice(args.indexOf("--") + 1) } : undefined;

/** A program whose subcommand runs a command in a project's environment. */
function subcommand(name: string, valued: string): StepReader {
  return (args) => {
    const [given, ...rest] = readOptions(args, valued).rest;
    return given === name ? { words: readOptions(rest, valued).rest } : undefined;
  };
}

const env: StepReader = (args) => {
  const options = readOptions(args, "-u --unset -C --chdir -S --split-string -P");
  const split = valuesOf(options, "-S", "--split-string").flatMap((line) => splitScript(line).flat());
  return withAssignments([...split, ...options.rest]);
};

const wsl: StepReader = (args) => {
  const { rest } = readOptions(args, "-d --distribution -u --user --cd --shell-type");
  const words = rest[0] === "~" ? rest.slice(1) : rest;
  return words.length === 1 && /\s/.test(words[0] ?? "")
    ? { words: ["sh", "-c", ...words] }
    : withAssignments(words);
};

const nix: StepReader = (args) => {
  const at = args.findIndex((word) => word === "-c" || word === "--command");
  return at > 0 && (args[0] === "develop" || args[0] === "shell") ? { words: args.slice(at + 1) } : undefined;
};

const java: StepReader = (args) =>
  args.includes("-jar") ? runScript(args.slice(args.indexOf("-jar") + 1)) : undefined;

export const wrappers: Record<string, StepReader> = {
  env,
  wsl,
  "cross-env": prefix(),
  exec: prefix("-a"),
  nohup: prefix(),
  nice: prefix("-n --adjustment"),
  stdbuf: prefix("-i -o -e"),
  timeout: prefix("-k --kill-after -s --signal", 1),
  sudo: prefix("-u --user -g --group -D --chdir -p --prompt"),
  doas: prefix("-u"),
  poetry: subcommand("run", "-C --directory -P --project"),
  pdm: subcommand("run", "-p --project"),
  pipenv: subcommand("run", ""),
  conda: subcommand("run", "-n --name -p --prefix --cwd"),
  asdf: subcommand("exec", ""),
  volta: subcommand("run", "--node --npm"),
  op: afterDashes,
  doppler: afterDashes,
  infisical: afterDashes,
  dotenv: (args) => afterDashes(args) ?? prefix("-e -f -v -c")(args),
  "env-cmd": prefix("-f --file -e --environments -r --rc-file"),
  envmcp: prefix("-e --env-file"),
  direnv: (args) => (args[0] === "exec" ? { words: args.slice(2) } : undefined),
  devbox: subcommand("run", "-c --config -e --env --env-file"),
  pixi: subcommand("run", "-e --environment --manifest-path"),
  "flatpak-spawn": prefix(),
  nix,
  "nix-shell": (args) => {
    const at = args.findIndex((word) => word === "--run" || word === "--command");
    return at < 0 ? undefined : { words: ["sh", "-c", args[at + 1] ?? ""] };
  },
  bws: afterDashes,
  dotenvx: afterDashes,
  "aws-vault": afterDashes,
  mise: afterDashes,
  fnm: afterDashes,
};

export const otherInterpreters: Record<string, StepReader> = {
  java,
  php: (args) => runScript(readOptions(args, "-d -c -r").rest),
  ruby: (args) => runScript(readOptions(args, "-I -r -e -C").rest),
};
