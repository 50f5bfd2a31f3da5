import { expect, it } from "vitest";
import { osv } from "../../src/collect/registries/services.ts";
import { pythonRequirement } from "../../src/collect/registries/sources/requirements.ts";
import { audit } from "../../src/operations/audit.ts";
import { check } from "../../src/operations/check.ts";
import { osvRecord, packument, published } from "../support/health-services.ts";
import { projectWith } from "../support/projects.ts";
import { mockServices, refusing } from "./mocks.ts";

const flaw = (id, name, rest = {}, fixed = "1.3.0") =>
  osvRecord(id, name, [{ introduced: "0" }, { fixed }], { severity: "CRITICAL", ...rest });
const tree = () => ({
  ...published("notes", {
    dependencies: { web: "~1.1.0" },
    devDependencies: { lint: "*" },
    optionalDependencies: { absent: "1" },
  }),
  "/npm/web": packument("web", { dependencies: { pad: "npm:left@<1.3", web: "*" } }),
  "/npm/left": packument("left"),
});
const findingsOf = async (servers, files = {}) => {
  const report = await audit({ paths: [projectWith(servers, files)], health: true, config: false });
  const known = report.findings.filter(({ rule }) => rule.startsWith("known-"));
  return { ...report, known: known.map(({ severity, message }) => `${severity} ${message}`) };
};
const NOTES = { s: { command: "npx", args: ["notes@2.0.0"] } };

it("resolves the tree as npm does, asks in one batch, and gives the path", async () => {
  const world = await mockServices({
    routes: tree(),
    records: [flaw("GHSA-deep", "left"), flaw("GHSA-old", "web", {}, "1.1.0")],
  });
  const report = await check("notes");
  expect(report.dependencies).toMatchObject({
    checked: 2,
    unresolved: [],
    advisories: [{ id: "GHSA-deep", path: ["web@1.1.0", "left@1.2.0"], fixedIn: "1.3.0" }],
  });
  expect([report.advisories, report.verdict, report.partial]).toEqual([[], "caution", false]);
  expect(world.asked("osv").filter(({ path }) => path.endsWith("querybatch"))).toHaveLength(1);
  expect((await check("notes", { offline: true })).dependencies).toEqual(report.dependencies);
  expect((await world.run(["check", "notes"])).stdout).toMatch(/web@1\.1\.0 >\s+left@1\.2\.0/);
});

it("weighs a flaw by its depth", async () => {
  await mockServices({
    routes: tree(),
    records: ["notes", "web", "left"].map((name) => flaw(`GHSA-${name}`, name, {}, "3.0.0")),
  });
  const { known, coverage } = await findingsOf(NOTES);
  expect(known.map((each) => each.split(" ")[0])).toEqual(["critical", "high", "medium"]);
  expect(coverage).toContainEqual(expect.objectContaining({ area: "dependencies", status: "checked" }));
});

it("calls malware critical at any depth, also once the registry has removed it", async () => {
  const world = await mockServices({
    routes: tree(),
    records: [osvRecord("MAL-1", "left", [{ introduced: "0" }])],
  });
  expect((await findingsOf(NOTES)).known).toEqual([
    "critical s depends on web@1.1.0 > left@1.2.0, which MAL-1 records as malware.",
  ]);
  world.routes["/npm/left"] = undefined;
  expect(await check("notes")).toMatchObject({ verdict: "risky", reasons: ["it depends on known malware"] });
});

it("takes the versions that are installed, or locked, over the registry's", async () => {
  await mockServices({ routes: tree(), records: [flaw("GHSA-old", "web", {}, "1.1.0")] });
  const installed = {
    "node_modules/notes/package.json": { name: "notes", version: "2.0.0" },
    "node_modules/web/package.json": { version: "1.0.0" },
  };
  expect((await findingsOf(NOTES, installed)).known).toEqual([expect.stringContaining("web@1.0.0")]);
  const locked = {
    "a.js": "",
    "package.json": { dependencies: { web: "^1" } },
    "package-lock.json": { packages: { "node_modules/web": { version: "1.0.1" } } },
  };
  expect((await findingsOf({ s: { command: "node", args: ["a.js"] } }, locked)).known).toEqual([
    expect.stringContaining("web@1.0.1"),
  ]);
});

it("follows a Python package's requirements, and only the extras that are asked for", async () => {
  const project = (version, ...requires_dist) => ({
    info: { version, requires_dist },
    releases: { [version]: [{}] },
  });
  const routes = {
    "/pypi/pypi/notes/json": project("1.0", "Web_Kit[cli] (>=1,<2)", "lint; extra == 'dev'"),
    "/pypi/pypi/web-kit/json": project("1.1", 'left>=1; extra == "cli"'),
    "/pypi/pypi/left/json": project("1.2"),
  };
  await mockServices({ routes, records: [flaw("PYSEC-1", "left", { ecosystem: "PyPI" })] });
  expect((await check("pypi:notes")).dependencies).toMatchObject({
    unresolved: [],
    advisories: [{ path: ["web-kit@1.1", "left@1.2"] }],
  });
});

it.for([
  ["requests == 2.0 \\", { name: "requests", range: "==2.0" }],
  ["a.b>=1 # why", { name: "a-b", range: ">=1" }],
  ["kit @ git+https://git.example/kit", { name: "kit", range: "git+https://git.example/kit" }],
])("reads the requirement %s", ([line, expected]) => {
  expect(pythonRequirement(line)).toMatchObject([expected]);
});

it("says what it could not look up", async () => {
  const world = await mockServices({ routes: { ...tree(), "/npm/left": undefined } });
  const { gaps, coverage } = await findingsOf(NOTES);
  expect(gaps).toContainEqual(
    expect.objectContaining({ code: "dependencies-not-checked", reason: expect.stringContaining("left") }),
  );
  expect(coverage).toContainEqual(expect.objectContaining({ area: "dependencies", status: "partial" }));
  world.routes["/npm/left"] = refusing(403);
  expect(await check("notes")).toMatchObject({ partial: true, gaps: [{ code: "dependencies-not-checked" }] });
});

it("waits for OSV longer than the 35 s that it may take", () => {
  expect(osv().timeoutMs).toBeGreaterThan(35_000);
});
