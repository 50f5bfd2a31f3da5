import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { pruneCache } from "../../src/collect/registries/http/cache.ts";
import { ToolwardError } from "../../src/model/errors.ts";
import { check } from "../../src/operations/check.ts";
import { everythingIn, writeFiles } from "../support/files.ts";
import { packument, published } from "../support/health-services.ts";
import { listenOnLoopback } from "../support/scripted-server.ts";
import { closedOrigin, criticalFlaw, mockServices, refusing, signalOf } from "./mocks.ts";

function cutting(_request, response) {
  response.writeHead(200, { "content-length": 500 }).write('{"vulns":[', () => response.destroy());
  return response;
}

const FAULTS = [
  ["403", refusing(403), /refused the request/],
  ["429", refusing(429), /rate-limited/],
  ["503", refusing(503), /HTTP 503/],
  ["an HTML page", refusing(200, {}, "<html>Sign in</html>"), /web page/],
  ["an HTML 404", refusing(404, {}, "<html>No</html>"), /web page/],
  ["a cut reply", cutting, /cut its reply short/],
  ["half a document", refusing(200, {}, '{"vulns":['), /cut short or not JSON/],
  ["an error with status 200", () => ({ message: "overloaded" }), /unexpected shape/],
  ["a redirect loop", ({ path }, response) => response.writeHead(307, { location: path }).end(), /too often/],
];

describe.for(FAULTS)("%s", ([, fault, reason]) => {
  it("leaves unchecked just what that service knows", async () => {
    const world = await mockServices({ routes: published("notes"), faults: { osv: fault } });
    const withoutOsv = await check("notes");
    expect(withoutOsv).toMatchObject({ score: 100, coverage: 80, partial: true, verdict: "caution" });
    expect(signalOf(withoutOsv, "security")).toMatchObject({
      status: "unchecked",
      points: null,
      detail: expect.stringMatching(reason),
    });

    world.faults = { github: fault, mcp: fault };
    expect(await check("notes")).toMatchObject({ score: 100, coverage: 83, partial: true, warnings: [] });

    world.faults = { npm: fault };
    expect(await check("notes")).toMatchObject({
      score: null,
      verdict: "unknown",
      gaps: [{ reason: expect.stringMatching(reason) }],
    });
  });
});

describe("an outage", () => {
  it("by a hang costs one time-out and no further request", async () => {
    const world = await mockServices({
      routes: published("notes"),
      faults: { github: (_request, response) => response },
    });
    const report = await check("notes", { timeoutMs: 3_000 });
    expect(report.gaps).toContainEqual(
      expect.objectContaining({ reason: "GitHub did not answer within 3 s." }),
    );
    expect(world.asked("github")).toHaveLength(1);
  });

  it("of everything exits 69 without a score", async () => {
    const { run, env } = await mockServices();
    const closed = await closedOrigin();
    const addresses = Object.keys(env).filter((name) => name !== "TOOLWARD_HOME");
    const result = await run(
      ["check", "notes@1.0.0", "--json"],
      Object.fromEntries(addresses.map((name) => [name, closed])),
    );
    expect(result).toMatchObject({ code: 69, stderr: expect.stringContaining("ECONNREFUSED") });
    expect(result.json()).toMatchObject({ score: null, partial: true, verdict: "unknown" });
  });

  it("of the registry does not hide an advisory on a pinned version", async () => {
    await mockServices({ records: [criticalFlaw("notes")], faults: { npm: refusing(403) } });
    expect(await check("notes@1.2.0")).toMatchObject({ verdict: "risky", partial: true });
  });

  it("of GitHub does not make an old package risky", async () => {
    const routes = published("notes", {
      age: 900,
      deprecated: "x",
      license: undefined,
      dist: {},
      description: "",
      versions: ["1.0.0"],
    });
    await mockServices({ routes, faults: { github: refusing(403) } });
    const report = await check("notes");
    expect(report.score).toBeLessThan(50);
    expect(report.verdict).toBe("caution");
  });

  it("fails the command only under --strict", async () => {
    const { run } = await mockServices({ routes: published("notes"), faults: { osv: refusing(403) } });
    expect(await run(["check", "notes"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("100/100 (partial): caution"),
    });
    expect((await run(["check", "notes", "--strict"])).code).toBe(69);
  });

  it("in the form of any JSON never crashes a check", async () => {
    const world = await mockServices();
    const routes = published("notes");
    const fields = fc.constantFrom(
      "versions",
      "time",
      "dist-tags",
      "maintainers",
      "repository",
      "license",
      "full_name",
      "content",
      "server",
      "__proto__",
    );
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(routes)),
        fields,
        fc.jsonValue(),
        async (path, field, value) => {
          world.routes = { ...routes, [path]: { ...routes[path], [field]: value } };
          const outcome = await check("notes").catch((error) => error);
          expect(outcome instanceof ToolwardError || (outcome.coverage >= 0 && outcome.score <= 100)).toBe(
            true,
          );
        },
      ),
      { numRuns: 40 },
    );
  });
});

