import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, it } from "vitest";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { CLI, toolward } from "../support/cli.ts";
import { faultyServers } from "../support/faulty-servers.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { stillRunning } from "../support/processes.ts";
import { projectWith } from "../support/projects.ts";

// A command that hoarded what a server sends would die of this.
const env = { NODE_OPTIONS: "--max-old-space-size=192" };
const TRACE = join(ROOT, "test/fixtures/formats/trace-1.jsonl");
const configOf = ({ config }) => projectWith({ faulty: config.url ? { type: "http", ...config } : config });

/** Each command's arguments, and its exit code when the server cannot be listed. */
const COMMANDS = {
  audit: [(server) => [configOf(server), "--spawn", "--network", "--strict"], 69],
  scan: [(server) => [configOf(server), "--spawn", "--network", "--strict"], 69],
  fix: [(server) => [configOf(server), "--spawn", "--network", "--dry-run"], 0],
  inspect: [({ words }) => ["--", ...words], 69],
  diff: [({ words }) => [join(folderWith({ "old.json": [] }), "old.json"), commandLine(words)], 69],
  screen: [({ words }) => ["--", ...words], 2],
  replay: [({ words }) => [TRACE, "--", ...words], 69],
};

// Before it has a proof, `selftest` connects to no URL; its own tests take the remote rows further.
const LOCAL_COMMANDS = { selftest: [({ words }) => ["--i-own-this-server", "--stdio", ...words], 69] };

async function runCommand(name, [argumentsFor, failureCode], fault) {
  const server = await fault.start();
  const timeout = ["--connect-timeout", fault.hangs ? "1.2" : "100"];
  const { code, stdout, stderr } = await toolward([name, ...timeout, ...argumentsFor(server)], { env });
  const said = `${name}: ${stdout}${stderr}`.replace(/\s+/g, " ");
  // A screen runs out of requests long before a list runs past the limit of pages.
  const isListed = fault.status === "examined" || (name === "screen" && fault.name === "pages for ever");
  if (isListed) expect([0, 1, 69], said).toContain(code);
  else expect([code, said]).toEqual([failureCode, expect.stringMatching(new RegExp(fault.reason, "i"))]);
  expect(stillRunning(server.pids()), said).toEqual([]);
}

/** `wrap` has no time-out of its own: the client asks, waits a while and gives up. */
async function runWrap(flags, fault) {
  const server = await fault.start();
  const wrap = spawn(process.execPath, [CLI, "wrap", ...flags, "--", ...server.words], {
    env: { ...env, PATH: process.env.PATH, HOME: folderWith() },
    stdio: ["pipe", "pipe", "ignore"],
  });
  const exited = once(wrap, "exit");
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "c", version: "1" } };
  const send = (message) => wrap.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  wrap.stdin.on("error", () => {});
  send({ id: 1, method: "initialize", params });
  const answered = Promise.race([once(wrap.stdout, "data"), exited]);
  if (fault.status === "examined") await answered;
  else {
    if (!fault.isRemote) await expect.poll(server.pids).not.toEqual([]);
    await Promise.race([answered, delay(3_000)]);
  }
  wrap.stdout.resume();
  send({ method: "notifications/initialized" });
  send({ id: 2, method: "tools/list" });
  await Promise.race([exited, delay(1_000)]);
  wrap.stdin.end();
  wrap.kill("SIGTERM");
  const [code, signal] = await exited;
  expect([70, "SIGABRT"], `wrap ${flags}`).not.toContain(code ?? signal);
  expect(stillRunning(server.pids()), `wrap ${flags}`).toEqual([]);
}

it.for(faultyServers)("every command ends clearly on a server that $name", async (fault) => {
  const commands = fault.isRemote ? COMMANDS : { ...COMMANDS, ...LOCAL_COMMANDS };
  await Promise.all([
    ...Object.entries(commands).map(([name, command]) => runCommand(name, command, fault)),
    ...[[], ["--guard"]].map((flags) => runWrap(flags, fault)),
  ]);
});
