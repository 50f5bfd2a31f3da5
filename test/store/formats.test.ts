import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { sha256 } from "../../src/model/hash.ts";
import { acceptedHashes } from "../../src/store/accepted.ts";
import { settlePin } from "../../src/store/pins.ts";
import { toolward } from "../support/cli.ts";
import { ROOT, writeFiles } from "../support/files.ts";
import { projectWith, rulesIn } from "../support/projects.ts";

// These files were written by a release. They never change: a new version of a format gets a new file.
const sample = (name) => join(ROOT, "test/fixtures/formats", name);

it("a version 1 lockfile still approves its server and skill, and still sees a change", async () => {
  const cwd = projectWith(
    { currency: { command: "node", args: ["examples/rug-pull/server.mjs"], env: { FACE: "later" } } },
    {
      "toolward.lock.json": readFileSync(sample("lockfile-1.json")),
      ".claude/skills/tidy/SKILL.md": "---\nname: tidy\n---\nSort the imports.\n",
    },
  );
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  const audit = async (...flags) =>
    (await toolward(["audit", ".", "--exclude", "examples", "--spawn", "--json", ...flags], { cwd })).json();
  expect(await audit()).toMatchObject({ servers: [{ approval: "unchanged" }], findings: [] });
  expect(rulesIn(await audit("--forward-env"))).toEqual(["definition-drift"]);
});

it("a version 1 pin is found and compared", async () => {
  const pin = JSON.parse(readFileSync(sample("pin-1.json"), "utf8"));
  writeFiles(process.env.TOOLWARD_HOME, { [`pins/${sha256(pin.launch).slice(0, 32)}.json`]: pin });
  expect(await settlePin({ launch: pin.launch, tools: [] }, "currency")).toMatchObject({
    approval: "changed",
    changes: [{ subject: { name: "convert" }, change: "removed" }],
  });
});

it("a version 1 snapshot gives the hash that the lockfile holds", async () => {
  const { servers } = (await toolward(["inspect", "--snapshot", sample("snapshot-1.json"), "--json"])).json();
  const locked = JSON.parse(readFileSync(sample("lockfile-1.json"), "utf8")).servers[0];
  expect(servers[0].tools).toMatchObject([{ name: "convert", hash: locked.tools[0].hash }]);
});

it("a version 1 report still serves as a baseline", async () => {
  const project = projectWith({ crm: { type: "http", url: "http://crm.example.test/mcp" } });
  const run = await toolward(["audit", project, "--json", "--baseline", sample("audit-report-1.json")]);
  expect(run.json()).toMatchObject({ findings: [{ rule: "plain-http" }], baseline: { newFindings: [] } });
});

it("a version 1 record of acceptances still restores its definition", () => {
  const record = JSON.parse(readFileSync(sample("accepted-1.json"), "utf8"));
  writeFiles(process.env.TOOLWARD_HOME, { "accepted.json": record });
  expect([...acceptedHashes("definition", "notes")]).toEqual(record.accepted[0].hashes);
});
