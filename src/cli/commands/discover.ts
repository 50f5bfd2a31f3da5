import type { Command } from "commander";
import { discover } from "../../operations/discover.ts";
import { renderDiscovery } from "../../report/terminal/discover.ts";
import { exitCodeFor } from "../exit-codes.ts";
import { addPathOptions, STRICT } from "../options.ts";
import { addOutputOptions, emit, type OutputFlags } from "../output.ts";

interface Flags extends OutputFlags {
  user?: boolean;
  exclude?: string[];
  verbose?: boolean;
  strict?: boolean;
}

export const EXAMPLES = {
  "toolward discover": "List every configured server; starts nothing",
  "toolward discover ~/code --json": "Search a folder and the projects in it",
  "toolward discover . --format cyclonedx --out bom.json": "Write a bill of materials",
};

export function define(command: Command): void {
  addPathOptions(command).option(...STRICT);
  addOutputOptions(command, ["markdown", "cyclonedx"])
    .option("--verbose", "With no server found, list every place looked in")
    .action(run);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const report = await discover({ paths, user: flags.user, exclude: flags.exclude });
  await emit(flags, report, {
    terminal: (paint) => renderDiscovery(report, paint, flags.verbose),
    cyclonedx: async () => (await import("../../report/cyclonedx.ts")).renderCycloneDx(report),
    markdown: async () => (await import("../../report/markdown/audit.ts")).discoveryMarkdown(report),
  });
  process.exitCode = exitCodeFor(report.gaps, flags.strict);
}
