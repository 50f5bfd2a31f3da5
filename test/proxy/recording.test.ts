import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { payloadOf } from "../../src/guard/trace/payload.ts";
import { countTokens } from "../../src/platform/tokens/count.ts";
import { createRedactor } from "../../src/secrets/redactor.ts";
import { protectedServer, signIn } from "../connect/login-provider.ts";
import { CLI } from "../support/cli.ts";
import { everythingIn, folderWith } from "../support/files.ts";
import { needsUnix } from "../support/programs.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";
import { calls, MODERN, PATIENCE, peer, records, report, TOKEN, text, wrapped } from "./peer.ts";

const tracesIn = (home) => join(home, ".toolward/traces");

describe("the trace", () => {
  it("holds every ending of a call, and the server's own requests under the same ids", async () => {
    const server = scriptedServer({
      on: {
        "tools/call": ({ name }, { send, id }) => {
          if (name === "throws") throw { code: -32602, message: "bad input" };
          if (name === "asks") send({ id, method: "roots/list" });
          if (name !== "hangs")
            return { content: [{ type: "text", text: "two words" }], isError: name === "fails" };
        },
      },
    });
    const client = await wrapped(server);
    await client.call("works", { city: "Oslo" });
    await client.call("throws");
    await client.call("fails");
    client.send({ id: (await client.call("asks")).id, result: { roots: [] } });
    client.send({ id: 1, method: "tools/call", params: { name: "hangs" } });
    client.send({ id: "1", method: "tools/call", params: { name: "hangs" } });
    client.send({ method: "notifications/cancelled", params: { requestId: 1 } });
    await client.close();
    expect(calls(client.home)).toMatchObject([
      {
        outcome: "ok",
        tokens: [countTokens('{"city":"Oslo"}'), 2],
        payload: { params: { value: { arguments: { city: "Oslo" } } }, result: { value: text("two words") } },
      },
      { outcome: "error", error: { code: -32602, message: "bad input" } },
      { outcome: "tool-error", error: { message: "two words" } },
      { name: "asks", outcome: "ok" },
      { id: 1, outcome: "cancelled" },
      { id: "1", outcome: "unanswered" },
    ]);
    const [usage] = (await report(client.home)).servers;
    expect(usage).toMatchObject({
      calls: 6,
      errors: 3,
      serverRequests: [{ method: "roots/list", count: 1 }],
    });
  });

  it("notes what a modern server asks for inside a result", async () => {
    const results = { a: { resultType: "input_required", inputRequests: { q: { method: "roots/list" } } } };
    const client = await wrapped(scriptedServer({ era: "modern", results }), [], { meta: MODERN });
    await client.call("a");
    await client.close();
    expect(calls(client.home)[0].asks).toEqual(["roots/list"]);
    expect(records(client.home, "protocol")).toMatchObject([{ version: "2026-07-28" }]);
  });

  it("holds no secret, while the traffic does, and only its owner can read it", async () => {
    needsUnix("file modes");
    const [inEnv, inArgs, password] = ["plain-old-words", "other-plain-words", "correct horse battery"];
    const server = scriptedServer({
      results: { fails: text(`refused ${inEnv} ${inArgs}`, { isError: true }) },
    });
    const words = [...server.words, "--api-key", inArgs];
    const client = await wrapped({ words }, [], { env: { SERVICE_SECRET: inEnv } });
    expect(JSON.stringify(await client.call("echo", { note: `use ${TOKEN}`, password }))).toContain(TOKEN);
    await client.call("fails");
    await client.call(TOKEN);
    await client.close();
    for (const secret of [TOKEN, inEnv, inArgs, password])
      expect(everythingIn(client.home)).not.toContain(secret);
    expect(calls(client.home)[0].payload.params.redacted).toBe(true);
    const [file] = readdirSync(tracesIn(client.home));
    expect(statSync(join(tracesIn(client.home), file)).mode & 0o77).toBe(0);
  });

  it("cuts a payload to the limit, and never through a secret", () => {
    const redactor = createRedactor();
    fc.assert(
      fc.property(fc.nat(300), fc.nat(400), fc.integer({ min: 20, max: 300 }), (lead, repeats, most) => {
        const payload = payloadOf({ a: `${"x".repeat(lead)}${` ${TOKEN}`.repeat(repeats)}` }, most, redactor);
        const kept = payload.cut ? payload.value : JSON.stringify(payload.value);
        expect(kept.length).toBeLessThanOrEqual(most);
        expect(kept).not.toContain(TOKEN.slice(0, 6));
      }),
    );
    expect(payloadOf({ a: "y ".repeat(1e6) }, 10, redactor)).toEqual({ value: '{"a":"y y ', cut: true });
  });

  it("leaves nothing in a small payload that the redactor would hide", () => {
    const redactor = createRedactor(["plain-old-words", "73914628"]);
    const leaf = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(TOKEN, "Tr0ub4dor!x", "plain-old-words", 73_914_628),
    );
    const key = fc.constantFrom("a", "password", TOKEN, "__proto__");
    fc.assert(
      fc.property(fc.object({ key, values: [leaf], maxDepth: 2, maxKeys: 2 }), (value) => {
        const kept = payloadOf(value, 1e6, redactor).value;
        expect(JSON.stringify(redactor.json(kept))).toBe(JSON.stringify(kept));
      }),
    );
  });

  it("keeps small JSON exactly", () => {
    const redactor = createRedactor();
    fc.assert(
      fc.property(fc.json(), (json) => {
        const { value, redacted } = payloadOf(JSON.parse(json), 1e6, redactor);
        fc.pre(!redacted);
        expect(JSON.stringify(value)).toBe(JSON.stringify(JSON.parse(json)));
      }),
    );
  });

  it("holds figures but no words under --no-payloads", async () => {
    const client = await wrapped(scriptedServer({ results: { b: text("marker", { isError: true }) } }), [
      "--no-payloads",
    ]);
    await client.call("a", { note: "marker" });
    await client.call("b");
    await client.close();
    expect(everythingIn(client.home)).not.toContain("marker");
    expect((await report(client.home)).servers).toMatchObject([{ calls: 2, errors: 1 }]);
  });

  it("loses at most the last record to a kill, with many wrappers at once", async () => {
    const home = folderWith();
    await Promise.all(
      [1, 2, 3, 4].map(async () => {
        const client = await wrapped(scriptedServer(), ["--name", "same"], { home });
        for (let call = 0; call < 20; call++) await client.call("a");
        client.child.kill("SIGKILL");
        await client.finished;
      }),
    );
    const { servers, gaps } = await report(home);
    expect(gaps).toEqual([]);
    expect(servers[0].sessions.map((session) => session.calls >= 19)).toEqual([true, true, true, true]);
  });
});

