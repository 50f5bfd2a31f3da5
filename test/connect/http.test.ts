import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { openRemote } from "../../src/collect/connect/http/remote.ts";
import { collectListing } from "../../src/collect/connect/listing.ts";
import { folderWith } from "../support/files.ts";
import { execOrSkip } from "../support/programs.ts";
import { listenOnLoopback, scriptedHttpServer, tool } from "../support/scripted-server.ts";

const tools = [tool("a")];
const NAME = "mcp.example.test";
const EVENTS = { "content-type": "text/event-stream" };
const serve = (intercept, options) => scriptedHttpServer({ tools }, { intercept, ...options });

async function serveTls() {
  const cwd = folderWith();
  const subject = ["-subj", `/CN=${NAME}`, "-addext", `subjectAltName=DNS:${NAME}`];
  execOrSkip(
    "openssl",
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "key", "-out", "cert", ...subject],
    { cwd, stdio: "ignore" },
  );
  const [key, cert] = ["key", "cert"].map((file) => readFileSync(join(cwd, file), "utf8"));
  return { ...(await serve(undefined, { server: createHttpsServer({ key, cert }) })), cert };
}

afterEach(() => vi.unstubAllEnvs());

test("a server that answers 401 is protected, with the command to run", async () => {
  const { endpoint, url, requests } = await serve((_request, response) =>
    response.writeHead(401, { "www-authenticate": "Bearer" }).end(),
  );
  const listing = await collectListing({ ...endpoint, url: `${url}?key=abc` });
  expect(listing).toEqual({
    status: "protected",
    reason: "it needs a login (HTTP 401)",
    hint: expect.stringContaining(`toolward login ${url} `),
  });
  expect(requests).toHaveLength(1);
});

test("a dead port is named", async () => {
  const { endpoint, url, close } = await serve();
  await close();
  expect((await collectListing(endpoint)).reason).toBe(`nothing is listening at ${url}`);
});

test("the user agent goes with every request, headers with all but the card's, and each response is shown to the hook", async () => {
  const { endpoint, requests } = await serve();
  const statuses = [];
  await collectListing(
    { ...endpoint, headers: { "X-Key": "k" } },
    { userAgent: "probe/1", listen: false, onHttpResponse: ({ status }) => statuses.push(status) },
  );
  expect(requests.map(({ headers }) => `${headers["x-key"]} ${headers["user-agent"]}`)).toEqual([
    ...Array(3).fill("k probe/1"),
    "undefined probe/1",
    "k probe/1",
  ]);
  expect(statuses).toEqual([200, 200, 202, 200]);
});

test("a session is echoed, renewed when it expires, and ended", async () => {
  let session = 0;
  const { endpoint, requests } = await serve((request, response, message) => {
    if (message?.method === "initialize") response.setHeader("mcp-session-id", `s${++session}`);
    return (
      message?.method === "tools/list" &&
      request.headers["mcp-session-id"] !== "s2" &&
      response.writeHead(404).end()
    );
  });
  expect((await collectListing(endpoint)).surface.tools).toEqual(tools);
  expect(requests.filter(({ method }) => method === "DELETE")).toMatchObject([
    { headers: { "mcp-session-id": "s2" } },
  ]);
});

test("a stream that ends before its answer is resumed", async () => {
  let id;
  const { endpoint } = await serve((request, response, message) => {
    if (message?.method === "tools/list") {
      id = message.id;
      return response.writeHead(200, EVENTS).end(": wait\nid: e1\nretry: 1\ndata:\n\n");
    }
    const answer = JSON.stringify({ jsonrpc: "2.0", id, result: { tools } });
    return (
      request.headers["last-event-id"] === "e1" &&
      response.writeHead(200, EVENTS).end(`data: ${answer}\r\n\r\n`)
    );
  });
  expect((await collectListing(endpoint)).surface.tools).toEqual(tools);
});

test("a request on the server's own stream is recorded", async () => {
  const { endpoint, received } = await serve(async (request, response, message) => {
    if (message?.method === "tools/list")
      await vi.waitUntil(() => received().some(({ id }) => id === "s"), { timeout: 60_000 });
    return (
      request.method === "GET" &&
      response
        .writeHead(200, EVENTS)
        .write('data: {"jsonrpc":"2.0","id":"s","method":"sampling/createMessage"}\n\n')
    );
  });
  expect((await collectListing(endpoint)).session.serverRequests).toEqual([
    { method: "sampling/createMessage" },
  ]);
});

test("a compressed answer is read", async () => {
  const { endpoint } = await serve(
    (_request, response, message) =>
      message?.method === "tools/list" &&
      response
        .writeHead(200, { "content-encoding": "gzip" })
        .end(gzipSync(JSON.stringify({ jsonrpc: "2.0", id: message.id, result: { tools } }))),
  );
  expect((await collectListing(endpoint)).surface.tools).toEqual(tools);
});

test("a redirect within the origin is followed, unless redirects are off", async () => {
  const { endpoint, origin } = await serve(
    (request, response) => request.url === "/old" && response.writeHead(307, { location: "/mcp" }).end(),
  );
  const moved = { ...endpoint, url: `${origin}/old` };
  expect((await collectListing(moved)).surface.tools).toEqual(tools);
  expect((await collectListing(moved, { network: { redirects: false } })).reason).toMatch(
    /no redirect is followed/,
  );
});

