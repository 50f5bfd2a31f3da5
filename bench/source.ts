// Reads servers with known flaws, their fixed versions and well-kept ones, and then generated code of two sizes.
// Usage: npm run bench:source -- [LIST.json FOLDER]. FOLDER holds a checkout at OWNER+REPO/COMMIT for each entry.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { folderWith, ROOT } from "../test/support/files.ts";
import { generatedServer } from "./support/generated-server.ts";

const RULES = {
  "command-injection": "shell-injection",
  "argument-injection": "argument-injection",
  "path-traversal": "path-escape",
  ssrf: "url-fetch",
  "query-injection": "query-injection",
  "read-only-bypass": "read-only-bypass",
};
const LINES = 50_000;
/** The command's own use, as it ends. */
const USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;

function inspect(folder) {
  const home = folderWith({});
  const args = ["--import", USAGE, join(ROOT, "dist/cli.cjs"), "inspect", "--source", folder, "--json"];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    env: { HOME: home },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1_000;
  rmSync(home, { recursive: true });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1));
  return {
    report: JSON.parse(stdout),
    seconds,
    cpu: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1_024,
  };
}

function measureFlaws(list, folder) {
  const { flawed, wellKept } = JSON.parse(readFileSync(list, "utf8"));
  const findingsIn = ({ repo, dir }, commit) =>
    inspect(join(folder, repo.replace("/", "+"), commit, dir)).report.findings;
  const rows = flawed.map((entry) => {
    const toolsAt = (commit) => {
      const findings = findingsIn(entry, commit).filter(({ rule }) => rule === RULES[entry.class]);
      return entry.tools.filter((tool) => findings.some(({ subject }) => subject.name === tool)).length;
    };
    const { repo, tools } = entry;
    return {
      repo,
      class: entry.class,
      tools: tools.length,
      found: toolsAt(entry.vulnerable),
      "after the fix": toolsAt(entry.fixed),
    };
  });
  console.table(rows);
  const shell = rows.filter((row) => row.class === "command-injection");
  const high = wellKept.flatMap((entry) =>
    findingsIn(entry, entry.commit)
      .filter(({ severity }) => severity === "high" || severity === "critical")
      .map(({ rule, subject }) => `${entry.repo}/${entry.dir}: ${rule} on ${subject.name}`),
  );
  const found = rows.filter((row) => row.found > 0).length;
  const fixed = shell.filter((row) => row.found > 0 && row["after the fix"] === 0).length;
  console.log(
    `Flaws found: ${found} of ${rows.length}. Shell injections seen as fixed: ${fixed} of ${shell.length}.`,
  );
  console.log(`High findings in ${wellKept.length} well-kept servers: ${high.length}.`, ...high);
  return found >= 0.75 * rows.length && fixed >= 0.8 * shell.length && high.length === 0;
}

function measureSize(lines) {
  const { files, flaws } = generatedServer(lines);
  const folder = folderWith(files);
  const { report, ...usage } = inspect(folder);
  rmSync(folder, { recursive: true });
  const found = report.findings.filter(({ rule }) => rule === "shell-injection").length;
  if (found !== flaws) throw new Error(`Found ${found} of ${flaws} flaws in ${lines} lines.`);
  return { lines, ...usage };
}

const [list, folder] = process.argv.slice(2);
const isGiven = list && folder && existsSync(list) && existsSync(folder);
if (!isGiven) console.log("Known flaws: not measured. Give the list and the folder of checkouts.");
const isAccurate = !isGiven || measureFlaws(list, folder);
const [small, large] = [LINES / 10, LINES].map(measureSize);
console.table(
  [small, large].map((row) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, Number(value.toFixed(1))])),
  ),
);
// On a busy machine the clock says more about the machine.
const timeOf = ({ seconds, cpu }) => Math.min(seconds, cpu);
const isFast = timeOf(large) <= 3 && large.megabytes <= 400 && timeOf(large) <= 12 * timeOf(small);
if (!isAccurate || !isFast) process.exitCode = 1;
