import { join } from "node:path";
import { expect, it } from "vitest";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { toolward } from "../support/cli.ts";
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

it.for(faultyServers)("every command ends clearly on a server that $name", async (fault) => {
  const commands = fault.isRemote ? COMMANDS : { ...COMMANDS, ...LOCAL_COMMANDS };
  await Promise.all(Object.entries(commands).map(([name, command]) => runCommand(name, command, fault)));
});
