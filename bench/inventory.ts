// `npm run bench:inventory`: 5,000 reports in every format, against the targets for time and memory.
import { rmSync } from "node:fs";
import { sha256 } from "../src/model/hash.ts";
import type { AuditReport } from "../src/model/report.ts";
import { CLI } from "../test/support/cli.ts";
import { folderWith, ROOT, writeFiles } from "../test/support/files.ts";
import { holding, job, milliseconds, peakMegabytes } from "./speed/run.ts";

const REPORTS = 5_000;
const [MAX_SECONDS, MAX_MEGABYTES] = [10, 500];

/** Twelve of 200 packages, in three versions, with 15 tools and a finding each. */
function machine(sample: AuditReport, n: number): object {
  const servers = Array.from({ length: 12 }, (_, at) => {
    const [name, version] = [`server-${(n * 7 + at * 13) % 200}`, `1.${n % 3}.0`];
    const tools = Array.from({ length: 15 }, (_, tool) => ({
      ...sample.servers[0]?.tools[0],
      name: `tool_${tool}`,
      hash: sha256(`${name} ${version} ${tool}`),
    }));
    const ref = { ecosystem: "npm", name, version, pinned: true };
    const surfaceHash = sha256(name + version);
    return { ...sample.servers[0], name, runs: `npm:${name}@${version}`, package: ref, tools, surfaceHash };
  });
  const findings = servers.map(({ name, client }, at) => ({
    ...sample.findings[at % sample.findings.length],
    server: name,
    client,
  }));
  return { ...sample, label: `machine-${n}`, servers, findings };
}

let printed = "";
const audit = ["audit", `${ROOT}/examples/careless-project`, "--spawn", "--json", "--label", "x"];
milliseconds(
  job([process.execPath, CLI, ...audit], (stdout) => {
    printed = stdout;
  }),
);
const [sample, folder] = [JSON.parse(printed), folderWith()];
for (let n = 0; n < REPORTS; n++) writeFiles(folder, { [`${n}.json`]: machine(sample, n) });

for (const format of ["terminal", "json", "csv", "html"]) {
  const expected = format === "terminal" ? "5,000 machines" : `machine-${REPORTS - 1}`;
  const run = job([process.execPath, CLI, "inventory", folder, "--format", format], holding(expected));
  const [seconds, megabytes] = [milliseconds(run) / 1000, peakMegabytes(run)];
  console.log(`${format}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
  if (seconds > MAX_SECONDS || megabytes > MAX_MEGABYTES) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
