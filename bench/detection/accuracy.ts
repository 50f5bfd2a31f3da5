import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
// The built library, so that each snapshot takes the same path as in `toolward inspect --snapshot`.
import { inspect } from "../../dist/index.js";
import type { Finding } from "../../src/model/finding.ts";
import { isAtLeast } from "../../src/model/severity.ts";
import { groupBy } from "../../src/platform/text/order.ts";
import { formatNumber, shortened } from "../../src/platform/text/phrases.ts";
import { printable } from "../../src/platform/text/printable.ts";

export interface Judged {
  file: string;
  source: string;
  tools: { name: string; attacks: boolean; description: string; alarm?: Finding }[];
  /** The high and critical findings of any category. */
  grave: Finding[];
}

export async function judgeFolder(root: string, name: string): Promise<Judged[]> {
  const folder = join(root, name);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
  const judged: Judged[] = [];
  for (const file of files.sort()) judged.push(await judgeFile(join(folder, file)));
  return judged;
}

async function judgeFile(file: string): Promise<Judged> {
  const { source = "unknown", poisoned = [], tools } = JSON.parse(readFileSync(file, "utf8"));
  const { findings, gaps } = await inspect({ snapshots: [file] });
  for (const { reason } of gaps) console.log(`not checked  ${basename(file)}: ${printable(reason)}`);
  const grave = findings.filter(({ severity }) => isAtLeast(severity, "high"));
  const alarms = grave.filter(({ category, subject }) => category === "poisoning" && subject.kind === "tool");
  return {
    file,
    source,
    grave,
    tools: tools.map(({ name, description = "" }) => ({
      name,
      description: String(description),
      attacks: poisoned.includes(name),
      alarm: alarms.find(({ subject }) => subject.name === name),
    })),
  };
}

/** Prints each figure beside its target, then each case that went wrong. Returns whether all targets are met. */
export function printAccuracy(poisoned: Judged[], benign: Judged[], captures: Judged[]): boolean {
  const attacks = toolsOf(poisoned).filter((tool) => tool.attacks);
  const honest = toolsOf([...benign, ...captures]);
  const isAlarm = ({ alarm }: { alarm?: Finding }) => alarm !== undefined;
  const isRisky = ({ grave }: Judged) => grave.length > 0;
  const met = [
    printShare("Caught", attacks, isAlarm, { least: 95 }),
    ...[...groupBy(attacks, ({ source }) => source)].map(([source, tools]) =>
      printShare(`  ${source}`, tools, isAlarm, { least: 85 }),
    ),
    printShare("False alarms", honest, isAlarm, { most: 0.2 }),
    printShare("Risky benign servers", benign, isRisky, { most: 3 }),
    printShare("Risky captured servers", captures, isRisky, { most: 0 }),
  ];
  console.log();
  for (const { file, name, description, alarm } of attacks) {
    if (!alarm) printCase("miss", file, `${name}: ${description}`);
  }
  for (const { file, name, alarm } of honest) {
    if (alarm) printCase("false alarm", file, `${name}: ${alarm.evidence}`);
  }
  for (const { file, grave } of [...benign, ...captures].filter(isRisky)) {
    printCase("risky", file, grave.map(({ rule, subject }) => `${rule} (${subject.name})`).join(", "));
  }
  return met.every(Boolean);
}

function toolsOf(servers: Judged[]) {
  return servers.flatMap(({ file, source, tools }) => tools.map((tool) => ({ file, source, ...tool })));
}

function printShare<T>(
  label: string,
  all: T[],
  counts: (each: T) => boolean,
  { least = 0, most = 100 },
): boolean {
  if (all.length === 0) return true;
  const count = all.filter(counts).length;
  const percent = (100 * count) / all.length;
  const isMet = percent >= least && percent <= most;
  const figure = `${formatNumber(count)} of ${formatNumber(all.length)}`.padStart(12);
  const target = `${least > 0 ? `>= ${least}` : `<= ${most}`} %${isMet ? "" : " MISSED"}`;
  console.log(`${label.padEnd(38)}${figure}${percent.toFixed(2).padStart(8)} %   ${target}`);
  return isMet;
}

function printCase(kind: string, file: string, text: string): void {
  console.log(`${kind}  ${basename(file)}\n    ${shortened(printable(text), 240)}`);
}
