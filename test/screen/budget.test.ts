import { connect } from "node:net";
import { expect, test, vi } from "vitest";
import { screen } from "../../src/operations/screen.ts";
import { scriptedHttpServer, scriptedServer, tool } from "../support/scripted-server.ts";

const OPT_OUT = "/.well-known/toolward-screen-opt-out";
const tools = (count) => Array.from({ length: count }, (_, index) => tool(`t${index}`));
const checkOf = (report, wanted) => report.checks.find(({ id }) => id === wanted);

test.each([
  ["modern", { "server/discover": 21, "tools/list": 21 }],
  ["legacy", { "server/discover": 1, initialize: 1, "notifications/initialized": 1, "tools/list": 21 }],
])(
  "a %s server gets only the handshake and tools/list, by name and without credentials",
  async (era, counts) => {
    const server = await scriptedHttpServer({ era, tools: tools(2), prompts: [], resources: [] });
    const report = await screen({ ...server.endpoint, headers: { Authorization: "Bearer abcd" } });
    const sent = {};
    for (const { method } of server.received()) sent[method] = (sent[method] ?? 0) + 1;
    expect(sent).toEqual(counts);
    expect(report.requests).toBe(server.requests.length);
    for (const { headers } of server.requests) {
      expect(headers["user-agent"]).toMatch(/^toolward-screen\//);
      expect(headers.authorization).toBeUndefined();
    }
  },
);

test.each([
  [6, "pass", false],
  [7, "pass", true],
  [46, "pass", true],
  [47, "not-checked", true],
])("%i pages stay within 48 requests", async (pages, status, hasFewer) => {
  const server = await scriptedHttpServer({ era: "modern", tools: tools(pages), pageSize: 1 });
  const report = await screen(server.url);
  expect(server.requests).toHaveLength(48);
  expect(checkOf(report, "pagination").status).toBe(status);
  expect(/left no more of the 48 requests/.test(checkOf(report, "discovery-latency").detail)).toBe(hasFewer);
});

test("the bound also holds on stdio, and counts redirects and the end of a session", async () => {
  const local = scriptedServer({ tools: tools(100), pageSize: 1 });
  await screen(local.endpoint);
  expect(local.received()).toHaveLength(48);

  const intercept = (request, response) => {
    response.setHeader("mcp-session-id", "s");
    return request.url === "/old" && response.writeHead(307, { location: "/mcp" }).end();
  };
  const remote = await scriptedHttpServer({ tools: tools(3), pageSize: 1 }, { intercept });
  expect(await screen(`${remote.origin}/old`)).toMatchObject({ outcome: "screened", requests: 48 });
  expect(remote.requests).toHaveLength(48);
});

test.each([
  [200, "refused"],
  [204, "refused"],
  [302, "screened"],
  [401, "screened"],
  [500, "screened"],
])("HTTP %i at the opt-out address means %s", async (status, outcome) => {
  const intercept = (request, response) =>
    request.url === OPT_OUT && response.writeHead(status, { location: "/mcp" }).end();
  const server = await scriptedHttpServer({}, { intercept });
  expect((await screen(server.url)).outcome).toBe(outcome);
  expect(server.requests.length === 1).toBe(outcome === "refused");
});

test.each([1, 2, 5, 9])(
  "the opt-out header on response %i is the last that the server hears",
  async (nth) => {
    const intercept = (_request, response) => {
      response.setHeader("mcp-session-id", "s");
      if (server.requests.length === nth) response.setHeader("X-Toolward-Screen", "Deny");
    };
    const server = await scriptedHttpServer({ tools: tools(1) }, { intercept });
    expect(await screen(server.url)).toMatchObject({ outcome: "refused", tools: [], surfaceHash: null });
    expect(server.requests).toHaveLength(nth);
  },
);

test.each([
  [401, 'Bearer resource_metadata="https://example.com/meta"', "pass"],
  [401, "Bearer", "pass"],
  [401, 'Bearer resource_metadata="nowhere"', "fail"],
  [401, 'Basic realm="Bearer"', "fail"],
  [401, undefined, "fail"],
  [403, "Bearer", "fail"],
])("HTTP %i with the challenge %s is a login, and the challenge a %s", async (status, challenge, verdict) => {
  const intercept = (_request, response) =>
    response.writeHead(status, challenge && { "www-authenticate": challenge }).end();
  const report = await screen((await scriptedHttpServer({}, { intercept })).url);
  expect(report.outcome).toBe("protected");
  expect(checkOf(report, "login").detail).toMatch(/Login required/);
  expect(checkOf(report, "bearer-challenge").status).toBe(verdict);
  expect(checkOf(report, "input-schemas").status).toBe("not-checked");
});

test("every request goes to the address that was resolved once", async () => {
  const server = await scriptedHttpServer({}, { transport: "sse" });
  const network = {
    resolve: vi.fn(async () => ["127.0.0.2"]),
    connect: () => connect(server.port, "127.0.0.1"),
  };
  const report = await screen("http://mcp.example.test/mcp", { network });
  expect(report).toMatchObject({ outcome: "screened", transport: "sse", requests: server.requests.length });
  expect(network.resolve).toHaveBeenCalledTimes(1);
});

test("a failure reaches the report without the server's words", async () => {
  const server = scriptedServer({
    stderr: "Marmalade\n",
    on: { initialize: () => Promise.reject({ code: -1, message: "Marmalade" }) },
  });
  const onFailure = vi.fn();
  const report = await screen(server.endpoint, { onFailure });
  expect(checkOf(report, "reachable")).toMatchObject({
    status: "fail",
    detail: expect.stringContaining("error -1"),
  });
  expect(JSON.stringify(report)).not.toContain("Marmalade");
  expect(onFailure.mock.calls).toMatchObject([
    [{ reason: expect.stringContaining("Marmalade"), stderr: "Marmalade" }],
  ]);
});
