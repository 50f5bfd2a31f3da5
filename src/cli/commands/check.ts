import type { Command } from "commander";
import { check } from "../../operations/check.ts";
import { healthMarkdown } from "../../report/markdown/health.ts";
import { renderHealth } from "../../report/terminal/health.ts";
import { EXIT } from "../exit-codes.ts";
import { addCheckOptions, checkOptionsFrom, type LookupFlags, TARGET_HELP } from "../health-options.ts";
import { withProgress } from "../interaction.ts";
import { refuseNonPackage } from "../mistakes.ts";
import { addOutputOptions, emit, notify, type OutputFlags } from "../output.ts";

interface Flags extends LookupFlags, OutputFlags {
  strict?: boolean;
}

export const EXAMPLES = {
  "toolward check @playwright/mcp": "Score the latest release of an npm package",
  "toolward check mcp-remote@0.1.15": "See which advisories affect one version",
  "toolward check pypi:mcp-server-git --json": "Score a Python package, for a script",
};

export function define(command: Command): void {
  addCheckOptions(command.argument("<target>", TARGET_HELP));
  addOutputOptions(command.option("--strict", "Exit with 69 when the score is partial"), ["markdown"]).action(
    run,
  );
}

async function run(target: string, flags: Flags): Promise<void> {
  if (!checkOptionsFrom(flags).kind) refuseNonPackage(target);
  const report = await withProgress("Asking the registries", () => check(target, checkOptionsFrom(flags)));
  await emit(flags, report, {
    terminal: (paint) => renderHealth(report, paint),
    markdown: () => healthMarkdown(report),
  });
  if (report.verdict === "unknown")
    notify(`toolward: Could not check ${report.target}. ${report.gaps[0]?.reason ?? ""}`);
  if (report.verdict === "risky") process.exitCode = EXIT.attention;
  else if (report.verdict === "unknown" || (flags.strict && report.partial))
    process.exitCode = EXIT.unavailable;
}
