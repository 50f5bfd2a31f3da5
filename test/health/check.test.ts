import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check } from "../../src/operations/check.ts";
import { ROOT } from "../support/files.ts";
import {
  daysAgo,
  fileReply,
  osvRecord,
  packument,
  published,
  registryEntry,
  repository,
} from "../support/health-services.ts";
import { criticalFlaw, kindsOf, mockServices, refusing, signalOf } from "./mocks.ts";

const TAKEN_DOWN = JSON.stringify({ message: "Repository access blocked" });

describe("the score", () => {
  it("is 100 for a package that does everything right", async () => {
    const { run } = await mockServices({ routes: published("@acme/notes") });
    const result = await run(["check", "@acme/notes", "--json"]);
    expect(result.code).toBe(0);
    expect(result.json()).toMatchObject({
      schemaVersion: 1,
      target: "@acme/notes",
      version: "2.0.0",
      score: 100,
      verdict: "healthy",
      partial: false,
      advisories: [],
      warnings: [],
      signals: Object.entries({
        activity: 35,
        maintained: 20,
        provenance: 15,
        "mcp-fit": 10,
        security: 20,
      }).map(([name, weight]) => ({ name, weight, points: weight, status: "checked" })),
    });
  });

  it.for([
    [29, 35],
    [31, 30],
    [91, 22],
    [181, 12],
    [366, 4],
    [731, 0],
  ])("gives %i idle days %i points", async ([days, points]) => {
    await mockServices({ routes: published("notes", { age: days, repo: { pushed_at: daysAgo(900) } }) });
    const report = await check("notes");
    expect(signalOf(report, "activity").points).toBe(points);
    expect(kindsOf(report)).toEqual(days > 365 ? ["abandoned"] : []);
  });

  it("takes a push for activity too", async () => {
    await mockServices({ routes: published("notes", { age: 900 }) });
    expect(signalOf(await check("notes"), "activity").points).toBe(35);
  });

  it("is risky for a package that was given up, and shows why", async () => {
    const repo = {
      archived: true,
      pushed_at: daysAgo(900),
      stargazers_count: 3,
      open_issues_count: 99,
      license: null,
    };
    const manifest = { deprecated: "Use another\u001B[2J one", license: undefined, dist: {} };
    const { run } = await mockServices({ routes: published("notes", { age: 900, repo, ...manifest }) });
    const { code, stdout } = await run(["check", "notes"]);
    expect(code).toBe(1);
    expect(stdout).toContain("41/100: risky");
    for (const evidence of ["no licence", "3 stars", "is archived", "Use another<U+001B>"])
      expect(stdout).toContain(evidence);
    expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  it("is risky for a popular package that was given up years ago", async () => {
    const repo = { archived: true, pushed_at: daysAgo(1100) };
    await mockServices({ routes: published("notes", { age: 1100, repo, deprecated: "Moved" }) });
    const report = await check("notes");
    expect(report.score).toBeGreaterThanOrEqual(50);
    expect(report).toMatchObject({ verdict: "risky", reasons: [expect.stringContaining("gave it up")] });
  });

  it("is at best caution for a deprecated package, however high", async () => {
    await mockServices({ routes: published("notes", { deprecated: "Moved" }) });
    expect(await check("notes")).toMatchObject({
      score: 94,
      verdict: "caution",
      reasons: ["it is deprecated"],
    });
  });

  it("calls nothing abandoned whose repository cannot be asked", async () => {
    await mockServices({
      routes: published("notes", { age: 900, repository: "https://git.example.test/a/b" }),
    });
    const report = await check("notes");
    expect(report).toMatchObject({ partial: true, warnings: [] });
    expect(signalOf(report, "activity").detail).toContain("its source is not on GitHub");
  });

  it("leaves out what a mirror does not carry", async () => {
    const {
      maintainers: _,
      time: __,
      ...trimmed
    } = packument("notes", { dist: {}, license: undefined, repository: undefined });
    await mockServices({ routes: { ...published("notes"), "/npm/notes": trimmed } });
    const report = await check("notes");
    expect(report).toMatchObject({ partial: true, score: 100, coverage: 35, verdict: "caution" });
    expect(signalOf(report, "activity")).toMatchObject({ status: "unchecked", points: null });
    expect(signalOf(report, "maintained").detail).not.toContain("not deprecated");
    expect(signalOf(report, "provenance").detail).toMatch(
      /maintainers and build attestation: the registry does not say/,
    );
  });
});

describe("advisories", () => {
  it("make an affected version risky and leave the fixed one clear", async () => {
    const { run } = await mockServices({ routes: published("notes"), records: [criticalFlaw("notes")] });
    const affected = await run(["check", "notes@1.2.0", "--json"]);
    expect(affected.code).toBe(1);
    expect(affected.json()).toMatchObject({
      score: 80,
      verdict: "risky",
      advisories: [{ id: "GHSA-test-0001", aliases: ["CVE-2099-1"], severity: "critical", fixedIn: "1.3.0" }],
    });
    for (const version of ["1.0.0", "1.3.0"])
      expect((await check(`notes@${version}`)).advisories).toEqual([]);
  });

  it("are paged, rated by their vectors, merged by alias, and dropped when withdrawn", async () => {
    const always = [{ introduced: "0" }];
    const vector = (score) => [{ type: "CVSS_V3", score }];
    const records = [
      osvRecord("A-1", "notes", always, { severity: "MODERATE" }),
      osvRecord("A-2", "notes", always, { severity: "CRITICAL", withdrawn: daysAgo(1) }),
      {
        ...osvRecord("A-3", "notes", always),
        severity: vector("CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N"),
      },
      osvRecord("A-4", "notes", always, { aliases: ["A-3"] }),
      { ...osvRecord("A-5", "notes", always), severity: vector("nonsense") },
    ];
    await mockServices({ routes: published("notes"), records });
    expect(await check("notes")).toMatchObject({
      verdict: "caution",
      advisories: [
        { id: "A-3", aliases: ["A-4"], severity: "high", fixedIn: null },
        { id: "A-1", severity: "medium" },
        { id: "A-5", severity: "unknown" },
      ],
    });
  });

  it("come from every page of GitHub's list, malware included", async () => {
    const advisory = (id, range, rest = {}) => ({
      ghsa_id: id,
      severity: "high",
      vulnerabilities: [
        {
          package: { ecosystem: "npm", name: "notes" },
          vulnerable_version_range: range,
          first_patched_version: "2.0.1",
        },
      ],
      ...rest,
    });
    const list = ({ query }, response) => {
      if (query.get("type") === "malware") return [advisory("GHSA-bad", "= 2.0.0", { type: "malware" })];
      if (query.has("after")) return [advisory("GHSA-second", ">= 1.0, < 2.0.1")];
      response.setHeader("link", '<https://elsewhere.invalid/advisories?after=x>; rel="next"');
      return [advisory("GHSA-old", "< 1.0.0")];
    };
    await mockServices({ routes: { ...published("notes"), "/github/advisories": list } });
    expect((await check("notes")).advisories).toMatchObject([
      { id: "GHSA-bad", malware: true, severity: "critical" },
      { id: "GHSA-second", fixedIn: "2.0.1" },
    ]);
  });

  it.for([
    ["is gone", undefined],
    ["is unpublished", { name: "mailer", time: { unpublished: { time: daysAgo(9) } } }],
    ["is a placeholder", packument("mailer", { versions: ["0.0.1-security"] })],
    ["cannot be looked up", refusing(403)],
  ])("find malware in a package that %s", async ([, reply]) => {
    await mockServices({
      routes: { "/npm/mailer": reply },
      records: [osvRecord("MAL-1", "mailer", [{ introduced: "1.0.5" }])],
    });
    for (const target of ["mailer", "mailer@1.0.6"]) {
      expect(await check(target)).toMatchObject({
        verdict: "risky",
        advisories: [{ id: "MAL-1", severity: "critical" }],
      });
    }
  });

  it("count for a removed package unless they were fixed", async () => {
    const flaw = (name, events) => osvRecord(`GHSA-${name}`, name, events, { severity: "CRITICAL" });
    const records = [
      flaw("unfixed", [{ introduced: "0" }, { last_affected: "1.0.0" }]),
      flaw("fixed", [{ introduced: "0" }, { fixed: "1.0.0" }]),
    ];
    await mockServices({ records });
    expect(await check("unfixed")).toMatchObject({ verdict: "risky", advisories: [{ id: "GHSA-unfixed" }] });
    await expect(check("fixed")).rejects.toThrow("has no package fixed");
  });

  const shared = join(ROOT, "../shared/facts/data/osv/records");
  it("are read from real OSV records", async ({ skip }) => {
    skip(!existsSync(shared), "the OSV records are not beside the checkout");
    const records = readdirSync(shared).map((file) => JSON.parse(readFileSync(join(shared, file), "utf8")));
    const files = "@modelcontextprotocol/server-filesystem";
    const routes = {
      ...published("mcp-remote", { versions: ["0.1.15", "0.1.16"] }),
      ...published(files, { versions: ["0.6.2", "2025.3.28", "2.0.1"] }),
    };
    await mockServices({ routes, records });
    const fixes = async (target) => (await check(target)).advisories.map(({ fixedIn }) => fixedIn);
    expect(await check("mcp-remote@0.1.15")).toMatchObject({
      verdict: "risky",
      advisories: [{ aliases: ["CVE-2025-6514"], fixedIn: "0.1.16" }],
    });
    expect(await check("mcp-remote@0.1.16")).toMatchObject({ verdict: "healthy", advisories: [] });
    expect(await fixes(`${files}@0.6.2`)).toEqual(["2025.7.1", "2025.7.1"]);
    expect(await fixes(files)).toEqual([]);
    expect((await check("postmark-mcp")).verdict).toBe("risky");
  });
});

describe("warnings", () => {
  it("name install scripts and a release only hours old", async () => {
    await mockServices({
      routes: published("notes", { age: 0.2, scripts: { postinstall: "node x.js", test: "t" } }),
    });
    expect((await check("notes")).warnings).toMatchObject([
      { kind: "install-script", message: expect.stringContaining("postinstall.") },
      { kind: "fresh-release", message: expect.stringContaining("4 hours ago") },
    ]);
  });

  const manifest = "/github/repos/acme/notes/contents/package.json";
  const readme = "/github/repos/acme/notes/readme";
  it.for([
    [
      "another package's repository",
      { [manifest]: fileReply({ name: "famous" }), [readme]: fileReply("notes-x2") },
    ],
    ["a repository without a trace of it", { [manifest]: undefined, [readme]: fileReply("A famous thing") }],
    ["a repository that was taken down", { "/github/repos/acme/notes": refusing(403, {}, TAKEN_DOWN) }],
    ["a repository that the law withholds", { "/github/repos/acme/notes": refusing(451, {}, TAKEN_DOWN) }],
    ["no repository", { "/github/repos/acme/notes": undefined }],
  ])("name a link to %s, which lends no stars", async ([, routes]) => {
    await mockServices({
      routes: {
        ...published("notes"),
        "/npm/notes-x": packument("notes-x", { repository: "acme/notes" }),
        ...routes,
      },
    });
    const report = await check("notes-x");
    expect(report).toMatchObject({ verdict: "caution", warnings: [{ kind: "repository-mismatch" }] });
    expect(signalOf(report, "provenance").detail).not.toContain("1,500");
  });

  it.for([
    [
      "its folder",
      { "/github/repos/acme/notes/contents/packages/a/package.json": fileReply({ name: "a-server" }) },
    ],
    ["the README", { [readme]: fileReply("Run `npx a-server@latest`.") }],
  ])("accept a monorepo that names the package in %s", async ([, routes]) => {
    const link = { url: "git@github.com:acme/notes.git", directory: "packages/a" };
    await mockServices({
      routes: {
        ...published("notes"),
        "/npm/a-server": packument("a-server", { repository: link }),
        ...routes,
      },
    });
    expect(await check("a-server")).toMatchObject({ repository: "acme/notes", warnings: [] });
  });

  it("are not avoided by naming a folder that the repository lacks", async () => {
    const link = { url: "acme/notes", directory: "nowhere" };
    const copy = { "/npm/@other/notes": packument("@other/notes", { repository: link }) };
    await mockServices({ routes: { ...published("notes"), ...copy, [readme]: fileReply("") } });
    expect(kindsOf(await check("@other/notes"))).toEqual(["repository-mismatch"]);
  });

  it("name a link that is neither confirmed nor refuted, which costs only its own points", async () => {
    const link = { "/npm/other": packument("other", { repository: "acme/notes" }), [manifest]: undefined };
    await mockServices({ routes: { ...published("notes"), ...link } });
    const report = await check("other");
    expect(report).toMatchObject({ partial: false, verdict: "healthy" });
    expect(kindsOf(report)).toEqual(["repository-unconfirmed"]);
    expect(signalOf(report, "maintained").points).toBe(18);
  });

  it("name a deleted registry entry, and give no points for another package's", async () => {
    const entry = "/mcp/v0.1/servers/io.github.acme/notes/versions/latest";
    const world = await mockServices({
      routes: { ...published("notes"), [entry]: registryEntry("a/b", "notes", "deleted") },
    });
    expect(await check("notes")).toMatchObject({
      verdict: "caution",
      warnings: [{ kind: "registry-status" }],
    });
    world.routes[entry] = registryEntry("a/b", "other");
    expect(await check("notes")).toMatchObject({ score: 96, warnings: [] });
  });
});

describe("targets", () => {
  it("resolve tags and ranges as npm does", async () => {
    const document = { ...packument("notes"), "dist-tags": { latest: "1.2.0", next: "2.0.0" } };
    await mockServices({ routes: { ...published("notes"), "/npm/notes": document } });
    const versions = await Promise.all(
      ["^1", "next", "~1.1", ">1.2"].map(async (spec) => (await check(`notes@${spec}`)).version),
    );
    expect(versions).toEqual(["1.2.0", "2.0.0", "1.1.0", "2.0.0"]);
  });

  it("pass over a deprecated release within a range, as npm does", async () => {
    const document = packument("notes");
    document.versions["1.3.0"].deprecated = "Broken";
    await mockServices({ routes: { ...published("notes"), "/npm/notes": document } });
    expect((await check("notes@^1")).version).toBe("1.2.0");
    expect((await check("notes@~1.3")).version).toBe("1.3.0");
  });

  it("are searched in the MCP Registry by more than a piece of its usual namespace", async () => {
    const entry = registryEntry("io.github.acme/mcp-git", "mcp-git");
    const search = ({ query }) => ({ servers: query.get("search") === "/mcp-git" ? [entry] : [] });
    await mockServices({
      routes: { ...published("mcp-git", { mcpName: undefined }), "/mcp/v0.1/servers": search },
    });
    expect(signalOf(await check("mcp-git"), "mcp-fit").points).toBe(10);
  });

  it("join a moved repository with the package that it publishes", async () => {
    const moved = refusing(301, { location: "/github/repos/acme/notes" });
    await mockServices({ routes: { ...published("notes"), "/github/repos/old/name": moved } });
    expect(await check("https://github.com/old/name.git")).toMatchObject({
      target: "old/name",
      repository: "acme/notes",
      partial: false,
      version: "2.0.0",
      score: 100,
    });
  });

  it("judge a repository without a package by its own facts", async () => {
    const advisory = (id, range, fix) => ({
      ghsa_id: id,
      severity: "low",
      vulnerabilities: [{ vulnerable_version_range: range, patched_versions: fix }],
    });
    const routes = {
      "/github/repos/acme/go": repository("acme/go", { topics: ["mcp-server"] }),
      "/github/repos/acme/go/releases/latest": { tag_name: "v1.4.0" },
      "/github/repos/acme/go/security-advisories": [
        advisory("GHSA-a", "< 1.2.0", "1.2.0"),
        advisory("GHSA-b", "all of them", ""),
      ],
    };
    await mockServices({ routes });
    expect(await check("acme/go")).toMatchObject({
      score: 94,
      partial: false,
      verdict: "healthy",
      advisories: [{ id: "GHSA-b" }],
    });
  });

  it("read PyPI, in PEP 440 order", async () => {
    const files = (days) => [
      { upload_time_iso_8601: daysAgo(days), packagetype: "sdist", filename: "a.tar.gz" },
    ];
    const info = {
      name: "Py_Notes",
      yanked: false,
      summary: "Notes",
      license: "MIT",
      requires_dist: ["mcp>=1"],
      project_urls: { "Code of Conduct": "https://example.test/rules", Source: "https://github.com/acme/py" },
    };
    const routes = {
      "/pypi/pypi/py-notes/json": {
        info: { ...info, version: "1.10" },
        urls: files(5),
        releases: { "1.9": files(50), "1.9rc1": files(60), "1.10": files(5), "0.1": [] },
      },
      "/pypi/pypi/py-notes/1.9/json": {
        info: { ...info, version: "1.9", yanked: true },
        urls: files(50),
        vulnerabilities: [{ id: "PYSEC-1", aliases: ["GHSA-py"], fixed_in: ["1.10"] }],
      },
      "/github/repos/acme/py": repository("acme/py"),
      "/github/repos/acme/py/contents/pyproject.toml": fileReply(
        '[tool.x]\nname = "no"\n[project]\nname = "py_notes"\n',
      ),
      "/mcp/v0.1/servers": ({ query }) =>
        query.has("cursor")
          ? { servers: [registryEntry("a/notes", "Py.Notes", "active", "pypi")] }
          : { servers: [], metadata: { nextCursor: "a/b:1" } },
    };
    const records = [
      osvRecord("GHSA-py", "py-notes", [{ fixed: "1.10" }, { introduced: "1.9rc1" }], {
        ecosystem: "PyPI",
        severity: "HIGH",
      }),
    ];
    await mockServices({ routes, records });
    const latest = await check("pypi:Py_Notes");
    expect(latest).toMatchObject({
      target: "pypi:py-notes",
      version: "1.10",
      verdict: "healthy",
      partial: false,
      advisories: [],
    });
    expect(signalOf(latest, "mcp-fit").points).toBe(10);
    const older = await check("py-notes<1.10", { kind: "pypi" });
    expect(older.advisories).toMatchObject([
      { id: "GHSA-py", aliases: ["PYSEC-1"], severity: "high", fixedIn: "1.10" },
    ]);
    expect(kindsOf(older)).toEqual(["deprecated", "install-script"]);
  });

  it.for([
    [["nothing"], 69, "has no package nothing"],
    [["notes@9.0.0"], 69, "Its latest version is 2.0.0"],
    [["acme/nothing"], 69, "GitHub has no repository"],
    [["nothing", "--pypi"], 69, "PyPI has no package"],
    [["https://example.test/a/b"], 64, "neither a GitHub repository nor a package"],
    [["notes", "--npm", "--pypi"], 64, "cannot be used with"],
  ])("refuse %j", async ([args, code, message]) => {
    const { run } = await mockServices({ routes: published("notes") });
    expect(await run(["check", ...args])).toMatchObject({
      code,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
