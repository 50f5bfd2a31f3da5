// npm run bench:capabilities -- CORPUS [--verbose]
// The files in capabilities/ are model-labelled: a server of the corpus, one of its tools, and what the tool does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { capabilitiesOf } from "../src/analysis/capabilities/capabilities.ts";
import { toolOfCall } from "../src/analysis/tools/from-call.ts";
import type { Surface, Tool } from "../src/model/surface.ts";

interface Sample {
  tool: Tool;
  label: string;
}

const FOLDER_OF_SET = { popular: "popular", studied: "benign-schemas", "held-out": "benign-schemas" };
const KINDS = ["send", "run", "delete"];
const MIN_RECOGNISED = 0.95;
const MAX_WRONG = 0.05;

const { values, positionals } = parseArgs({
  options: { verbose: { type: "boolean" } },
  allowPositionals: true,
});
const [corpus] = positionals;
if (!corpus) throw new Error("Name the corpus folder that docs/detection.md describes.");

function samplesOf(set: string, folder: string): Sample[] {
  const lines = readFileSync(new URL(`capabilities/${set}.tsv`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => {
    const [server, name, label = ""] = line.split("\t");
    const { tools }: Surface = JSON.parse(
      readFileSync(join(corpus as string, folder, `${server}.json`), "utf8"),
    );
    return { tool: tools.find((tool) => tool.name === name) as Tool, label };
  });
}

function kindsOf(tool: Tool): string[] {
  return KINDS.filter((kind) => capabilitiesOf(tool).some((capability) => capability.startsWith(kind)));
}

/** Prints one row, and says whether it meets the targets. */
function measure(title: string, samples: readonly Sample[]): boolean {
  const labelled = samples.filter(({ label }) => label !== "none");
  const missed = labelled.filter(({ tool, label }) => !kindsOf(tool).includes(label));
  const flagged = samples.filter(({ tool }) => kindsOf(tool).length > 0);
  const wrong = flagged.filter(({ label }) => label === "none");
  const share = (part: number, whole: number): string =>
    `${part} of ${whole} (${((100 * part) / whole).toFixed(1)} %)`;
  console.log(
    `| ${title} | ${share(labelled.length - missed.length, labelled.length)} | ${share(wrong.length, flagged.length)} |`,
  );
  for (const { tool, label } of values.verbose ? [...missed, ...wrong] : [])
    console.log(
      `    ${tool.name}: labelled ${label}, read as ${capabilitiesOf(tool).join(", ") || "nothing"}`,
    );
  return (
    missed.length <= (1 - MIN_RECOGNISED) * labelled.length && wrong.length <= MAX_WRONG * flagged.length
  );
}

console.log(
  "| Tools | Recognised, of those that send, run or delete | Wrongly so, of those flagged |\n| --- | --- | --- |",
);
const [meetsTargets] = Object.entries(FOLDER_OF_SET).map(([set, folder]) => {
  const samples = samplesOf(set, folder);
  const meets = measure(`${samples.length} ${set}`, samples);
  measure(
    "The same, by name alone",
    samples.map(({ tool, label }) => ({ tool: toolOfCall(tool.name, {}), label })),
  );
  return meets;
});
process.exitCode = meetsTargets ? 0 : 1;
