import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { minimalEnvironment } from "../../src/collect/connect/environment.ts";
import { collectListing } from "../../src/collect/connect/listing.ts";
import { startToolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { stillRunning } from "../support/processes.ts";
import { needsUnix } from "../support/programs.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";

const PATIENTLY = { timeout: 60_000 };

function stuckFamily() {
  return scriptedServer({
    start: ({ notePid }) =>
      new Promise(() => {
        process.on("SIGTERM", () => {});
        const { spawn } = process.getBuiltinModule("child_process");
        const idle = ["-e", "setTimeout(() => {}, 600_000)"];
        for (const detached of [false, true]) notePid(spawn(process.execPath, idle, { detached }).pid);
      }),
  });
}

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGHUP", 129],
])("%s ends a stubborn server and its children before Toolward exits", async (signal, code) => {
  needsUnix("signals to send");
  const server = stuckFamily();
  const { child, finished } = startToolward(["screen", "--", ...server.words]);
  await expect.poll(server.pids, PATIENTLY).toHaveLength(3);
  child.kill(signal);
  expect(await finished).toMatchObject({ code, stdout: "" });
  expect(stillRunning(server.pids())).toEqual([]);
});

test("an abort ends the whole tree", async () => {
  needsUnix("process groups");
  const server = stuckFamily();
  const stop = new AbortController();
  const listing = collectListing(server.endpoint, { signal: stop.signal });
  await expect.poll(server.pids, PATIENTLY).toHaveLength(3);
  expect(stillRunning(server.pids())).toHaveLength(3);
  stop.abort();
  expect((await listing).reason).toMatch(/stopped/);
  expect(stillRunning(server.pids())).toEqual([]);
});

test("a server that writes while it is shut down harms no other", async () => {
  const start = () => {
    setInterval(() => {}, 1000);
    process.on("SIGTERM", () => process.stderr.write("closing\n", () => process.exit(0)));
  };
  const listenersBefore = process.listenerCount("SIGINT");
  for (const server of [
    scriptedServer({ tools: [tool("a")], start }),
    scriptedServer({ tools: [tool("a")] }),
  ]) {
    expect((await collectListing(server.endpoint)).surface.tools).toHaveLength(1);
    expect(stillRunning(server.pids())).toEqual([]);
  }
  expect(process.listenerCount("SIGINT")).toBe(listenersBefore);
});

test.each([
  [{ command: "no-such-program-here" }, /the command "no-such-program-here" was not found/],
  [{ cwd: "/no/such/folder" }, /working folder \/no\/such\/folder does not exist/],
  [{ args: ["hunter2\0"] }, /could not be started: it is empty or holds a null character$/],
])("a command that cannot start says why (%#)", async (change, reason) => {
  expect(await collectListing({ ...scriptedServer().endpoint, ...change })).toMatchObject({
    reason: expect.stringMatching(reason),
    hint: expect.any(String),
  });
});

test("a file that is not executable says so", async () => {
  needsUnix("file modes");
  const command = join(folderWith({ plain: "" }), "plain");
  const { reason } = await collectListing({ ...scriptedServer().endpoint, command });
  expect(reason).toMatch(/permission is denied/);
});

test("a failure shows the tail of the error output once, without secrets, and with a fitting hint", async () => {
  const secret = ["plum", "9f3", "Quartz"].join("-");
  const start = () => {
    for (let line = 0; line < 20_000; line++) console.error(`noise ${line}`);
    process.stderr.write(`\u001B[31mAPI key ${process.env.NOTES_TOKEN} is wrong\u001B[0m\n`, () =>
      process.exit(1),
    );
    return new Promise(() => {});
  };
  const { stderr, hint } = await collectListing({
    ...scriptedServer({ start }).endpoint,
    env: { NOTES_TOKEN: secret },
  });
  expect(stderr.split("\n")).toHaveLength(12);
  expect(stderr).toMatch(/noise 19999\nAPI key \[redacted\] is wrong$/);
  expect(hint).toMatch(/--env/);
});

test("a server gets its own variables and none of ours", async () => {
  vi.stubEnv("CLOUD_SECRET", "ours");
  onTestFinished(vi.unstubAllEnvs);
  const { endpoint } = scriptedServer({
    on: { "tools/list": () => ({ tools: [{ name: "env", seen: process.env }] }) },
  });
  const { seen } = (await collectListing({ ...endpoint, env: { MODE: "quiet" } })).surface.tools[0];
  expect(seen).toMatchObject({ MODE: "quiet", PATH: process.env.PATH });
  expect(seen).not.toHaveProperty("CLOUD_SECRET");
});

test("a proxy is passed on unless it holds a login, and Windows names match in any case", () => {
  const own = { https_proxy: "http://proxy:3128", HTTP_PROXY: "http://me:pw@proxy", NODE_OPTIONS: "-r x" };
  expect(minimalEnvironment({}, own, "linux")).toEqual({ https_proxy: "http://proxy:3128" });
  expect(minimalEnvironment({ PATH: "b" }, { Path: "a", SystemRoot: "C:\\Windows" }, "win32")).toEqual({
    PATH: "b",
    SystemRoot: "C:\\Windows",
  });
});
