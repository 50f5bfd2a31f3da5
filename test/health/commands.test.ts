import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, it, vi } from "vitest";
import { check } from "../../src/operations/check.ts";
import { scan } from "../../src/operations/scan.ts";
import { watch } from "../../src/operations/watch.ts";
import { readHistory } from "../../src/store/history.ts";
import { startToolward } from "../support/cli.ts";
import { writeFiles } from "../support/files.ts";
import { published } from "../support/health-services.ts";
import { needsUnix } from "../support/programs.ts";
import { realServers } from "../support/real-servers.ts";
import { scriptedHttpServer, tool } from "../support/scripted-server.ts";
import { criticalFlaw, mockServices, refusing } from "./mocks.ts";

const npx = (spec) => ({ command: "npx", args: ["-y", spec] });

async function project(mcpServers, options = {}, files = {}) {
  const routes = { ...published("notes"), ...published("mail") };
  const world = await mockServices({ routes, records: [criticalFlaw("notes")], ...options });
  writeFiles(world.home, { "app/.mcp.json": { mcpServers }, ...files });
  return Object.assign(world, { config: join(world.home, "app/.mcp.json") });
}

describe("scan", () => {
  const servers = {
    old: npx("notes@1.2.0"),
    mail: npx("mail"),
    typo: npx("mial"),
    script: { command: "node", args: ["server.js"] },
    remote: { type: "http", url: "https://example.test/mcp" },
  };

  it("prints one line for each server and a total", async () => {
    const { run } = await project(servers);
    const { code, stdout } = await run(["scan", "app"]);
    expect(code).toBe(1);
    expect(
      stdout
        .split("\n")
        .slice(0, 5)
        .map((line) => line.trim().replace(/ +/g, " ")),
    ).toEqual([
      "old notes@1.2.0 80 risky",
      "mail mail@2.0.0 100 healthy",
      "typo npm:mial not found",
      "script no package: a local script",
      "remote no package: a remote URL",
    ]);
    expect(stdout).toContain("old: GHSA-test-0001 (critical), fixed in 1.3.0.");
    expect(stdout).toContain("Total: 5 servers, 1 risky, 1 healthy, 1 not checked, 2 with no package.");
  });

  it("batches advisories, asks GitHub in turn, and each thing once", async () => {
    const records = [1, 2, 3].map((number) => ({ ...criticalFlaw("notes"), id: `A-${number}`, aliases: [] }));
    const world = await project(
      { a: npx("notes@1.2.0"), b: npx("notes@1.2.0"), c: npx("notes"), d: npx("mail") },
      { records, delayMs: 5 },
    );
    const report = await scan({ paths: [world.config] });
    expect(report.servers.map(({ health }) => health.advisories.length)).toEqual([3, 3, 0, 0]);
    expect(world.asked("npm")).toHaveLength(2);
    expect(world.asked("osv").map(({ body }) => body?.queries.length)).toEqual([
      3,
      2,
      undefined,
      undefined,
      undefined,
    ]);
    expect(world.asked("github")[0].query.get("affects")).toBe("notes@1.2.0,notes@2.0.0,mail@2.0.0");
    expect(world.maxConcurrent.github).toBe(1);
    expect(await check("notes@1.2.0", { offline: true })).toMatchObject({ verdict: "risky", partial: false });
  });

  it("goes on asking GitHub when it refuses one repository", async () => {
    const world = await project({ a: npx("notes"), b: npx("mail") });
    world.routes["/github/repos/acme/notes"] = refusing(403);
    const { servers: scanned } = await scan({ paths: [world.config] });
    expect(scanned.map(({ health }) => health.partial)).toEqual([true, false]);
  });

  it("judges a server from Git by the release that its tag names", async () => {
    const { config } = await project({
      a: npx("github:acme/notes#v1.2.0"),
      b: npx("github:acme/notes#main"),
    });
    const { servers: scanned } = await scan({ paths: [config] });
    expect(scanned.map(({ verdict }) => verdict)).toEqual(["risky", "healthy"]);
  });

  it("keeps an advisory whose details cannot be had", async () => {
    const world = await project({ a: npx("notes@1.2.0"), b: npx("mail") });
    world.routes["/osv/v1/vulns/GHSA-test-0001"] = refusing(403);
    const [{ health }] = (await scan({ paths: [world.config] })).servers;
    expect(health).toMatchObject({
      verdict: "caution",
      partial: true,
      advisories: [{ severity: "unknown" }],
    });
  });

  it("checks the version that really runs", async () => {
    const { config } = await project(
      {
        local: npx("notes"),
        tag: npx("notes@latest"),
        path: { command: "node", args: ["node_modules/notes/dist/index.js"] },
        git: npx("github:acme/mail"),
      },
      {},
      { "app/node_modules/notes/package.json": { name: "notes", version: "1.1.0" } },
    );
    const report = await scan({ paths: [config] });
    expect(report.servers.map(({ health }) => health.target)).toEqual([
      "notes@1.1.0",
      "notes@latest",
      "notes@1.1.0",
      "acme/mail",
    ]);
    expect(report.gaps).toMatchObject([
      { server: "git", reason: expect.stringContaining("not the revision") },
    ]);
  });

  it.for([
    ["npx -y @smithery/cli run @acme/notes", "checked", "Only @smithery/cli was checked"],
    ["npx -y supergateway --stdio notes", "checked", "Only supergateway was checked"],
    ["smithery run @acme/notes", "not-checked", "What smithery starts"],
    ["ssh build.test npx notes", "not-checked", "What ssh starts"],
    ["docker compose run --rm notes", "not-checked", "What docker starts"],
    ["podman exec -i box notes", "not-checked", "What podman starts"],
    ["npx -y supergateway --sse https://example.test", "checked"],
    ["docker run -i acme/notes", "no-package"],
    ["notes run", "no-package"],
  ])("gives a gap only where a server stands behind %s", async ([line, lookup, gap]) => {
    const [command, ...args] = line.split(" ");
    const routes = { ...published("@smithery/cli"), ...published("supergateway") };
    const { config } = await project({ one: { command, args } }, { routes });
    const report = await scan({ paths: [config] });
    expect(report.servers).toMatchObject([{ lookup }]);
    expect(report.gaps.filter(({ reason }) => reason.includes(" starts"))).toMatchObject(
      gap ? [{ server: "one", reason: expect.stringContaining(gap) }] : [],
    );
  });

  it("sends no secret as a package name", async () => {
    const secret = ["s3cr3t", "9f8e7d6c5b4a"].join("");
    const world = await project({ odd: { ...npx(secret), env: { API_KEY: secret } } });
    const report = await scan({ paths: [world.config] });
    expect(report).toMatchObject({ verdict: "unknown", servers: [{ lookup: "not-checked" }] });
    expect(world.requests).toEqual([]);
    expect(JSON.stringify(report)).not.toContain(secret);
  });

  it("lists tools, resources and prompts only when allowed to", async () => {
    const remote = await scriptedHttpServer({ tools: [tool("search", "Searches.")] });
    const { run } = await project({ all: realServers.everything(), web: { type: "http", url: remote.url } });
    expect((await run(["scan", "app", "--json"])).json().servers.map(({ tools }) => tools)).toEqual([
      undefined,
      undefined,
    ]);
    expect(remote.requests).toEqual([]);
    const { stdout } = await run(["scan", "app", "--spawn", "--network"]);
    expect(stdout).toMatch(/\d+ tools: echo[\s\S]*\d+ resources: [\s\S]*\d+ prompts: [\s\S]*1 tool: search/);
  });

  it("exits 65 for a missing file, and 69 for a gap under --strict", async () => {
    const { run } = await project({ mail: npx("mail") }, { faults: { osv: refusing(403) } });
    expect((await run(["scan", "none.json"])).code).toBe(65);
    expect((await run(["scan", "app", "--strict"])).code).toBe(69);
  });
});

