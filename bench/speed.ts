// npm run bench -- [--corpus DIR] [--collections DIR] [--rounds N] [ROW…]
// Times whole commands beside their floors. Peers are measured when they are on the PATH.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { formatNumber } from "../src/platform/text/phrases.ts";
import { CLI } from "../test/support/cli.ts";
import { folderWith, ROOT } from "../test/support/files.ts";
import { realServers } from "../test/support/real-servers.ts";
import { printCost } from "./sessions/cost.ts";
import { printCollections } from "./speed/collections.ts";
import {
  bulkyConfig,
  configFile,
  declaredServers,
  homeWithTrace,
  jsonFilesIn,
  snapshotFiles,
} from "./speed/inputs.ts";
import {
  type Counts,
  holding,
  type Job,
  job,
  milliseconds,
  onPath,
  peakMegabytes,
  reporting,
  usedHome,
} from "./speed/run.ts";
import { ordinarySetup, PROJECT } from "./speed/setup.ts";
import { measureWrap } from "./support/confined-wrap.ts";
import { alternate } from "./support/statistics.ts";

const { values: flags, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    corpus: { type: "string" },
    collections: { type: "string" },
    rounds: { type: "string", default: "11" },
  },
});
const ROUNDS = Number(flags.rounds);
const FEW_ROUNDS = Math.min(ROUNDS, 3);

const node = (...args: string[]): string[] => [process.execPath, ...args];
const printing = (args: string[], expected: string | RegExp): Job =>
  job(node(CLI, ...args), holding(expected));

/** Times the terminal report, once a run with `--json` has shown that the command does its work. */
function toolward([command = "", ...args]: string[], expected: Counts, home = usedHome()): Job {
  milliseconds(job(node(CLI, command, "--json", ...args), reporting(expected), home));
  return job(node(CLI, command, ...args), holding(/\S/), home);
}

const idle = (): Job => job(node("-e", "0"));
const bare = (config: string): Job =>
  job(node(join(ROOT, "bench/speed/bare-client.mjs"), config), holding(/^\d+ tools/));

function print(
  work: string,
  subject: Job,
  ms: number,
  beside: string,
  result: string,
  target: string,
  holds: boolean,
): void {
  const memory = `${formatNumber(peakMegabytes(subject))} MB`;
  console.log(
    `| ${[work, `${formatNumber(ms)} ms`, memory, beside, result, target, holds ? "yes" : "NO"].join(" | ")} |`,
  );
}

async function compare(
  work: string,
  subject: Job,
  floorName: string,
  floor: Job,
  maxRatio: number,
  rounds = ROUNDS,
): Promise<void> {
  const [ms = 0, floorMs = 0] = await alternate(
    [subject, floor].map((each) => () => milliseconds(each)),
    rounds,
  );
  const ratio = ms / floorMs;
  print(
    work,
    subject,
    ms,
    `${floorName}: ${formatNumber(floorMs)} ms`,
    `${ratio.toFixed(2)} ×`,
    `≤ ${maxRatio} ×`,
    ratio <= maxRatio,
  );
}

async function comparePeer(
  work: string,
  subject: Job,
  peer: string,
  args: string[],
  expected: string | RegExp,
  maxRatio = 1,
): Promise<void> {
  const program = onPath(peer);
  if (program) await compare(work, subject, peer, job([program, ...args], holding(expected)), maxRatio);
  else console.log(`| ${work} | | | ${peer} is not on the PATH | not measured | ≤ ${maxRatio} × | |`);
}

function scaling(work: string, jobOfSize: (size: number) => Job, size: number): Promise<void> {
  const title = `${work}: ${formatNumber(10 * size)}`;
  return compare(title, jobOfSize(10 * size), formatNumber(size), jobOfSize(size), 11, FEW_ROUNDS);
}

const auditOfSnapshots = (servers: number, toolsEach: number): Job =>
  toolward(["audit", "--snapshot", ...snapshotFiles(servers, toolsEach)], { tools: servers * toolsEach });

