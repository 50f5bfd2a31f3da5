import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it } from "vitest";
import { CLIENTS } from "../mcp/client.ts";
import { CLI, toolward } from "../support/cli.ts";
import { homeVariables } from "../support/home.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";
import { callsAt, MODERN, peer, report, TOKEN, text, wrapped } from "./peer.ts";

const readOnly = (name) => tool(name, "Reads.", { annotations: { readOnlyHint: true } });
const tools = [readOnly("get_note"), readOnly("get_echo"), tool("delete_note")];

async function recorded() {
  const server = scriptedServer({ tools, results: { get_note: text("buy milk") } });
  const client = await wrapped(server, ["--name", "notes", "--max-payload", "200"]);
  await client.tools();
  await client.call("get_note", { a: 1, b: 2 });
  await client.call("delete_note");
  await client.call("get_echo", { q: TOKEN });
  await client.call("get_echo", { q: "long ".repeat(100) });
  await client.close();
  return { server, home: client.home };
}

describe("replay", () => {
  it("passes over later sessions without calls, and starts nothing for one", async () => {
    const { server, home } = await recorded();
    await (await wrapped(server, ["--name", "notes"], { home })).close();
    for (const wanted of ["notes", "last"])
      expect((await toolward(["replay", wanted, "--json"], { home })).json().same).toBe(1);
    const [idle] = (await report(home)).servers[0].sessions;
    const started = server.pids();
    expect((await toolward(["replay", idle.id], { home })).stdout).toContain("holds no tool calls");
    expect(server.pids()).toEqual(started);
  });

  it("sends only whole, read-only calls, and names the rest", async () => {
    const { server, home } = await recorded();
    const run = await toolward(["replay", "last", "--json"], { home });
    expect([run.code, callsAt(server).slice(4)]).toEqual([0, ["get_note"]]);
    expect(run.json().calls.map(({ status, reason }) => reason ?? status)).toEqual([
      "same",
      "it may change data (--allow-mutating sends it)",
      "its arguments were redacted",
      "its arguments were cut",
    ]);
  });

  it("counts free SQL, shell and code as changing data, whatever the tool claims", async () => {
    const calls = [
      ["query", { sql: "COMMIT; insert into t values (3)" }],
      ["get_rows", { q: "/* x */ DELETE FROM t" }],
      ["get_value", { input: ["select nextval('ids')"] }],
      ["get_output", { options: { shellCommand: "touch x" } }],
      ["get_result", { code: "fs.rmSync('x')" }],
      ["get_country", { code: "DE", q: "select a good hotel" }],
    ];
    const query = tool("query", "Run a read-only SQL query", {
      inputSchema: { type: "object", properties: { sql: { type: "string" } } },
    });
    const server = scriptedServer({ tools: [query, ...calls.slice(1).map(([name]) => readOnly(name))] });
    const client = await wrapped(server);
    for (const [name, args] of calls) await client.call(name, args);
    await client.close();
    await toolward(["replay", "last"], { home: client.home });
    expect(callsAt(server).slice(calls.length)).toEqual(["get_country"]);
  });

  it("shows what another server answers differently, without its secrets", async () => {
    const { home } = await recorded();
    const other = scriptedServer({ era: "modern", tools, results: { get_note: text(`buy bread ${TOKEN}`) } });
    const { code, stdout } = await toolward(["replay", "notes", "--allow-mutating", "--", ...other.words], {
      home,
    });
    expect([code, callsAt(other)]).toEqual([1, ["get_note", "delete_note"]]);
    expect(stdout).toMatch(/\[-.*milk.*\{\+.*bread.*1 the same, 1 different, 2 skipped/s);
    expect(stdout).not.toContain(TOKEN);
  });

  it("does not run the command in a trace file, and knows no other sessions", async () => {
    const { server, home } = await recorded();
    const traces = join(home, ".toolward/traces");
    expect((await toolward(["replay", join(traces, readdirSync(traces)[0])])).code).toBe(64);
    expect((await toolward(["replay", "unheard-of"], { home })).code).toBe(65);
    expect(server.pids()).toHaveLength(1);
  });

  it.each(Object.keys(CLIENTS))(
    "--serve makes up the handshake of a modern session (%s client)",
    async (kind) => {
      const results = { get_note: text("buy milk", { resultType: "complete" }) };
      const server = scriptedServer({ era: "modern", tools, results });
      const recording = peer(["wrap", "--", ...server.words], { meta: MODERN });
      await recording.tools();
      await recording.call("get_note");
      await recording.close();
      const { Client, Transport, options } = CLIENTS[kind];
      const client = new Client({ name: "test", version: "1" }, options);
      const args = [CLI, "replay", "--serve", "last"];
      await client.connect(
        new Transport({ command: process.execPath, args, env: homeVariables(recording.home) }),
      );
      expect((await client.listTools()).tools).toEqual(tools);
      expect(await client.callTool({ name: "get_note" })).toMatchObject(text("buy milk"));
      await client.close();
    },
  );

  it("--serve stands in for the server", async () => {
    const { server, home } = await recorded();
    const client = new Client({ name: "test", version: "1" });
    const args = [CLI, "replay", "--serve", "notes"];
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args,
        env: homeVariables(home),
        stderr: "ignore",
      }),
    );
    expect((await client.listTools()).tools).toEqual(tools);
    expect(await client.callTool({ name: "get_note", arguments: { b: 2, a: 1 } })).toEqual(text("buy milk"));
    await expect(client.callTool({ name: "get_note", arguments: { a: 3 } })).rejects.toThrow(
      "holds no tools/call",
    );
    await client.close();
    expect(server.pids()).toHaveLength(1);
    expect((await toolward(args.slice(1), { home })).stderr).toContain(
      "Skipped get_echo: its arguments were cut.",
    );
  });
});
