// A files-only audit of whole repositories beside ecc-agentshield and ferret-scan.
// All run once, under bubblewrap: an empty environment, a temporary home, read-only files and no network.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { AuditReport } from "../../src/model/report.ts";
import { isAtLeast } from "../../src/model/severity.ts";
import { CLI } from "../../test/support/cli.ts";
import { folderWith } from "../../test/support/files.ts";
import { onPath } from "./run.ts";

const LIMIT_SECONDS = 300;

interface Scanner {
  words(folder: string): string[];
  /** What it says that it read, so that no failed run is timed. */
  extent(json: string): string;
}

const TOOLWARD: Scanner = {
  words: (folder) => [CLI, "audit", folder, "--json", "--no-config"],
  extent(json) {
    const { components, skills, findings } = JSON.parse(json) as AuditReport;
    const flagged = components.filter(({ kind, name, file }) =>
      findings.some(
        ({ severity, subject, location }) =>
          isAtLeast(severity, "high") &&
          subject.kind === kind &&
          subject.name === name &&
          (kind === "hook" || location?.file === file),
      ),
    );
    const files = skills.reduce((sum, skill) => sum + skill.files, 0);
    return `${files} files of skills, ${components.length} components (${flagged.length} high)`;
  },
};
const PEERS: Record<string, Scanner> = {
  "ecc-agentshield": {
    words: (folder) => [onPath("agentshield"), "scan", "--path", folder, "--format", "json"],
    extent: (json) => `${/"filesScanned": *(\d+)/.exec(json)?.[1] ?? fail(json)} files`,
  },
  "ferret-scan": {
    words: (folder) => [onPath("ferret"), "scan", folder, "--format", "json"],
    extent: (json) => `${/"analyzedFiles": *(\d+)/.exec(json)?.[1] ?? fail(json)} files`,
  },
};

function fail(output: string): never {
  throw new Error(`No report in: ${output.slice(0, 500)}`);
}

function measure({ words, extent }: Scanner, folder: string): string {
  if (!words(folder)[0]) return "not on the PATH";
  const home = folderWith();
  const confined = [
    "--ro-bind",
    "/",
    "/",
    "--dev",
    "/dev",
    "--bind",
    home,
    home,
    "--unshare-net",
    "--die-with-parent",
  ];
  const timed = `TIMEFORMAT='%R %U %S'; time timeout ${LIMIT_SECONDS} "$@" >out 2>errors`;
  const { stderr, status } = spawnSync(
    "bwrap",
    [...confined, "bash", "-c", timed, "-", process.execPath, ...words(folder)],
    {
      cwd: home,
      env: { PATH: process.env.PATH, HOME: home, TMPDIR: home },
      encoding: "utf8",
    },
  );
  const [wall = 0, user = 0, system = 0] = stderr.trim().split(" ").map(Number);
  const result = status === 124 ? "stopped" : extent(readFileSync(join(home, "out"), "utf8"));
  rmSync(home, { recursive: true });
  return `${wall.toFixed(1)} s (CPU ${(user + system).toFixed(1)} s); ${result}`;
}

export function printCollections(parent: string): void {
  const scanners = { Toolward: TOOLWARD, ...PEERS };
  console.log(`\n| Folder | ${Object.keys(scanners).join(" | ")} |\n| --- | --- | --- | --- |`);
  for (const name of readdirSync(parent)) {
    const cells = Object.values(scanners).map((each) => measure(each, join(parent, name)));
    console.log(`| ${[name, ...cells].join(" | ")} |`);
  }
}
