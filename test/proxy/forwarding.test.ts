import { once } from "node:events";
import { PassThrough } from "node:stream";
import { setImmediate as turn } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { relay } from "../../src/guard/proxy/relay.ts";
import { Recorder } from "../../src/guard/trace/recorder.ts";
import { createRedactor } from "../../src/secrets/redactor.ts";
import { startToolward, toolward } from "../support/cli.ts";
import { everythingIn } from "../support/files.ts";
import { stillRunning } from "../support/processes.ts";
import { needsUnix } from "../support/programs.ts";
import { PATIENCE, report } from "./peer.ts";

const node = (script) => ["wrap", "--", process.execPath, "-e", script];
const ECHO = node("process.stdin.pipe(process.stdout)");

const line = fc.oneof(
  fc.uint8Array({ maxLength: 200 }).map((bytes) => Buffer.from(bytes)),
  fc.json().map((json) => Buffer.from(`${json}\r\n`)),
  fc
    .record(
      {
        id: fc.oneof(fc.nat(3), fc.jsonValue()),
        method: fc.constantFrom("tools/call", "tools/list", "initialize", "notifications/cancelled"),
        params: fc.jsonValue(),
        result: fc.oneof(fc.jsonValue(), fc.record({ tools: fc.jsonValue(), content: fc.jsonValue() })),
        error: fc.jsonValue(),
      },
      { requiredKeys: ["id"] },
    )
    .map((message) => Buffer.from(`${JSON.stringify(message)}\n`)),
);
const traffic = fc.array(line, { maxLength: 20 }).map((lines) => Buffer.concat(lines));
const sizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 });

function* chunked(bytes, lengths) {
  for (let at = 0, index = 0; at < bytes.length; index++) {
    const end = at + lengths[index % lengths.length];
    yield bytes.subarray(at, end);
    at = end;
  }
}

function relayInMemory() {
  const [client, server] = [0, 1].map(() => ({ input: new PassThrough(), output: new PassThrough() }));
  server.endInput = () => server.input.end();
  const written = [];
  const writer = { add: (record) => written.push(record), flush() {} };
  relay(client, server, new Recorder(writer, { redactor: createRedactor(), maxPayload: 100 }));
  return { client, server, written };
}

async function collect(stream, send) {
  const chunks = [];
  stream.on("data", (chunk) => chunks.push(chunk));
  await send();
  return () => Buffer.concat(chunks);
}

describe("bytes", () => {
  it("arrive unchanged in both directions under any chunking", async () => {
    await fc.assert(
      fc.asyncProperty(traffic, traffic, sizes, async (up, down, lengths) => {
        const { client, server } = relayInMemory();
        const feed = (stream, bytes) => () => {
          for (const chunk of chunked(bytes, lengths)) stream.write(chunk);
          return once(stream.end(), "end");
        };
        const atServer = await collect(server.input, feed(client.input, up));
        const atClient = await collect(client.output, feed(server.output, down));
        await turn();
        expect([atServer(), atClient()]).toEqual([up, down]);
      }),
    );
  });

  it("pass the built command unchanged: junk, deep nesting, 40 MB in one line, no last newline", async () => {
    const huge = `{"id":1,"method":"tools/call","params":{"name":"a","arguments":{"x":"${"x".repeat(40e6)}"}}}\n`;
    const deep = `{"id":2,"method":"m","params":{"arguments":${"[".repeat(1e5)}${"]".repeat(1e5)}}}\n`;
    const bytes = Buffer.concat([
      ...fc.sample(traffic, 50),
      Buffer.from(`\n${huge}${deep}`),
      Buffer.of(0xff, 0xc3),
    ]);
    const { child, finished } = startToolward(ECHO);
    const echoed = await collect(child.stdout, async () => {
      for (const chunk of chunked(bytes, [1, 7, 70_001, 333])) child.stdin.write(chunk);
      child.stdin.end();
    });
    expect((await finished).code).toBe(0);
    expect(echoed().equals(bytes)).toBe(true);
  });

  it("are not read faster than the other side takes them", async () => {
    const { client, server } = relayInMemory();
    const chunk = Buffer.alloc(65_536);
    let accepted = 0;
    for (; accepted < 100 && !server.output.writableNeedDrain; accepted++) {
      server.output.write(chunk);
      await turn();
    }
    expect(accepted).toBeLessThan(10);
    client.output.resume();
    await vi.waitUntil(() => !server.output.writableNeedDrain, PATIENCE);
  });

  it("of a message too large to parse still make a record, with the id at either end", async () => {
    const { client, server, written } = relayInMemory();
    server.input.resume();
    client.output.resume();
    const bulk = "x ".repeat(3e6);
    const pass = (stream, message) => {
      for (const chunk of chunked(Buffer.from(`${JSON.stringify(message)}\n`), [65_536])) stream.write(chunk);
      return once(stream.end(), "end");
    };
    await pass(client.input, {
      id: 7,
      method: "tools/call",
      params: { name: "big", arguments: { id: 1, bulk } },
    });
    await pass(server.output, { result: { id: 2, bulk, isError: true }, jsonrpc: "2.0", id: 7 });
    expect(written).toMatchObject([
      { id: 7, name: "big", outcome: "tool-error", payload: { result: { cut: true } } },
    ]);
  });
});

