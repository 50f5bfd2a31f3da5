import type { Command } from "commander";
import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_CONNECT_TIMEOUT_MS } from "../model/limits.ts";
import { refuseNonPaths } from "./mistakes.ts";

/** The headings in `--help` that several commands share. */
export const GROUPS = {
  examine: "What to examine:",
  server: "The server:",
  sandbox: "Sandbox:",
  registries: "Registries:",
  output: "Output:",
  exit: "Exit code and policy:",
} as const;

// Timers overflow past 2^31 ms and would fire at once.
const MAX_SECONDS = 2_000_000;

/** Parses seconds as typed into milliseconds. */
export function seconds(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value <= MAX_SECONDS))
    throw new InvalidArgumentError("Give a number of seconds above 0.");
  return Math.ceil(value * 1000);
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

/** Collects the values of a flag that may be repeated. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** `FLAG SECONDS`; the parsed value is in milliseconds. */
export function secondsOption(flag: string, purpose: string, defaultMs: number): Option {
  return new Option(`${flag} <seconds>`, purpose)
    .argParser(seconds)
    .default(defaultMs, String(defaultMs / 1000));
}

export function connectTimeoutOption(defaultMs: number = DEFAULT_CONNECT_TIMEOUT_MS): Option {
  return secondsOption("--connect-timeout", "How long a server may take to start and answer", defaultMs);
}

/** Options that several commands share, as the arguments of `option`. */
export const ENV: readonly [string, string, typeof repeatable] = [
  "--env <name[=value]>",
  "Give a local server a variable; without a value, your own",
  repeatable,
];
export const FORWARD_ENV = [
  "--forward-env",
  "Pass the configs' env and header values, not placeholders",
] as const;
export const STRICT = ["--strict", "Exit with 69 when anything could not be checked"] as const;

/** The argument and flags of every command that reads configs. */
export function addPathOptions(command: Command): Command {
  return command
    .argument("[path...]", "Config files or project folders (default: your clients' configs and this folder)")
    .optionsGroup(GROUPS.examine)
    .option("--user", "With a path, read the user-level configs too")
    .option("--exclude <folder>", "Stay out of a folder (repeatable)", repeatable)
    .hook("preAction", () => refuseNonPaths(command.args));
}
