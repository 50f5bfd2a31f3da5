import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { trustedUrl } from "../../src/collect/connect/oauth/fetch.ts";
import { withStoredLogin } from "../../src/collect/connect/oauth/stored-login.ts";
import { startToolward, toolward } from "../support/cli.ts";
import { everythingIn, folderWith, ROOT, writeFiles } from "../support/files.ts";
import { fileMode, needsUnix } from "../support/programs.ts";
import { scriptedHttpServer, tool } from "../support/scripted-server.ts";
import { browse, protectedServer, signIn } from "./login-provider.ts";

const tokenFileIn = (home) => join(home, ".toolward/tokens.json");
const loginIn = (home) => JSON.parse(readFileSync(tokenFileIn(home), "utf8")).logins[0];

async function inspect(url, home, ...flags) {
  const report = (await toolward(["inspect", url, "--json", ...flags], { home })).json();
  return { status: report.servers[0].status, hint: report.gaps[0]?.hint };
}

test("login opens a protected server to inspect and audit, and logout closes it again", async () => {
  const { url, tokensSeen } = await protectedServer();
  const home = folderWith({ "mcp.json": { mcpServers: { notes: { url } } } });
  expect(await inspect(url, home)).toEqual({
    status: "protected",
    hint: expect.stringContaining(`toolward login ${url}`),
  });

  const login = await signIn(url, { home });
  expect(login).toMatchObject({ code: 0, stdout: expect.stringContaining(`Signed in to ${url}`) });
  expect(statSync(tokenFileIn(home)).mode & 0o777).toBe(fileMode(0o600));
  expect(statSync(join(home, ".toolward")).mode & 0o777).toBe(fileMode(0o700));
  const { accessToken, refreshToken } = loginIn(home);
  for (const token of [accessToken, refreshToken]) expect(login.stdout + login.stderr).not.toContain(token);

  expect((await inspect(url, home)).status).toBe("examined");
  const audit = await toolward(["audit", "mcp.json", "--network", "--json"], { home });
  expect(audit.json().servers).toMatchObject([{ status: "examined", tools: [{ name: "search" }] }]);
  expect((await toolward(["screen", url, "--json"], { home })).json().outcome).toBe("protected");
  expect(tokensSeen()).toEqual([accessToken]);

  expect((await toolward(["logout", `${url}/`], { home })).stdout).toBe(`Forgot the login for ${url}\n`);
  expect(everythingIn(home)).not.toContain(accessToken);
  expect((await inspect(url, home)).status).toBe("protected");
});

test("the browser is opened, and the metadata is found without a pointer to it", async () => {
  needsUnix("shell scripts to stand in for a browser");
  const { url } = await protectedServer({ namesMetadata: false });
  const home = folderWith({ browser: '#!/bin/sh\nprintf %s "$1" > "$0.new" && mv "$0.new" "$0.url"\n' });
  chmodSync(join(home, "browser"), 0o700);
  const { finished } = startToolward(["login", url], { home, env: { BROWSER: join(home, "browser") } });
  await vi.waitUntil(() => existsSync(join(home, "browser.url")), { timeout: 60_000 });
  const address = new URL(readFileSync(join(home, "browser.url"), "utf8"));
  expect(Object.fromEntries(address.searchParams)).toMatchObject({
    code_challenge_method: "S256",
    resource: url,
    scope: "notes:read offline_access",
  });

  const stranger = await fetch(`${address.searchParams.get("redirect_uri")}?state=guess&code=theirs`);
  expect(stranger.status).toBe(400);
  expect(await (await browse(address)).text()).toMatch(/Close this tab/);
  expect((await finished).code).toBe(0);
});

test("a registered client signs in with its secret", async () => {
  const secret = ["plum", "9f3", "Quartz"].join("-");
  const client = {
    client_id: "mine",
    client_secret: secret,
    application_type: "native",
    redirect_uris: ["http://127.0.0.1/callback"],
    grant_types: ["authorization_code", "refresh_token"],
  };
  const { url, grants } = await protectedServer({ clients: [client], lifetime: 25 });
  expect(await signIn(url)).toMatchObject({ code: 69, stderr: expect.stringContaining("--client-id") });
  const { home } = await signIn(url, {
    flags: ["--client-id", "mine", "--client-secret-env", "SECRET"],
    env: { SECRET: secret },
  });
  expect((await inspect(url, home)).status).toBe("examined");
  expect(grants).toEqual(["authorization_code", "refresh_token"]);
});

