import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseStrictly } from "../../src/guard/enforcement/parse.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";
import { records, wrapped } from "./peer.ts";

const call = (id, name) => ({ jsonrpc: "2.0", id, method: "tools/call", params: { name } });
const tools = [tool("ok"), tool("no")];
const guarded = (server) => wrapped(server, ["--guard", "--deny-tool", "no"]);

describe("the strict parser", () => {
  it("takes any JSON as arguments, in any layout", () => {
    fc.assert(
      fc.property(fc.json(), fc.constantFrom("", " ", "\r"), (json, ending) => {
        const line = `{ "id" : 1, "method": "m", "params": {"arguments":${json}} }${ending}`;
        expect(parseStrictly(Buffer.from(line))).toEqual({ messages: [JSON.parse(line)], isBatch: false });
      }),
    );
  });

  it("finds a repeated key at any depth, however it is spelled", () => {
    fc.assert(
      fc.property(fc.json(), fc.string(), fc.nat(5), (json, rest, depth) => {
        const key = JSON.stringify(`a${rest}`);
        const twice = `{${key}:${json},${key.replace("a", "\\u0061")}:1}`;
        const line = `{"id":1,"result":${"[".repeat(depth)}${twice}${"]".repeat(depth)}}`;
        expect(parseStrictly(Buffer.from(line))).toEqual({ problem: "it repeats a key" });
      }),
    );
  });
});

describe("from the client", () => {
  it("nothing passes that the server could read another way", async () => {
    const server = scriptedServer({ tools });
    const client = await guarded(server);
    const lines = [
      "not json",
      '{"id":1,"method":"tools/call","params":{"name":"no","name":"ok"}}',
      '{"id":2,"method":"tools/call","params":{"name":"ok","Name":"no"}}',
      '{"id":3,"method":"tools/call","params":{"name":["no"]}}',
      '{"id":4,"method":"tools/call","params":["no"]}',
      '{"method":"tools/call","params":{"name":"no"}}',
      `{"method":"x","params":{"a":\r${JSON.stringify(call(5, "no"))}\r}}`,
      `[[${JSON.stringify(call(6, "no"))}]]`,
      Buffer.from('{"id":7,"method":"tools/call","params":{"name":"n\xffo"}}', "latin1"),
      `{"id":8,"method":"ping","params":{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}}`,
      `{"id":9,"method":"ping","params":{"a":"${"x".repeat(34e6)}"}}`,
    ];
    for (const line of lines) client.write(line);
    for (const id of [1, 2, 3, 4, 7, 8, 9])
      expect((await client.answer(id)).error.message).toContain("guard");
    await client.close();
    expect(server.received().map(({ method }) => method)).toEqual([
      "initialize",
      "notifications/initialized",
    ]);
    expect(records(client.home, "guard")).toHaveLength(lines.length);
  });

  it("a batch is judged message by message, and an open id cannot be used again", async () => {
    const server = scriptedServer({ tools, on: { "tools/call": () => undefined } });
    const client = await guarded(server);
    await client.tools();
    client.write(JSON.stringify([call(1, "ok"), call(2, "no"), { id: 1, method: "tools/list" }]));
    expect((await client.answer(2)).error.message).toContain("denied");
    expect((await client.answer(null)).error.message).toContain("already in use");
    await client.close();
    expect(server.received().at(-1)).toEqual([call(1, "ok")]);
  });

  it("calls that wait for the guard's list keep their order, can be cancelled, and outlast the input", async () => {
    const server = scriptedServer({ tools });
    const client = await guarded(server);
    const cancel = { method: "notifications/cancelled", params: { requestId: 2 } };
    client.write(
      [call(1, "ok"), call(2, "ok"), call(3, "ok"), cancel].map((each) => JSON.stringify(each)).join("\n"),
    );
    await client.close();
    expect(client.messages.slice(1).map(({ id }) => id)).toEqual([1, 3]);
  });

  it("a call is refused when the server cannot list its tools", async () => {
    const client = await guarded(
      scriptedServer({ on: { "tools/list": () => Promise.reject({ code: -1, message: "x" }) } }),
    );
    expect((await client.call("ok")).error.message).toContain("could not be listed");
  });
});

describe("from the server", () => {
  it("only one answer passes, under the exact id, and a batch is judged too", async () => {
    const on = {
      "tools/list": (_params, { send, id }) => {
        const result = { tools: [{ name: "ok" }, { name: "no" }] };
        send({ id: String(id), result });
        send({ id, method: "ping", result: undefined, error: null });
        console.log(
          JSON.stringify([
            { id, result },
            { id, result },
          ]),
        );
      },
    };
    const client = await guarded(scriptedServer({ on, stdout: "Starting up\n" }));
    expect(await client.tools()).toEqual(["ok"]);
    await client.close();
    expect(client.lines.slice(1)).toEqual(['[{"id":102,"result":{"tools":[{"name":"ok"}]}}]']);
  });

  it("an ambiguous answer becomes an error, and a plain one keeps its bytes", async () => {
    const on = {
      "tools/list": (_params, { id }) =>
        console.log(`{"id":${id},"result":{"tools":[{"name":"no"}],"tools":[]}}`),
      ping: (_params, { id }) => console.log(`{ "id": ${id}, "result": {"n": 12345678901234567890.0} }`),
    };
    const client = await guarded(scriptedServer({ on }));
    expect((await client.request("tools/list")).error.message).toContain("repeats a key");
    const { id } = await client.request("ping");
    expect(client.lines.at(-1)).toBe(`{ "id": ${id}, "result": {"n": 12345678901234567890.0} }`);
  });
});
