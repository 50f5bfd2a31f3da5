import { type Command, Option } from "commander";
import { ToolwardError } from "../../model/errors.ts";
import type { WrapFlag } from "../../operations/wrap/install.ts";
import type { PreviewOptions } from "../../operations/wrap/preview.ts";
import type { Wrapper } from "../../operations/wrap.ts";
import { redactReport } from "../../secrets/redactor.ts";
import { EXIT } from "../exit-codes.ts";
import { positiveInteger, repeatable } from "../options.ts";
import { emit } from "../output.ts";
import { standardError, standardOutput } from "../standard-streams.ts";
import { addTargetOptions, endpointFrom } from "../target.ts";
import {
  GUARD_FLAGS,
  givenFlags,
  grantsFrom,
  secretUsesFrom,
  type WrapFlags,
  wrapOptionsFrom,
} from "../wrap-options.ts";

/** Flags that mean nothing when a server is wrapped. */
const EDITING_FLAGS = { user: "--user", server: "--server", dryRun: "--dry-run", json: "--json" } as const;
const ACTIONS = ["install", "uninstall", "accept", "acceptPolicy", "restore"];
const SIGNALS: NodeJS.Signals[] =
  process.platform === "win32"
    ? ["SIGINT", "SIGHUP", "SIGBREAK"]
    : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2"];

export const EXAMPLES = {
  "toolward wrap --install --guard": "Record and guard every local server",
  "toolward wrap --install --sandbox": "Confine every local server",
  "toolward wrap --name notes -- npx -y SERVER": "As the command in a client's config",
};

export function define(command: Command): void {
  command
    .usage("[options] (-- COMMAND… | URL)\n       toolward wrap [options] (--install | --uninstall) [PATH…]")
    .argument("[server...]", "A command after --, or a URL; with --install, configs or projects")
    .optionsGroup("The server:")
    .option("--name <name>", "What reports call it");
  addTargetOptions(command)
    .addOption(
      new Option("--secret <variable=name>", "Hand it a stored secret or op://…; for a URL, as a header")
        .argParser(repeatable)
        .conflicts("uninstall"),
    )
    .optionsGroup("Recording:")
    .option("--no-payloads", "Keep no arguments, results or error texts")
    .option("--max-payload <characters>", "Cut longer payloads (default: 16384)", positiveInteger)
    .addOption(bound("--keep-days <days>", "Prune older traces (default: 30)", "TOOLWARD_KEEP_DAYS"))
    .addOption(
      bound("--keep-mb <megabytes>", "Prune traces past this total (default: 500)", "TOOLWARD_KEEP_MB"),
    )
    .option("--state-dir <folder>", "The same as setting TOOLWARD_HOME")
    .optionsGroup("The guard:")
    .option("--guard", "Withhold what is changed, unapproved or poisoned")
    .option("--lockfile <file>", "Let only what this lockfile approves through")
    .option("--config <file>", "Go by this policy file alone")
    .option("--no-config", "Go by no policy file")
    .option("--deny-tool <name>", "Withhold this tool; * matches anything", repeatable)
    .option("--allow-tool <name>", "Withhold every tool but these", repeatable)
    .option("--allow-credentials <tool>", "Let this tool be sent credentials", repeatable)
    .option("--withhold-results", "Withhold results with injected instructions")
    .addOption(approving("--accept <session>", "Approve the changes that the guard withheld there"))
    .addOption(approving("--accept-policy <file>", "Let this project's policy loosen the guard"))
    .addOption(approving("--restore <id>", "Bring back one definition withheld as poisoned"))
    .option("--reason <text>", "With --restore: why it is honest")
    .optionsGroup("The sandbox:")
    .addOption(
      new Option("--sandbox", "Confine the server; --install proposes its grants").conflicts("uninstall"),
    )
    .option("--sandbox-read <path>", "Let it read this file or folder", repeatable)
    .option("--sandbox-write <path>", "Let it read and write there", repeatable)
    .option("--allow-host <host[:port]>", "Let it connect there; * matches anything", repeatable)
    .optionsGroup("Client configs:")
    .addOption(
      new Option("--install", "Put wrap in front of every local server").conflicts(["uninstall", "name"]),
    )
    .addOption(new Option("--portable", "With --install: name no path of this machine").conflicts("secret"))
    .option("--uninstall", "Take it out again")
    .option("--write-secrets", "With --uninstall: put stored secrets back, in plain text")
    .option("--user", "With a PATH: the user-level configs too")
    .option("--server <name>", "Only this server", repeatable)
    .option("--spawn", "With --guard: start the servers, to see what it would withhold")
    .option("--forward-env", "With --spawn: pass the values of their variables")
    .option("--dry-run", "Show what would be changed")
    .option("--json", "Print the changes as JSON")
    .action((words: string[], flags: WrapFlags) => {
      if (flags.stateDir) process.env.TOOLWARD_HOME = flags.stateDir;
      refuseStrayFlags(flags);
      if ((flags.accept ?? flags.acceptPolicy ?? flags.restore) !== undefined) return approve(words, flags);
      return flags.install || flags.uninstall ? edit(words, flags, givenFlags(command)) : run(words, flags);
    });
}

function approving(flag: string, description: string): Option {
  const option = new Option(flag, description);
  return option.conflicts(ACTIONS.filter((action) => action !== option.attributeName()));
}