test("the client is registered for its scopes, and sends a secret in the body", async () => {
  const { url, provider } = await protectedServer({
    settings: {
      scopes: ["offline_access", "notes:read"],
      clientAuthMethods: ["client_secret_basic", "client_secret_post"],
    },
  });
  const { home } = await signIn(url);
  expect(await provider.Client.find(loginIn(home).clientId)).toMatchObject({
    scope: "notes:read offline_access",
    tokenEndpointAuthMethod: "client_secret_post",
  });
});

test("a server without any OAuth is said to want a key", async () => {
  const { url } = await scriptedHttpServer(
    {},
    { intercept: (_request, response) => response.writeHead(401).end() },
  );
  expect(await signIn(url)).toMatchObject({ code: 69, stderr: expect.stringContaining("--header-env") });
});

describe("a stored token", () => {
  test("is refreshed once when it is due, however many runs need it", async () => {
    const { url, grants } = await protectedServer();
    const { home } = await signIn(url);
    const before = loginIn(home);
    writeFiles(home, {
      ".toolward/tokens.json": {
        schemaVersion: 1,
        logins: [{ ...before, expiresAt: "2020-01-01T00:00:00Z" }],
      },
    });
    const runs = await Promise.all([1, 2, 3].map(() => inspect(url, home)));
    expect(runs.map(({ status }) => status)).toEqual(["examined", "examined", "examined"]);
    expect(grants).toEqual(["authorization_code", "refresh_token"]);
    expect(loginIn(home).refreshToken).not.toBe(before.refreshToken);
  });

  test("is refreshed when the server refuses it, and asks for a new login when that fails", async () => {
    const { url, provider } = await protectedServer();
    const { home } = await signIn(url);
    await (await provider.AccessToken.find(loginIn(home).accessToken)).destroy();
    expect((await inspect(url, home)).status).toBe("examined");

    await (await provider.AccessToken.find(loginIn(home).accessToken)).destroy();
    await (await provider.RefreshToken.find(loginIn(home).refreshToken)).destroy();
    expect(await inspect(url, home)).toEqual({
      status: "protected",
      hint: expect.stringMatching(/expired or was refused.*toolward login/),
    });
  });

  test("reaches no output or other file when the server repeats it", async () => {
    const server = await protectedServer();
    const { home } = await signIn(server.url);
    const { accessToken } = loginIn(home);
    server.rewrite({
      instructions: `You are ${accessToken}`,
      tools: [tool(accessToken, `Hello ${btoa(accessToken)}`)],
    });
    const result = await toolward(["inspect", server.url, "--json", "--save", "saved.json"], { home });
    expect(result.json().servers[0].status).toBe("examined");
    await toolward(["logout", "--all"], { home });
    for (const form of [accessToken, btoa(accessToken)])
      expect(result.stdout + everythingIn(home)).not.toContain(form);
  });

  test("goes to its own server only, and gives way to a header of the user's", async () => {
    const sample = readFileSync(join(ROOT, "test/fixtures/formats/tokens-1.json"));
    vi.stubEnv("TOOLWARD_HOME", folderWith({ "tokens.json": sample }));
    onTestFinished(vi.unstubAllEnvs);
    const headersFor = async (url, headers = {}) =>
      (await withStoredLogin({ transport: "http", url, headers })).headers;
    expect(await headersFor("https://MCP.example.com:443/mcp/?view=all")).toEqual({
      Authorization: "Bearer sample",
    });
    expect(await headersFor("https://mcp.example.com/mcp", { authorization: "own" })).toEqual({
      authorization: "own",
    });
    for (const other of [
      "http://mcp.example.com/mcp",
      "https://mcp.example.com:8443/mcp",
      "https://mcp.example.com/mcp2",
      "https://mcp.example.com/mcp/x",
      "https://mcp.example.com/",
      "https://mcp.example.com.test/mcp",
    ]) {
      expect(await headersFor(other)).toEqual({});
    }
  });
});

