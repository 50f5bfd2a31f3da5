import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { beforeAll, expect, it } from "vitest";
import { renderSarif } from "../../src/report/sarif/audit.ts";
import { renderSarifLog } from "../../src/report/sarif/log.ts";
import { toolward } from "../support/cli.ts";
import { GITHUB_TOKEN } from "../support/fake-secrets.ts";
import { folderWith, ROOT } from "../support/files.ts";

const SCHEMA = join(ROOT, "../shared/facts/data/sarif/sarif-schema-2.1.0.json");
const WEATHER = join(ROOT, "examples/careless-project/servers/weather.mjs");
const CONFIG = `{"mcpServers": {
  "notes": {
    "command": "npx",
    "args": ["-y", "notes"],
    "env": {"GH": "${GITHUB_TOKEN}"}
  }
}}`;

const audit = (config, ...flags) =>
  toolward(["audit", ".", ...flags], { cwd: folderWith({ "my app/.mcp.json": config }) });
const resultsOf = (log) => log.runs[0].results;
let run;
let report;

beforeAll(async () => {
  [run, report] = await Promise.all([
    audit(CONFIG, "--format", "sarif"),
    audit(CONFIG, "--json").then(({ json }) => json()),
  ]);
});

function withIgnoredFinding() {
  const [first, ...findings] = report.findings;
  const ignored = [{ finding: first, reason: "A test account", by: "toolward.config.json" }];
  const baseline = { file: "old.json", newFindings: [findings[0].fingerprint] };
  return JSON.parse(renderSarif({ ...report, findings, ignored, baseline }, [], "README.md"));
}

it("is valid SARIF 2.1.0", ({ skip }) => {
  skip(!existsSync(SCHEMA), "the official SARIF schema is not beside the checkout");
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const validate = ajv.compile(JSON.parse(readFileSync(SCHEMA, "utf8")));
  for (const log of [run.json(), withIgnoredFinding()]) {
    validate(log);
    expect(validate.errors).toBeNull();
  }
});

it("holds the findings of the JSON report, and no secret", () => {
  const seen = resultsOf(run.json()).map(({ ruleId, properties }) => [ruleId, properties.severity]);
  expect(seen).toEqual(report.findings.map(({ rule, severity }) => [rule, severity]));
  expect(run.code).toBe(1);
  expect(run.stdout).not.toContain(GITHUB_TOKEN);
});

it("points at the config's line and at the rule's description", () => {
  const [{ tool, results }] = run.json().runs;
  const secret = results.find(({ ruleId }) => ruleId === "secret-in-config");
  expect(secret.level).toBe("error");
  expect(secret.locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "my%20app/.mcp.json" },
    region: { startLine: 5 },
  });
  expect(tool.driver.rules[secret.ruleIndex]).toMatchObject({
    id: "secret-in-config",
    properties: { "security-severity": "8.0", tags: expect.arrayContaining(["external/cwe/cwe-798"]) },
  });
});

it("keeps fingerprints in another folder and when lines move", async () => {
  const moved = await audit(`\n\n${CONFIG}`, "--format", "sarif");
  const prints = (log) => resultsOf(log).map(({ partialFingerprints }) => partialFingerprints["toolward/v1"]);
  expect(prints(moved.json())).toEqual(prints(run.json()));
  expect(new Set(prints(run.json())).size).toBe(report.findings.length);
});

it("records what was not checked", () => {
  const notes = run.json().runs[0].invocations[0].toolExecutionNotifications;
  expect(notes).toMatchObject([
    { level: "warning", message: { text: expect.stringMatching(/^Not checked: notes/) } },
  ]);
});

it("opens no alert for an ignored finding, and marks new ones as new", () => {
  const [{ results, properties }] = withIgnoredFinding().runs;
  const [ignored, ...others] = report.findings.map(({ fingerprint }) => fingerprint);
  expect(results.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash)).toEqual(
    others.map((each) => `${each}:1`),
  );
  expect(properties.ignored).toMatchObject([{ fingerprint: ignored, reason: "A test account" }]);
  expect(results.slice(0, 2).map(({ baselineState }) => baselineState)).toEqual(["new", "unchanged"]);
});

it("lets a server's words neither form a link nor act on a terminal", () => {
  const entry = {
    rule: "r",
    severity: "low",
    fingerprint: "f",
    names: ["s"],
    location: { file: "a", line: 1, column: 1 },
    message: "[docs](https://h.test)\u001B[2J",
  };
  expect(resultsOf(JSON.parse(renderSarifLog([], [entry], [])))[0].message.text).toBe(
    "[docs] (https://h.test)<U+001B>[2J",
  );
});

it("gives each result a rule of its own severity", () => {
  const rule = { id: "r", category: "c", severity: "high", title: "t", why: "w", fix: "f" };
  const findings = ["low", "critical", "low"].map((severity) => ({
    ...report.findings[0],
    rule: "r",
    severity,
  }));
  const [{ tool, results }] = JSON.parse(renderSarif({ ...report, findings }, [rule], "README.md")).runs;
  const rules = results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex]);
  expect(results.map(({ ruleId }) => ruleId)).toEqual(["r/low", "r", "r/low"]);
  expect(rules.map(({ id, properties }) => `${id} ${properties["security-severity"]}`)).toEqual([
    "r/low 2.0",
    "r 9.5",
    "r/low 2.0",
  ]);
});

it("keeps every rule within code scanning's limits", () => {
  const isTooLong = ({ shortDescription, fullDescription, properties }) =>
    shortDescription.text.length > 1024 || fullDescription.text.length > 1024 || properties.tags.length > 20;
  expect(run.json().runs[0].tool.driver.rules.filter(isTooLong)).toEqual([]);
});

it.each([
  [
    "its script",
    { "server.mjs": `import ${JSON.stringify(pathToFileURL(WEATHER))};`, "package.json": {} },
    "server.mjs",
    "server.mjs",
  ],
  ["the manifest, when its script lies elsewhere", { "package.json": {} }, WEATHER, "package.json"],
])("points the results for a server without a config at %s", async (_, files, script, uri) => {
  const { json } = await toolward(["inspect", "--format", "sarif", "--", "node", script], {
    cwd: folderWith(files),
  });
  const uris = resultsOf(json()).map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri);
  expect([...new Set(uris)]).toEqual([uri]);
});
