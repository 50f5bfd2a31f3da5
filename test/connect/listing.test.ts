import { expect, test, vi } from "vitest";
import { collectListing } from "../../src/collect/connect/listing.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";

const list = async (script, options) => collectListing((await scriptedHttpServer(script)).endpoint, options);
const names = ({ surface }) => surface.tools.map(({ name }) => name);
const broken = () => Promise.reject({ code: -32603, message: "Database is down" });

test("the empty string is a cursor, and null ends a list", async () => {
  const page = ({ cursor }) =>
    cursor === ""
      ? { tools: [tool("c")], nextCursor: null }
      : { tools: [tool("a"), tool("b")], nextCursor: "" };
  const listing = await list({ on: { "tools/list": page } });
  expect(names(listing)).toEqual(["a", "b", "c"]);
  expect(listing.session.incomplete).toEqual([]);
});

test("a malformed entry costs only itself, and is still judged when it has a name", async () => {
  const listing = await list({
    tools: [tool("a"), { name: "bare" }, null, { description: "x" }, tool("n", 7)],
  });
  expect(names(listing)).toEqual(["a", "bare", "n"]);
  expect(listing.session.malformed).toEqual([
    { list: "tools", index: 1, name: "bare", problem: "it has no inputSchema", dropped: false },
    { list: "tools", index: 2, problem: "it is not an object", dropped: true },
    { list: "tools", index: 3, problem: "it has no name", dropped: true },
    { list: "tools", index: 4, name: "n", problem: "its description is not a string", dropped: false },
  ]);
});

test("a list that fails part of the way is kept and marked incomplete", async () => {
  const page = ({ cursor }) => (cursor ? broken() : { tools: [tool("a")], nextCursor: "2" });
  const listing = await list({ prompts: [], on: { "tools/list": page, "prompts/list": broken } });
  expect(names(listing)).toEqual(["a"]);
  expect(listing.session.incomplete).toEqual(
    ["tools", "prompts"].map((name) => ({ list: name, reason: expect.stringContaining("Database is down") })),
  );
});

test.each([
  [broken, /tools\/list was answered with error -32603: Database is down/],
  [() => ({ tools: "none" }), /no "tools" array/],
  [() => "fine", /result is not an object/],
])("tools that cannot be listed are never taken for no tools (%#)", async (answer, reason) => {
  expect((await list({ on: { "tools/list": answer } })).reason).toMatch(reason);
});

test("tools are found although they are not declared, and their absence is no fault", async () => {
  const notFound = () => Promise.reject({ code: -32601 });
  expect(names(await list({ capabilities: {}, tools: [tool("hidden")] }))).toEqual(["hidden"]);
  const on = { "tools/list": notFound, "resources/templates/list": notFound };
  expect(await list({ capabilities: { resources: {} }, on })).toMatchObject({
    surface: { tools: [] },
    session: { incomplete: [] },
  });
});

test("build chatter on standard output is counted, and the tools are listed", async () => {
  const { endpoint } = scriptedServer({
    tools: [tool("a")],
    stdout: 'Compiling (2s)\r\n\n{"level":"info"}\n',
  });
  const listing = await collectListing(endpoint);
  expect(names(listing)).toEqual(["a"]);
  expect(listing.session.strayOutput).toEqual({ lines: 2, sample: "Compiling (2s)" });
});

test("hooks see error output and notifications, and may answer the server", async () => {
  const server = scriptedServer({
    stderr: "ready\n",
    requests: [{ method: "roots/list" }],
    on: {
      "tools/list": (_params, { send }) => {
        send({ method: "notifications/message", params: { data: 1 } });
        return { tools: [] };
      },
    },
  });
  const seen = [];
  const roots = { roots: [{ uri: "file:///tmp" }] };
  await collectListing(server.endpoint, {
    capabilities: { roots: {} },
    answer: () => roots,
    beforeClose: () =>
      vi.waitUntil(() => server.received().some(({ result }) => result), { timeout: 60_000 }),
    onStderr: (text) => seen.push(text),
    onNotification: (method, params) => seen.push([method, params]),
  });
  expect(seen).toEqual(expect.arrayContaining(["ready\n", ["notifications/message", { data: 1 }]]));
  expect(server.received().findLast(({ method }) => method === "initialize").params.capabilities).toEqual({
    roots: {},
  });
  expect(server.received()).toContainEqual({ jsonrpc: "2.0", id: 1, result: roots });
});
