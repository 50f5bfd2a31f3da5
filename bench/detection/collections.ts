import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isAtLeast } from "../../src/model/severity.ts";

const CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));
const PRINT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** Audits each collection with the built command, so that the rules on a skill's code count too. */
export function auditCollections(folder: string): { flagged: Set<string>; cost: string } {
  const home = mkdtempSync(join(tmpdir(), "toolward-bench-"));
  const out = join(home, "report.json");
  const flagged = new Set<string>();
  let [seconds, megabytes] = [0, 0];
  try {
    for (const name of readdirSync(folder)) {
      const args = ["--import", PRINT_USAGE, CLI, "audit", join(folder, name), "--json", "--out", out];
      const { stderr } = spawnSync(process.execPath, args, {
        cwd: home,
        env: { HOME: home, USERPROFILE: home },
        encoding: "utf8",
      });
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1));
      seconds += (userCPUTime + systemCPUTime) / 1e6;
      megabytes = Math.max(megabytes, maxRSS / 1024);
      for (const { subject, category, severity, location, field } of JSON.parse(readFileSync(out, "utf8"))
        .findings) {
        if (subject.kind !== "skill" || category === "secret" || !isAtLeast(severity, "high") || !location)
          continue;
        flagged.add(relative(folder, resolve(home, location.file.slice(0, -field.length))));
      }
    }
  } finally {
    rmSync(home, { recursive: true });
  }
  return { flagged, cost: `${seconds.toFixed(1)} s of processor time, at most ${Math.round(megabytes)} MB` };
}