describe("trouble with the disk", () => {
  it("leaves the traffic alone when the folder cannot be made", async () => {
    const client = await wrapped(scriptedServer(), [], { home: folderWith({ ".toolward": "a file" }) });
    expect((await client.call("a")).result).toEqual(text("{}"));
    const { code, stderr } = await client.close();
    expect([code, stderr.match(/Cannot record/g).length]).toEqual([0, 1]);
  });

  it("leaves the traffic alone when writes start to fail", async () => {
    needsUnix("sh, ps or sleep");
    const input = '{"id":1,"method":"ping"}\n{"id":1,"result":{}}\n'.repeat(500);
    const child = spawn("sh", [
      "-c",
      'ulimit -f 4; exec "$@"',
      "sh",
      process.execPath,
      CLI,
      "wrap",
      "--",
      "cat",
    ]);
    child.stdin.end(input);
    const [stdout, stderr] = await Promise.all(
      [child.stdout, child.stderr].map((stream) => stream.toArray()),
    );
    expect(stdout.join("")).toBe(input);
    expect(stderr.join("")).toContain("Cannot record");
  });
});

describe("pruning", () => {
  it("deletes old traces and nothing else", async () => {
    const home = folderWith({ ".toolward/traces/old.0.jsonl": "", ".toolward/traces/notes.txt": "" });
    const threeDaysAgo = new Date(Date.now() - 3 * 864e5);
    for (const name of readdirSync(tracesIn(home)))
      utimesSync(join(tracesIn(home), name), threeDaysAgo, threeDaysAgo);
    await (await wrapped(scriptedServer(), [], { home })).close();
    expect(existsSync(join(tracesIn(home), "old.0.jsonl"))).toBe(true);
    await (await wrapped(scriptedServer(), ["--keep-days", "2"], { home })).close();
    expect(readdirSync(tracesIn(home)).filter((name) => !name.startsWith("2"))).toEqual(["notes.txt"]);
  });

  it("bounds a session while it runs, and keeps its list of tools", async () => {
    const client = await wrapped(scriptedServer({ tools: [tool("a"), tool("idle")] }), ["--keep-mb", "1"]);
    await client.tools();
    for (let call = 0; call < 80; call++) await client.call("a", { bulk: "word ".repeat(3_000) });
    await client.close();
    expect(everythingIn(tracesIn(client.home)).length).toBeLessThan(1.05 * 2 ** 20);
    const [usage] = (await report(client.home)).servers;
    expect(usage.calls).toBeGreaterThan(20);
    expect(usage.context.neverCalled).toMatchObject([{ name: "idle" }]);
  });

  it("goes on recording when another wrapper prunes its file", async () => {
    needsUnix("way to remove the folder of an open file");
    const client = await wrapped(scriptedServer());
    rmSync(tracesIn(client.home), { recursive: true });
    await vi.waitFor(async () => {
      await client.call("a");
      expect(calls(client.home)).not.toEqual([]);
    }, PATIENCE);
  });
});

