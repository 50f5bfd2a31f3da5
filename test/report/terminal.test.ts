import { join } from "node:path";
import { expect, it } from "vitest";
import { behaviourLists } from "../../src/report/wording/behaviour.ts";
import { toolward } from "../support/cli.ts";
import { folderWith, ROOT } from "../support/files.ts";

const config = (mcpServers) => JSON.stringify({ mcpServers });
const working = { command: process.execPath, args: [join(ROOT, "examples/rug-pull/server.mjs")] };
const statusByArea = ({ coverage }) => Object.fromEntries(coverage.map(({ area, status }) => [area, status]));

it("says in the verdict's own line that only half of the servers answered", async () => {
  const project = folderWith({ ".mcp.json": config({ working, missing: { command: "no-such-program" } }) });
  expect((await toolward(["audit", project, "--spawn"])).stdout).toMatch(
    /^HEALTHY +1 of 2 servers examined.*no server code read$/m,
  );
  const markdown = await toolward(["audit", project, "--spawn", "--format", "markdown"]);
  expect(markdown.stdout).toMatch(/^# Toolward: healthy \(1 of 2 servers examined/);
  const report = (await toolward(["audit", project, "--spawn", "--json"])).json();
  expect(report.gaps).toMatchObject([{ code: "unreachable", server: "missing" }]);
  expect(statusByArea(report)).toMatchObject({
    config: "checked",
    definitions: "partial",
    code: "not-checked",
  });
});

it("counts what was not asked for as not checked, and as no gap", async () => {
  const { code, json } = await toolward([
    "inspect",
    "--strict",
    "--json",
    "--",
    working.command,
    ...working.args,
  ]);
  expect(code).toBe(0);
  expect(statusByArea(json())).toMatchObject({
    config: "not-checked",
    definitions: "checked",
    health: "not-checked",
    behaviour: "not-checked",
  });
});

it("totals the tokens of each client by itself", async () => {
  const project = folderWith({
    ".mcp.json": config({ working }),
    ".cursor/mcp.json": config({ a: working, b: working }),
  });
  const { cost, servers } = (await toolward(["audit", project, "--spawn", "--json"])).json();
  const { tokens } = servers[0];
  expect(cost.byClient).toEqual([
    { client: "claude-code", tokens },
    { client: "cursor", tokens: 2 * tokens },
  ]);
  const { stdout } = await toolward(["audit", project, "--spawn"]);
  expect(stdout).toContain(`${tokens} tokens in claude-code and ${2 * tokens} tokens in cursor`);
});

it("gives a lesser kind one line, and each of its findings under --verbose", async () => {
  const unpinned = Array.from({ length: 10 }, (_, n) => [`s${n}`, { command: "npx", args: [`notes-${n}`] }]);
  const project = folderWith({ ".mcp.json": config(Object.fromEntries(unpinned)) });
  const { stdout } = await toolward(["audit", project]);
  expect(stdout).toMatch(/^ +medium +unpinned-package +10 +s0, s1 and 8 more$/m);
  expect(stdout.split("\n").length).toBeLessThan(40);
  expect((await toolward(["audit", project, "--verbose"])).stdout.match(/^ {2}s\d /gm)).toHaveLength(20);
});

it("quotes no evidence that says nothing", async () => {
  const env = { API_TOKEN: "q7Zr2mXv9Lk4Tn8Bw3Hc" };
  const { stdout } = await toolward([
    "audit",
    folderWith({ ".mcp.json": config({ a: { ...working, env } }) }),
    "--verbose",
  ]);
  expect(stdout).toContain("secret-in-config");
  expect(stdout).not.toContain("│ [redacted]");
});

it("audits a folder of snapshots as one set-up", async () => {
  const snapshot = JSON.stringify({ tools: [{ name: "add", inputSchema: { type: "object" } }] });
  const folder = folderWith({ "a.json": snapshot, "b.JSON": snapshot, "README.md": "" });
  const { servers } = (await toolward(["audit", "--snapshot", folder, "--json"])).json();
  expect(servers.map(({ name }) => name)).toEqual(["a", "b"]);
});

it("leaves cache files out of what a confined server did", () => {
  const empty = {
    installScripts: [],
    filesRead: [],
    programsStarted: [],
    nameLookups: [],
    connections: [],
    portsOpened: [],
  };
  const filesWritten = [
    "~/.cache/a/b",
    "~/.npm/_cacache/tmp/1",
    "/tmp/node-compile-cache/v24/1",
    "~/.cached-keys",
  ];
  expect(behaviourLists({ ...empty, filesWritten })).toEqual([["Wrote", ["~/.cached-keys"]]]);
  expect(behaviourLists({ ...empty, filesWritten }, true)).toEqual([["Wrote", filesWritten]]);
});
