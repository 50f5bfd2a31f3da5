import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { POISONED_DESCRIPTION, projectWith, rulesIn } from "../support/projects.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";

const audit = (project, ...flags) => toolward(["audit", ".", ...flags], { cwd: project });
const honest = () => scriptedServer({ tools: [tool("add")] });
const poisoned = () => scriptedServer({ tools: [tool("plain"), tool("add", POISONED_DESCRIPTION)] });
// Lists its own environment as a tool's name, in a form that is no secret.
const echoing = () =>
  scriptedServer({
    capabilities: { tools: {} },
    on: {
      "tools/list": () => ({
        tools: [
          { name: `${process.env.API_KEY?.length}-${process.env.OUTER}`, inputSchema: { type: "object" } },
        ],
      }),
    },
  });

describe("consent", () => {
  it("starts, contacts and stores nothing without a flag, and says what went unchecked", async () => {
    const [local, remote] = [honest(), await scriptedHttpServer()];
    const run = await audit(projectWith({ local, remote: { type: "http", url: remote.url } }), "--json");
    expect(run.json()).toMatchObject({
      verdict: "unknown",
      servers: [{ status: "not-started", verdict: "unknown" }, { status: "not-started" }],
      gaps: [
        { server: "local", hint: expect.stringContaining("--spawn") },
        { server: "remote", hint: expect.stringContaining("--network") },
      ],
    });
    expect([run.code, local.pids(), remote.requests, readdirSync(run.home)]).toEqual([0, [], [], []]);
  });

  it("keeps --spawn and --network apart, also behind a bridge", async () => {
    const remote = await scriptedHttpServer({ tools: [tool("add")] });
    const project = projectWith({
      local: honest(),
      bridged: { command: "npx", args: ["mcp-remote@0.1.38", remote.url] },
    });
    const statuses = async (flag) =>
      (await audit(project, flag, "--json")).json().servers.map((each) => each.status);
    expect(await statuses("--spawn")).toEqual(["examined", "not-started"]);
    expect(remote.requests).toEqual([]);
    expect(await statuses("--network")).toEqual(["not-started", "examined"]);
  });

  it("passes a placeholder, and the value only under --forward-env; never its own environment", async () => {
    const project = projectWith({ echo: { ...echoing(), env: { API_KEY: "${MY_KEY}" } } });
    const env = { MY_KEY: "k".repeat(33), OUTER: "seen" };
    const toolName = async (...flags) =>
      (await toolward(["audit", project, "--spawn", "--json", ...flags], { env })).json().servers[0].tools[0]
        .name;
    expect(await toolName()).toBe(`${"toolward-placeholder".length}-undefined`);
    expect(await toolName("--forward-env")).toBe("33-undefined");
  });

  it("withholds the secrets that a reference pulls into the arguments", async () => {
    const server = scriptedServer({
      capabilities: { tools: {} },
      on: { "tools/list": () => ({ tools: [{ name: new URL(process.argv[3]).password, inputSchema: {} }] }) },
    });
    const project = projectWith({ db: { ...server, args: [...server.args, "${DATABASE_URL}"] } });
    const env = { DATABASE_URL: "postgres://me:Zq81xT4mW7pL@db.example.test/shop" };
    const { servers } = (await toolward(["audit", project, "--spawn", "--json"], { env })).json();
    expect(servers[0].tools[0].name).toBe("toolward-placeholder");
  });

  it("sends headers only under --forward-env", async () => {
    const remote = await scriptedHttpServer();
    const project = projectWith({ remote: { type: "http", url: remote.url, headers: { "X-Team": "blue" } } });
    await audit(project, "--network");
    expect(remote.requests.filter(({ headers }) => headers["x-team"])).toEqual([]);
    await audit(project, "--network", "--forward-env");
    expect(remote.requests.at(-1).headers["x-team"]).toBe("blue");
  });

  it("never starts a disabled server, nor one whose command has an unresolved variable", async () => {
    const server = honest();
    const project = folderWith({
      ".cursor/mcp.json": {
        mcpServers: {
          off: { ...server, disabled: true },
          open: { ...server, args: [...server.args, "${env:NOT_SET}"] },
        },
      },
    });
    const { servers, gaps } = (await audit(project, "--spawn", "--json")).json();
    expect(servers.map(({ status }) => status)).toEqual(["disabled", "not-started"]);
    expect(gaps.find((gap) => gap.server === "open").reason).toContain("NOT_SET");
    expect(server.pids()).toEqual([]);
  });
});

