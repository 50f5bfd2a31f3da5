import assert from "node:assert";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { AuditReport } from "../../src/model/report.ts";
import { folderWith } from "../../test/support/files.ts";

/** A command to measure. Each has a home of its own. */
export interface Job {
  words: string[];
  home: string;
  /** Throws when the run did not do its work, so that no failure is timed. */
  verify?(stdout: string): void;
}

/** A home with a state folder, as after any command that stores something. Node keeps its compile cache there. */
export function usedHome(home: string = folderWith()): string {
  mkdirSync(join(home, ".toolward"), { mode: 0o700 });
  return home;
}

export function job(words: string[], verify?: Job["verify"], home: string = usedHome()): Job {
  return { words, home, verify };
}

export function milliseconds({ words: [command = "", ...args], home, verify }: Job): number {
  const env = { PATH: process.env.PATH, HOME: home };
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(command, args, { cwd: home, env, maxBuffer: 2 ** 30 });
  const elapsed = performance.now() - start;
  if (status === null || status > 2) throw new Error(`${args.slice(0, 3).join(" ")} failed: ${stderr}`);
  verify?.(stdout.toString());
  return elapsed;
}

/** The peak resident memory of a Node process itself, without its children. Taken in a run of its own. */
export function peakMegabytes({ words: [node = "", ...args], ...rest }: Job): number {
  const hook = `process.on("exit", () => require("fs").writeFileSync(__dirname + "/kb", String(process.resourceUsage().maxRSS)))`;
  const folder = folderWith({ "hook.cjs": hook });
  milliseconds({ ...rest, words: [node, "--require", join(folder, "hook.cjs"), ...args] });
  return Number(readFileSync(join(folder, "kb"), "utf8")) / 1024;
}

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export function holding(expected: string | RegExp): Job["verify"] {
  return (stdout) => {
    const isThere = typeof expected === "string" ? stdout.includes(expected) : expected.test(stdout);
    if (!isThere) throw new Error(`Expected ${expected} in:\n${stdout.slice(0, 2000)}`);
  };
}

export type Counts = Partial<Record<"servers" | "examined" | "tools", number>>;

export function reporting(expected: Counts): Job["verify"] {
  return (stdout) => {
    const { servers } = JSON.parse(stdout) as AuditReport;
    const counts = {
      servers: servers.length,
      examined: servers.filter(({ status }) => status === "examined").length,
      tools: servers.reduce((sum, { tools }) => sum + tools.length, 0),
    };
    assert.deepEqual(counts, { ...counts, ...expected });
  };
}
