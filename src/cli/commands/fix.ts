import { type Command, InvalidArgumentError, Option } from "commander";
import { ToolwardError } from "../../model/errors.ts";
import { FIX_KINDS, type FixKind, type FixReport, FLOW_REMEDIES } from "../../model/fix.ts";
import { type FixOptions, MIN_CALLS, type ProposedFix, proposeFix, undoFix } from "../../operations/fix.ts";
import { groupBy } from "../../platform/text/order.ts";
import { counted } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { renderFix, renderOutcome, renderProposal, renderUndo } from "../../report/terminal/fix.ts";
import { EXIT, exitCodeFor } from "../exit-codes.ts";
import { ask, confirm, isInteractive, isYes, withServerProgress } from "../interaction.ts";
import { addPathOptions, connectTimeoutOption, FORWARD_ENV, positiveInteger } from "../options.ts";
import { addOutputOptions, emit, type OutputFlags, paintFor } from "../output.ts";
import { offerPurge, purgeBackups } from "../purge-backups.ts";
import { addSandboxOptions, type SandboxFlags, sandboxFrom } from "../sandbox-options.ts";
import { chooseSecretPlace } from "../secret-place.ts";
import { standardError } from "../standard-streams.ts";

interface Flags extends OutputFlags, SandboxFlags, Omit<FixOptions, "paths" | "sandbox"> {
  write?: boolean;
  dryRun?: boolean;
  undo?: boolean;
  keychain?: boolean;
  privateFile?: boolean;
  purgeBackups?: boolean;
  change?: string[];
  skip?: string[];
  connectTimeout: number;
}

export const EXAMPLES = {
  "toolward fix": "Show what would change, and ask",
  "toolward fix . --spawn --health --write": "Also cover toxic flows and ask registries for versions",
  "toolward fix --keychain": "Move written secrets to the keychain, not to variables",
  "toolward fix --undo": "Take it back",
};

export function define(command: Command): void {
  command
    .optionsGroup("What to do:")
    .option("--write", "Write the changes without asking")
    .addOption(new Option("--dry-run", "Show the changes and do not ask").conflicts(["write", "undo"]))
    .addOption(
      new Option("--undo", "Take back the latest fix (with a path: the latest there)").conflicts([
        "only",
        "change",
        "skip",
        "flows",
        "keychain",
        "privateFile",
        "purgeBackups",
      ]),
    )
    .option("--keychain", "Move written secrets to the keychain; starts their servers once, as a check")
    .option("--private-file", "The same, but to a file that only you can read")
    .addOption(
      new Option("--purge-backups", "Leave no backup in plain text; undo keeps working").conflicts("dryRun"),
    )
    .option("--only <kinds>", `Make only these changes: ${FIX_KINDS.join(", ")}`, kinds)
    .option("--change <ids>", "Make only the changes with these ids", ids)
    .option("--skip <ids>", "Leave out the changes with these ids", ids)
    .addOption(
      new Option(
        "--flows <remedy>",
        "Settle toxic flows in this way (default: the first that the client has)",
      ).choices(FLOW_REMEDIES),
    )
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
  const storeSecrets =
    flags.keychain || flags.privateFile || flags.purgeBackups ? await chooseSecretPlace(flags) : undefined;
  const onlyPurges = flags.purgeBackups && !flags.keychain && !(flags.privateFile && flags.write);
  if (storeSecrets && onlyPurges) return purgeBackups(storeSecrets);
  const { user, exclude, config, lockfile, only, flows, minCalls, health, spawn, network, forwardEnv } =
    flags;
  const contact = {
    spawn,
    network,
    forwardEnv,
    sandbox: sandboxFrom(flags),
    connectTimeoutMs: flags.connectTimeout,
  };
  const everything = await withServerProgress((onProgress) =>
    proposeFix({
      paths,
      user,
      exclude,
      config,
      lockfile,
      only,
      flows,
      minCalls,
      health,
      storeSecrets,
      ...contact,
      onProgress,
    }),
  );
  const proposed = await chosenByFlags(everything, flags);
  const asks = !flags.write && !flags.dryRun && proposed.report.files.length > 0 && isInteractive();
  const agreed = asks ? await chosenByUser(proposed) : flags.write && proposed;
  const report = agreed ? await agreed.write() : proposed.report;
  const isOnScreen = asks && process.stdout.isTTY && !flags.out;
  await emit(flags, report, { terminal: (paint) => (isOnScreen ? renderOutcome : renderFix)(report, paint) });
  process.exitCode = exitCodeFor(report.gaps, false, codeForFiles(report.files));
  if (storeSecrets && agreed && flags.purgeBackups) await purgeBackups(storeSecrets);
  else if (storeSecrets && report.stored) await offerPurge(storeSecrets);
}

function changesOf({ files }: FixReport): Map<string, string[]> {
  const changes = files.flatMap(({ file, changes }) => changes.map((change) => ({ ...change, file })));
  return new Map(
    [...groupBy(changes, ({ id = "" }) => id)].map(([id, same]) => [
      id,
      same.map(({ file, server, summary }) => `${file}: ${server ? `${server}: ` : ""}${summary}`),
    ]),
  );
}

async function chosenByFlags(proposed: ProposedFix, { change, skip }: Flags): Promise<ProposedFix> {
  if (!change && !skip) return proposed;
  const known = [...changesOf(proposed.report).keys()];
  const unknown = [change ?? [], skip ?? []].flat().find((id) => !known.includes(id));
  if (unknown !== undefined) {
    const hint =
      "Run the same command with --dry-run in place of --change and --skip: each change ends with its id.";
    throw new ToolwardError("usage", `No change has the id "${unknown}".`, hint);
  }
  return proposed.choose((change ?? known).filter((id) => !skip?.includes(id)));
}

/** The diff goes where the question does, so that no redirection lets anyone answer blind. */
async function chosenByUser(proposed: ProposedFix): Promise<ProposedFix | undefined> {
  const { report } = proposed;
  standardError().write(`${renderProposal(report, paintFor(process.stderr))}\n`);
  const changes = changesOf(report);
  const choices = changes.size > 1 ? "(c chooses one by one) [y/N]" : "[y/N]";
  const answer = await ask(`Write these changes to ${counted(report.files.length, "file")}? ${choices}`);
  if (answer !== "c") return isYes(answer) ? proposed : undefined;
  const chosen: string[] = [];
  for (const [id, lines] of changes) {
    if (await confirm(`${lines.map(printable).join("\n")}\nMake this change?`)) chosen.push(id);
  }
  return proposed.choose(chosen);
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

function ids(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((id) => id.trim())];
}