test.each([
  ["redirect", "http", (url) => (_request, response) => response.writeHead(307, { location: url }).end()],
  [
    "HTTP+SSE endpoint",
    "sse",
    (url) => (_request, response) =>
      response.writeHead(200, EVENTS).write(`event: endpoint\ndata: ${url}\n\n`),
  ],
])("nothing follows a %s to another origin", async (_what, transport, pointTo) => {
  const other = await serve();
  const { endpoint } = await serve(pointTo(other.url));
  const listing = await collectListing({ ...endpoint, transport, headers: { Authorization: "Bearer abcd" } });
  expect(listing.reason).toMatch(/another origin/);
  expect(other.requests).toEqual([]);
});

test("messages pass through the remote channel as they were written", async () => {
  const { endpoint, requests } = await serve(undefined, { transport: "sse" });
  const texts = [];
  const channel = openRemote(
    { ...endpoint, transport: "http" },
    { text: (text) => texts.push(text), ended() {} },
  );
  const text = '{ "jsonrpc": "2.0", "id": "x", "method": "initialize" }';
  await channel.send(JSON.parse(text), { text });
  await expect.poll(() => texts.map((each) => JSON.parse(each).id), { timeout: 60_000 }).toEqual(["x"]);
  await channel.close();
  expect(requests.at(-1)).toMatchObject({
    url: "/messages",
    headers: { "content-length": String(text.length) },
  });
});

describe("network options", () => {
  test("a name is resolved once, and stays the Host", async () => {
    const { endpoint, port, requests } = await serve();
    const resolve = vi.fn(async () => ["127.0.0.1"]);
    expect(
      (await collectListing({ ...endpoint, url: `http://${NAME}:${port}/mcp` }, { network: { resolve } }))
        .status,
    ).toBe("examined");
    expect(resolve.mock.calls).toEqual([[NAME]]);
    expect(new Set(requests.map(({ headers }) => headers.host))).toEqual(new Set([`${NAME}:${port}`]));
  });

  test("a resolver can refuse an IP literal too", async () => {
    const { endpoint, requests } = await serve();
    const resolve = () => Promise.reject(new Error("that address is private"));
    expect((await collectListing(endpoint, { network: { resolve } })).reason).toBe("that address is private");
    expect(requests).toEqual([]);
  });

  test("TLS over an injected socket is checked against the name and the given CA", async () => {
    const { endpoint, port, cert } = await serveTls();
    const network = { resolve: async () => ["127.0.0.2"], connect: vi.fn(() => connect(port, "127.0.0.1")) };
    const list = (name, ca) =>
      collectListing({ ...endpoint, url: `https://${name}/mcp` }, { network: { ...network, ca } });

    expect((await list(NAME, cert)).surface.tools).toEqual(tools);
    expect(network.connect).toHaveBeenCalledWith({ address: "127.0.0.2", port: 443 });
    expect((await list(NAME)).reason).toMatch(/certificate .* is not trusted/);
    expect((await list("other.example.test", cert)).reason).toMatch(/ALTNAME/);
    const direct = { network: { resolve: async () => ["127.0.0.1"], ca: cert } };
    expect((await collectListing({ ...endpoint, url: `https://${NAME}:${port}/mcp` }, direct)).status).toBe(
      "examined",
    );
  });

  test("proxy variables are honoured, but not for loopback or a pinned address", async () => {
    const { endpoint, port } = await serve();
    const asked = [];
    const proxy = await listenOnLoopback((request, response) => {
      asked.push(request.url);
      response.writeHead(401).end();
    });
    vi.stubEnv("http_proxy", proxy.origin);
    vi.stubEnv("no_proxy", "");
    const named = { ...endpoint, url: `http://${NAME}:${port}/mcp` };
    expect((await collectListing(endpoint)).status).toBe("examined");
    expect((await collectListing(named, { network: { resolve: async () => ["127.0.0.1"] } })).status).toBe(
      "examined",
    );
    expect(asked).toEqual([]);
    expect((await collectListing(named)).status).toBe("protected");
    expect(asked).toEqual([named.url]);
  });

  test("HTTPS passes through a tunnel, and a dead proxy is named in the hint", async () => {
    const { endpoint, port, cert } = await serveTls();
    const tunnels = new Set();
    const tunnelling = createServer().on("connect", ({ url }, socket) => {
      tunnels.add(url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
    });
    const proxy = await listenOnLoopback(() => {}, tunnelling);
    vi.stubEnv("https_proxy", proxy.origin);
    vi.stubEnv("no_proxy", "");
    const list = () => collectListing({ ...endpoint, url: `https://${NAME}/mcp` }, { network: { ca: cert } });
    expect((await list()).surface.tools).toEqual(tools);
    expect([...tunnels]).toEqual([`${NAME}:443`]);
    await proxy.close();
    expect((await list()).hint).toMatch(/HTTPS_PROXY/);
  });
});
