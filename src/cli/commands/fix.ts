import { type Command, InvalidArgumentError, Option } from "commander";
import { FIX_KINDS, type FixKind, type FixReport } from "../../model/fix.ts";
import { type FixOptions, MIN_CALLS, proposeFix, undoFix } from "../../operations/fix.ts";
import { counted } from "../../platform/text/phrases.ts";
import { renderFix, renderOutcome, renderProposal, renderUndo } from "../../report/terminal/fix.ts";
import { EXIT, exitCodeFor } from "../exit-codes.ts";
import { confirm, isInteractive, withServerProgress } from "../interaction.ts";
import { addPathOptions, connectTimeoutOption, FORWARD_ENV, positiveInteger } from "../options.ts";
import { addOutputOptions, emit, type OutputFlags, paintFor } from "../output.ts";
import { addSandboxOptions, type SandboxFlags, sandboxFrom } from "../sandbox-options.ts";
import { standardError } from "../standard-streams.ts";

interface Flags extends OutputFlags, SandboxFlags, Omit<FixOptions, "paths" | "sandbox"> {
  write?: boolean;
  dryRun?: boolean;
  undo?: boolean;
  connectTimeout: number;
}

export const EXAMPLES = {
  "toolward fix": "Show what would change, and ask",
  "toolward fix . --spawn --health --write": "Also break toxic flows and ask registries for versions",
  "toolward fix --undo": "Take it back",
};

export function define(command: Command): void {
  command
    .optionsGroup("What to do:")
    .option("--write", "Write the changes without asking")
    .addOption(new Option("--dry-run", "Show the changes and do not ask").conflicts(["write", "undo"]))
    .addOption(
      new Option("--undo", "Take back the latest fix (with a path: the latest there)").conflicts("only"),
    )
    .option("--only <kinds>", `Make only these changes: ${FIX_KINDS.join(", ")}`, kinds)
    .option(
      "--min-calls <count>",
      "Recorded calls before a server's other tools count as unused",
      positiveInteger,
      MIN_CALLS,
    );
  addPathOptions(command)
    .option("--spawn", "Start the local servers, to find toxic flows")
    .option("--network", "Contact the remote servers too; includes --health")
    .option("--health", "Ask the registries for versions that this machine does not show")
    .option(...FORWARD_ENV)
    .option("--config <file>", "The policy file; the findings that it ignores are left alone")
    .option("--no-config", "Use no policy")
    .option("--lockfile <file>", "The lockfile that a fix may make stale (default: the project's)")
    .addOption(connectTimeoutOption());
  addOutputOptions(addSandboxOptions(command, "Confine the servers")).action(
    (paths: string[], flags: Flags) => (flags.undo ? undo(paths, flags) : fix(paths, flags)),
  );
}

async function fix(paths: string[], flags: Flags): Promise<void> {
  const { user, exclude, config, lockfile, only, minCalls, health, spawn, network, forwardEnv } = flags;
  const contact = {
    spawn,
    network,
    forwardEnv,
    sandbox: sandboxFrom(flags),
    connectTimeoutMs: flags.connectTimeout,
  };
  const proposed = await withServerProgress((onProgress) =>
    proposeFix({ paths, user, exclude, config, lockfile, only, minCalls, health, ...contact, onProgress }),
  );
  const asks = !flags.write && !flags.dryRun && proposed.report.files.length > 0 && isInteractive();
  const mayWrite = asks ? await ask(proposed.report) : flags.write;
  const report = mayWrite ? await proposed.write() : proposed.report;
  const isOnScreen = asks && process.stdout.isTTY && !flags.out;
  await emit(flags, report, { terminal: (paint) => (isOnScreen ? renderOutcome : renderFix)(report, paint) });
  process.exitCode = exitCodeFor(report.gaps, false, codeForFiles(report.files));
}

/** The diff goes where the question does, so that no redirection lets anyone answer blind. */
function ask(report: FixReport): Promise<boolean> {
  standardError().write(`${renderProposal(report, paintFor(process.stderr))}\n`);
  return confirm(`Write these changes to ${counted(report.files.length, "file")}?`);
}

async function undo(paths: string[], flags: Flags): Promise<void> {
  const report = await undoFix(paths);
  await emit(flags, report, { terminal: (paint) => renderUndo(report, paint) });
  process.exitCode = codeForFiles(report.files);
}

function codeForFiles(files: readonly { status: string }[]): number {
  return files.some(({ status }) => status === "left-alone") ? EXIT.attention : EXIT.ok;
}

function kinds(text: string, earlier: FixKind[] = []): FixKind[] {
  const named = text.split(",").map((word) => FIX_KINDS.find((kind) => kind === word.trim()));
  if (named.includes(undefined)) throw new InvalidArgumentError(`Choose from ${FIX_KINDS.join(", ")}.`);
  return [...earlier, ...(named as FixKind[])];
}
