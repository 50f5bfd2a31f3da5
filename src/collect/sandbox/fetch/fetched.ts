import type { StdioEndpoint } from "../../../model/endpoint.ts";
import { ToolwardError } from "../../../model/errors.ts";
import { runToEnd } from "../../connect/process.ts";

/** A runner's command, such as `npx …`, to be turned into one that needs no network. */
export interface FetchRequest {
  /** The words after the runner and its subcommand. */
  args: string[];
  /** The server's variables. Only those that name a registry reach the fetch. */
  env: Record<string, string>;
  cwd: string;
  /** Empty; the package goes here. */
  folder: string;
  /** The folder outlasts the run: `fill` leaves the whole package in it, and `reuse` finds it there. */
  keep?: "fill" | "reuse";
}

export interface Fetched {
  words: string[];
  /** Goes first on the PATH. */
  binFolder: string;
  /** Where the package lies, unless it is part of the user's project. */
  folder?: string;
  /** To run inside, before the server. */
  install?: { words: string[]; packages: string[] };
}

const FETCH_TIMEOUT_MS = 300_000;

/** Runs the user's own package manager, with the user's own settings. Gives the cause of a failure. */
export async function runFetcher(command: Omit<StdioEndpoint, "transport">): Promise<string | undefined> {
  const env = { ...process.env, ...command.env };
  const { exit, errors } = await runToEnd({ transport: "stdio", ...command }, FETCH_TIMEOUT_MS, env);
  if (exit?.code === 0) return undefined;
  const lines = errors.split("\n").map((line) => line.replace(/^npm (?:error|ERR!)/, "").trim());
  return exit ? lines.filter(Boolean).slice(0, 4).join(" ") : "it took more than five minutes";
}

export function cannotFetch(what: string, cause: string): ToolwardError {
  return new ToolwardError(
    "unavailable",
    `Cannot fetch ${what} without running its code: ${cause}`,
    "Check its name and your registry. A package that must be built from source has to be installed first, or examined with inspect --sandbox --sandbox-network.",
  );
}
