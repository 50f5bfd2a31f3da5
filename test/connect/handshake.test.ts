import { expect, test } from "vitest";
import { collectListing } from "../../src/collect/connect/listing.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";

const tools = [tool("a")];
const slowly = () => new Promise((resolve) => setTimeout(resolve, 700));
const list = (script) => collectListing(scriptedServer({ tools, ...script }).endpoint);

test.each(["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"])(
  "revision %s is adopted",
  async (protocolVersion) => {
    const server = await scriptedHttpServer({ tools, protocolVersion });
    expect((await collectListing(server.endpoint)).session).toMatchObject({ era: "legacy", protocolVersion });
    expect(server.received().map(({ method }) => method)).toEqual([
      "server/discover",
      "initialize",
      "notifications/initialized",
      "tools/list",
    ]);
    expect(server.received()[1].params.capabilities).toEqual({
      sampling: {},
      elicitation: { form: {}, url: {} },
      extensions: {
        "io.modelcontextprotocol/skills": {},
        "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] },
      },
      roots: {},
    });
    expect(server.requests.findLast(({ message }) => message).headers["mcp-protocol-version"]).toBe(
      protocolVersion,
    );
  },
);

test.each([
  ["ignores it", () => undefined],
  ["calls it invalid", () => Promise.reject({ code: -32602, message: "Invalid" })],
  ["answers it with an empty result", () => ({})],
  [
    "cannot name its id",
    (_params, { send }) => send({ id: null, error: { code: -32700, message: "Parse" } }),
  ],
  ["quits on it", () => process.exit(1)],
  [
    "offers only legacy revisions",
    () => Promise.reject({ code: -32022, data: { supported: ["2025-06-18"] } }),
  ],
])("a legacy server that gets server/discover and %s is read", async (_what, discover) => {
  const script = { on: { "server/discover": discover } };
  const read = { surface: { tools }, session: { era: "legacy" } };
  expect(await list(script)).toMatchObject(read);
  expect(await list({ ...script, start: slowly })).toMatchObject(read);
});

test.each([
  ["legacy", "legacy"],
  ["modern", "modern"],
  ["both", "modern"],
])("a slow start does not change the era of a %s server, nor start it twice", async (era, chosen) => {
  const server = scriptedServer({ tools, era, start: slowly });
  expect(await collectListing(server.endpoint)).toMatchObject({
    surface: { tools },
    session: { era: chosen },
  });
  expect(server.pids()).toHaveLength(1);
});

/** As the official SDK does, it refuses an `initialize` with the modern `_meta` and takes a plain one. */
const strictInitialize = ({ _meta, protocolVersion }) => {
  if (!_meta) return { protocolVersion, capabilities: { tools: {} } };
  globalThis.onRefusal?.();
  throw { code: -32601, message: "Method not found" };
};

test("a server of both eras that refuses initialize before it answers server/discover is modern", async () => {
  const discover = () =>
    new Promise((resolve) => {
      const opening = { supportedVersions: ["2026-07-28"], capabilities: { tools: {} } };
      globalThis.onRefusal = () => setTimeout(resolve, 200, opening);
    });
  expect(
    await list({ era: "both", on: { "server/discover": discover, initialize: strictInitialize } }),
  ).toMatchObject({ surface: { tools }, session: { era: "modern" } });
});

test("a legacy server that ignores server/discover and refuses the modern _meta is read", async () => {
  expect(
    await list({ on: { "server/discover": () => undefined, initialize: strictInitialize } }),
  ).toMatchObject({
    surface: { tools },
    session: { era: "legacy" },
  });
});

test.each([
  [{ protocolVersion: "2031-01-01" }, /no protocol revision that Toolward knows.*2031-01-01/],
  [{ on: { "server/discover": () => ({ supportedVersions: ["2031-01-01"] }) } }, /no protocol revision/],
  [
    { on: { "server/discover": () => Promise.reject({ code: -32021, message: "Needs roots" }) } },
    /-32021: Needs roots/,
  ],
  [
    { on: { initialize: () => Promise.reject({ code: -1, message: "No licence" }) } },
    /initialize.*No licence/,
  ],
])("a handshake that cannot succeed says why, however slowly the server starts (%#)", async (script, why) => {
  const refused = { status: "unreachable", reason: expect.stringMatching(why) };
  expect(await list(script)).toMatchObject(refused);
  expect(await list({ ...script, start: slowly })).toMatchObject(refused);
});

test.each([400, 404, 405, 406, 500])("HTTP %i for server/discover leads to initialize", async (status) => {
  const intercept = (_request, response, message) =>
    message?.method === "server/discover" && response.writeHead(status).end("No");
  const { endpoint } = await scriptedHttpServer({ tools }, { intercept });
  expect(await collectListing(endpoint)).toMatchObject({ surface: { tools }, session: { era: "legacy" } });
});
