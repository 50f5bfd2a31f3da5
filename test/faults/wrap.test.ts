import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { CLI } from "../support/cli.ts";
import { faultyServers } from "../support/faulty-servers.ts";
import { folderWith } from "../support/files.ts";
import { homeVariables } from "../support/home.ts";
import { stillRunning } from "../support/processes.ts";
import { needsUnix } from "../support/programs.ts";

const KEPT_CHARACTERS = 2 ** 21;
const HELLO = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "c", version: "1" } };

/** A client behind `wrap` that shakes hands, and lists the tools if that succeeds. */
function connect(flags, server, heapMegabytes) {
  // A `wrap` that hoarded what the server sends would run out of this heap.
  const words = [`--max-old-space-size=${heapMegabytes}`, CLI, "wrap", ...flags, "--", ...server.words];
  const wrap = spawn(process.execPath, words, {
    env: { PATH: process.env.PATH, ...homeVariables(folderWith()) },
    stdio: ["pipe", "pipe", "ignore"],
  });
  onTestFinished(() => void wrap.kill());
  const send = (message) => wrap.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const client = { wrap, closed: once(wrap, "close"), text: "", replyTo, until };
  let hasListed = false;

  function replyTo(id) {
    const lines = client.text.split("\n").slice(0, -1);
    const line = lines.find((each) => each.includes(`"id":${id},`));
    return line && JSON.parse(line);
  }

  /** The first truthy result of `check`. Fails if `wrap` ends before there is one. */
  async function until(check) {
    while (!check()) expect(await Promise.race([client.closed, delay(25)]), "how wrap ended").toBeUndefined();
    return check();
  }

  wrap.stdin.on("error", () => {});
  wrap.stdout.setEncoding("utf8").on("data", (text) => {
    if (client.text.length >= KEPT_CHARACTERS) return;
    client.text += text;
    if (hasListed || !client.text.includes('"serverInfo"')) return;
    hasListed = true;
    send({ method: "notifications/initialized" });
    send({ id: 2, method: "tools/list" });
  });
  send({ id: 1, method: "initialize", params: HELLO });
  return client;
}

// What the client has to get. `wrap` has no time-out of its own, so where the server never answers it waits.

const tools = (names) => async (client) =>
  expect((await client.until(() => client.replyTo(2))).result.tools.map(({ name }) => name)).toEqual(names);

const error = (reason) => async (client) =>
  expect((await client.until(() => client.replyTo(1)?.error ?? client.replyTo(2)?.error)).message).toMatch(
    reason,
  );

const forwarded = (text) => (client) => client.until(() => client.text.includes(text));

const noAnswer = async (client) => {
  await delay(1_000);
  expect(client.replyTo(1)).toBeUndefined();
};

/** Without and with the guard, where the fault's own row does not say. */
const EXPECTED = {
  "closes its output and stays": [noAnswer, noAnswer],
  "never sends a newline": [forwarded("x".repeat(2 ** 20)), noAnswer],
  "logs without end": [forwarded("working\n".repeat(10_000)), noAnswer],
  "notifies without end": [forwarded("notifications/message"), forwarded("notifications/message")],
  "asks without end": [forwarded('"id":4999'), forwarded('"id":4999')],
  "sends a byte a second": [forwarded("{"), noAnswer],
  "answers with wrong ids": [forwarded('"id":"other"'), noAnswer],
  "sends invalid UTF-8": [tools(["a"]), error(/not UTF-8/)],
  "nests a schema without end": [forwarded("}".repeat(200_000)), error(/nests too deeply/)],
  "pages for ever": [tools([]), tools([])],
  "sends events without end": [forwarded("tick\n".repeat(10_000)), forwarded('"serverInfo"')],
};

const isOversized = (fault) => fault.isRemote && /32 MiB/.test(fault.reason);

function expectationOf(fault, isGuarded) {
  if (EXPECTED[fault.name]) return EXPECTED[fault.name][Number(isGuarded)];
  if (isOversized(fault)) return error(/larger than the limit of 500 MiB/);
  if (fault.hangs) return noAnswer;
  return fault.status === "examined" ? tools(fault.tools) : error(fault.reason);
}

describe.for([
  ["wrap", []],
  ["wrap --guard", ["--guard"]],
])("%s", ([, flags]) => {
  const isGuarded = flags.length > 0;
  const exiting = faultyServers.find(({ name }) => name === "exits at once");
  // An oversized message is refused before it reaches the guard, and takes a while to send.
  const staying = faultyServers.filter((fault) => fault !== exiting && !(isGuarded && isOversized(fault)));

  it("passes on the exit code of a server that exits at once", async () => {
    expect(await connect(flags, await exiting.start(), 192).closed).toEqual([3, null]);
  });

  it.for(staying)("serves its client until it is stopped, with a server that $name", async (fault) => {
    needsUnix("signals to send");
    const server = await fault.start();
    const client = connect(flags, server, isOversized(fault) ? 1_024 : 192);
    await client.until(() => fault.isRemote || server.pids().length > 0);
    await expectationOf(fault, isGuarded)(client);

    expect(client.wrap.kill("SIGTERM"), "wrap still runs").toBe(true);
    const [code, signal] = await client.closed;
    expect(fault.name === "ignores SIGTERM" ? ["SIGKILL"] : ["SIGTERM", 143]).toContain(signal ?? code);
    expect(stillRunning(server.pids())).toEqual([]);
  });
});
