import type { Command } from "commander";
import { type ScanOptions, scan } from "../../operations/scan.ts";
import { scanMarkdown } from "../../report/markdown/health.ts";
import { renderScan } from "../../report/terminal/scan.ts";
import { EXIT, exitCodeFor } from "../exit-codes.ts";
import { addLookupOptions, checkOptionsFrom, type LookupFlags } from "../health-options.ts";
import { withProgress } from "../interaction.ts";
import { addPathOptions, connectTimeoutOption, FORWARD_ENV, STRICT } from "../options.ts";
import { addOutputOptions, emit, type OutputFlags } from "../output.ts";
import { addSandboxOptions, type SandboxFlags, sandboxFrom } from "../sandbox-options.ts";

interface Flags
  extends LookupFlags,
    OutputFlags,
    SandboxFlags,
    Pick<ScanOptions, "user" | "exclude" | "config" | "spawn" | "network" | "forwardEnv"> {
  connectTimeout: number;
  strict?: boolean;
  verbose?: boolean;
}

export const EXAMPLES = {
  "toolward scan": "Score the package of every server on this machine",
  "toolward scan .mcp.json --spawn": "Score one config, and list each server's tools",
};

export function define(command: Command): void {
  addPathOptions(command)
    .option("--spawn", "Start the local servers and add what they list")
    .option("--network", "Contact the remote servers and add what they list")
    .option(...FORWARD_ENV)
    .addOption(connectTimeoutOption())
    .option("--config <file>", "The policy that says which servers may not start")
    .option("--no-config", "Use no policy")
    .option(...STRICT);
  addOutputOptions(addSandboxOptions(addLookupOptions(command), "Confine the servers"), ["markdown"])
    .option("--verbose", "With no server found, list every place looked in")
    .action(run);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const { user, exclude, config, spawn, network, forwardEnv } = flags;
  const contact = {
    spawn,
    network,
    forwardEnv,
    sandbox: sandboxFrom(flags),
    connectTimeoutMs: flags.connectTimeout,
  };
  const options = { paths, user, exclude, config, ...contact, ...checkOptionsFrom(flags) };
  const report = await withProgress("Asking the registries", () => scan(options));
  await emit(flags, report, {
    terminal: (paint) => renderScan(report, paint, flags.verbose),
    markdown: () => scanMarkdown(report),
  });
  const ofFindings = report.verdict === "risky" ? EXIT.attention : undefined;
  process.exitCode = exitCodeFor(report.gaps, flags.strict, ofFindings);
}