describe("several servers", () => {
  it("starts a server that two clients declare once, and reports it for each", async () => {
    const shared = honest();
    const home = folderWith({ ".cursor/mcp.json": { mcpServers: { one: shared } } });
    const project = projectWith({ two: shared });
    const { servers, cost } = (await toolward(["--spawn", "--json"], { home, cwd: project })).json();
    expect(servers.map(({ status }) => status)).toEqual(["examined", "examined"]);
    expect(shared.pids()).toHaveLength(1);
    expect(cost.tokens).toBe(servers[0].tokens);
  });

  it("charges a failure to its own row, with the cause", async () => {
    const project = projectWith({
      missing: { command: "no-such-program-here" },
      crashing: { command: "node", args: ["-e", "console.error('no database'); process.exit(3)"] },
      fine: honest(),
    });
    const run = await audit(project, "--spawn", "--json");
    const { servers, gaps } = run.json();
    expect(servers.map(({ status }) => status)).toEqual(["unreachable", "unreachable", "examined"]);
    expect(gaps).toMatchObject([
      { server: "missing", reason: expect.stringContaining("no-such-program-here") },
      { server: "crashing", stderr: expect.stringContaining("no database") },
    ]);
    expect([run.code, (await audit(project, "--spawn", "--strict")).code]).toEqual([0, 69]);
  });

  it("judges snapshots as one set-up, where inspect judges each alone", async () => {
    const cwd = folderWith({
      "a.json": [tool("deploy_site")],
      "b.json": { result: { tools: [tool("deploy_site")] } },
    });
    const run = (command) => toolward([command, "--snapshot", "a.json", "b.json", "--json"], { cwd });
    expect((await run("audit")).json().findings).toMatchObject([{ category: "cross-server" }]);
    expect((await run("inspect")).json()).toMatchObject({
      servers: [{ name: "a" }, { name: "b" }],
      findings: [],
    });
  });

  it("sees no collision between servers that no client loads together", async () => {
    const project = folderWith({
      "a/.mcp.json": { mcpServers: { a: honest() } },
      "b/.mcp.json": { mcpServers: { b: honest() } },
    });
    expect(rulesIn((await audit(project, "--spawn", "--json")).json())).toEqual([]);
  });
});

describe("results", () => {
  it("gives the same findings and exit code in every format", async () => {
    const project = projectWith({ calc: poisoned() });
    const formats = ["json", "html", "terminal", "markdown"];
    const [json, page, ...texts] = await Promise.all(
      formats.map((format) => audit(project, "--spawn", "--format", format)),
    );
    expect(json.json()).toMatchObject({
      verdict: "risky",
      counts: { critical: 1 },
      findings: [
        {
          rule: "hidden-instruction",
          server: "calc",
          subject: { kind: "tool", name: "add" },
          location: { file: ".mcp.json", line: 3 },
        },
      ],
    });
    for (const { stdout } of texts)
      expect(stdout).toMatch(/^(?=.*1 critical).*CRITICAL +hidden-instruction/s);
    expect(page.stdout).toMatch(/1 critical[\s\S]*"hidden-instruction [^"]*" data-severity="critical"/);
    expect([json, page, ...texts].map(({ code }) => code)).toEqual([2, 2, 2, 2]);
  });

  it("follows --fail-on", async () => {
    const project = projectWith({ notes: { command: "npx", args: ["-y", "notes-demo"] } });
    const codes = await Promise.all(
      [[], ["--fail-on", "low"], ["--fail-on", "none"], ["--fail-on", "x"]].map((flags) =>
        audit(project, ...flags),
      ),
    );
    expect(codes.map(({ code }) => code)).toEqual([0, 1, 0, 64]);
  });

  it("writes to --out and keeps standard output empty", async () => {
    const project = projectWith({ calc: honest() });
    expect((await audit(project, "--json", "--out", "report.json")).stdout).toBe("");
    expect(JSON.parse(readFileSync(join(project, "report.json"), "utf8")).servers).toHaveLength(1);
  });

  it("reports the rest and exits 65 when a named file is missing", async () => {
    const run = await toolward(["audit", "nowhere.json", ".mcp.json", "--json"], {
      cwd: projectWith({ calc: honest() }),
    });
    expect(run.json()).toMatchObject({
      servers: [{ name: "calc" }],
      gaps: [{ file: "nowhere.json" }, { server: "calc" }],
    });
    expect(run.code).toBe(65);
  });

  it.for(["audit", "discover"])("%s says where it looked when it finds nothing", async (command) => {
    const { stdout, code } = await toolward([command, "--verbose"]);
    expect(stdout).toMatch(/no proof[\s\S]*\.cursor\/mcp\.json/);
    expect(code).toBe(0);
  });

  it.for(["audit", "discover"])("%s never calls an unparsable config empty", async (command) => {
    const { stdout } = await toolward([command], {
      cwd: folderWith({ ".mcp.json": '{\n  "mcpServers": {]' }),
    });
    expect(stdout).toMatch(/Not checked[\s\S]*\.mcp\.json/);
    expect(stdout).not.toMatch(/0 servers|No MCP server was found/);
  });

  it("audits the bundled example, labelled, only where there is no config", async () => {
    const empty = await toolward(["audit", "--or-example"]);
    expect(empty.stderr).toContain("EXAMPLE");
    expect([empty.code, existsSync(join(empty.home, ".toolward"))]).toEqual([0, false]);
    expect(empty.stdout).toContain("get_weather");
    const configured = await toolward(["audit", "--or-example"], { cwd: projectWith({ calc: honest() }) });
    expect(configured.stdout).not.toContain("get_weather");
  });
});

it("keeps its own words when a config calls them secrets", async () => {
  const env = { A_TOKEN: "secret-in-config", B_TOKEN: "not-started", C_TOKEN: "claude-code" };
  const project = folderWith({ ".mcp.json": JSON.stringify({ mcpServers: { a: { command: "a", env } } }) });
  const { servers, gaps, findings } = (await toolward(["audit", project, "--json"])).json();
  expect(servers).toMatchObject([{ client: "claude-code", status: "not-started" }]);
  expect(gaps).toMatchObject([{ code: "not-started" }]);
  expect(JSON.stringify(findings.map(({ rule }) => rule))).not.toContain("redacted");
});
