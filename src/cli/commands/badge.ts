import { extname } from "node:path";
import { type Command, Option } from "commander";
import type { BadgeEndpoint } from "../../model/health.ts";
import { badge } from "../../operations/badge.ts";
import { printableJson } from "../../platform/text/printable.ts";
import { badgeMarkdown, badgeSvg } from "../../report/badge.ts";
import { offlineNote } from "../../report/wording/health.ts";
import { addCheckOptions, checkOptionsFrom, type LookupFlags, TARGET_HELP } from "../health-options.ts";
import { withProgress } from "../interaction.ts";
import { refuseNonPackage } from "../mistakes.ts";
import { GROUPS } from "../options.ts";
import { notify, type OutputFlags, writeOutput } from "../output.ts";
import { print } from "../standard-streams.ts";

const RENDERERS = new Map<string, (endpoint: BadgeEndpoint) => string>([
  ["markdown", badgeMarkdown],
  ["svg", badgeSvg],
  ["json", (endpoint) => `${printableJson(endpoint, 2)}\n`],
]);

interface Flags extends LookupFlags, OutputFlags {
  label?: string;
}

export const EXAMPLES = {
  "toolward badge my-server": "Print Markdown for a README",
  "toolward badge my-server --out health.svg": "Write an image that loads nothing",
};

export function define(command: Command): void {
  const format = new Option("--format <format>", "Default: by the extension of --out, else markdown");
  command
    .argument("<target>", TARGET_HELP)
    .optionsGroup(GROUPS.output)
    .addOption(format.choices([...RENDERERS.keys()]))
    .addOption(new Option("--json", "Print a shields.io endpoint document").conflicts("format"))
    .option("--out <file>", "Write the badge to a file")
    .option("--label <text>", 'The left half of the badge (default: "MCP health")');
  addCheckOptions(command).action(run);
}

async function run(target: string, flags: Flags): Promise<void> {
  if (!checkOptionsFrom(flags).kind) refuseNonPackage(target);
  const options = { ...checkOptionsFrom(flags), label: flags.label };
  const { endpoint, cachedAt } = await withProgress("Asking the registries", () => badge(target, options));
  const extension = extname(flags.out ?? "").slice(1);
  const format = flags.json ? "json" : (flags.format ?? extension.toLowerCase());
  const text = (RENDERERS.get(format) ?? badgeMarkdown)(endpoint);
  if (flags.out) writeOutput(flags.out, text);
  else print(text);
  if (cachedAt) notify(offlineNote(cachedAt, Date.now()));
}
