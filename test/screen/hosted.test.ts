import { expect, test } from "vitest";
import { screen } from "../../src/operations/screen.ts";
import { toolward } from "../support/cli.ts";
import { listenOnLoopback, scriptedHttpServer, tool } from "../support/scripted-server.ts";

const KEY = ["tw", "Zk4", "lantern77"].join("_");
const SERVER = "https://mcp.example.test/mcp";
const PIN = "0".repeat(64);

/** A service that gives these replies in turn: `[status, body, headers]`. */
async function service(...replies) {
  const requests = [];
  const { origin, port } = await listenOnLoopback(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    requests.push([request.method, request.url, request.headers["x-api-key"], body]);
    const [status, reply, headers] = replies.shift();
    response.writeHead(status, headers).end(JSON.stringify(reply));
  });
  const run = (...args) =>
    toolward(["screen", "--hosted", origin, ...args], { env: { TOOLWARD_API_KEY: KEY } });
  return { requests, run, origin, port };
}

async function hostedReport(options) {
  const report = await screen((await scriptedHttpServer({ tools: [tool("a")] })).url, options);
  return { ...report, id: "1", server_url: SERVER, changes: { added: ["a"], removed: [], changed: [] } };
}

test("the service's report is printed, and its pin check sets the exit code", async () => {
  const report = await hostedReport({ pin: PIN });
  const { requests, run } = await service([200, report]);
  const result = await run(SERVER, "--pin", PIN, "--json");
  expect(requests).toEqual([
    ["POST", "/api/v1/mcp-screens", KEY, JSON.stringify({ server_url: SERVER, pin: PIN })],
  ]);
  expect(result.json()).toEqual(report);
  expect(result.code).toBe(1);
});

test("a screen that is still queued is waited for, also through an outage", async () => {
  const { requests, run } = await service(
    [202, {}, { location: "/api/v1/mcp-screens/1" }],
    [503, { detail: "The database does not answer." }],
    [200, await hostedReport()],
  );
  expect(await run(SERVER)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Since the last screen, added: a"),
  });
  expect(requests[1]).toEqual(["GET", "/api/v1/mcp-screens/1", KEY, ""]);
});

test.each([
  [[429, { detail: "No screens left." }, { "retry-after": "60" }], 1, /No screens left\.\nTry again in 60 s/],
  [[403, { detail: "It opted out.", code: "opted-out" }], 1, /opted out/],
  [[422, { title: "Address refused" }], 1, /Address refused/],
  [[401, { detail: `Unknown key ${KEY}` }], 69, /Unknown key \[redacted\]\nTOOLWARD_API_KEY/],
  [[200, { hello: 1 }], 69, /HTTP 200 and no report/],
])("a reply that is no report is explained (%#)", async (reply, code, words) => {
  expect(await (await service(reply)).run(SERVER)).toMatchObject({
    code,
    stdout: "",
    stderr: expect.stringMatching(words),
  });
});

test("the key does not follow a location at another origin", async () => {
  const other = await service();
  const { run } = await service([202, {}, { location: other.origin }]);
  expect(await run(SERVER)).toMatchObject({
    code: 69,
    stderr: expect.stringContaining("no place of its own"),
  });
  expect(other.requests).toEqual([]);
});

test("neither a command nor a secret is sent to a service, nor the key over plain HTTP", async () => {
  const { requests, run, port } = await service([500, {}]);
  expect((await run("node server.js")).code).toBe(64);
  expect((await run(`${SERVER}?api_key=${KEY}`)).code).toBe(64);
  expect(requests).toEqual([]);
  await expect(
    screen(SERVER, { hosted: { baseUrl: `http://0.0.0.0:${port}`, apiKey: KEY } }),
  ).rejects.toThrow(/https/);
});
