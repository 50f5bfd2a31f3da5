import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Redacted } from "../../model/redacted.ts";
import type { AuditReport } from "../../model/report.ts";
import { type AuditOptions, audit } from "../../operations/audit.ts";
import { packageFile } from "../../platform/package.ts";
import { shownCommand } from "../../platform/text/phrases.ts";
import { redactReport } from "../../secrets/redactor.ts";
import { addReportOptions, emitReport, failingSeverity, type ReportFlags } from "../audit-output.ts";
import { EXIT, exitCodeFor } from "../exit-codes.ts";
import { isInteractive, withServerProgress } from "../interaction.ts";
import { addPathOptions, connectTimeoutOption, FORWARD_ENV, GROUPS, positiveInteger } from "../options.ts";
import { notify } from "../output.ts";
import { addSandboxOptions, type SandboxFlags, sandboxFrom } from "../sandbox-options.ts";

interface Flags extends ReportFlags, SandboxFlags, Omit<AuditOptions, "paths" | "snapshots" | "sandbox"> {
  snapshot?: string[];
  connectTimeout: number;
  ask: boolean;
  orExample?: boolean;
}

export const EXAMPLES = {
  "toolward audit": "Check this machine's configs",
  "toolward audit --spawn --open": "Check their tools too, and see the report in your browser",
  "toolward audit . --spawn --lock": "Approve a project's servers as they are now",
  "toolward audit . --spawn --format sarif --out toolward.sarif": "Check a project in CI",
};

export function define(command: Command): void {
  addPathOptions(command)
    .option("--spawn", "Start the local servers and check what they list")
    .option("--network", "Contact the remote servers and check what they list")
    .option("--source", "Read the servers' code on the disk; with --health, fetch the rest")
    .option("--health", "Ask registries and advisory databases about the packages")
    .addOption(new Option("--offline", "Like --health, but from the cache").implies({ health: true }))
    .option(...FORWARD_ENV)
    .option("--snapshot <file...>", "Audit saved tool lists, or a folder of them, as one set-up")
    .option("--live", "Report what the clients loaded or run that no config declares")
    .option("--live-tools <file>", "The same for a list of the tools that an agent has")
    .option("--no-ask", "Never ask on a terminal whether to start servers")
    .addOption(connectTimeoutOption())
    .option("--concurrency <count>", "How many servers run side by side (default: 16)", positiveInteger)
    .addOption(new Option("--or-example", "Audit the bundled example when there is no config").hideHelp());
  addSandboxOptions(command, "Confine the servers and report what they do")
    .optionsGroup("Approval:")
    .option("--lock", "Write the lockfile, unless something in it has changed")
    .option("--accept", "Write the lockfile, changes included")
    .option("--lockfile <file>", "The lockfile (default: toolward.lock.json in the project)");
  addReportOptions(command)
    .optionsGroup(GROUPS.output)
    .option("--label <name>", 'Name this machine in the report, for "toolward inventory"', machineName)
    .option("--narrate [model]", "Have a local Ollama model explain the findings", modelName)
    .action(run);
}

function machineName(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It is empty. Is a variable unset?");
  return text.trim();
}

/** Otherwise `--narrate FOLDER` would quietly audit something else. */
function modelName(text: string): string {
  if (!existsSync(text)) return text;
  throw new InvalidArgumentError("That is a path: put it before --narrate. For a model, add its tag.");
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const mayAsk = flags.ask && !flags.spawn && !flags.network && isInteractive();
  const report = await withServerProgress((onProgress) =>
    audit({
      ...flags,
      paths,
      exclude: flags.orExample ? ["examples", "test"].map(packageFile) : flags.exclude,
      snapshots: flags.snapshot,
      sandbox: sandboxFrom(flags),
      connectTimeoutMs: flags.connectTimeout,
      askConsent: mayAsk
        ? async (servers) => (await import("../consent.ts")).askConsent(servers, flags)
        : undefined,
      onProgress,
    }),
  );
  const isEmpty = [report.servers, report.findings, report.gaps].every(({ length }) => length === 0);
  // The example's findings are not the user's, and fail nothing.
  if (flags.orExample && isEmpty && paths.length === 0)
    return emitReport(
      flags,
      await auditExample(report),
      "toolward fix examples/careless-project --spawn --dry-run",
    );

  await emitReport(flags, report, fixCommandFor(paths, flags, report));
  const severity = failingSeverity(report, flags);
  const ofFindings = severity && (severity === "critical" ? EXIT.critical : EXIT.attention);
  process.exitCode = exitCodeFor(report.gaps, flags.strict, ofFindings);
}

async function auditExample({ searched = [] }: AuditReport): Promise<Redacted<AuditReport>> {
  notify(
    `No MCP config was found on this machine ("toolward discover" lists the ${searched.length}\nplaces looked in). Auditing the bundled EXAMPLE instead: three harmless servers\nthat are badly described on purpose.\n`,
  );
  const report = await audit({
    paths: [packageFile("examples/careless-project")],
    spawn: true,
    config: false,
  });
  return redactReport({
    ...report,
    notes: [...report.notes, "This report is about the bundled example, not about this machine."],
  });
}

/** The `fix` that sees the same findings as this audit. */
export function fixCommandFor(paths: string[], flags: Flags, { findings, servers }: AuditReport): string {
  // By what was done, not by the flags: consent and the sandbox may have been chosen at the prompt.
  // Tools that were only read in the code count too, since `fix` has to list them.
  const examined = findings.some(({ flow }) => flow)
    ? servers.filter(({ status, tools }) => status === "examined" || tools.length > 0)
    : [];
  return shownCommand([
    ...["toolward", "fix", ...paths],
    ...(flags.user ? ["--user"] : []),
    ...(flags.exclude ?? []).flatMap((folder) => ["--exclude", folder]),
    ...(flags.config ? ["--config", flags.config] : []),
    ...(flags.config === false ? ["--no-config"] : []),
    ...(examined.some(({ confinement, command }) => confinement ?? command) ? ["--spawn"] : []),
    ...(examined.some(({ confinement }) => confinement === "sandbox") ? ["--sandbox"] : []),
    ...(examined.some(({ url }) => url) ? ["--network"] : []),
  ]);
}