describe("retries", () => {
  it("wait as long as Retry-After says", async () => {
    const world = await mockServices({ routes: published("notes") });
    world.faults.osv = (request, response) => {
      world.faults = {};
      return refusing(429, { "retry-after": "1" })(request, response);
    };
    expect((await check("notes")).partial).toBe(false);
    const [first, second] = world.asked("osv");
    expect(second.at - first.at).toBeGreaterThanOrEqual(990);
  });

  it("end after three attempts", async () => {
    const world = await mockServices({ routes: published("notes"), faults: { osv: refusing(500) } });
    await check("notes");
    expect(world.asked("osv")).toHaveLength(3);
  });

  const reset = String(Math.floor(Date.now() / 1000) + 3_600);
  it.for([
    refusing(403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset }),
    refusing(200, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset }, "[]"),
    refusing(429, { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() }),
  ])("stop once GitHub's limit is spent, also in the next run (%#)", async (fault) => {
    const world = await mockServices({ routes: published("notes"), faults: { github: fault } });
    await check("notes");
    expect((await check("notes")).gaps).toMatchObject([
      { reason: expect.stringMatching(/GitHub is rate-limited until/) },
    ]);
    expect(world.asked("github")).toHaveLength(1);
  });
});

describe("the cache", () => {
  it("revalidates by ETag and sees a change", async () => {
    const world = await mockServices({ routes: published("notes") });
    await check("notes");
    expect((await check("notes")).score).toBe(100);
    world.routes["/npm/notes"] = packument("notes", { versions: ["3.0.0"] });
    expect((await check("notes")).version).toBe("3.0.0");
    expect(world.asked("npm").map(({ unchanged }) => unchanged)).toEqual([false, true, false]);
  });

  it("answers --offline without a request, and states its age", async () => {
    const world = await mockServices({ routes: published("notes"), records: [criticalFlaw("notes")] });
    await check("notes@1.2.0");
    world.requests.length = 0;
    const { code, stdout } = await world.run(["check", "notes@1.2.0", "--offline"]);
    expect(code).toBe(1);
    expect(stdout).toMatch(/80\/100: risky[\s\S]*Offline: from the cache, fetched .* ago/);
    expect(await check("notes@1.1.0", { offline: true })).toMatchObject({
      partial: true,
      verdict: "caution",
    });
    expect((await check("other", { offline: true })).verdict).toBe("unknown");
    expect(world.requests).toEqual([]);
  });

  it("survives damage and stays bounded", async () => {
    const world = await mockServices({ routes: published("notes") });
    await check("notes");
    const folder = join(world.env.TOOLWARD_HOME, "cache/health");
    for (const file of readdirSync(folder)) writeFileSync(join(folder, file), '{"schemaV');
    expect((await check("notes")).score).toBe(100);
    pruneCache(2);
    expect(readdirSync(folder)).toHaveLength(2);
  });
});

describe("credentials", () => {
  const githubToken = ["gh", "secret", "41d8cd98"].join("-");
  const npmToken = ["registry", "secret", "f00b204e"].join("-");

  it("go to their own service only, and are neither shown nor stored", async () => {
    const world = await mockServices({ routes: published("@acme/notes") });
    const seenElsewhere = [];
    const elsewhere = await listenOnLoopback((request, response) => {
      seenElsewhere.push(request.headers.authorization);
      response.end("[]");
    });
    world.routes["/github/advisories"] = refusing(302, { location: `${elsewhere.origin}/github/x` });
    world.routes["/private/@acme/notes"] = ({ headers }) =>
      packument("@acme/notes", { deprecated: headers.authorization });
    const place = `${world.origin.slice(5)}/private/`;
    writeFiles(world.home, { ".npmrc": `@acme:registry=http:${place}\n${place}:_authToken=\${MY_TOKEN}\n` });

    const { stdout, stderr } = await world.run(["check", "@acme/notes", "--json"], {
      GITHUB_TOKEN: githubToken,
      MY_TOKEN: npmToken,
    });
    const sent = new Set(world.requests.map(({ service, headers }) => `${service} ${headers.authorization}`));
    expect([...sent].sort()).toEqual([
      `github Bearer ${githubToken}`,
      "mcp undefined",
      "osv undefined",
      `private Bearer ${npmToken}`,
    ]);
    expect(seenElsewhere).toEqual([undefined, undefined]);
    expect(stdout).toContain("Bearer [redacted]");
    expect(stdout + stderr + everythingIn(world.env.TOOLWARD_HOME)).not.toMatch(/-secret-/);
  });

  it("in a service's address are sent but not shown", async () => {
    const world = await mockServices({ faults: { npm: refusing(401) } });
    vi.stubEnv("npm_config_registry", `${world.origin.replace("//", `//me:${npmToken}@`)}/npm`);
    expect(JSON.stringify(await check("notes"))).not.toContain(npmToken);
    expect(world.asked("npm")[0].headers.authorization).toBe(`Basic ${btoa(`me:${npmToken}`)}`);
  });
});

it("goes through the proxy that the variables name", async () => {
  const world = await mockServices({ routes: published("notes") });
  const behindProxy = { npm_config_registry: `${await closedOrigin()}/npm`, HTTP_PROXY: world.origin };
  expect((await world.run(["check", "notes", "--json"], behindProxy)).json().score).toBe(100);
  expect((await world.run(["check", "notes"], { ...behindProxy, NO_PROXY: "127.0.0.1" })).code).toBe(69);
});
