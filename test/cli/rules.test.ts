import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { toolward } from "../support/cli.ts";
import { ROOT } from "../support/files.ts";

const widest = (text) => Math.max(...text.split("\n").map((line) => line.length));

it("lists the same rules on a terminal and in JSON", async () => {
  const [terminal, json] = await Promise.all([toolward(["rules"]), toolward(["rules", "--json"])]);
  const { schemaVersion, rules } = json.json();
  expect(schemaVersion).toBe(1);
  expect(rules).toContainEqual(
    expect.objectContaining({ id: "plain-http", category: "transport", cwe: [319] }),
  );
  for (const { id } of rules) expect(terminal.stdout).toContain(`  ${id} `);
  expect(widest(terminal.stdout)).toBeLessThanOrEqual(80);
});

it("keeps docs/rules.md current (npm run generate)", async () => {
  const { stdout } = await toolward(["rules", "--format", "markdown", "--brief"]);
  expect(readFileSync(join(ROOT, "docs/rules.md"), "utf8").replaceAll("\r\n", "\n")).toBe(stdout);
});

it("prints every rule in full in Markdown", async () => {
  const [markdown, json] = await Promise.all([
    toolward(["rules", "--format", "markdown"]),
    toolward(["rules", "--json"]),
  ]);
  for (const { id, details, fix } of json.json().rules)
    for (const text of [`### ${id}\n`, details, fix]) expect(markdown.stdout).toContain(text);
});

it("explains a rule in each format, however its id is spelled", async () => {
  const [terminal, json, markdown] = await Promise.all(
    [[], ["--json"], ["--format", "markdown"]].map((flags) => toolward(["explain", "Toxic_Flow", ...flags])),
  );
  expect(terminal.stdout).toMatch(/Why it matters.+When it fires.+What to do.+CWE-441/s);
  expect(widest(terminal.stdout)).toBeLessThanOrEqual(80);
  expect(json.json()).toMatchObject({ schemaVersion: 1, id: "toxic-flow", severity: "medium" });
  expect(markdown.stdout).toMatch(/^# toxic-flow\n/);
});

it.for([
  ["toxic-flwo", "Did you mean toxic-flow?"],
  ["unpinned", "Did you mean unpinned-git, unpinned-image or unpinned-package?"],
  ["nothing-like-it", '\n"toolward rules" lists them all.'],
])("answers the unknown id %s with a next step", async ([id, hint]) => {
  expect(await toolward(["explain", id])).toMatchObject({
    code: 64,
    stdout: "",
    stderr: expect.stringContaining(hint),
  });
});
