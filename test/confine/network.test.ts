import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { EgressProxy } from "../../src/guard/confine/egress-proxy.ts";
import { decide, formatHost, plainHostOf, requireHostPattern } from "../../src/guard/confine/hosts.ts";
import { splitScript } from "../../src/platform/text/shell-words.ts";
import { report, TOKEN } from "../proxy/peer.ts";
import { needsSandbox } from "../sandbox/support.ts";
import { toolward } from "../support/cli.ts";
import { everythingIn, folderWith } from "../support/files.ts";
import { execOrSkip } from "../support/programs.ts";
import { clientOf, confinedClient, evaluator, fetching, site } from "./support.ts";

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function secureSite(word) {
  const folder = folderWith();
  const subject = "-subj /CN=localhost -addext subjectAltName=DNS:localhost";
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert ${subject}`;
  execOrSkip("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(folder, name)));
  const port = await listening(createHttpsServer({ key, cert }, (_, response) => response.end(word)));
  return { port, env: { NODE_EXTRA_CA_CERTS: join(folder, "cert"), SSL_CERT_FILE: join(folder, "cert") } };
}

describe("the decision", () => {
  // Nothing is contacted: the resolver is a table, and `decide` only returns addresses.
  const NAMES = {
    "a.example.test": ["1.2.3.4"],
    "db.test": ["10.0.0.5"],
    "both.test": ["127.0.0.1", "1.2.3.4"],
  };

  it.for([
    ["a.example.test", "A.Example.test.:443", ["1.2.3.4"]],
    ["*.example.test:443", "a.example.test:443", ["1.2.3.4"]],
    ["*.example.test:443", "a.example.test:80", "a.example.test:80"],
    ["*.example.test", "example.test:443", "example.test:443"],
    ["*.example.test", "badexample.test:443", "badexample.test:443"],
    ["db.test", "db.test:5432", "10.0.0.5:5432"],
    ["db.test 10.0.0.5:5432", "db.test:5432", ["10.0.0.5"]],
    ["db.test 10.0.0.0/24", "db.test:5432", ["10.0.0.5"]],
    ["db.test 10.0.0.5:80", "db.test:5432", "10.0.0.5:5432"],
    ["both.test", "both.test:80", ["1.2.3.4"]],
    ["*", "a.example.test:80", ["1.2.3.4"]],
    ["*", "db.test:80", "10.0.0.5:80"],
    ["*", "localhost:80", "localhost:80"],
    ["*", "0x7f.1:80", "127.0.0.1:80"],
    ["*", "[::ffff:127.0.0.1]:80", "127.0.0.1:80"],
    ["localhost:80", "[::1]:80", ["::1"]],
    ["127.0.0.1:80", "localhost:80", ["127.0.0.1"]],
    ["127.0.0.1:80", "127.0.0.1:81", "127.0.0.1:81"],
  ])("with the grants %s, %s gives %j", async ([grants, asked, expected]) => {
    const decision = await decide(
      grants.split(" ").map(requireHostPattern),
      plainHostOf(asked),
      async (name) => NAMES[name],
    );
    expect(decision.addresses ?? formatHost(decision.lacks)).toEqual(expected);
  });
});

describe("the proxy", () => {
  async function through(options, url) {
    const proxy = new EgressProxy({ ...options, grants: options.grants.map(requireHostPattern) });
    const port = await listening(createServer((socket) => proxy.serve(socket)));
    const [response] = await once(get({ host: "127.0.0.1", port, path: url, agent: false }), "response");
    return [response.statusCode, await text(response)];
  }

  it("connects to the address that it checked, and looks the name up once", async () => {
    const { port, host } = await site("pinned");
    const resolve = vi.fn(async () => ["127.0.0.1"]);
    expect(await through({ grants: ["a.test", host], resolve }, `http://a.test:${port}/`)).toEqual([
      200,
      "pinned",
    ]);
    expect(resolve).toHaveBeenCalledTimes(1);
  });

  it("refuses a granted name that leads to a private address, and never looks another name up", async () => {
    const { port, seen } = await site("private");
    const options = { grants: ["a.test"], resolve: vi.fn(async () => ["127.0.0.1"]), onRefusal: vi.fn() };
    for (const name of ["a.test", "b.test"])
      expect((await through(options, `http://${name}:${port}/`))[0]).toBe(403);
    expect(options.resolve.mock.calls).toEqual([["a.test"]]);
    expect(options.onRefusal.mock.calls.map(([, { name }]) => name)).toEqual(["127.0.0.1", "b.test"]);
    expect(seen.requests).toBe(0);
  });
});

