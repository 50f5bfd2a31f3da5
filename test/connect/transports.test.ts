import { describe, expect, test } from "vitest";
import { collectListing, listSurface } from "../../src/collect/connect/listing.ts";
import { openSession } from "../../src/collect/connect/session.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";

const SURFACE = {
  instructions: "Search first.",
  serverInfo: { name: "notes", version: "2" },
  tools: [tool("a"), tool("b", "B.", { unknownKey: 1 }), tool("c")],
  prompts: [{ name: "p" }, { name: "q" }, { name: "r" }],
  resources: [{ name: "n", uri: "note://1" }],
  resourceTemplates: [{ name: "t", uriTemplate: "note://{id}" }],
};

const SERVERS = {
  stdio: scriptedServer,
  "HTTP with JSON": scriptedHttpServer,
  "HTTP with events": (script) => scriptedHttpServer(script, { stream: true }),
  "HTTP+SSE": (script) => scriptedHttpServer(script, { transport: "sse" }),
};

describe.each(Object.entries(SERVERS))("over %s", (_name, start) => {
  test.each([
    ["legacy", "legacy"],
    ["modern", "modern"],
    ["both", "modern"],
  ])("every page of a %s server is read as sent, and no tool is called", async (era, chosen) => {
    const server = await start({ ...SURFACE, era, pageSize: 2 });
    const listing = await collectListing(server.endpoint);
    expect(listing.surface).toEqual(SURFACE);
    expect(listing.session).toMatchObject({
      era: chosen,
      transport: server.endpoint.transport,
      incomplete: [],
    });
    expect(server.received().map(({ method }) => method)).not.toContain("tools/call");
  });

  test("sampling, elicitation and roots are declined and recorded", async () => {
    const requests = ["sampling/createMessage", "elicitation/create", "roots/list", "other"].map(
      (method) => ({ method, params: { n: 1 } }),
    );
    const server = await start({ requests: [...requests, { method: "ping" }] });
    const session = await openSession(server.endpoint);
    await listSurface(session);
    const replies = () =>
      server
        .received()
        .filter(({ method }) => !method)
        .sort((a, b) => a.id - b.id);
    await expect
      .poll(() => replies().map(({ result, error }) => result ?? error.code))
      .toEqual([-1, { action: "decline" }, { roots: [] }, -32601, {}]);
    await session.close();
    expect(session.facts.serverRequests).toEqual(requests);
  });
});

test.each([
  ["http", "sse"],
  ["sse", "http"],
])("a server declared as %s that speaks %s is read", async (declared, transport) => {
  const server = await scriptedHttpServer(SURFACE, { transport });
  const listing = await collectListing({ ...server.endpoint, transport: declared });
  expect(listing).toMatchObject({ surface: SURFACE, session: { transport } });
});
