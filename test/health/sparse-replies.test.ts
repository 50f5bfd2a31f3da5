import { describe, expect, it } from "vitest";
import { check } from "../../src/operations/check.ts";
import { daysAgo, published, repository } from "../support/health-services.ts";
import { mockServices, refusing, signalOf } from "./mocks.ts";

const { description: _, open_issues_count: __, ...sparseRepository } = repository("acme/notes");
const project = (file = {}) => ({
  info: {
    version: "1.0",
    project_urls: { Source: "https://github.com/acme/notes" },
    license: "MIT",
    description: "An MCP server for notes",
    yanked: false,
  },
  urls: [{ upload_time_iso_8601: daysAgo(9), packagetype: "bdist_wheel", ...file }],
});
const routes = {
  ...published("notes"),
  "/github/repos/acme/notes": sparseRepository,
  "/github/repos/acme/notes/contents/package.json": undefined,
  "/pypi/pypi/notes/json": project(),
};

describe("replies without the optional facts", () => {
  it.for(["notes", "pypi:notes", "acme/notes"])("give %s a whole score", async (target) => {
    await mockServices({ routes });
    const report = await check(target);
    expect(report).toMatchObject({ verdict: "healthy", partial: false, coverage: 100, warnings: [] });
    expect(signalOf(report, "provenance").detail).toMatch(/left out open issues.*: GitHub does not say/);
  });

  it("are partial once a fact is missing that every reply has", async () => {
    const { stargazers_count: _, ...starless } = sparseRepository;
    await mockServices({ routes: { ...routes, "/github/repos/acme/notes": starless } });
    const report = await check("acme/notes");
    expect(report.partial).toBe(true);
    expect(signalOf(report, "provenance")).toMatchObject({ status: "unchecked", points: null });
  });

  it("are partial when PyPI fails to say whether a file is attested", async () => {
    await mockServices({
      routes: {
        ...routes,
        "/pypi/pypi/notes/json": project({ filename: "notes.whl" }),
        "/pypi/integrity/notes/1.0/notes.whl/provenance": refusing(400),
      },
    });
    expect(await check("pypi:notes")).toMatchObject({
      partial: true,
      gaps: [{ reason: "PyPI answered HTTP 400." }],
    });
  });

  it("are malware where GitHub lists them as such, whatever their fields say", async () => {
    const vulnerabilities = [
      { package: { ecosystem: "npm", name: "notes" }, vulnerable_version_range: ">= 0" },
    ];
    const advisories = ({ query }) =>
      query.get("type") === "malware" ? [{ ghsa_id: "GHSA-m", severity: "unknown", vulnerabilities }] : [];
    await mockServices({ routes: { ...routes, "/github/advisories": advisories } });
    expect(await check("notes")).toMatchObject({
      verdict: "risky",
      advisories: [{ id: "GHSA-m", severity: "critical", malware: true }],
    });
  });
});

it("spends none of GitHub's limit on the README of a namesake", async () => {
  const { asked } = await mockServices({ routes });
  await check("notes");
  expect(asked("github").map(({ path }) => path)).not.toContain("/github/repos/acme/notes/readme");
});
