import type { Command } from "commander";
import { type InspectOptions, inspect } from "../../operations/inspect.ts";
import { addReportOptions, emitReport, failingSeverity, type ReportFlags } from "../audit-output.ts";
import { EXIT, exitCodeFor } from "../exit-codes.ts";
import { withServerProgress } from "../interaction.ts";
import { connectTimeoutOption, GROUPS } from "../options.ts";
import { requireWritable } from "../output.ts";
import { addSandboxOptions, type SandboxFlags, sandboxFrom } from "../sandbox-options.ts";
import { addTargetOptions, endpointFrom, noteStrayFlag, type TargetFlags } from "../target.ts";

interface Flags
  extends ReportFlags,
    SandboxFlags,
    TargetFlags,
    Omit<InspectOptions, "target" | "snapshots" | "sandbox"> {
  snapshot?: string[];
  connectTimeout: number;
}

export const EXAMPLES = {
  "toolward inspect -- npx -y SERVER": "Start a server and check what it lists",
  "toolward inspect --sandbox -- npx -y SERVER": "The same, confined: before you install it",
  "toolward inspect URL --header-env Authorization=MY_AUTH": "Check a remote server",
  "toolward inspect --snapshot tools.json": "Check a saved list; starts nothing",
  "toolward inspect --source npm:SERVER@1.2.0": "Read a package's code; runs none of it",
};

export function define(command: Command): void {
  command
    .usage("[options] (-- COMMAND… | URL | --snapshot… | --source…)")
    .argument("[server...]", "A command after --, a quoted command line, or a URL")
    .optionsGroup(GROUPS.examine)
    .option("--snapshot <file...>", "Check saved surfaces, each alone")
    .option("--source <target...>", "Read the code of a folder, file, archive, npm: or pypi: package")
    .option("--name <name>", "What to call the server");
  addSandboxOptions(addTargetOptions(command).addOption(connectTimeoutOption()))
    .optionsGroup("Approval:")
    .option("--accept", "Approve what has changed since the server was pinned")
    .option("--no-pin", "Neither pin the server nor compare it with its pin")
    .option("--save <file>", "Save what the server lists as a snapshot");
  addReportOptions(command).action(run);
}

async function run(words: string[], flags: Flags): Promise<void> {
  const target = words.length > 0 ? endpointFrom(words, flags) : undefined;
  noteStrayFlag(words);
  if (flags.save) requireWritable(flags.save);
  const { snapshot: snapshots, source, name, pin, accept, save, config, baseline } = flags;
  const contact = { target, sandbox: sandboxFrom(flags), connectTimeoutMs: flags.connectTimeout };
  const report = await withServerProgress((onProgress) =>
    inspect({ ...contact, snapshots, source, name, pin, accept, save, config, baseline, onProgress }),
  );
  await emitReport(flags, report);
  const wasExamined = report.servers.every(({ status }) => status === "examined");
  const ofFindings = failingSeverity(report, flags) && EXIT.attention;
  // What a server did in the sandbox counts although it never answered.
  const ofBehaviour = report.servers.some(({ behaviour }) => behaviour) ? ofFindings : undefined;
  process.exitCode = wasExamined
    ? exitCodeFor(report.gaps, flags.strict, ofFindings)
    : (ofBehaviour ?? EXIT.unavailable);
}
