import { type Command, InvalidArgumentError } from "commander";
import { DAY_MS } from "../../model/units.ts";
import { type IgnoreOptions, ignoreFinding } from "../../operations/ignore.ts";
import { renderException } from "../../report/terminal/exception.ts";
import { isDate } from "../../store/policy/parse.ts";
import { emit, type OutputFlags } from "../output.ts";

export const EXAMPLES = {
  'toolward ignore plain-http --server wiki --reason "Inside the VPN"': "Accept one finding",
  'toolward ignore 3f2a9c1e --report audit.json --reason "…" --expires 90d':
    "By its fingerprint, for 90 days",
};

export function define(command: Command): void {
  command
    .argument("<finding>", "A rule, or a fingerprint from the JSON report")
    .argument("[project]", "The project's folder (default: your clients' configs and this folder)")
    .requiredOption("--reason <text>", "Why the finding is accepted", filled)
    .option("--owner <name>", "Who answers for it", filled)
    .option("--expires <when>", "Its last day: a date, or days from now such as 90d", lastDay)
    .option("--server <name>", "Only on this server; * matches anything", filled)
    .option("--subject <name>", "Only on this tool, prompt, skill or hook", filled)
    .option("--report <file>", "Look for the finding in this JSON report of audit")
    .option("--config <file>", "Write to this policy file")
    .option("--dry-run", "Show the entry and write nothing")
    .option("--json", "Print the entry as JSON")
    .action(async (finding: string, project: string | undefined, flags: IgnoreOptions & OutputFlags) => {
      const report = await ignoreFinding(finding, { ...flags, project });
      await emit(flags, report, { terminal: () => renderException(report) });
    });
}

function filled(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It is empty.");
  return text;
}

function lastDay(text: string): string {
  const dayAfter = (days: number): string => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
  const day = /^\d{1,4}d$/.test(text) ? dayAfter(Number.parseInt(text, 10)) : text;
  if (!isDate(day)) throw new InvalidArgumentError("Give a date such as 2027-03-31, or days such as 90d.");
  if (day < dayAfter(0)) throw new InvalidArgumentError("That day has passed.");
  return day;
}
