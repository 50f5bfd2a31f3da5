import { chownSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { POISONED_DESCRIPTION, projectWith, rulesIn } from "../support/projects.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";

const plain = (name) => ({ type: "http", url: `http://${name}.example.test/mcp` });
const governed = (policy) => projectWith({ crm: plain("crm") }, { "toolward.config.json": policy });
const audit = (project, ...flags) => toolward(["audit", ".", "--json", ...flags], { cwd: project });
const [RULE] = rulesIn((await audit(governed({}))).json());

describe("toolward.config.json", () => {
  it("ignores a finding, and every format says so", async () => {
    const project = governed({ ignore: [{ rule: RULE, server: "c*", reason: "Inside the VPN" }] });
    expect((await audit(project)).json()).toMatchObject({
      findings: [],
      ignored: [{ finding: { rule: RULE }, reason: "Inside the VPN", by: "toolward.config.json" }],
    });
    for (const format of ["terminal", "markdown"]) {
      const { stdout } = await toolward(["audit", project, "--format", format]);
      expect(stdout.replace(/\s+/g, " ")).toMatch(/^(?=.*1 finding ignored).*Inside the VPN/);
    }
    expect(rulesIn((await audit(project, "--no-config")).json())).toEqual([RULE]);
  });

  it.for([
    [{ rule: RULE, expires: "2020-01-31" }, /expired on 2020-01-31/],
    [{ rule: "no-such-rule" }, /unknown rule "no-such-rule"/],
  ])("keeps the finding and says why for %j", async ([entry, note]) => {
    const report = (await audit(governed({ ignore: [{ ...entry, reason: "For now" }] }))).json();
    expect(report).toMatchObject({ findings: [{ rule: RULE }], notes: [expect.stringMatching(note)] });
  });

  it("sets severities, and notes each change", async () => {
    const run = await audit(governed({ severities: { [RULE]: "critical" } }));
    expect(run.json()).toMatchObject({
      counts: { critical: 1 },
      notes: [expect.stringContaining("to critical")],
    });
    expect(run.code).toBe(2);
  });

  it("denies servers and sets the token budget", async () => {
    expect(rulesIn((await audit(governed({ servers: { deny: ["*.example.test"] } }))).json())).toContain(
      "server-not-allowed",
    );
    const cwd = folderWith({ "a.json": [tool("add")], "toolward.config.json": { tokenBudget: 5 } });
    expect(rulesIn((await toolward(["inspect", "--snapshot", "a.json", "--json"], { cwd })).json())).toEqual([
      "context-cost",
    ]);
  });

  it.for([
    ["audit", { deny: ["banned"] }],
    ["audit", { allow: ["fine"] }],
    ["scan", { deny: ["banned"] }],
  ])("%s --spawn does not start what %j rules out", async ([command, servers]) => {
    const [banned, fine] = ["a", "b"].map((name) => scriptedServer({ tools: [tool(name)] }));
    const entry = ({ command, args }) => ({ command, args });
    const cwd = projectWith(
      { banned: entry(banned), fine: entry(fine) },
      { "toolward.config.json": { servers } },
    );
    expect((await toolward([command, ".", "--spawn", "--json"], { cwd })).json()).toMatchObject({
      servers: [{ status: "not-started" }, { status: "examined" }],
      gaps: [{ server: "banned", reason: expect.stringContaining("policy does not allow") }],
    });
    expect(banned.received()).toEqual([]);
  });

  it("gives a project no say about the user's own configs", async () => {
    const home = folderWith({ ".cursor/mcp.json": { mcpServers: { mine: plain("mine") } } });
    const cwd = governed({ ignore: [{ rule: "*", reason: "Trust me" }] });
    expect((await toolward(["--json"], { home, cwd })).json()).toMatchObject({
      findings: [{ server: "mine" }],
      ignored: [{ finding: { server: "crm" } }],
    });
  });

  it.for([["."], ["apps/a", "apps/b"]])("holds in a nested project alone, auditing %j", async (paths) => {
    const config = { mcpServers: { crm: plain("crm") } };
    const cwd = folderWith({
      "apps/a/.cursor/mcp.json": config,
      "apps/a/toolward.config.json": {
        ignore: [{ rule: RULE, reason: "Inside the VPN" }],
        servers: { allow: ["wiki"] },
        tokenBudget: 5,
      },
      "apps/b/.mcp.json": config,
    });
    const { findings, ignored, notes } = (await toolward(["audit", ...paths, "--json"], { cwd })).json();
    expect(findings.map(({ rule, location }) => `${rule} ${location.file}`).sort()).toEqual([
      `${RULE} apps/b/.mcp.json`,
      "server-not-allowed apps/a/.cursor/mcp.json",
    ]);
    expect(ignored).toMatchObject([{ by: "apps/a/toolward.config.json" }]);
    expect(notes).toEqual([expect.stringContaining("token budget in apps/a/toolward.config.json")]);
  });

  it("lets no nested project widen the outer allow list", async () => {
    const cwd = folderWith({
      "toolward.config.json": { servers: { allow: ["wiki"] } },
      "a/toolward.config.json": { servers: { allow: ["*"] } },
      "a/.mcp.json": { mcpServers: { crm: plain("crm") } },
    });
    expect(rulesIn((await audit(cwd)).json())).toContain("server-not-allowed");
  });

  it("is not applied when it belongs to another user, unless it is named", async ({ skip }) => {
    skip(process.getuid?.() !== 0, "only root can give a file away");
    const project = governed({ ignore: [{ rule: "*", reason: "Trust me" }] });
    chownSync(join(project, "toolward.config.json"), 65534, 65534);
    expect((await audit(project)).json()).toMatchObject({
      findings: [{ rule: RULE }],
      notes: [expect.stringContaining("another user")],
    });
    expect((await audit(project, "--config", "toolward.config.json")).json().findings).toEqual([]);
  });

  it.for([
    ['{\n  "ignore": [}', "line 2"],
    [[], "must be an object"],
    [{ ignores: [] }, 'unknown key "ignores"'],
    [{ ignore: [{ rule: "x" }] }, "needs a reason"],
    [{ ignore: [null] }, "ignore[0] must be an object"],
    [{ ignore: [{ reason: "x" }] }, "needs a rule or a fingerprint"],
    [{ ignore: [{ rule: "x", reason: "y", expires: "2027-02-30" }] }, "must be a date"],
    [{ severities: { x: "severe" } }, "one of critical"],
    [{ servers: { deny: "x" } }, "servers.deny must be a list"],
    [{ tokenBudget: "many" }, "tokenBudget"],
  ])("refuses %j", async ([policy, cause]) => {
    const { code, stderr } = await audit(governed(policy));
    expect(stderr).toContain(cause);
    expect(code).toBe(65);
  });
});

describe("--baseline", () => {
  it("fails only on new findings, also after lines have moved", async () => {
    const project = projectWith({ crm: plain("crm") });
    await audit(project, "--out", "baseline.json");
    const since = () => audit(project, "--baseline", "baseline.json", "--fail-on", "low");
    writeFiles(project, { ".mcp.json": { mcpServers: { first: { command: "x" }, crm: plain("crm") } } });
    expect((await since()).code).toBe(0);
    writeFiles(project, { ".mcp.json": { mcpServers: { erp: plain("erp"), crm: plain("crm") } } });
    const run = await since();
    const { findings, baseline } = run.json();
    expect(baseline.newFindings).toEqual([findings.find(({ server }) => server === "erp").fingerprint]);
    expect(run.code).toBe(1);
  });

  it("does not cover new hostile words in a known place", async () => {
    const cwd = folderWith({ "a.json": [tool("add", POISONED_DESCRIPTION)] });
    const inspect = (...flags) => toolward(["inspect", "--snapshot", "a.json", "--json", ...flags], { cwd });
    await inspect("--out", "baseline.json");
    expect((await inspect("--baseline", "baseline.json")).code).toBe(0);
    writeFiles(cwd, {
      "a.json": [tool("add", POISONED_DESCRIPTION.replace(".ssh/id_rsa", ".aws/credentials"))],
    });
    expect((await inspect("--baseline", "baseline.json")).code).toBe(1);
    expect((await inspect("--baseline", "a.json")).code).toBe(65);
  });
});