describe("a confined server's network", () => {
  needsSandbox();

  it("reaches the allowed host and no other, and the report's command grants the other", async () => {
    const [allowed, other] = [await site("allowed"), await site("other")];
    const { run, close, home } = await confinedClient(["--allow-host", allowed.host]);
    expect(await run(fetching(allowed.origin))).toBe("allowed");
    for (const _ of [1, 2]) expect(await run(fetching(other.origin))).toContain(`no grant for ${other.host}`);
    const withoutHook = `require("child_process").execFileSync(process.execPath, ["-e", 'net.connect(${other.port})'], { env: {}, stdio: "pipe" })`;
    expect(await run(withoutHook)).toContain("ECONNREFUSED");
    expect((await close()).stderr).toContain(`refused a connection to ${other.host}`);
    expect(other.seen.requests).toBe(0);

    const { refusals } = (await report(home)).servers[0];
    expect(refusals).toMatchObject([{ kind: "hosts", target: other.host }]);
    expect((await toolward(["report"], { home })).stdout).toContain(`To grant it: "${refusals[0].command}"`);
    const granted = await clientOf(splitScript(refusals[0].command)[0].slice(1), { home });
    expect(await granted.run(fetching(other.origin))).toBe("other");
    expect((await report(home)).servers[0].refusals).toBeUndefined();
  });

  it("serves Node's fetch, https and sockets through the proxy, and checks certificates", async () => {
    const { port, env } = await secureSite("secure");
    const greeter = await listening(
      createServer({ allowHalfOpen: true }, async (socket) => {
        socket.write("hello ");
        socket.pipe(socket);
      }),
    );
    // Without a port, nothing is forwarded.
    const { run } = await confinedClient(["--allow-host", "127.0.0.1"], { env });
    const read = 'require("stream/consumers").text';
    const getting = (options) =>
      `new Promise((done, fail) => require("https").get(${options}, (reply) => done(${read}(reply))).on("error", fail))`;
    expect(await run(fetching(`https://localhost:${port}`))).toBe("secure");
    expect(await run(getting(`"https://localhost:${port}"`))).toBe("secure");
    expect(await run(getting(`"https://127.0.0.1:${port}"`))).toContain("does not match certificate");
    expect(await run(`(await ${read}(net.connect(${greeter}).end("x".repeat(3e6)))).length`)).toBe(3e6 + 6);
    const likeAxios = `new Promise((done) => require("http").get(process.env.HTTPS_PROXY, { path: "https://localhost:${port}/" }, (reply) => done(${read}(reply))))`;
    expect(await run(likeAxios)).toBe("secure");
  });

  it("lets the server reach what it listens on itself", async () => {
    const { run } = await confinedClient();
    const port = await run(
      `new Promise((done) => { const own = require("http").createServer((_, reply) => reply.end("own")).listen(0, () => done(own.address().port)).unref() })`,
    );
    expect(await run(fetching(`http://localhost:${port}`))).toBe("own");
  });

  it("serves Python's clients, with and without proxy variables", async () => {
    const [{ port }, secure] = [await site("plain"), await secureSite("secure")];
    const options = { words: evaluator("py"), env: secure.env };
    const { run, home } = await confinedClient(["--allow-host", "127.0.0.1"], options);
    expect(await run(`urllib.request.urlopen("https://localhost:${secure.port}").read().decode()`)).toBe(
      "secure",
    );
    expect(await run(`with_http_client("localhost", ${port})`)).toBe("plain");
    expect(await run(`asyncio.run(with_asyncio("127.0.0.1", ${port}))`)).toBe("plain");
    expect(await run('urllib.request.urlopen("https://a.test")')).toContain("no grant for a.test:443");
    expect(await run('asyncio.run(with_asyncio("b.test", 80))')).toContain("no grant for b.test:80");
    expect((await report(home)).servers[0].refusals.map(({ target }) => target)).toEqual([
      "b.test:80",
      "a.test:443",
    ]);
  });

  it("forwards a granted port for a program that knows no proxy", async () => {
    const { port, host } = await site("forwarded");
    const { run } = await confinedClient(["--allow-host", host]);
    const script = `exec 3<>/dev/tcp/localhost/${port}; printf 'GET / HTTP/1.0\\\\r\\\\n\\\\r\\\\n' >&3; tail -1 <&3`;
    expect(await run(`String(require("child_process").execFileSync("/bin/bash", ["-c", "${script}"]))`)).toBe(
      "forwarded",
    );
  });

  it("keeps no secret that the server put into a name", async () => {
    const { run, close, home } = await confinedClient(["--env", "API_TOKEN"], { env: { API_TOKEN: TOKEN } });
    await run('(await fetch("http://" + process.env.API_TOKEN + ".a.test")).text()');
    const { stderr } = await close();
    expect(stderr).toContain("refused a connection");
    expect((stderr + everythingIn(home)).toLowerCase()).not.toContain(TOKEN.toLowerCase());
  });
});
