import type { Command } from "commander";
import { HostedRefusal } from "../../collect/probes/screen/refusal.ts";
import { readBaseline } from "../../collect/probes/screen/saved.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ScreenReport } from "../../model/screen.ts";
import type { ConnectFailure } from "../../model/session.ts";
import { screen } from "../../operations/screen.ts";
import { renderScreen } from "../../report/terminal/screen.ts";
import { EXIT } from "../exit-codes.ts";
import { withProgress } from "../interaction.ts";
import { connectTimeoutOption, ENV, GROUPS } from "../options.ts";
import { addOutputOptions, emit, notify, type OutputFlags } from "../output.ts";
import { addSandboxOptions, type SandboxFlags, sandboxFrom } from "../sandbox-options.ts";
import { endpointFrom, noteStrayFlag } from "../target.ts";

interface Flags extends OutputFlags, SandboxFlags {
  pin?: string;
  baseline?: string;
  hosted?: string;
  env?: string[];
  connectTimeout: number;
}

export const EXAMPLES = {
  "toolward screen -- node server.js": "Measure a local server",
  "toolward screen https://mcp.example.com/mcp --json --out screen.json": "Keep a report",
  "toolward screen https://mcp.example.com/mcp --baseline screen.json": "See what changed since",
};

export function define(command: Command): void {
  command
    .usage("[options] (-- COMMAND… | URL)")
    .argument("<server...>", "A command after --, a quoted command line, or a URL")
    .optionsGroup("Compare:")
    .option("--pin <hash>", "Exit with 1 unless the server has this surface hash")
    .option("--baseline <report>", "Name the tools that changed since this JSON report")
    .optionsGroup(GROUPS.server)
    .option("--hosted <url>", "Have this service screen the URL; needs TOOLWARD_API_KEY")
    .option(...ENV)
    .addOption(connectTimeoutOption());
  addOutputOptions(addSandboxOptions(command, "Confine the server")).action(run);
}

async function run(words: string[], flags: Flags): Promise<void> {
  const endpoint = endpointFrom(words, flags);
  noteStrayFlag(words);
  const failures: ConnectFailure[] = [];
  const options = {
    pin: flags.pin,
    sandbox: sandboxFrom(flags),
    baseline: flags.baseline === undefined ? undefined : readBaseline(flags.baseline),
    hosted: flags.hosted === undefined ? undefined : { baseUrl: flags.hosted, apiKey: apiKey() },
    connectTimeoutMs: flags.connectTimeout,
    onFailure: (failure: ConnectFailure) => failures.push(failure),
  };
  const report = await withProgress("Screening", () => screen(endpoint, options)).catch(reportRefusal);
  if (!report) return;
  await emit(flags, report, { terminal: (paint) => renderScreen(report, paint) });
  for (const { status, reason, stderr, hint } of failures) {
    if (status === "unreachable") notify([`toolward: ${reason}`, stderr, hint].filter(Boolean).join("\n"));
  }
  process.exitCode = exitCodeFor(report);
}

function reportRefusal(error: unknown): undefined {
  if (!(error instanceof HostedRefusal)) throw error;
  notify([`toolward: ${error.message}`, error.hint].filter(Boolean).join("\n"));
  process.exitCode = EXIT.attention;
}

/** A pin that could not be compared has not matched. Other failed checks leave the code alone. */
function exitCodeFor({ outcome, checks }: ScreenReport): number {
  if (outcome === "unreachable") return EXIT.unreachable;
  const missesPin = checks.some(({ id, status }) => id === "pin" && status !== "pass");
  return outcome === "refused" || missesPin ? EXIT.attention : EXIT.ok;
}

function apiKey(): string {
  const key = process.env.TOOLWARD_API_KEY?.trim();
  if (key) return key;
  const hint = 'Make one on the service\'s "Keys" page.';
  throw new ToolwardError("usage", "--hosted needs a key in TOOLWARD_API_KEY.", hint);
}