describe("the process", () => {
  it("gets the whole environment, and passes on error output, the end of input and its exit code", async () => {
    const script = `process.stdin.resume().on("end", () => {
      console.error("bye", process.env.ANYTHING); console.log("x".repeat(1e6)); process.exitCode = 42; })`;
    const { code, stdout, stderr } = await toolward(node(script), { env: { ANYTHING: "kept" } });
    expect([code, stdout.length, stderr]).toEqual([42, 1e6 + 1, "bye kept\n"]);
  });

  it.each(["SIGTERM", "SIGINT", "SIGHUP", "SIGUSR2"])("is sent %s", async (signal) => {
    needsUnix("signals to send");
    const script = `process.on("${signal}", () => process.exit(9)); process.stdin.resume(); console.log("ready")`;
    const { child, finished } = startToolward(node(script));
    await once(child.stdout, "data");
    child.kill(signal);
    expect((await finished).code).toBe(9);
  });

  it("ends the wrapper with the signal that ended it", async () => {
    needsUnix("signals to send");
    const { finished } = startToolward(
      node(`process.kill(process.pid, "SIGTERM"); setInterval(() => {}, 1e3)`),
    );
    expect((await finished).signal).toBe("SIGTERM");
  });

  it("that ignores Ctrl-C is ended all the same", async () => {
    needsUnix("signals to send");
    const script = `process.on("SIGINT", () => {}); setInterval(() => {}, 1e3); console.log(process.pid)`;
    const { child, finished } = startToolward(node(script));
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await stillRunning([Number((await finished).stdout)])).toEqual([]);
  });

  it("leaves no child behind, even one that holds the pipes", async () => {
    const script = `const c = require("child_process").spawn("sleep", ["600"], { stdio: "inherit" });
      console.log(c.pid); process.exit(0)`;
    const { code, stdout } = await startToolward(node(script)).finished;
    expect(code).toBe(0);
    expect(await stillRunning([Number(stdout)])).toEqual([]);
  });

  it.each([
    ["the end of input", (child) => child.stdin.end()],
    ["a signal", (child) => child.kill()],
  ])("takes along a child that only it leads to, after %s", async (_cause, end) => {
    needsUnix("sh, ps or sleep");
    const script = `const c = require("child_process").spawn("/bin/sleep", ["600"], { detached: true, env: {}, stdio: "ignore" });
      console.log(c.pid); process.stdin.resume().on("end", process.exit)`;
    const { child, finished } = startToolward(node(script));
    await once(child.stdout, "data");
    end(child);
    expect(await stillRunning([Number((await finished).stdout)])).toEqual([]);
  });

  it.each([["--dry-run"], ["--json"], ["--user"], ["--server", "a"]])(
    "is not started under %s",
    async (...flag) => {
      const { code, stdout, stderr } = await toolward(["wrap", ...flag, "--", "echo", "started"]);
      expect([code, stdout, stderr]).toEqual([64, "", expect.stringContaining(flag[0])]);
    },
  );

  it("is started when a bound's variable is empty", async () => {
    const env = { TOOLWARD_KEEP_DAYS: "", TOOLWARD_KEEP_MB: "" };
    expect((await toolward(node(`console.log("started")`), { env })).stdout).toBe("started\n");
  });

  it("that crashes has its last words in the report, without secrets", async () => {
    const script = `process.stdin.once("data", (line) => {
      console.error("got " + JSON.parse(line).params.arguments.password + " as " + process.env.DB_PASSWORD);
      throw new Error(["database", "is", "locked"].join(" "));
    })`;
    const params = { name: "a", arguments: { password: "tulip-garden" } };
    const input = `${JSON.stringify({ id: 1, method: "tools/call", params })}\n`;
    const env = { DB_PASSWORD: "plain-old-words" };
    const { home, stderr } = await toolward(node(script), { env, input });
    expect(stderr).toContain("got tulip-garden as plain-old-words");
    const { stdout } = await toolward(["report"], { home });
    expect(stdout).toMatch(/exited with code 1.*got \[redacted\] as \[redacted\].*database is locked/s);
    expect(everythingIn(home)).not.toMatch(/tulip-garden|plain-old-words/);

    const quiet = await toolward(node(script).toSpliced(1, 0, "--no-payloads"), { env, input });
    expect(everythingIn(quiet.home)).not.toContain("database is locked");
  });

  it("that cannot start is an error, which the report repeats", async () => {
    const { code, stdout, stderr, home } = await toolward([
      "wrap",
      "--name",
      "gone",
      "--",
      "no-such-program",
    ]);
    expect([code, stdout]).toEqual([69, ""]);
    expect(stderr).toContain('"no-such-program" was not found');
    expect((await report(home)).servers).toMatchObject([{ name: "gone", failing: true }]);
  });
});