describe("--format markdown", () => {
  it("gives a scan's servers, advisories and gaps, with its exit code", async () => {
    const { run } = await project({ "a|b": npx("notes@1.2.0"), typo: npx("mial"), own: { command: "./x" } });
    const { code, stdout } = await run(["scan", "app", "--format", "markdown"]);
    expect(code).toBe(1);
    expect(stdout).toContain(
      "| a\\|b | notes@1.2.0 | 80/100 | risky, because a critical advisory affects it |",
    );
    expect(stdout).toContain("| typo | npm:mial |  | not found |");
    expect(stdout).toContain("GHSA-test-0001 (critical), fixed in 1.3.0.");
    expect(stdout).toMatch(/## Not checked\n\n- typo: The npm registry has no package mial/);
  });

  it("gives a check's signals and gaps, and keeps a publisher's words as text", async () => {
    const routes = published("notes", { deprecated: "![x](y) <img>" });
    const { run, home } = await mockServices({ routes, faults: { osv: refusing(403) } });
    await run(["check", "notes", "--out", "summary.md"]);
    const summary = readFileSync(join(home, "summary.md"), "utf8");
    expect(summary).toMatch(/^# notes@2.0.0: caution\n/);
    expect(summary).toContain("| Security | ?/20 | could not check advisories: OSV refused");
    expect(summary).toContain(String.raw`"\!\[x\](y) \<img\>"`);
  });
});

describe("audit --health", () => {
  it("turns the facts into findings and gaps, and asks nothing without the flag", async () => {
    const world = await project({ old: npx("notes@1.2.0") }, { faults: { github: refusing(403) } });
    expect((await world.run(["audit", "app"])).code).toBe(0);
    expect(world.requests).toEqual([]);
    const result = await world.run(["audit", "app", "--health", "--json"]);
    expect(result.code).toBe(2);
    const { findings, servers, gaps } = result.json();
    expect(findings).toMatchObject([{ rule: "known-vulnerability", severity: "critical", server: "old" }]);
    expect(servers[0].health).toMatchObject({ verdict: "risky", partial: true });
    expect(gaps).toContainEqual(
      expect.objectContaining({ server: "old", reason: expect.stringContaining("GitHub refused") }),
    );
  });
});

describe("watch", () => {
  it("flags changes once, survives outages, and shares the history", async () => {
    const world = await mockServices({ routes: published("notes") });
    const ticks = watch("notes", { intervalMs: 1 });
    const next = async () => (await ticks.next()).value;
    expect(await next()).toMatchObject({ tick: 1, score: 100, changes: [] });
    world.faults = { npm: refusing(403) };
    expect(await next()).toMatchObject({ score: null, verdict: "unknown", changes: [] });
    world.faults = { npm: refusing(404) };
    expect(await next()).toMatchObject({ error: expect.stringContaining("has no package") });
    Object.assign(world, {
      faults: {},
      routes: published("notes", { versions: ["1.2.0"] }),
      records: [criticalFlaw("notes")],
    });
    expect((await next()).changes).toEqual([
      "verdict healthy -> risky",
      "score -22",
      "version 2.0.0 -> 1.2.0",
      "new advisory GHSA-test-0001",
    ]);
    expect((await next()).changes).toEqual([]);
    expect(readHistory({ ecosystem: "npm", name: "notes" })).toHaveLength(4);
  });

  it("reads a config anew in each tick", async () => {
    const { config, home } = await project({ mail: npx("mail") });
    const ticks = watch(config, { intervalMs: 1 });
    await ticks.next();
    writeFiles(home, { "app/.mcp.json": { mcpServers: { old: npx("notes@1.2.0") } } });
    expect((await ticks.next()).value).toMatchObject({
      verdict: "risky",
      changes: ["old: added", "mail: removed"],
    });
  });

  it("prints a line per tick, as text or JSON", async () => {
    const { run } = await project({ mail: npx("mail") });
    const quick = ["--interval", "0.001", "--count", "2"];
    expect((await run(["watch", "app/.mcp.json", ...quick])).stdout).toMatch(
      /^(.* UTC {2}1 server, 1 healthy {2}healthy\n){2}$/,
    );
    const lines = (await run(["watch", "mail", "--json", ...quick])).stdout.trim().split("\n");
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { schemaVersion: 1, tick: 1, score: 100 },
      { tick: 2 },
    ]);
  });

  it.for(["waiting", "asking"])("ends cleanly on Ctrl-C while %s", async (phase) => {
    needsUnix("signals to send");
    const faults = phase === "asking" ? { github: (_request, response) => response } : {};
    const { home, env, asked } = await mockServices({ routes: published("notes"), faults });
    const { child, finished } = startToolward(["watch", "notes", "--timeout", "600"], { home, env });
    if (phase === "asking") await vi.waitFor(() => expect(asked("github")).toHaveLength(1), 60_000);
    else await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    child.kill("SIGINT");
    expect(await finished).toMatchObject({ code: 0, stderr: "" });
  });

  it.for([
    [["nothing"], 69],
    [["./none.json"], 65],
    [["notes", "--interval", "0"], 64],
  ])("refuses %j at once", async ([args, code]) => {
    const { run } = await mockServices();
    expect((await run(["watch", ...args])).code).toBe(code);
  });
});

