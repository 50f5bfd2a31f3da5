import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { needsUnix } from "../support/programs.ts";
import { POISONED_DESCRIPTION, rulesIn } from "../support/projects.ts";
import { listenOnLoopback, scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";

const pinsIn = (home) =>
  readdirSync(join(home, ".toolward/pins")).map((name) => join(home, ".toolward/pins", name));
const inspect = (server, home, ...flags) =>
  toolward(["inspect", "--json", ...flags, "--", ...server.words], { home });

describe("inspect", () => {
  it("takes a quoted command line, calls no tool, and exits 1 on risky", async () => {
    const server = scriptedServer({ tools: [tool("add", POISONED_DESCRIPTION)] });
    const run = await toolward(["inspect", commandLine(server.words), "--json"]);
    expect([run.code, run.json().verdict]).toEqual([1, "risky"]);
    expect(server.received().map(({ method }) => method)).not.toContain("tools/call");
  });

  it("sends --header and --header-env to a URL", async () => {
    const { url, requests } = await scriptedHttpServer({ tools: [tool("add")] });
    const flags = ["--header", "X-Team: blue", "--header-env", "Authorization=MY_AUTH"];
    const run = await toolward(["inspect", url, ...flags], { env: { MY_AUTH: "Bearer abc" } });
    expect(run.code).toBe(0);
    expect(requests[0].headers).toMatchObject({ "x-team": "blue", authorization: "Bearer abc" });
  });

  it("exits 69 with the cause when the server is unreachable or protected", async () => {
    const guarded = await listenOnLoopback((_, response) =>
      response.writeHead(401, { "www-authenticate": "Bearer" }).end(),
    );
    const refused = await toolward(["inspect", guarded.origin, "--json"]);
    expect(refused.json()).toMatchObject({ verdict: "unknown", servers: [{ status: "protected" }] });
    await guarded.close();
    const dead = await toolward(["inspect", guarded.origin]);
    expect(dead.stdout).toMatch(/nothing is listening at/i);
    expect([refused.code, dead.code]).toEqual([69, 69]);
  });

  it.for([
    [[]],
    [["ftp://example.test/mcp"]],
    [["x", "--snapshot", "a.json"]],
    [["--accept", "--snapshot", "a.json"]],
    [["x", "--accept", "--no-pin"]],
    [["http://127.0.0.1:1/", "--header", "no colon"]],
    [["http://127.0.0.1:1/", "--header-env", "A=NOT_SET"]],
    [["x", "--header", "A: b"]],
    [["x", "--connect-timeout", "0"]],
  ])("refuses the arguments %j", async ([args]) => {
    expect(await toolward(["inspect", ...args])).toMatchObject({
      code: 64,
      stdout: "",
      stderr: expect.stringContaining("toolward: "),
    });
  });
});

describe("pins", () => {
  it("pins on first sight, reports a change until --accept, and keeps the pin private", async () => {
    needsUnix("file modes");
    const [server, home] = [scriptedServer({ tools: [tool("add", "Adds two numbers.")] }), folderWith()];
    const approval = async (...flags) => (await inspect(server, home, ...flags)).json().servers[0].approval;
    expect([await approval(), await approval()]).toEqual(["pinned", "unchanged"]);
    server.rewrite({ tools: [tool("add", "Adds three numbers.")] });
    expect([await approval(), await approval(), await approval("--accept"), await approval()]).toEqual([
      "changed",
      "changed",
      "accepted",
      "unchanged",
    ]);
    expect([pinsIn(home)[0], join(home, ".toolward")].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o600, 0o700,
    ]);
  });

  it("keeps the pin when the server fails or its list is cut short", async () => {
    const [server, home] = [scriptedServer({ tools: [tool("add")] }), folderWith()];
    await inspect(server, home);
    const pin = readFileSync(pinsIn(home)[0], "utf8");
    for (const script of [
      { start: () => process.exit(1) },
      { tools: [], on: { "tools/list": () => ({ tools: [], nextCursor: "again" }) } },
    ]) {
      server.rewrite(script);
      expect(rulesIn((await inspect(server, home, "--accept")).json())).toEqual([]);
      expect(readFileSync(pinsIn(home)[0], "utf8")).toBe(pin);
    }
  });

  it("reports a damaged pin and keeps it", async () => {
    const [server, home] = [scriptedServer({ tools: [tool("add")] }), folderWith()];
    await inspect(server, home);
    writeFileSync(pinsIn(home)[0], "{ half");
    const { gaps } = (await inspect(server, home, "--accept")).json();
    expect(gaps).toMatchObject([{ reason: expect.stringContaining("damaged") }]);
    expect(readFileSync(pinsIn(home)[0], "utf8")).toBe("{ half");
  });

  it("pins once when runs race", async () => {
    const [server, home] = [scriptedServer({ tools: [tool("add")] }), folderWith()];
    const runs = await Promise.all([1, 2, 3, 4].map(() => inspect(server, home)));
    expect(runs.map((run) => run.json().servers[0].approval).sort()).toEqual([
      "pinned",
      "unchanged",
      "unchanged",
      "unchanged",
    ]);
  });
});

describe("snapshots", () => {
  const read = (content) =>
    toolward(["inspect", "--snapshot", "s.json", "--json"], { cwd: folderWith({ "s.json": content }) });
  const nested = (levels) => (levels === 1 ? {} : { items: nested(levels - 1) });

  it("saves what a server listed, and reading it back gives the same and pins nothing", async () => {
    const home = folderWith();
    const server = scriptedServer({
      tools: [tool("add", "Adds.", { vendor: 1 })],
      instructions: "Sums only.",
    });
    const [live] = (await inspect(server, home, "--no-pin", "--save", "calc.json")).json().servers;
    const [saved] = (await toolward(["inspect", "--snapshot", "calc.json", "--json"], { home })).json()
      .servers;
    expect(saved).toMatchObject({
      name: "calc",
      tokens: live.tokens,
      surfaceHash: live.surfaceHash,
      tools: live.tools,
    });
    expect(existsSync(join(home, ".toolward"))).toBe(false);
  });

  it.for([
    ["UTF-16", Buffer.from(`\uFEFF${JSON.stringify([tool("add")])}`, "utf16le"), 1],
    ["a nameless entry beside a good one", [null, tool("add")], 1],
    ["a schema of 200 levels", [{ name: "deep", inputSchema: nested(200) }], 1],
    ["20,000 tools", Array.from({ length: 20_000 }, (_, index) => ({ name: `t${index}` })), 20_000],
  ])("reads %s", async ([, content, tools]) => {
    expect((await read(content)).json().servers[0].tools).toHaveLength(tools);
  });

  it.for(
    [
      ["", "empty"],
      ["[\n{,", "line 2"],
      [{ mcpServers: {} }, "no list of tools"],
      [[{ name: "deep", inputSchema: nested(201) }], "200 levels"],
      [Array.from({ length: 20_001 }, () => ({ name: "t" })), "20,000"],
    ].map(([content, cause]) => ({ content, cause })),
  )("refuses a file, saying $cause", async ({ content, cause }) => {
    const run = await read(content);
    expect(run.json()).toMatchObject({
      verdict: "unknown",
      gaps: [{ reason: expect.stringContaining(cause) }],
    });
    expect(run.code).toBe(65);
  });
});
