import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parseRecord } from "../../src/guard/trace/parse.ts";
import { CallStats } from "../../src/guard/usage/call-stats.ts";
import { logCheck } from "../../src/store/history.ts";
import { toolward } from "../support/cli.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { report } from "./peer.ts";

const TRACE = readFileSync(join(ROOT, "test/fixtures/formats/trace-1.jsonl"), "utf8");
const OTHER = TRACE.replaceAll("notes", "wiki").replace("0a1b2c3d", "ffffffff");

function homeWith(...traces) {
  const home = folderWith(
    Object.fromEntries(traces.map((text, index) => [`.toolward/traces/s${index}.0.jsonl`, text])),
  );
  vi.stubEnv("TOOLWARD_HOME", join(home, ".toolward"));
  onTestFinished(() => vi.unstubAllEnvs());
  return home;
}

describe("report", () => {
  it("sums up a trace of version 1", async () => {
    const { servers, tasks } = await report(homeWith(TRACE), "--price", "3");
    expect(servers).toMatchObject([
      {
        name: "notes",
        calls: 3,
        errors: 1,
        averageMs: 110,
        p95Ms: 300,
        slowestMs: 300,
        tokens: 3_000,
        cost: 0.009,
      },
    ]);
    expect(servers[0].recentCalls.map(({ ms }) => ms)).toEqual([10, 20, 300]);
    expect(tasks).toMatchObject([
      { calls: 1, cost: 0.003 },
      { calls: 2, tokens: 2_000, ms: 1_020 },
    ]);
    expect(servers[0].context.neverCalled.map(({ name }) => name)).toEqual(["export", "share"]);
  });

  it("warns of a failing server, with its health and its unused tools, within 80 columns", async () => {
    const home = homeWith(TRACE.replaceAll("index is", "\\u001b[2Jindex is"));
    const health = {
      checkedAt: "2026-09-01T12:00:00.000Z",
      version: "1.0.0",
      score: 55,
      verdict: "caution",
      partial: false,
      signals: [],
      advisories: [],
    };
    await logCheck({ ecosystem: "npm", name: "notes-server" }, health);
    const { stdout } = await toolward(["report", "--price", "3"], { home });
    const words = stdout.replace(/\s+/g, " ");
    expect(words).toContain("notes (caution, 55/100");
    expect(words).toContain(
      'Heads-up: 1 of 3 calls failed. Last error, from search: "<U+001B>[2Jindex is locked"',
    );
    expect(words).toContain("toolward inspect -- npx -y notes-server");
    expect(words).toContain("These 2 tools were never called and cost 4,100 tokens on every turn");
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  });

  it("joins servers into tasks, and narrows by server and time", async () => {
    const home = homeWith(TRACE, OTHER);
    expect((await report(home, "--idle-gap", "3600")).tasks).toMatchObject([
      { calls: 6, servers: ["notes", "wiki"] },
    ]);
    const late = await report(home, "--server", "wiki", "--since", "2026-09-21T14:20:00Z");
    expect(late.servers).toMatchObject([{ name: "wiki", calls: 1, context: { tools: 3 } }]);
    expect((await report(home, "--since", "1s")).servers).toEqual([]);
    expect((await toolward(["report", "--since", "lately"])).code).toBe(64);
  });

  it("shows one session in order", async () => {
    const { stdout } = await toolward(["report", "0a1b2c3d"], { home: homeWith(TRACE, OTHER) });
    expect(stdout).toMatch(
      /guard withheld.*\+1\.000s +tools\/call search ok.*"milk".*index is locked.*exit code 0/s,
    );
  });

  it("names what it cannot read, and passes over what a kill left unfinished", async () => {
    const damaged = `${TRACE}{"type":"request","at":1}\nnull\n{"type":"requ`;
    const { servers, gaps } = await report(homeWith(damaged, OTHER.replace(":1,", ":2,"), "junk\n", ""));
    expect(servers).toMatchObject([{ calls: 3 }]);
    expect(gaps.map(({ reason }) => reason).join()).toMatch(
      /newer Toolward.*no readable header.*2 damaged lines/,
    );
  });

  it.each(["terminal", "html"])(
    "does not say that nothing is recorded when only the name is wrong (%s)",
    async (format) => {
      const { stdout } = await toolward(["report", "--server", "typo", "--format", format], {
        home: homeWith(TRACE),
      });
      expect(stdout).toContain("Recorded are");
      expect(stdout).not.toContain("No calls are recorded");
    },
  );

  it("says how to begin when nothing is recorded", async () => {
    expect(await toolward(["report"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/restart your client.*\nIf not, run "toolward wrap --install"/),
    });
  });

  it("takes the 95th percentile by nearest rank", () => {
    const stats = new CallStats();
    for (let ms = 100; ms > 0; ms--) stats.add({ outcome: "ok", ms, tokens: [0, 0] });
    stats.add({ outcome: "cancelled", ms: 9_999, tokens: [0, 0] });
    expect(stats.figures()).toMatchObject({ averageMs: 50.5, p95Ms: 95, slowestMs: 100 });
  });

  it("skips a payload without being misled by any name", () => {
    const request = JSON.parse(TRACE.split("\n")[4]);
    fc.assert(
      fc.property(fc.string(), fc.string(), (before, after) => {
        const { payload, ...rest } = { ...request, name: `${before},"payload":${after}` };
        expect(parseRecord(JSON.stringify({ ...rest, payload }), false)).toEqual(rest);
      }),
    );
  });
});

it("exports OTLP by the MCP conventions, with payloads only on request", async () => {
  const home = homeWith(TRACE, OTHER);
  const spans = async (...flags) =>
    (await toolward(["report", "--format", "otlp", ...flags], { home }))
      .json()
      .resourceSpans.flatMap(({ scopeSpans }) => scopeSpans[0].spans)
      .map((span) => ({
        ...span,
        attributes: Object.fromEntries(span.attributes.map(({ key, value }) => [key, value.stringValue])),
      }));
  const all = await spans();
  expect(new Set(all.map(({ spanId }) => /^[\da-f]{16}$/.exec(spanId)[0])).size).toBe(6);
  expect(all[0]).toMatchObject({
    name: "tools/call search",
    kind: 3,
    traceId: "4bf92f3577b34da6a3ce929d0e0e4736",
    parentSpanId: "00f067aa0ba902b7",
    startTimeUnixNano: "1790000001000000000",
    endTimeUnixNano: "1790000001010000000",
    attributes: {
      "mcp.method.name": "tools/call",
      "gen_ai.tool.name": "search",
      "mcp.protocol.version": "2025-11-25",
    },
  });
  expect(all[2]).toMatchObject({ status: { code: 2 }, attributes: { "error.type": "-32603" } });
  expect(JSON.stringify(all)).not.toContain("milk");
  expect((await spans("--payloads"))[0].attributes["gen_ai.tool.call.arguments"]).toBe('{"q":"milk"}');
});