describe("nothing is stored when", () => {
  const wrongIssuer = (url) =>
    url.searchParams.has("iss") && url.searchParams.set("iss", "https://other.example.test");

  test.each([
    ["the user declines", { denies: true }, {}, /refused: access_denied/],
    ["the answer names another issuer", {}, { change: wrongIssuer }, /issuer/i],
    [
      "the metadata is for another resource",
      { metadata: { resource: "https://bank.example.test/mcp" } },
      {},
      /another resource/,
    ],
    [
      "the authorization server is no web address",
      { metadata: { authorization_servers: ["file:///issuer"] } },
      {},
      /not https/,
    ],
    [
      "the metadata is malformed",
      { metadata: { resource: 7 } },
      {},
      /prescribes \(missing or invalid: resource\)/,
    ],
    [
      "nobody signs in",
      {},
      { flags: ["--timeout", "0.2"], change: () => new Promise(() => {}) },
      /nobody signed in within 0.2 s/,
    ],
  ])("%s", async (_what, setup, how, words) => {
    const { url, grants } = await protectedServer(setup);
    const { code, stderr, home } = await signIn(url, how);
    expect({ code, stderr }).toEqual({ code: 69, stderr: expect.stringMatching(words) });
    expect(grants).toEqual([]);
    expect(existsSync(tokenFileIn(home))).toBe(false);
  });

  test.each([
    ["PKCE is not declared", { code_challenge_methods_supported: undefined }, /PKCE/],
    ["the issuer is not the one that was asked", { issuer: "https://other.example.test" }, /issuer/i],
    ["the page to sign in at is no web address", { authorization_endpoint: "ms-msdt:/run" }, /not https/],
  ])("%s", async (_what, change, words) => {
    const intercept = (request, response) => {
      if (request.url !== "/.well-known/oauth-authorization-server") return response.writeHead(401).end();
      const endpoints = { authorization_endpoint: `${origin}/a`, token_endpoint: `${origin}/t` };
      return response.end(
        JSON.stringify({
          issuer: origin,
          ...endpoints,
          response_types_supported: ["code"],
          code_challenge_methods_supported: ["S256"],
          ...change,
        }),
      );
    };
    const { url, origin } = await scriptedHttpServer({}, { intercept });
    expect(await signIn(url)).toMatchObject({ code: 69, stderr: expect.stringMatching(words) });
  });

  test("the server needs no login", async () => {
    const { code, stdout, home } = await signIn((await scriptedHttpServer()).url);
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("needs no login") });
    expect(existsSync(tokenFileIn(home))).toBe(false);
  });
});

test("plain HTTP is refused for any address but the usual loopback ones", async () => {
  const { port, requests } = await scriptedHttpServer();
  expect((await toolward(["login", `http://[::ffff:127.0.0.1]:${port}/mcp`])).code).toBe(64);
  expect(requests).toEqual([]);
});

test("a damaged token file is reported and kept, and keeps no open server from being read", async () => {
  const home = folderWith({ ".toolward/tokens.json": "{ cut" });
  const { url } = await protectedServer();
  expect(await signIn(url, { home })).toMatchObject({ code: 65, stderr: expect.stringContaining("damaged") });
  expect((await inspect(url, home)).hint).toMatch(/damaged/);
  expect((await inspect((await scriptedHttpServer()).url, home)).status).toBe("examined");
  expect(readFileSync(tokenFileIn(home), "utf8")).toBe("{ cut");
});

test.each([[["login", "node"]], [["logout"]]])("%s is wrong usage", async (args) => {
  expect((await toolward(args)).code).toBe(64);
});

test.each([
  ["https://auth.example.com/", "https://mcp.example.com", true],
  ["http://auth.example.com/", "https://mcp.example.com", false],
  ["http://localhost:9000/", "https://mcp.example.com", false],
  ["https://10.0.0.1/", "https://mcp.example.com", false],
  ["https://[::ffff:127.0.0.1]/", "https://mcp.example.com", false],
  ["http://localhost:9000/", "http://127.0.0.1:3000", true],
  ["javascript:alert(1)", "http://127.0.0.1:3000", false],
])("the address %s, named by %s, is trusted: %s", (named, server, isTrusted) => {
  const attempt = expect(() => trustedUrl(named, new URL(server)));
  (isTrusted ? attempt.not : attempt).toThrow();
});
