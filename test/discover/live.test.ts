import { spawn } from "node:child_process";
import { once } from "node:events";
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { declareEndpoint } from "../../src/collect/discover/declare.ts";
import { compareLive } from "../../src/collect/discover/live/compare.ts";
import { parseProcessTable } from "../../src/collect/discover/live/process-list.ts";
import { undeclaredProcesses } from "../../src/collect/discover/live/processes.ts";
import { rule } from "../../src/rules/config/undeclared-live.ts";
import { toolward } from "../support/cli.ts";
import { evidenceWith } from "../support/evidence.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { realServers } from "../support/real-servers.ts";
import { testRule } from "../support/rule-tester.ts";
import { machineWith, usual } from "./support.ts";

const lines = (...records) => records.map((record) => JSON.stringify(record)).join("\n");
const call = (name) => ({
  message: { content: [{ type: "tool_use", name, input: { note: "private words" } }] },
});

describe("the clients' records", () => {
  async function compare(host) {
    const { sources, undeclared } = await compareLive([], { machine: true, host });
    return { sources, undeclared: undeclared.filter(({ kind }) => kind !== "process") };
  }

  it("show servers that no config names, by name only", async () => {
    const host = machineWith({
      "home/.claude.json": {
        ...usual(undefined, "my notes"),
        claudeAiMcpEverConnected: ["claude.ai Mail", "claude.ai Drive"],
      },
      "home/.claude/plugins/cache/market/kit/1/.mcp.json": usual(),
      "home/.claude/projects/-a/one.jsonl": `${lines(
        {
          attachment: {
            type: "deferred_tools_delta",
            addedNames: ["Bash", "mcp__claude_ai_Mail__send", "mcp__plugin_kit_s__run"],
          },
        },
        { message: { content: [{ type: "text", text: "private words on mcp__talk__only" }] } },
        call("mcp__my_notes__read"),
        call("mcp__claude_ai_Mail__search"),
      )}\n{"half": "mcp__`,
      "home/.codex/sessions/2026/01/02/a.jsonl": lines({
        payload: { type: "mcp_tool_call_end", invocation: { server: "apps", tool: "post" } },
      }),
      "home/.cursor/projects/a/mcps/browser/SERVER_METADATA.json": { serverName: "browser" },
      "home/.cursor/projects/a/mcps/browser/tools/click.json": {},
      "home/.config/goose/config.yaml":
        "extensions:\n  shell: {type: builtin, enabled: true}\n  idle: {type: builtin, enabled: false}",
    });
    const live = await compare(host);
    expect(live.undeclared.map(({ client, server, tools }) => [client, server, tools])).toEqual([
      ["claude-code", "claude_ai_Mail", ["search", "send"]],
      ["claude-code", "claude.ai Drive", []],
      ["codex", "apps", ["post"]],
      ["cursor", "browser", ["click"]],
      ["goose", "shell", []],
    ]);
    expect(JSON.stringify(live)).not.toContain("private");
  });

  it("count another project's own servers as declared, and leave old sessions out", async () => {
    const host = machineWith({
      "other/.mcp.json": usual(),
      "home/.claude/projects/-a/old.jsonl": lines(call("mcp__gone__a")),
    });
    writeFiles(host.home, {
      ".claude/projects/-a/new.jsonl": lines({ cwd: join(host.root, "other/src") }, call("mcp__s__a")),
    });
    utimesSync(join(host.home, ".claude/projects/-a/old.jsonl"), 1, 1);
    const { sources, undeclared } = await compare(host);
    expect(undeclared).toEqual([]);
    expect(sources).toContainEqual({
      name: "Claude Code's transcripts",
      read: true,
      detail: "1 file from the last 30 days.",
    });
    expect(sources).toContainEqual(expect.objectContaining({ name: "Codex's sessions", read: false }));
  });
});

