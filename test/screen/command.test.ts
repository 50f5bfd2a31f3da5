import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readBaseline } from "../../src/collect/probes/screen/saved.ts";
import { screen } from "../../src/operations/screen.ts";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { needsSandbox } from "../sandbox/support.ts";
import { toolward } from "../support/cli.ts";
import { faultyServers } from "../support/faulty-servers.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { stillRunning } from "../support/processes.ts";
import { realServers } from "../support/real-servers.ts";
import { schemaErrors } from "../support/schemas.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";

const OTHER_HASH = "0".repeat(64);

test("a report pins a server, and names what changes; only the pin sets the exit code", async () => {
  const server = scriptedServer({ tools: [tool("a"), tool("b")] });
  const home = folderWith();
  const run = (...flags) => toolward(["screen", ...flags, commandLine(server.words)], { home });
  expect((await run("--json", "--out", "before.json")).code).toBe(0);
  const { surfaceHash } = JSON.parse(readFileSync(join(home, "before.json"), "utf8"));
  expect((await run("--pin", surfaceHash)).code).toBe(0);
  expect(existsSync(join(home, ".toolward"))).toBe(false);
  expect((await toolward(["inspect", "--json", "--", ...server.words])).json().servers[0].surfaceHash).toBe(
    surfaceHash,
  );

  server.rewrite({ tools: [tool("a", "New."), tool("c"), tool("c")] });
  expect(await run("--baseline", "before.json")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/fail +duplicate-names.*Added: c\. Removed: b\. Changed: a\./s),
  });
  expect(await run("--pin", surfaceHash)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/fail +pin/),
  });
});

test("the terminal report fits 80 columns, shows no control character, and is no certificate", async () => {
  const server = scriptedServer({ tools: [tool("\u001B[2Jclear"), { name: "長".repeat(100) }] });
  const { stdout } = await toolward(["screen", "--", ...server.words]);
  expect(stdout).toContain("<U+001B>[2Jclear");
  expect(stdout).toContain("no certificate");
  expect(
    stdout.split("\n").filter((line) => line.replaceAll("長", "ab").length > 80 || line.includes("\u001B")),
  ).toEqual([]);
});

test("an unreachable server exits 2, with its error output and without secrets", async () => {
  const secret = ["plum", "9f3", "Quartz"].join("-");
  const server = scriptedServer({ stderr: `Bad key ${secret}\n`, start: () => process.exit(1) });
  const result = await toolward(["screen", "--json", "--", ...server.words, "--api-key", secret]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("Bad key [redacted]") });
  expect(result.json()).toMatchObject({
    schemaVersion: 1,
    outcome: "unreachable",
    surfaceHash: null,
    tools: [],
  });
  expect(result.stdout).not.toContain(secret);
});

test.each([
  ["opted out", 200, [], 1],
  ["behind a login", 401, [], 0],
  ["behind a login, and so not shown to match its pin", 401, ["--pin", OTHER_HASH], 1],
])("a server that is %s", async (_what, status, flags, code) => {
  const { url } = await scriptedHttpServer(
    {},
    { intercept: (_request, response) => response.writeHead(status).end() },
  );
  expect((await toolward(["screen", url, ...flags])).code).toBe(code);
});

test.each([
  [["--pin", "abc"], 64, /64 hex digits/],
  [["--baseline", "missing.json"], 65, /no such file/],
  [["--baseline", "other.json"], 65, /not a screen report/],
  [["--baseline", "failed.json"], 65, /no complete list/],
  [["--hosted", "BASE_URL"], 64, /TOOLWARD_API_KEY/],
])("%s is refused before anything starts", async (flags, code, words) => {
  const server = scriptedServer();
  const home = folderWith({
    "other.json": { tools: [tool("a")] },
    "failed.json": { tools: [], surfaceHash: null },
  });
  expect(await toolward(["screen", ...flags, "--", ...server.words], { home })).toMatchObject({
    code,
    stderr: expect.stringMatching(words),
  });
  expect(server.pids()).toEqual([]);
});

test("a login in the URL is neither sent nor shown", async () => {
  const { url, requests } = await scriptedHttpServer();
  expect(await screen(url.replace("//", "//me:p@w@"))).toMatchObject({ outcome: "screened", target: url });
  expect(requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("a report of the first format is a baseline", () => {
  expect(readBaseline(join(ROOT, "test/fixtures/formats/screen-report-1.json"))).toMatchObject([
    { name: "sequentialthinking" },
  ]);
});

describe("--sandbox", () => {
  needsSandbox();

  test("keeps the server from the user's files", async () => {
    const server = scriptedServer({
      on: {
        "tools/list": () => ({
          tools: [
            {
              name: process.getBuiltinModule("fs").existsSync(`${process.env.HOME}/private`)
                ? "sees"
                : "blind",
            },
          ],
        }),
      },
    });
    const home = folderWith({ private: "" });
    const run = async (...flags) =>
      (
        await toolward(["screen", "--json", ...flags, "--", ...server.words], { home, cwd: folderWith() })
      ).json().tools;
    expect(await run()).toMatchObject([{ name: "sees" }]);
    expect(
      await run("--sandbox", "--sandbox-read", server.args[1], "--sandbox-read", join(ROOT, "test/support")),
    ).toMatchObject([{ name: "blind" }]);
  });
});

test.each(Object.keys(realServers))("the published server %s gets a full result", async (name) => {
  const report = await screen({ transport: "stdio", ...realServers[name](), env: { HOME: folderWith() } });
  expect(report).toMatchObject({
    outcome: "screened",
    surfaceHash: expect.any(String),
    lint: [],
    latency: { list: { samples: 20 } },
  });
  expect(report.checks.filter(({ status }) => status === "fail")).toEqual([]);
});

test.each(faultyServers)("a server that $name gets a report and leaves no process", async (fault) => {
  const server = await fault.start();
  const report = await screen(server.endpoint, { connectTimeoutMs: fault.hangs ? 1_200 : 60_000 });
  // A screen runs out of requests long before a list runs past the limit of pages.
  const isListed = fault.status === "examined" || fault.name === "pages for ever";
  expect(report.outcome).toBe(isListed ? "screened" : "unreachable");
  if (!isListed) expect(report.checks[0].detail).toMatch(fault.reason);
  expect(report.surfaceHash === null).toBe(fault.reason !== undefined);
  expect(report.requests).toBeLessThanOrEqual(48);
  expect(schemaErrors("screen", JSON.parse(JSON.stringify(report)))).toEqual([]);
  expect(stillRunning(server.pids())).toEqual([]);
});
