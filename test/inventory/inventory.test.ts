import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { inventory } from "../../src/operations/inventory.ts";
import { inventoryCsv } from "../../src/report/csv.ts";
import { toolward } from "../support/cli.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { schemaErrors } from "../support/schemas.ts";
import { guarded, hookSettings, listing, npx, reportOf, skill } from "./reports.ts";

const of = (files, options) => inventory([folderWith(files)], options);
const idsOf = ({ servers, skills, components }) => [...servers, ...skills, ...components].map(({ id }) => id);

it("gives a component the same id on every machine, whatever its name, version or folder", async () => {
  const on = (user, name, version) =>
    reportOf(
      user,
      {
        [name]: npx(`notes@${version}`),
        [`${name}-py`]: { command: "uvx", args: [user === "ana" ? "My_Server" : "my-server"] },
        [`${name}-web`]: { type: "http", url: `https://mcp.example.test/x/?user=${user}` },
        [`${name}-box`]: { command: "docker", args: ["run", `localhost:5000/box:${version}`] },
        own: { command: "node", args: [`/home/${user}/own/server.js`] },
      },
      { ...skill(user), ...hookSettings(`sh /home/${user}/bin/lint.sh`, ["Stop"]) },
    );
  const ids = idsOf(await on("ana", "a", "1.0.0"));
  expect(new Set(ids).size).toBe(7);
  expect(idsOf(await on("bo", "b", "2.0.0"))).toEqual(ids);
});

it("tells what runs where, what is found, and what is unguarded", async () => {
  const { machines, components, findings } = of({
    "1.json": await reportOf("ana", { a: guarded("notes@1.0.0"), b: npx("loose") }, skill("One")),
    "2.json": await reportOf("bo", { c: npx("notes@1.0.0"), d: npx("loose") }, skill("Two")),
    "3.json": await reportOf(
      "cy",
      { e: npx("notes@2.0.0") },
      hookSettings("toolward hook --client claude-code"),
    ),
  });
  expect(machines.map(({ label, unguarded }) => `${label} ${unguarded}`)).toEqual(["ana 1", "bo 2", "cy 0"]);
  expect(components).toMatchObject([
    { name: "npm:loose", machines: ["ana", "bo"] },
    { name: "npm:notes", version: "1.0.0", machines: ["ana", "bo"], unguarded: ["bo"] },
    { name: "npm:notes", version: "2.0.0", machines: ["cy"], unguarded: [] },
    { kind: "skill", definitions: [{ machines: ["ana"] }, { machines: ["bo"] }] },
    ...Array(2).fill({ kind: "hook", machines: ["cy"] }),
  ]);
  expect(findings).toContainEqual(
    expect.objectContaining({ rule: "unpinned-package", on: "npm:loose", machines: ["ana", "bo"] }),
  );
});

it("names the tools in which one version differs, and lets an unpinned package differ", async () => {
  const report = await reportOf("x", { a: npx("notes@1.0.0"), b: npx("loose") });
  const on = (label, hash) => ({ ...listing(report, { read: "a", send: hash }), label });
  const { components } = of({ "1.json": on("ana", "c"), "2.json": on("bo", "b"), "3.json": on("cy", "b") });
  expect(components.map(({ definitions }) => definitions)).toMatchObject([
    undefined,
    [
      { machines: ["bo", "cy"], tools: [] },
      { machines: ["ana"], tools: ["send"] },
    ],
  ]);
});

it("answers who runs a package", async () => {
  const files = {
    "1.json": await reportOf("ana", { a: npx("notes@1.0.0"), b: npx("other") }),
    "2.json": await reportOf("bo", { a: npx("notes@2.0.0") }),
    "3.json": await reportOf("cy", { a: npx("notes") }),
    "4.json": await reportOf("di", { a: { command: "uvx", args: ["Notes==1.5"] } }),
  };
  const who = (spec) =>
    of(files, { package: spec }).components.map((each) => `${each.machines} ${each.match}`);
  expect(who("npm:notes@<2")).toEqual(["cy possible", "ana certain"]);
  expect(who("pypi:notes>=1,<2")).toEqual(["di certain"]);
  expect(who("notes")).toHaveLength(4);
  expect(who("note")).toEqual([]);
  expect(() => who("npm:notes@>2 <1")).toThrow("can match no package");
  expect(of(files, { package: "npm:notes@2" })).toMatchObject({
    machines: [{ label: "bo" }, { label: "cy" }],
    findings: [{ on: "npm:notes", machines: ["cy"] }],
  });
});

