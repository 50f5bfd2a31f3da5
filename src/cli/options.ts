import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_CONNECT_TIMEOUT_MS } from "../model/limits.ts";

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

/** `--connect-timeout SECONDS`; the parsed value is in milliseconds. */
export function connectTimeoutOption(defaultMs: number = DEFAULT_CONNECT_TIMEOUT_MS): Option {
  return new Option("--connect-timeout <seconds>", "How long a server may take to start and answer")
    .argParser(seconds)
    .default(defaultMs, String(defaultMs / 1000));
}

/** Help text from `{ command: what it does }`. */
export function examples(commands: Record<string, string>): string {
  const entries = Object.entries(commands).map(([command, purpose]) => `  # ${purpose}\n  ${command}`);
  return `\nExamples:\n${entries.join("\n")}`;
}
