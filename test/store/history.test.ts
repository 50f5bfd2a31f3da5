import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cacheFile, readCache } from "../../src/collect/registries/http/cache.ts";
import { check } from "../../src/operations/check.ts";
import { writeAtomically } from "../../src/store/files.ts";
import { historyFile, readHistory } from "../../src/store/history.ts";
import { mockServices, refusing } from "../health/mocks.ts";
import { ROOT } from "../support/files.ts";
import { daysAgo, published } from "../support/health-services.ts";
import { needsUnix } from "../support/programs.ts";

const NOTES = { ecosystem: "npm", name: "notes" };
const sample = (name) => readFileSync(join(ROOT, "test/fixtures/formats", name), "utf8");

describe("the history", () => {
  it("shows the change, since when, a sparkline and a changed verdict", async () => {
    needsUnix("file modes");
    const { run } = await mockServices({ routes: published("notes") });
    await writeAtomically(historyFile(NOTES), sample("health-history-1.json"));
    const { stdout } = await run(["check", "notes"]);
    expect(stdout).toContain("▅█ 2 checks");
    expect(stdout).toContain("+38 points since 2026-01-05 10:00 UTC");
    expect(stdout).toContain("Verdict changed from caution to healthy");
    expect(readHistory({ ...NOTES, version: "1.0.0" })).toMatchObject([{ score: 40 }]);
    expect(statSync(historyFile(NOTES)).mode & 0o077).toBe(0);
  });

  it("compares only scores that cover the same ground", async () => {
    const world = await mockServices({ routes: published("notes") });
    const whole = await check("notes");
    world.faults = { osv: refusing(403) };
    const { trend } = await check("notes");
    expect(trend.change).toBeUndefined();
    expect(trend.verdictChange).toMatchObject({ from: "healthy", coverageChanged: true });
    world.faults = {};
    world.routes = published("notes", { age: 100, repo: { pushed_at: daysAgo(100) } });
    expect((await check("notes")).trend.change).toEqual({ points: -13, since: whole.checkedAt });
    expect((await world.run(["check", "notes"])).stdout).toContain("█·▇▇ 4 checks; a dot is a partial one");
  });

  it("loses no check to runs side by side", async () => {
    const { run } = await mockServices({ routes: published("notes") });
    await Promise.all(Array.from({ length: 5 }, () => run(["check", "notes"])));
    expect(readHistory(NOTES)).toHaveLength(5);
  });

  it("keeps the last 500", async () => {
    await mockServices({ routes: published("notes") });
    const history = JSON.parse(sample("health-history-1.json"));
    await writeAtomically(
      historyFile(NOTES),
      JSON.stringify({ ...history, entries: Array(500).fill(history.entries[0]) }),
    );
    expect((await check("notes")).trend.points).toHaveLength(30);
    expect(readHistory(NOTES).map(({ score }) => score)).toEqual([...Array(499).fill(62), 100]);
  });

  it.for(['{"schemaVersion":1,"entr', '{"schemaVersion":2}', '{"schemaVersion":1,"entries":[3]}'])(
    "is left as it is when it reads %s",
    async (content) => {
      await mockServices({ routes: published("notes") });
      await writeAtomically(historyFile(NOTES), content);
      expect(await check("notes")).toMatchObject({
        score: 100,
        notes: [expect.stringContaining("not logged")],
      });
      expect(readFileSync(historyFile(NOTES), "utf8")).toBe(content);
    },
  );
});

it("opens a cache entry of version 1", async () => {
  await writeAtomically(cacheFile("key"), sample("health-cache-1.json"));
  expect(readCache("key")).toMatchObject({ etag: '"a"', value: { tag: "v1.0.0" } });
});