describe("a URL", () => {
  it.each([
    ["JSON", {}, {}],
    ["an event stream", { stream: true }, {}],
    ["HTTP+SSE", { transport: "sse" }, {}],
    ["the modern revision", {}, { meta: MODERN }],
  ])("is bridged over %s", async (_name, transport, options) => {
    const server = await scriptedHttpServer({ era: "both", tools: [tool("a")] }, transport);
    const env = { AUTH: "Bearer just-some-words" };
    const client = await wrapped(server, ["--guard", "--header-env", "Authorization=AUTH"], {
      ...options,
      env,
    });
    expect((await client.call("a", { n: 1 })).result).toEqual(text('{"n":1}'));
    expect((await client.close()).code).toBe(0);
    expect(server.requests.at(-1).headers.authorization).toBe(env.AUTH);
    expect(calls(client.home)).toMatchObject([{ name: "a", outcome: "ok" }]);
    expect(everythingIn(client.home)).not.toContain("just-some-words");
  });

  it("gets the stored login, renewed when the server refuses it", async () => {
    const { url, tokensSeen } = await protectedServer();
    const home = folderWith();
    await signIn(url, { home });
    const file = join(home, ".toolward/tokens.json");
    const stored = JSON.parse(readFileSync(file, "utf8"));
    stored.logins[0].accessToken = "revoked";
    writeFileSync(file, JSON.stringify(stored));
    const client = await wrapped({ url }, [], { home });
    expect(await client.tools()).toEqual(["search"]);
    await client.close();
    expect(everythingIn(tracesIn(home))).not.toContain(tokensSeen().at(-1));
  });

  it("that nobody answers at gives the client an error", async () => {
    const server = await scriptedHttpServer();
    await server.close();
    const client = peer(["wrap", server.url]);
    expect((await client.open()).error.message).toContain("Cannot reach the server");
    expect((await client.close()).code).toBe(69);
  });
});