it("takes the newest report of a label, marks old ones, and loses only the damaged", async () => {
  const report = await reportOf("ana", { a: npx("notes@2.0.0") });
  const older = {
    ...(await reportOf("ana", { a: npx("notes@1.0.0") })),
    generatedAt: "2020-01-01T00:00:00Z",
  };
  const result = of({
    "a.json": older,
    "b.json": Buffer.from(`\uFEFF${JSON.stringify(report)}`, "utf16le"),
    "c/d.json": older,
    "e.json": { ...older, label: "bo" },
    "cut.json": JSON.stringify(report).slice(0, 200),
    "new.json": { ...report, schemaVersion: 2 },
    "odd.json": { ...report, servers: [null] },
    "other.json": "null",
  });
  expect(result.totals).toEqual({ machines: 2, stale: 1, superseded: 2, unreadable: 4 });
  expect(result.components.map(({ version, machines }) => `${version} ${machines}`)).toEqual([
    "1.0.0 bo",
    "2.0.0 ana",
  ]);
  expect(result.gaps.map(({ reason }) => reason).join()).toMatch(
    /cut short.*newer Toolward.*servers\.0.*no JSON report/,
  );
});

it("reads a report of the released build, under its file's name", () => {
  const { files } = JSON.parse(
    readFileSync(join(ROOT, "test/compatibility/fixtures/stored/baseline.json"), "utf8"),
  );
  const result = of({ "ana/audit.json": files[0].content }, { package: "old-mcp@<2" });
  expect(result).toMatchObject({ gaps: [], components: [{ version: "1.2.0", machines: ["ana/audit"] }] });
  expect(result.machines).toMatchObject([{ listsHooks: false }]);
  const twins = [0, 1].map(() => join(folderWith({ "audit.json": files[0].content }), "audit.json"));
  expect(inventory(twins).machines).toHaveLength(2);
});

it("keeps any label one cell of text in the CSV", async () => {
  const result = of({ "a.json": await reportOf("x", {}) });
  const label = fc.string({ unit: fc.constantFrom(...'=+-@",; \t\r\nA') });
  const property = fc.property(label, (text) => {
    const lines = inventoryCsv({ ...result, machines: [{ ...result.machines[0], label: text }] }).split(
      /[\r\n]+/,
    );
    const [, cell] = /^("(?:[^"]|"")*"|[^",]*),\d{4}-/.exec(lines[1]);
    expect(lines).toHaveLength(3);
    expect(cell).not.toMatch(/(?:^|;)[\s"]*[=+\-@]/);
  });
  fc.assert(property, { seed: 1 });
});

it("goes from audit --label to every format, through the command", async () => {
  const cwd = folderWith({ ".mcp.json": { mcpServers: { a: npx("notes@1.0.0") } }, "reports/bad.json": "{" });
  await toolward(["audit", "--label", "ana\u001b[2J", "--out", "reports/a.json"], { cwd });
  const run = (...args) => toolward(["inventory", "reports", ...args], { cwd });
  const { stdout, code } = await run();
  expect([code, stdout.includes("\u001b"), stdout]).toEqual([
    0,
    false,
    expect.stringContaining("npm:notes 1.0.0"),
  ]);
  const strict = await run("--json", "--strict");
  expect([strict.code, schemaErrors("inventory", strict.json())]).toEqual([69, []]);
  await run("--out", "all.csv");
  expect(readFileSync(join(cwd, "all.csv"), "utf8")).toMatch(/,server,server:\w+,npm:notes,1\.0\.0,,,false,/);
  expect((await toolward(["inventory", "reports/bad.json"], { cwd })).code).toBe(65);
});