describe("running processes", () => {
  it("count a chain of launchers once, and only where the name says MCP", () => {
    const table = `
      9000001 1 npm exec known-mcp@1
      9000002 9000001 sh -c known-mcp-server
      9000003 1 uvx stray-mcp --token hunter2
      9000004 9000003 /cache/bin/python /cache/bin/stray-mcp
      9000005 1 node /a/node_modules/@acme/mcp/dist/cli.js
      9000006 1 node /code/weather-mcp/build/index.js
      9000007 1 node /code/weather-mcp/node_modules/vite/bin/vite.js
      9000008 1 vim mcp.json
      9000009 1 node /code/own-mcp/index.js`;
    const declared = [
      ["npx", "known-mcp"],
      ["node", "./own-mcp/index.js"],
    ].map(([command, ...args]) => declareEndpoint("s", { transport: "stdio", command, args, env: {} }));
    expect(undeclaredProcesses(parseProcessTable(table), declared)).toEqual([
      "stray-mcp",
      "@acme/mcp",
      "weather-mcp",
    ]);
  });

  it("are reported by the command until a config declares them", async () => {
    const script = join(
      folderWith({ "lonely-mcp.js": 'console.log("up"); process.stdin.resume();' }),
      "lonely-mcp.js",
    );
    const child = spawn(process.execPath, [script, "--token", "hunter2"]);
    onTestFinished(() => child.kill());
    await once(child.stdout, "data");
    const without = await toolward(["audit", "--live", "--json"]);
    expect(without.json().findings).toContainEqual(
      expect.objectContaining({
        rule: "undeclared-live",
        subject: { kind: "server", name: "lonely-mcp.js" },
      }),
    );
    expect(without.stdout).not.toContain("hunter2");
    const home = folderWith({ ".cursor/mcp.json": usual({ command: "node", args: [script] }) });
    const { live } = (await toolward(["audit", "--live", "--json"], { home })).json();
    expect(live.undeclared.map(({ server }) => server)).not.toContain("lonely-mcp.js");
  });
});

describe("--live-tools", () => {
  const audit = (list, ...flags) =>
    toolward(["audit", ".", "--live-tools", "list", "--json", ...flags], {
      cwd: folderWith({ list, ".mcp.json": usual(realServers.memory(), "memory") }),
    });

  it.for(
    [
      "# mine\r\n- mcp__memory__read_graph\r\n- `mcp__mail__send`\r\n",
      "memory_read_graph, mail/send",
      ["mcp__memory__read_graph", { name: "send", server: "mail" }],
      { result: { tools: [{ name: "mcp__mail__send" }] } },
      { memory: ["read_graph"], mail: ["send"] },
    ].map((list) => ({ list })),
  )("reads $list", async ({ list }) => {
    expect((await audit(list)).json().live.undeclared).toMatchObject([
      { kind: "server", server: "mail", tools: ["send"] },
    ]);
  });

  it("finds tools that an examined server did not list", async () => {
    const { live } = (
      await audit(["read_graph", "mcp__memory__read_graph", "mcp__memory__upload", "shell"], "--spawn")
    ).json();
    expect(live.undeclared).toMatchObject([
      { kind: "unlisted-tools", server: "memory", tools: ["upload"] },
      { kind: "unplaced-tools", tools: ["shell"] },
    ]);
  });

  it("refuses a file that is no list of tools", async () => {
    expect(await audit({ a: 1 })).toMatchObject({
      code: 65,
      stderr: expect.stringContaining("not a list of tools"),
    });
  });
});

const liveWith = (...undeclared) => evidenceWith({ live: { sources: [], undeclared } });
testRule(rule, {
  fires: {
    "a connector": [
      liveWith({ kind: "server", server: "mail", tools: ["send"], source: "a record" }),
      { severity: "medium", evidence: "send" },
    ],
    "a tool of no known server": [
      liveWith({ kind: "unplaced-tools", server: "?", tools: ["shell"], source: "a list" }),
      { severity: "low" },
    ],
  },
  quiet: { "all is declared": liveWith(), "nothing was compared": evidenceWith() },
});