const ROWS: Record<string, () => Promise<void>> = {
  async start() {
    await compare("`--version`", printing(["--version"], /^\d/), "`node -e 0`", idle(), 1.3, 3 * ROUNDS);
    await compare("`--help`", printing(["--help"], "Usage"), "`node -e 0`", idle(), 1.75, 3 * ROUNDS);
  },

  async files() {
    const args = ["audit", configFile(declaredServers(20))];
    for (const [work, home] of [
      ["`audit`, 20 servers, files only", usedHome()],
      ["The same without a compile cache", folderWith()],
    ] as const)
      await compare(work, toolward(args, { servers: 20 }, home), "`node -e 0`", idle(), 2.5, 3 * ROUNDS);

    // The peers get the whole home, with the project in it.
    const folder = ordinarySetup();
    const whole = ["audit", PROJECT, "--user"];
    for (const [work, home] of [
      ["`audit`, an ordinary set-up, files only", usedHome(ordinarySetup())],
      ["The same without a compile cache", ordinarySetup()],
    ] as const) {
      const subject = toolward(whole, { servers: 20 }, home);
      await comparePeer(work, subject, "agentshield", ["scan", "--path", folder], /Files scanned: [1-9]/);
      await comparePeer(work, subject, "ferret", ["scan", folder], /Files scanned: [1-9]/);
    }
  },

  async spawn() {
    const config = configFile(
      Object.fromEntries(Object.entries(realServers).map(([name, server]) => [name, server()])),
    );
    const subject = toolward(["audit", config, "--spawn"], { examined: 7 });
    await compare("`audit --spawn`, 7 real servers", subject, "bare script", bare(config), 1.1);
    await comparePeer("`audit --spawn`, 7 real servers", subject, "mcp-shield", ["--path", config], /\S/);
  },

  async inspect() {
    for (const name of ["filesystem", "everything"] as const) {
      const server = realServers[name]();
      const words = [server.command, ...server.args];
      const subject = toolward(["inspect", "--", ...words], { examined: 1 });
      await compare(`\`inspect\`, server-${name}`, subject, "bare script", bare(configFile({ server })), 1.4);
      await comparePeer(
        `\`inspect\`, server-${name}`,
        subject,
        "mcp-inspector",
        ["--cli", ...words, "--method", "tools/list"],
        '"inputSchema"',
        0.5,
      );
    }
  },

  async rules() {
    if (!flags.corpus)
      return console.log("| All rules and token counts | | | give --corpus DIR | not measured | | |");
    const files = jsonFilesIn(resolve(flags.corpus, "benign"));
    const tools = files.reduce((sum, file) => sum + JSON.parse(readFileSync(file, "utf8")).tools.length, 0);
    const subject = toolward(["inspect", "--snapshot", ...files], { tools });
    const [ms = 0] = await alternate([() => milliseconds(subject)], FEW_ROUNDS);
    const rate = (1000 * tools) / ms;
    print(
      `All rules and token counts, ${formatNumber(tools)} real tools`,
      subject,
      ms,
      "",
      `${formatNumber(rate)} tools/s`,
      "≥ 3,000",
      rate >= 3_000,
    );
  },

  async scaling() {
    await scaling("Tools of one server", (tools) => auditOfSnapshots(1, tools), 2_000);
    await scaling("Servers of 20 tools in one set-up", (servers) => auditOfSnapshots(servers, 20), 100);
    await scaling(
      "Servers in one config",
      (count) => toolward(["audit", configFile(declaredServers(count))], { servers: count }),
      1_000,
    );
    await scaling(
      "Megabytes of config",
      (size) => toolward(["audit", bulkyConfig(size)], { servers: 20 }),
      5,
    );
    await scaling(
      "Calls in a trace",
      (calls) => job(node(CLI, "report"), holding(formatNumber(calls)), homeWithTrace(calls)),
      100_000,
    );
  },

  async memory() {
    const subject = auditOfSnapshots(1_000, 20);
    const megabytes = peakMegabytes(subject);
    print(
      "1,000 servers, 20,000 tools",
      subject,
      milliseconds(subject),
      "",
      `${formatNumber(megabytes)} MB`,
      "< 500 MB",
      megabytes < 500,
    );
  },

  async confinement() {
    const { startMs, roundTripMs } = await measureWrap(ROUNDS);
    const [added, ratio] = [startMs[1] - startMs[0], roundTripMs[1] / roundTripMs[0]];
    const result = `+${formatNumber(added)} ms to start; round trip ${ratio.toFixed(2)} ×`;
    const holds = added <= 150 && ratio <= 1.5 ? "yes" : "NO";
    console.log(`| \`wrap --sandbox\` | | | plain \`wrap\` | ${result} | 150 ms; 1.5 × | ${holds} |`);
  },

  // These two print tables of their own.
  async hook() {
    await printCost(usedHome());
  },

  async collections() {
    if (flags.collections) printCollections(resolve(flags.collections));
    else console.log("\nGive --collections DIR to audit the repositories in it.");
  },
};

const unknown = chosen.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) throw new Error(`There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(", ")}.`);

const scratch = mkdtempSync(join(tmpdir(), "toolward-bench-"));
process.env.TMPDIR = scratch;
try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log(
    "| Work | Time | Peak memory | Beside | Result | Target | Holds |\n| --- | --- | --- | --- | --- | --- | --- |",
  );
  for (const name of chosen.length > 0 ? chosen : Object.keys(ROWS)) await ROWS[name]?.();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
