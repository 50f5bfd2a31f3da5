import type { Command } from "commander";
import { diff } from "../../operations/diff.ts";
import { renderDiff } from "../../report/terminal/diff.ts";
import { EXIT } from "../exit-codes.ts";
import { withProgress } from "../interaction.ts";
import { connectTimeoutOption, GROUPS, repeatable } from "../options.ts";
import { addOutputOptions, emit, type OutputFlags } from "../output.ts";
import { addSandboxOptions, type SandboxFlags, sandboxFrom } from "../sandbox-options.ts";
import { addTargetOptions, headersFrom, type TargetFlags, variableFrom } from "../target.ts";

interface Flags extends OutputFlags, SandboxFlags, TargetFlags {
  arg?: string[];
  source?: boolean;
  verbose?: boolean;
  connectTimeout: number;
}

export const EXAMPLES = {
  "toolward diff npm:SERVER@1.2.0 npm:SERVER@latest": "Compare two releases, confined where possible",
  'toolward diff old.json "node server.js"': "Compare a saved snapshot with a running server",
  "toolward diff old/ new.tgz": "Compare the code of two folders or archives; runs none of it",
};

export function define(command: Command): void {
  command
    .argument(
      "<old>",
      "A snapshot file, a quoted command line, a URL, a folder, an archive, npm:NAME@VERSION or pypi:NAME@VERSION",
    )
    .argument("<new>", "The same, for the version to upgrade to")
    .optionsGroup(GROUPS.server)
    .option("--source", "Start nothing; compare the code alone")
    .option("--arg <word>", "Give both npm: versions an argument (repeatable)", repeatable);
  addSandboxOptions(addTargetOptions(command).addOption(connectTimeoutOption())).option(
    "--no-sandbox",
    "Run npm: versions unconfined",
  );
  addOutputOptions(command).option("--verbose", "Show every new finding and output schema").action(run);
}

async function run(before: string, after: string, flags: Flags): Promise<void> {
  const options = {
    sandbox: sandboxFrom(flags) ?? (flags.sandbox === false ? (false as const) : undefined),
    env: Object.fromEntries((flags.env ?? []).map(variableFrom)),
    headers: headersFrom(flags),
    args: flags.arg,
    source: flags.source,
    connectTimeoutMs: flags.connectTimeout,
  };
  const report = await withProgress("Examining both versions", () => diff({ before, after, ...options }));
  await emit(flags, report, { terminal: (paint) => renderDiff(report, paint, flags.verbose) });
  if (report.different) process.exitCode = EXIT.attention;
  else if (report.answer === "unknown") process.exitCode = EXIT.unavailable;
}
