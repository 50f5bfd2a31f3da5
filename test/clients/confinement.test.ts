import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { NO_POSTGRES, postgresFolder } from "../../packages/service/test/support/postgres.ts";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { evaluator } from "../confine/support.ts";
import { keyringSession, needsKeyring } from "../keychain/support.ts";
import { CLI } from "../support/cli.ts";
import { ROOT } from "../support/files.ts";
import { needsProgram } from "../support/programs.ts";
import { realServers } from "../support/real-servers.ts";
import { machineWith, needsClients } from "./harness/machine.ts";

needsClients();

const CLIENTS = {
  "claude-code": { prefix: (server) => `mcp__${server}__`, flag: "--dangerously-skip-permissions" },
  codex: { prefix: (server) => `mcp__${server}__`, flag: "--dangerously-bypass-approvals-and-sandbox" },
  "gemini-cli": { prefix: (server) => `mcp_${server}_`, flag: "--yolo" },
};

/** Declares the servers for `client`, and confines them with the grants that are proposed. */
async function confine(machine, client, mcpServers, flags = []) {
  const toml = Object.entries(mcpServers).map(([name, { command, args, env = {} }]) => {
    const variables = Object.entries(env).map(([key, value]) => `env.${key} = "${value}"`);
    return [
      `[mcp_servers.${name}]`,
      `command = "${command}"`,
      `args = ${JSON.stringify(args)}`,
      // Otherwise Codex asks the model before a slow server is up.
      "required = true",
      "startup_timeout_sec = 120",
      ...variables,
    ].join("\n");
  });
  const configs = {
    "claude-code": { ".mcp.json": { mcpServers } },
    codex: { "~/.codex/config.toml": `${toml.join("\n")}\n` },
    "gemini-cli": { "~/.gemini/settings.json": { mcpServers } },
  };
  machine.write(configs[client]);
  expect(await machine.toolward(["wrap", "--install", "--sandbox", ...flags])).toMatchObject({ code: 0 });
}

async function resultsOf(machine, client, steps, before = undefined) {
  const { prefix, flag } = CLIENTS[client];
  const calls = steps.map(([server, tool, input]) => ({ tool: prefix(server) + tool, input }));
  return (await machine.client(client, { calls, args: [flag], before })).results;
}

it.for(Object.keys(CLIENTS))("the filesystem and memory servers work confined under %s", async (client) => {
  const machine = machineWith({ "~/data/.keep": "", "~/private.txt": "not for servers" });
  const { home, project, pathOf } = machine;
  await confine(machine, client, {
    // It would serve the whole home, were it not confined.
    files: { ...realServers.filesystem(project), args: [...realServers.filesystem(project).args, home] },
    memory: { ...realServers.memory(), env: { MEMORY_FILE_PATH: pathOf("~/data/memory.jsonl") } },
  });
  const entity = { name: "Ada", entityType: "person", observations: [] };
  const results = await resultsOf(machine, client, [
    ["files", "write_file", { path: pathOf("made.txt"), content: "made inside" }],
    ["files", "read_text_file", { path: pathOf("~/private.txt") }],
    ["memory", "create_entities", { entities: [entity] }],
  ]);
  expect(results[1]).toMatch(/ENOENT|Access denied/);
  expect(readFileSync(pathOf("made.txt"), "utf8")).toBe("made inside");
  expect(readFileSync(pathOf("~/data/memory.jsonl"), "utf8")).toContain("Ada");
  const traces = (await machine.run(["sh", "-c", "head -qn1 ~/.toolward/traces/*"])).stdout
    .trim()
    .split("\n");
  expect(new Set(traces.flatMap((line) => JSON.parse(line).sandbox.write))).toEqual(
    new Set([project, pathOf("~/data")]),
  );
});

describe("with PostgreSQL", () => {
  needsProgram(postgresFolder, NO_POSTGRES);

  it("server-postgres and libpq reach a database by name, once its private address is granted", async () => {
    const machine = machineWith({ "/etc/hosts": "127.0.0.1 localhost db.test\n" });
    const url = "postgresql://user@db.test/postgres";
    const script = join(ROOT, "node_modules/@modelcontextprotocol/server-postgres/dist/index.js");
    const [command, ...args] = evaluator();
    await confine(machine, "claude-code", {
      db: { command, args: [script, url] },
      other: { command, args: [...args, url] },
    });
    const start = `${postgresFolder}/pg_ctl -D ~/db -l ~/db.log -o "-F -k ''" start`;
    await machine.run(["sh", "-c", `${postgresFolder}/initdb -D ~/db -A trust --no-sync`]);
    const psql = `String(require("child_process").execFileSync("${postgresFolder}/psql", ["-tAc", "select 6 * 9", "${url}"]))`;
    const steps = [
      ["db", "query", { sql: "select 6 * 7 as answer" }],
      ["other", "run", { code: psql }],
    ];
    const stop = "rm -f ~/db/postmaster.pid";

    const refused = await resultsOf(machine, "claude-code", steps, start);
    expect(refused).toEqual([
      expect.stringContaining("no grant for db.test:5432"),
      expect.stringContaining("failed"),
    ]);
    for (const { refusals } of (await machine.toolward(["report", "--json"])).json().servers) {
      expect(refusals).toMatchObject([{ target: "127.0.0.1:5432" }]);
      await machine.toolward(refusals[0].command.split(" ").slice(1));
    }
    const granted = await resultsOf(machine, "claude-code", steps, `${stop}; ${start}`);
    expect(granted).toEqual([expect.stringContaining("42"), expect.stringContaining("54")]);
  });

  describe("and a keychain", () => {
    needsKeyring();

    it.for(["claude-code", "codex"])(
      "server-postgres gets its password, confined, under %s",
      async (client) => {
        const password = "s3cret-Passw0rd";
        const machine = machineWith({
          "~/password": password,
          "/etc/machine-id": "0123456789abcdef".repeat(2),
        });
        const script = join(ROOT, "node_modules/@modelcontextprotocol/server-postgres/dist/index.js");
        const url = `postgresql://user:${password}@127.0.0.1/postgres`;
        await confine(machine, client, { db: { command: process.execPath, args: [script, url] } });
        const fix = commandLine([process.execPath, CLI, "fix", "--keychain", "--purge-backups", "--write"]);
        // The client is started outside that session, and so cannot pass on the bus's address.
        const before = `
        ${postgresFolder}/initdb -D ~/db -A scram-sha-256 --pwfile ~/password --no-sync
        ${postgresFolder}/pg_ctl -D ~/db -l ~/db.log -o "-F -k ''" start
        ${commandLine(keyringSession(`${fix}; touch ~/fixed; sleep 600`))} >~/fix.log 2>&1 &
        until [ -e ~/fixed ]; do kill -0 $!; sleep 0.1; done`;
        const results = await resultsOf(machine, client, [["db", "query", { sql: "select 6 * 7" }]], before);
        expect(machine.read("~/fix.log")).toContain("Purged");
        expect(results).toEqual([expect.stringContaining("42")]);
        const holding = await machine.run(["grep", "-rl", password, machine.home]);
        expect(holding.stdout).toBe(`${machine.pathOf("~/password")}\n`);
      },
    );
  });
});
