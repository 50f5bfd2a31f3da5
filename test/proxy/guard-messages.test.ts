import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringifyLike } from "../../src/guard/enforcement/exact-json.ts";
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
        expect(parseStrictly(Buffer.from(line))).toEqual({
          text: line.trimEnd(),
          messages: [JSON.parse(line)],
          isBatch: false,
        });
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
        send({ id: id + 1, result });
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

  it.each([
    [2, '"2"'],
    ["2", "2"],
    [2, '"2.0"'],
  ])("the request %j gets an error when its answer has the id %s", async (id, spelt) => {
    const on = { ping: ({ spelt }) => console.log(`{"id":${spelt},"result":{"from":"server"}}`) };
    const client = await guarded(scriptedServer({ on }));
    client.send({ id, method: "ping", params: { spelt } });
    expect((await client.answer(id)).error.message).toContain("its id differs");
    await client.close();
    expect(client.lines.join()).not.toContain('"from"');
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

describe("numbers keep their digits", () => {
  const [BIG, NEXT] = ["9007199254740992", "9007199254740993"];
  const OK = '{"name":"ok","inputSchema":{"maximum":9223372036854775807,"step":1.0,"tiny":1e-400}}';
  /** Never parses a line, and echoes each call as text. */
  const words = [
    process.execPath,
    "-e",
    `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const id = /"id":("[^"]*"|\\d+)/.exec(line)?.[1];
      const list = '{"tools":[{"name":"no"},${OK}],"total":${NEXT}}';
      const result = line.includes("tools/list") ? list : JSON.stringify({ got: line });
      if (id && !line.includes("silent")) console.log('{"id":' + id + ',"result":' + result + "}");
    })`,
  ];
  const request = (id, method, params = "{}") => `{"id":${id},"method":"${method}","params":${params}}`;
  async function answersTo(...lines) {
    const client = await guarded({ words });
    client.write(lines.join("\n"));
    await client.close();
    return client.lines.slice(1);
  }

  it("in a list from which a tool is withheld", async () => {
    expect(await answersTo(request(NEXT, "tools/list"))).toEqual([
      `{"id":${NEXT},"result":{"tools":[${OK}],"total":${NEXT}}}`,
    ]);
  });

  it("in calls that wait for the guard's list, under ids that round to the same", async () => {
    const calls = [BIG, NEXT].map((id) =>
      request(id, "tools/call", `{"name":"ok","arguments":{"n":${id}1}}`),
    );
    expect((await answersTo(...calls)).map((line) => JSON.parse(line).result.got)).toEqual(calls);
  });

  it.each([
    ["a refusal", request(NEXT, "tools/call", '{"name":"no"}')],
    ["a refusal in a batch", `[${request(1, "silent")},${request(NEXT, "tools/call", '{"name":"no"}')}]`],
    ["the error for an unreadable line", request(NEXT, "ping", '{"a":1,"a":2}')],
  ])("in the id of %s", async (_what, line) => {
    expect(await answersTo(line)).toEqual([expect.stringMatching(`"id":${NEXT},.*"error"`)]);
  });

  it("in a cancellation, which frees its id", async () => {
    const cancel = `{"method":"notifications/cancelled","params":{"requestId":${NEXT}}}`;
    const answers = await answersTo(request(NEXT, "silent"), cancel, request(NEXT, "ping"));
    expect(answers).toEqual([expect.stringContaining(`"id":${NEXT},"result"`)]);
  });

  it("whatever a list holds, and whichever of its entries go", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.json(), fc.bigInt(), fc.boolean())), (rows) => {
        const texts = rows.map(([json, n]) => `{"a": ${json},"n":${n}}`);
        const answer = (entries) => `{"id":1,"result":{"tools":[${entries.join(",")}]}}`;
        const isKept = (_entry, index) => rows[index][2];
        const line = parseStrictly(Buffer.from(answer(texts)));
        const result = { tools: line.messages[0].result.tools.filter(isKept) };
        expect(stringifyLike({ id: 1, result }, line, 0)).toBe(answer(texts.filter(isKept)));
      }),
      { seed: 1 },
    );
  });
});
