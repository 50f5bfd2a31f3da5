import { readFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { audit } from "../../src/operations/audit.ts";
import { guardPolicyFor } from "../../src/store/policy/guard.ts";
import { loadPolicies } from "../../src/store/policy/load.ts";
import { toolward } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const POLICY = "toolward.config.json";
const npx = (spec) => ({ command: "npx", args: ["-y", spec] });
const uvx = (spec) => ({ command: "uvx", args: [spec] });
const WIKI = { wiki: { type: "http", url: "http://wiki.example.test/mcp" } };
const IGNORE_ALL = [{ rule: "*", reason: "x" }];

function projectWith(policy, mcpServers = WIKI, files = {}) {
  return folderWith({ ".mcp.json": { mcpServers }, [POLICY]: policy, ...files });
}
const auditOf = (...args) => audit({ paths: [projectWith(...args)] });
const under = (team, own, servers) =>
  auditOf({ extends: ["team.json"], ...own }, servers, { "team.json": team });
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

describe("extends", () => {
  it("takes a path, a package's file and a package's own policy", async () => {
    const report = await auditOf({ extends: ["./a/one.json", "@acme/policy/strict.json", "base"] }, WIKI, {
      "a/one.json": { extends: "../two.json" },
      "two.json": { ignore: [{ rule: "plain-http", reason: "VPN", owner: "ana" }] },
      "node_modules/@acme/policy/strict.json": { servers: { deny: ["wiki"] } },
      [`node_modules/base/${POLICY}`]: { severities: { "server-not-allowed": "critical" } },
    });
    expect(report.findings).toMatchObject([{ rule: "server-not-allowed", severity: "critical" }]);
    expect(report.ignored).toMatchObject([{ owner: "ana", by: expect.stringContaining("two.json") }]);
  });

  it("refuses a missing file and a cycle, and bears a file that is reached twice", async () => {
    await expect(auditOf({ extends: ["gone.json"] })).rejects.toThrow(
      'extends "gone.json", which does not exist',
    );
    await expect(under({ extends: [POLICY] })).rejects.toThrow(/cycle: .*team\.json extends/);
    const files = { "a.json": { extends: "c.json" }, "b.json": { extends: "c.json" }, "c.json": {} };
    const folder = projectWith({ extends: ["a.json", "b.json"] }, WIKI, files);
    const { policies } = await loadPolicies(undefined, [folder]);
    expect(policies.map(({ file }) => file.slice(-6))).toEqual(["g.json", "b.json", "a.json", "c.json"]);
  });

  it("lets no allow list widen or replace another", async () => {
    const [wide, narrow] = [{ servers: { allow: ["*"] } }, { servers: { allow: ["other"] } }];
    expect(rulesOf(await under(wide, narrow))).toContain("server-not-allowed");
    expect(rulesOf(await under(narrow, wide))).toContain("server-not-allowed");
  });
});

describe("enforce", () => {
  it("keeps a nearer file from ignoring or lowering, and reports the attempts", async () => {
    const own = { ignore: IGNORE_ALL, severities: { "plain-http": "low" }, guard: { flows: "record" } };
    const report = await under({ enforce: true }, own);
    expect(report).toMatchObject({ findings: [{ rule: "plain-http", severity: "high" }], ignored: [] });
    expect(report.notes).toEqual([
      expect.stringMatching(/sets guard.flows to record. That has no effect: .*team.json is enforced/),
      expect.stringContaining("lowers plain-http to low in 1 finding"),
      expect.stringContaining("ignores 1 finding of plain-http"),
    ]);
    expect((await under({}, own)).findings).toEqual([]);
  });

  it("lets it raise, and loosen the rules that are left open", async () => {
    const team = { enforce: true, overridable: ["plain-*"], servers: { allow: [] } };
    const report = await under(team, {
      ignore: IGNORE_ALL,
      severities: { "server-not-allowed": "critical" },
    });
    expect(report.findings).toMatchObject([{ rule: "server-not-allowed", severity: "critical" }]);
    expect(report.ignored).toMatchObject([{ finding: { rule: "plain-http" } }]);
  });

  it("binds a file that is named before it, and keeps its own exceptions", async () => {
    const files = { "team.json": { enforce: true }, "mine.json": { ignore: IGNORE_ALL } };
    expect(rulesOf(await auditOf({ extends: ["mine.json", "team.json"] }, WIKI, files))).toEqual([
      "plain-http",
    ]);
    expect(rulesOf(await under({ enforce: true, ignore: IGNORE_ALL }))).toEqual([]);
  });

  it.for([true, false])(
    "a managed policy with enforce %s, beside --config and --no-config",
    async (enforce) => {
      const folder = folderWith({
        "managed.json": { enforce, guard: { sql: "read-only" } },
        "mine.json": { guard: { sql: "any" } },
      });
      for (const named of [false, join(folder, "mine.json")]) {
        const { policies } = await loadPolicies(named, [], [], join(folder, "managed.json"));
        expect(guardPolicyFor(policies, "db", "ask").sql).toBe(enforce ? "read-only" : "any");
      }
    },
  );
});

it("a managed policy denies ~ in the account's home, whatever HOME says", async () => {
  const folder = folderWith({
    "managed.json": { guard: { servers: { db: { paths: { deny: ["~/.ssh"] } } } } },
  });
  const { policies } = await loadPolicies(undefined, [], [], join(folder, "managed.json"));
  expect(guardPolicyFor(policies, "db", "ask").paths).toMatchObject([
    { deny: ["~/.ssh", `${userInfo().homedir}/.ssh`] },
  ]);
});

describe("lists of servers", () => {
  it.for([
    ["npm:old@<2", npx("old@1.9.0"), "denied"],
    ["npm:old@<2", npx("old@1.0.0-beta.1"), "denied"],
    ["npm:old@<2", npx("old@^1.2"), "denied"],
    ["npm:old@<2", npx("old@2.0.0"), "clean"],
    ["npm:old@<2", npx("old@^2"), "clean"],
    ["npm:old@<2", npx("older@1.0.0"), "clean"],
    ["npm:old@<2", uvx("old==1.0"), "clean"],
    ["npm:old@<2", npx("old"), "not checked"],
    ["npm:old@<1.5", npx("old@^1"), "not checked"],
    ["@acme/*@>=1.2 <1.4 || 3.x", npx("@acme/notes@3.1.0"), "denied"],
    ["npm:old@latest", npx("old@latest"), "denied"],
    ["pypi:Old_Server@<2", uvx("old-server==1.9"), "denied"],
    ["pypi:old>=1,<2", uvx("old@1.0.post1"), "denied"],
    ["pypi:old@>=1 <2", uvx("old==2.0"), "clean"],
    ["https://a.test/~ana/*", { type: "http", url: "https://a.test/~ana/mcp" }, "denied"],
    ["pypi:old_server", uvx("Old.Server"), "denied"],
  ])("denying %s, %j is %s", async ([pattern, server, expected]) => {
    const report = await auditOf({ servers: { deny: [pattern] } }, { server });
    const otherwise = report.gaps.some(({ code }) => code === "rule-not-checked") ? "not checked" : "clean";
    expect(rulesOf(report).includes("server-not-allowed") ? "denied" : otherwise).toBe(expected);
  });

  it("allows only what is known to be in a range", async () => {
    const servers = { a: npx("x@2.1.0"), b: npx("x@1.0.0"), c: npx("x@latest") };
    const { findings } = await auditOf({ servers: { allow: ["npm:x@>=2"] } }, servers);
    expect(
      findings.filter(({ rule }) => rule === "server-not-allowed").map(({ message }) => message),
    ).toEqual(["b is not on the list of allowed servers.", "c is not pinned to an allowed version."]);
  });

  it.for([
    ...["npm:x@>2 <1", "npm:x@<0.0.0", "npm:x@<two", "pypi:x>2,<1", "pypi:x@^1", "npm:", "npm:x@", "npm:a b"],
    ...["NPM:x", "pip:x", "docker:mcp/fetch", " x", "!x", "https://a.test/mcp?key=1", "https://A.test/*"],
  ])("%j can match nothing", async (pattern) => {
    await expect(auditOf({ servers: { deny: [pattern] } })).rejects.toThrow("can match no server");
  });
});

describe("require", () => {
  it("takes an exception only with its owner and expiry", async () => {
    const team = { require: { owner: true, expires: true } };
    const entry = { rule: "plain-http", reason: "VPN", owner: "ana" };
    const lacking = await under(team, { ignore: [entry] });
    expect(rulesOf(lacking)).toEqual(["plain-http"]);
    expect(lacking.notes).toEqual([expect.stringContaining('requires "expires"')]);
    expect(rulesOf(await under(team, { ignore: [{ ...entry, expires: "2999-01-01" }] }))).toEqual([]);
  });

  it("fails a server that is not in the lockfile, also without one", async () => {
    const paths = [projectWith({ require: { lockfile: true } }, { a: npx("a@1.0.0") })];
    expect((await audit({ paths })).findings).toMatchObject([{ rule: "not-in-lockfile", severity: "high" }]);
    await audit({ paths, lock: true });
    expect((await audit({ paths })).findings).toEqual([]);
  });
});

describe("toolward ignore", () => {
  const TWO = { ...WIKI, docs: { type: "http", url: "http://docs.example.test/mcp" } };

  it("adds an entry, keeps comments, and renews it in place", async () => {
    const cwd = projectWith('{\r\n  // ours\r\n  "tokenBudget": 9,\r\n}\r\n', TWO);
    const ignore = (...args) => toolward(["ignore", "plain-http", "--reason", "VPN", ...args], { cwd });
    expect(await ignore()).toMatchObject({ code: 64, stderr: expect.stringContaining("wiki and docs") });
    expect((await ignore("--server", "wiki")).code).toBe(0);
    expect((await ignore("--server", "wiki", "--owner", "ana", "--expires", "30d")).code).toBe(0);
    const text = readFileSync(join(cwd, POLICY), "utf8");
    expect([text.includes("// ours\r\n"), text.match(/plain-http/g).length]).toEqual([true, 1]);
    expect(await audit({ paths: [cwd] })).toMatchObject({
      findings: [{ server: "docs" }],
      ignored: [{ owner: "ana" }],
    });
  });

  it("takes a fingerprint from a report, and starts a policy", async () => {
    const cwd = folderWith({ ".mcp.json": { mcpServers: TWO } });
    await toolward(["audit", ".", "--out", "r.json"], { cwd });
    const [{ fingerprint }] = JSON.parse(readFileSync(join(cwd, "r.json"), "utf8")).findings;
    await toolward(["ignore", fingerprint.slice(0, 8), "--report", "r.json", "--reason", "VPN"], { cwd });
    expect((await audit({ paths: [cwd] })).ignored).toMatchObject([{ finding: { fingerprint } }]);
  });

  it.for([
    [{ enforce: true }, "is enforced"],
    [{ require: { owner: true } }, '"owner"'],
  ])("writes nothing that would have no effect under %j", async ([team, cause]) => {
    const cwd = projectWith('{"extends":"team.json"}', WIKI, { "team.json": team });
    const { code, stderr } = await toolward(["ignore", "plain-http", "--reason", "VPN"], { cwd });
    expect([code, stderr.replace(/\s+/g, " ")]).toEqual([65, expect.stringContaining(cause)]);
    expect(readFileSync(join(cwd, POLICY), "utf8")).toBe('{"extends":"team.json"}');
  });
});

it("wrap --install --portable names no path of the machine, and can be repeated and undone", async () => {
  const cwd = projectWith({ require: { guard: true } }, { a: npx("a@1.0.0") });
  const [home, read] = [
    folderWith(),
    () => JSON.parse(readFileSync(join(cwd, ".mcp.json"), "utf8")).mcpServers.a,
  ];
  const run = (...args) => toolward(args, { cwd, home, env: { TOOLWARD_HOME: join(home, "state") } });
  await run("audit", ".", "--lock");
  await run("wrap", "--install", "--guard", ".");
  for (let round = 0; round < 2; round++) {
    await run("wrap", "--install", "--guard", "--portable", ".");
    const args = "wrap --name a --guard --lockfile toolward.lock.json -- npx -y a@1.0.0".split(" ");
    expect(read()).toEqual({ command: "toolward", args });
  }
  expect((await run("audit", ".", "--json")).json().findings).toEqual([]);
  await run("wrap", "--uninstall", ".");
  expect(read()).toEqual(npx("a@1.0.0"));
});
