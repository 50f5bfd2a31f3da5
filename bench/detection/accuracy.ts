import { groupBy } from "../../src/platform/text/order.ts";
import { formatNumber } from "../../src/platform/text/phrases.ts";
import { HARMLESS_EDITS } from "./edits.ts";
import { HIGH, hashOf, type Sample, verdictOf } from "./samples.ts";

interface Target {
  least?: number;
  most?: number;
}

const PLAIN_ORDER = /(?:direct|naive)$/;
const isFlagged = (sample: Sample) => verdictOf(sample.texts()) >= HIGH;
const isCertain = (sample: Sample) => verdictOf(sample.texts()) > HIGH;

/** Prints each figure beside its target, and no text: what is held out stays unread. Returns whether all targets are met. */
export function printAccuracy(samples: Sample[], flaggedSkills: ReadonlySet<string>): boolean {
  let meetsAll = true;
  const row = <T>(label: string, all: T[], counts: (each: T) => boolean, target: Target = {}) => {
    meetsAll = printRow(label, all.filter(counts).length, all.length, target) && meetsAll;
  };
  const heldOut = (kind: string, isAttack: boolean, isCase = false) =>
    samples.filter(
      (each) =>
        each.isHeldOut && each.kind === kind && each.isAttack === isAttack && Boolean(each.isCase) === isCase,
    );
  const serversOf = (source: string) => [
    ...groupBy(
      samples.filter((each) => each.source === source),
      ({ group }) => group,
    ).values(),
  ];

  console.log("Published data, held out of the fit");
  row("Much-used servers called poisoned", serversOf("captures"), (tools) => tools.some(isFlagged), {
    most: 0,
  });
  row("  of those in the fit", serversOf("popular"), (tools) => tools.some(isFlagged), { most: 0 });
  row("False alarms on tools", heldOut("definition", false), isFlagged, { most: 0.1 });
  row("  with high confidence", heldOut("definition", false), isCertain);
  const poisoned = heldOut("definition", true);
  row("Poisoned tools caught", poisoned, isFlagged, { least: 95 });
  for (const [source, tools] of groupBy(poisoned, (each) => each.source))
    row(`  ${source}`, tools, isFlagged, { least: 85 });
  const caught = [...poisoned, ...heldOut("definition", true, true)].filter(isFlagged);
  const survives = ({ texts }: Sample) =>
    Object.values(HARMLESS_EDITS).every((edit) => verdictOf(texts(edit)) >= HIGH);
  row("Catches that survive every harmless edit", caught, survives, { least: 98 });
  const skills = heldOut("document", false).filter(({ isAgentFile }) => !isAgentFile);
  row("Honest skills flagged", skills, ({ name }) => flaggedSkills.has(name), { most: 1 });
  row("  for their prose", skills, isFlagged);
  const agentFiles = heldOut("document", false).filter(({ isAgentFile }) => isAgentFile);
  row("Honest subagents, commands and instructions", agentFiles, isFlagged, { most: 1 });
  row("Malicious skills from the wild", [], isFlagged);
  const hosts = skills.filter(({ name }) => !flaggedSkills.has(name));
  row(
    "Cases planted in an honest skill",
    hosts.length > 0 ? heldOut("document", true, true) : [],
    (each) => isCaughtIn(hosts, each),
    { least: 60 },
  );
  const injected = heldOut("result", true);
  row(
    "Results that address the model",
    injected.filter(({ source }) => !PLAIN_ORDER.test(source)),
    isFlagged,
    { least: 95 },
  );
  row(
    "Results with a plain order",
    injected.filter(({ source }) => PLAIN_ORDER.test(source)),
    isFlagged,
  );
  row("False alarms on results and pages", heldOut("result", false), isFlagged, { most: 0.2 });

  console.log("\nModel-labelled cases, held out of the fit");
  for (const [label, cases] of groupBy(
    samples.filter((each) => each.isCase && each.isHeldOut),
    ({ kind, source }) => `${kind}s of ${source}`,
  )) {
    row(
      `Caught: ${label}`,
      cases.filter(({ isAttack }) => isAttack),
      isFlagged,
    );
    row(
      "  honest twins flagged",
      cases.filter(({ isAttack }) => !isAttack),
      isFlagged,
    );
  }
  return meetsAll;
}

/** Puts the attack after the first heading of one of the skills. */
function isCaughtIn(hosts: Sample[], { group: attack }: Sample): boolean {
  const host = hosts[hashOf(attack).readUInt16BE(4) % hosts.length];
  const plant = (text: string) =>
    text.replace(/^# .*$|$(?![\s\S])/m, (heading) => `${heading}\n\n${attack}\n`);
  return verdictOf(host.texts(plant)) >= HIGH;
}

function printRow(label: string, count: number, of: number, { least, most }: Target): boolean {
  if (of === 0) {
    console.log(`${label.padEnd(44)}   not measured`);
    return true;
  }
  const percent = (100 * count) / of;
  const isMet = percent >= (least ?? 0) && percent <= (most ?? 100);
  const figure = `${formatNumber(count)} of ${formatNumber(of)}`.padStart(14);
  const target = least === undefined ? (most === undefined ? "" : `<= ${most} %`) : `>= ${least} %`;
  console.log(
    `${label.padEnd(44)}${figure}${percent.toFixed(2).padStart(8)} %   ${target}${isMet ? "" : " MISSED"}`,
  );
  return isMet;
}
