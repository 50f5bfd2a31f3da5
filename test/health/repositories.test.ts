import { describe, expect, it } from "vitest";
import { check } from "../../src/operations/check.ts";
import { fileReply, osvRecord, packument, published } from "../support/health-services.ts";
import { criticalFlaw, mockServices, refusing, signalOf } from "./mocks.ts";

const REPOSITORY = "/github/repos/acme/notes";
const unfixed = (ecosystem) =>
  osvRecord("GHSA-open", "notes", [{ introduced: "0" }], { ecosystem, severity: "CRITICAL" });
const linkingTo = (repository, routes = {}) =>
  mockServices({
    routes: { ...published("notes"), "/npm/notes": packument("notes", { repository }), ...routes },
    records: [unfixed("npm")],
  });

describe("a repository's package", () => {
  it("is found by a link to the repository's former name", async () => {
    await linkingTo("old/name", { "/github/repos/old/name": refusing(301, { location: REPOSITORY }) });
    expect(await check("acme/notes")).toMatchObject({ verdict: "risky", version: "2.0.0" });
  });

  it("is not the one of that name that links to another repository", async () => {
    await linkingTo("acme/mail", published("mail"));
    expect(await check("acme/notes")).toMatchObject({ verdict: "healthy", advisories: [] });
  });

  it("leaves security unchecked when it links nowhere", async () => {
    await linkingTo(undefined);
    const report = await check("acme/notes");
    expect(report).toMatchObject({
      verdict: "caution",
      gaps: [{ hint: expect.stringContaining('"toolward check notes"') }],
    });
    expect(signalOf(report, "security").status).toBe("unchecked");
  });

  it("is found on PyPI beside a package.json for tooling", async () => {
    const info = { version: "1.0", project_urls: { Source: "https://github.com/acme/notes" } };
    const routes = {
      ...published("notes"),
      [`${REPOSITORY}/contents/package.json`]: fileReply({ name: "site", private: true }),
      [`${REPOSITORY}/contents/pyproject.toml`]: fileReply('[project]\nname = "notes"\n'),
      "/pypi/pypi/notes/json": { info },
    };
    await mockServices({ routes, records: [unfixed("PyPI")] });
    expect(await check("acme/notes")).toMatchObject({ verdict: "risky", version: "1.0" });
  });

  it.for([
    ["acme/notes@v1.2.0", "1.2.0"],
    ["git+https://git@github.com/acme/notes.git#1.2.0", "1.2.0"],
    ["https://github.com/acme/notes/releases/tag/v1.2.0", "1.2.0"],
    ["https://github.com/acme/notes/tree/v1.2.0", "1.2.0"],
    ["acme/notes@1a2b3c4", "2.0.0"],
  ])("is judged for %s at %s", async ([target, version]) => {
    await mockServices({ routes: published("notes"), records: [criticalFlaw("notes")] });
    const report = await check(target);
    expect(report).toMatchObject({ version, verdict: version === "1.2.0" ? "risky" : "healthy" });
    expect((await check(report.target)).version).toBe(version);
  });
});

describe("a repository's own advisory", () => {
  it.for([
    [">= 1.0.0", "1.5.0", false],
    [">= 1.0.0", "v2.0.1", true],
    [">= 1.0.0 < 2.1", null, true],
    [">= 1.0.0 < 2.0", null, false],
    ["< 2.0.1, >= 0.1.0, < 0.2.0", "0.2.0, 2.0.1", true],
    ["1.0.0 - 2.0.0", "2.0.1", true],
    ["all before the fix", "1.5.0", false],
    ["*", null, true],
  ])("for %j, patched in %j, affects 2.0.0: %s", async ([range, patched, affects]) => {
    const vulnerabilities = [
      { package: { ecosystem: "npm", name: "" }, vulnerable_version_range: range, patched_versions: patched },
    ];
    const own = { [`${REPOSITORY}/security-advisories`]: [{ ghsa_id: "GHSA-own", vulnerabilities }] };
    await mockServices({ routes: { ...published("notes"), ...own } });
    expect((await check("acme/notes")).advisories).toHaveLength(affects ? 1 : 0);
  });
});
