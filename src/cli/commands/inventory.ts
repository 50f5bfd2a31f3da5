import type { Command } from "commander";
import { type InventoryOptions, inventory } from "../../operations/inventory.ts";
import { renderInventory } from "../../report/terminal/inventory.ts";
import { EXIT, exitCodeFor } from "../exit-codes.ts";
import { positiveInteger } from "../options.ts";
import { addOutputOptions, emit, type OutputFlags } from "../output.ts";

interface Flags extends OutputFlags, InventoryOptions {
  verbose?: boolean;
  strict?: boolean;
}

export const EXAMPLES = {
  "toolward inventory reports/ --open": "See what runs where, in your browser",
  'toolward inventory reports/ --package "npm:SERVER@<2"': "Who runs this?",
  "toolward inventory reports/ --out inventory.csv": "Write a row for each machine and component",
};

export function define(command: Command): void {
  command
    .argument("<report...>", "JSON reports of audit, or folders of them")
    .option("--package <spec>", "Only who runs this package; it may have a range")
    .option("--stale-days <days>", "The age at which a report is stale (default: 7)", positiveInteger)
    .option("--strict", "Exit with 69 when a report is stale or unreadable");
  addOutputOptions(command, ["csv", "html"])
    .option("--verbose", "Show every row and every machine")
    .action(run);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const report = inventory(paths, flags);
  await emit(flags, report, {
    terminal: (paint) => renderInventory(report, paint, flags.verbose),
    csv: async () => (await import("../../report/csv.ts")).inventoryCsv(report),
    html: async () => (await import("../../report/html/inventory.ts")).inventoryHtml(report, new Date()),
  });
  const { machines, stale } = report.totals;
  if (machines === 0) process.exitCode = EXIT.input;
  else
    process.exitCode = flags.strict && stale > 0 ? EXIT.unavailable : exitCodeFor(report.gaps, flags.strict);
}