describe("badge", () => {
  it("prints Markdown, escaped for shields.io and for the link", async () => {
    const { run } = await mockServices({ routes: published("notes"), faults: { osv: refusing(403) } });
    expect((await run(["badge", "notes", "--label", "my-mcp_[a]"])).stdout).toBe(
      "![my-mcp\\_\\[a\\]: 100/100 caution (partial)](https://img.shields.io/badge/my--mcp__%5Ba%5D-100%2F100%20caution%20%28partial%29-yellow)\n",
    );
  });

  it("writes an SVG that refers to nothing, or endpoint JSON", async () => {
    const { run, home } = await mockServices({ routes: published("notes") });
    await run(["badge", "notes", "--out", "b.svg", "--label", '<a href="x">']);
    const svg = readFileSync(join(home, "b.svg"), "utf8");
    expect(svg).toMatch(/^<svg .*aria-label="&#60;a href=&#34;x&#34;&#62;: 100\/100 healthy"/);
    expect(svg).not.toMatch(/<a |href="|url\(/);
    const endpoint = (await run(["badge", "notes", "--json"])).json();
    expect(endpoint).toEqual({
      schemaVersion: 1,
      label: "MCP health",
      message: "100/100 healthy",
      color: "brightgreen",
    });
  });

  it.for(["notes", "notes@1.0.0"])("writes nothing for %s when its registry is away", async (target) => {
    const { run, home } = await mockServices({ faults: { npm: refusing(403) } });
    expect((await run(["badge", target, "--out", "b.svg"])).code).toBe(69);
    expect(existsSync(join(home, "b.svg"))).toBe(false);
  });
});