function refuseStrayFlags(flags: WrapFlags): void {
  const refuse = (message: string, hint: string): never => {
    throw new ToolwardError("usage", message, hint);
  };
  const restores = flags.restore !== undefined;
  if (!flags.guard && GUARD_FLAGS.some((flag) => flags[flag] !== undefined))
    refuse("Only --guard changes traffic.", "Add --guard to use the guard's options.");
  if (restores !== Boolean(flags.reason?.trim()))
    refuse(
      "--restore and --reason go together.",
      'Say why the definition is honest: --restore ID --reason "…".',
    );
  if (flags.spawn && !restores && !(flags.install && flags.guard))
    refuse("--spawn shows what the guard would withhold.", "Use it with --install --guard.");
  if (flags.writeSecrets && !flags.uninstall)
    refuse("--write-secrets belongs to --uninstall.", "Add --uninstall, or leave it out.");
  if (flags.secret && flags.install && flags.server?.length !== 1)
    refuse("A secret is handed to one server.", "Name it with --server.");
  if (flags.portable && !flags.install) refuse("--portable belongs to --install.", "Add --install.");
  if (flags.forwardEnv && !flags.spawn)
    refuse("--forward-env belongs to --spawn.", "Add --spawn, or leave it out.");
}

function bound(flag: string, description: string, variable: string): Option {
  const option = new Option(flag, description).argParser(positiveInteger);
  // Clients turn a reference to an unset variable into an empty value.
  return process.env[variable] === "" ? option : option.env(variable);
}

async function run(words: string[], flags: WrapFlags): Promise<void> {
  for (const [key, flag] of Object.entries(EDITING_FLAGS)) {
    if (key in flags)
      throw new ToolwardError(
        "usage",
        `${flag} belongs to --install and --uninstall.`,
        "Leave it out to start the server.",
      );
  }
  // A confined entry names its variables, and an optional one may be empty.
  const env = flags.env?.filter((each) => !flags.sandbox || each.includes("=") || process.env[each]);
  const endpoint = endpointFrom(words, { ...flags, env });
  const { wrap } = await import("../../operations/wrap.ts");
  const client = { input: process.stdin, output: standardOutput(), errors: standardError() };
  const starting: Promise<Wrapper> = wrap(endpoint, client, wrapOptionsFrom(flags));
  const passOn = (signal: NodeJS.Signals): void =>
    void starting.then(
      (wrapper) => wrapper.signal(signal),
      () => {},
    );
  for (const signal of SIGNALS) process.on(signal, passOn);
  const { exitCode, signal } = await (await starting).ended;
  for (const each of SIGNALS) process.off(each, passOn);
  // The client sees the server's own ending. Node keeps SIGUSR1 for its debugger.
  if (signal && signal !== "SIGUSR1") process.kill(process.pid, signal);
  process.exit(exitCode);
}

async function approve(paths: string[], flags: WrapFlags): Promise<void> {
  const { acceptPolicy, acceptWithheld, restoreDefinition } = await import("../../operations/wrap/accept.ts");
  const views = await import("../../report/terminal/wrapping.ts");
  const { restore, reason = "", dryRun } = flags;
  if (restore !== undefined) {
    const restored = await restoreDefinition(restore, {
      ...previewOptionsFrom(paths, flags),
      reason,
      dryRun,
    });
    return emit(flags, restored, { terminal: (paint) => views.renderRestoration(restored, paint) });
  }
  if (flags.acceptPolicy !== undefined) {
    const policy = await acceptPolicy(flags.acceptPolicy, flags);
    return emit(flags, policy, { terminal: () => views.renderPolicyAcceptance(policy) });
  }
  const acceptance = await acceptWithheld(flags.accept as string, flags);
  await emit(flags, acceptance, { terminal: (paint) => views.renderAcceptance(acceptance, paint) });
}

function previewOptionsFrom(paths: string[], flags: WrapFlags): PreviewOptions {
  const { user, server: servers, spawn, forwardEnv } = flags;
  return { paths, user, servers, spawn, forwardEnv, guard: wrapOptionsFrom(flags).guard };
}

async function edit(paths: string[], flags: WrapFlags, installedFlags: WrapFlag[]): Promise<void> {
  if (flags.env || flags.header || flags.headerEnv) {
    const hint = "Put variables and headers into the server's entry.";
    throw new ToolwardError("usage", "--env, --header and --header-env are not copied into configs.", hint);
  }
  const { installWrapper, uninstallWrapper } = await import("../../operations/wrap/install.ts");
  const { renderWrapping } = await import("../../report/terminal/wrapping.ts");
  const options = {
    paths,
    user: flags.user,
    servers: flags.server,
    dryRun: flags.dryRun,
    portable: flags.portable,
  };
  const secrets = secretUsesFrom(flags);
  const previewing =
    flags.install && flags.guard ? await import("../../operations/wrap/preview.ts") : undefined;
  const preview = await previewing?.previewGuard(previewOptionsFrom(paths, flags));
  const grants = grantsFrom(flags);
  const proposal =
    grants && (await (await import("../wrap-profiles.ts")).agreeOnProfiles(options, grants, flags));
  if (grants && !proposal) return;
  const edits = await (flags.install
    ? installWrapper({ ...options, flags: installedFlags, secrets, flagsOf: proposal?.flagsOf })
    : uninstallWrapper({ ...options, writeSecrets: flags.writeSecrets }));
  const report = redactReport({ ...edits, preview, profiles: proposal?.shown.profiles });
  await emit(flags, report, { terminal: (paint) => renderWrapping(report, paint) });
  if (report.gaps.some(({ named }) => named)) process.exitCode = EXIT.input;
}
