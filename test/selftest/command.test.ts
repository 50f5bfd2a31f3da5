import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, it, vi } from "vitest";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { startToolward, toolward } from "../support/cli.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { stillRunning } from "../support/processes.ts";
import { needsUnix } from "../support/programs.ts";
import { schemaErrors } from "../support/schemas.ts";
import { scriptedServer } from "../support/scripted-server.ts";
import { answering, byId, OWN, taking } from "./support.ts";

const STATUS = taking("get_status");
const LEAKING = answering(STATUS, () => JSON.stringify(process.env));
const HANGING = answering(STATUS, () => new Promise(() => {}));
const SECRET = ["k9", "Qx7", "Lm2", "Zr8", "Tb4"].join("");

it("prints the score within 80 columns, and fails on a finding only when asked", async () => {
  const { words } = scriptedServer(LEAKING);
  const [plain, failing] = await Promise.all([
    toolward([...OWN, "--stdio", commandLine(words)]),
    toolward(["selftest", "--stdio", ...words, "--fail-on-finding", "--i-own-this-server"]),
  ]);
  expect([plain.code, failing.code]).toEqual([0, 5]);
  expect(plain.stdout).toMatch(/VULNERABLE +env-leak/);
  expect(plain.stdout).toMatch(/^4 of 5 checks passed \(partial/m);
  expect(plain.stdout.split("\n").filter(({ length }) => length > 80)).toEqual([]);
});

it("writes JSON, and SARIF with only what needs attention and without the command", async () => {
  const [node, file, folder] = scriptedServer(LEAKING).words;
  const [out, sarif] = ["a.json", "a.sarif"].map((name) => join(folderWith(), name));
  const words = [node, relative(ROOT, file), relative(ROOT, folder), "--token", SECRET];
  const { code } = await toolward([...OWN, "--out", out, "--sarif", sarif, "--stdio", "--", ...words], {
    cwd: ROOT,
  });
  const [json, log] = [out, sarif].map((each) => readFileSync(each, "utf8"));
  expect(code).toBe(0);
  expect(schemaErrors("selftest", JSON.parse(json))).toEqual([]);
  expect(json).not.toContain(SECRET);
  expect(log).not.toContain("--token");
  expect(JSON.parse(log).runs[0].results).toMatchObject([
    {
      ruleId: "env-leak",
      locations: [{ physicalLocation: { artifactLocation: { uri: "test/support/scripted/stdio.mjs" } } }],
    },
  ]);
});

it("starts the server in a folder of its own, with a minimal environment", async () => {
  const script = {
    tools: [STATUS],
    start: () =>
      process
        .getBuiltinModule("fs")
        .writeFileSync(`${process.argv[2]}/seen`, JSON.stringify([process.cwd(), process.env])),
  };
  const { words } = scriptedServer(script);
  const result = await toolward([...OWN, "--env", "MODE=test", "--json", "--stdio", ...words], {
    env: { MY_KEY: SECRET },
  });
  const [folder, env] = JSON.parse(readFileSync(join(words[2], "seen"), "utf8"));
  expect(byId(result.json()).statuses["env-leak"]).toBe("CLEAN");
  expect(existsSync(folder)).toBe(false);
  expect([env.MODE, env.MY_KEY]).toEqual(["test", undefined]);
});

it("a failed start shows the end of its error output, without secrets, and a hint", async () => {
  const start = () => {
    console.error(`Cannot find module, ${process.env.DB_PASSWORD} ${process.env.TOOLWARD_CANARY_API_KEY}`);
    process.exit(2);
  };
  const { code, stderr } = await toolward([
    ...OWN,
    "--env",
    `DB_PASSWORD=${SECRET}`,
    "--stdio",
    ...scriptedServer({ start }).words,
  ]);
  expect(code).toBe(69);
  expect(stderr).toMatch(
    /exited with code 2[\s\S]*Cannot find module, \[redacted\] \[redacted\]\nCheck its path/,
  );
});

it.each([
  [["selftest", "--stdio", "node", "a.js"], "--i-own-this-server"],
  [OWN, "exactly one server"],
  [[...OWN, "--stdio", "node", "a.js", "--url", "http://localhost:1"], "exactly one server"],
  [[...OWN, "--stdio", "no-such-bridge", "https://mcp.example.com"], "not local (mcp.example.com)"],
  [[...OWN, "--url", "http://mcp.example.com"], "Plain HTTP"],
  [[...OWN, "--url", "https://me:pw@mcp.example.com"], "holds a login"],
  [[...OWN, "--url", "http://localhost:1", "--bearer-env", "UNSET"], "UNSET, named by --bearer-env"],
  [[...OWN, "--url", "http://localhost:1", "--sandbox"], "Only a local server"],
])("refuses %j", async (args, reason) => {
  const { code, stderr } = await toolward(args);
  expect([code, stderr]).toEqual([64, expect.stringContaining(reason)]);
});

it.each([
  ["--max-time", 69, ["--max-time", "4"], () => {}],
  ["Ctrl-C", 130, [], (child) => child.kill("SIGINT")],
])("after %s nothing is written or left", async (_name, expected, flags, stop) => {
  if (flags.length === 0) needsUnix("signals to send");
  const server = scriptedServer(HANGING);
  const folder = folderWith();
  const args = [
    ...OWN,
    ...flags,
    "--call-timeout",
    "100",
    "--out",
    join(folder, "a"),
    "--sarif",
    join(folder, "b"),
    "--stdio",
    ...server.words,
  ];
  const { child, finished } = startToolward(args, { env: { TMPDIR: folder } });
  if (flags.length === 0)
    await vi.waitUntil(() => server.received().some(({ method }) => method === "tools/call"), 60_000);
  stop(child);
  expect(await finished).toMatchObject({ code: expected, stdout: "" });
  expect(readdirSync(folder)).toEqual([]);
  expect(stillRunning(server.pids())).toEqual([]);
});

it("takes a command after -- without --stdio, as inspect does", async () => {
  const result = await toolward([...OWN, "--json", "--", ...scriptedServer(LEAKING).words]);
  expect(byId(result.json()).statuses["env-leak"]).toBe("VULNERABLE");
});

it("a policy applies only when it is named, and leaves the statuses alone", async () => {
  const { words } = scriptedServer(answering(taking("get_status"), () => JSON.stringify(process.env)));
  const cwd = folderWith({
    "toolward.config.json": JSON.stringify({
      ignore: [{ rule: "env-leak", subject: "get_*", reason: "A demo." }],
    }),
    "lower.json": JSON.stringify({ severities: { "env-leak": "low" } }),
  });
  async function envLeak(...flags) {
    const result = await toolward([...OWN, "--json", "--fail-on-finding", ...flags, "--", ...words], { cwd });
    const { status, advice, notes } = result.json().checks.find(({ id }) => id === "env-leak");
    return [result.code, status, advice?.severity, notes?.[0]];
  }
  expect(await envLeak()).toEqual([5, "VULNERABLE", "high", undefined]);
  expect(await envLeak("--config", "lower.json")).toEqual([
    5,
    "VULNERABLE",
    "low",
    expect.stringContaining("from high to low"),
  ]);
  expect(await envLeak("--config", "toolward.config.json")).toEqual([
    0,
    "VULNERABLE",
    undefined,
    expect.stringMatching(/^get_status: ignored by .*A demo/),
  ]);
});
