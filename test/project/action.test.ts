import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { toolward } from "../support/cli.ts";
import { GITHUB_TOKEN } from "../support/fake-secrets.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { homeVariables } from "../support/home.ts";
import { needsUnix } from "../support/programs.ts";
import { POISONED_DESCRIPTION, projectWith } from "../support/projects.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";

const read = (...path) => readFileSync(join(...path), "utf8");
const action = parse(read(ROOT, "action.yml"));
const scripts = action.runs.steps.filter(({ run }) => run);

/** Runs the Action's shell steps as a runner does. */
function runAction(cwd, inputs = {}, variables = {}) {
  needsUnix("bash of its own");
  const temp = folderWith({ output: "", summary: "" });
  const runner = {
    PATH: process.env.PATH,
    ...homeVariables(temp),
    ...variables,
    RUNNER_TEMP: temp,
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
  };
  const defaults = Object.entries(action.inputs).map(([name, input]) => [name, input.default]);
  const context = { inputs: { ...Object.fromEntries(defaults), ...inputs } };
  // The Action's expressions are JavaScript too, once the names of inputs are quoted.
  const filled = (text) => runInNewContext(text.slice(3, -2).replace(/\.([\w-]+)/g, '["$1"]'), context);
  const runs = scripts.map(({ run, env = {} }) => {
    const own = Object.fromEntries(Object.entries(env).map(([name, text]) => [name, filled(text)]));
    return spawnSync("bash", ["-eo", "pipefail", "-c", run], {
      cwd,
      env: { ...runner, ...own },
      encoding: "utf8",
    });
  });
  const outputs = Object.fromEntries(
    [...read(temp, "output").matchAll(/(.+?)=(.*)/g)].map((match) => match.slice(1)),
  );
  return { ...runs.at(-1), outputs, summary: read(temp, "summary") };
}

it("audits once, and gives the exit code, SARIF, a summary and every declared output", () => {
  const server = scriptedServer({ tools: [tool("add", POISONED_DESCRIPTION)] });
  const project = projectWith({ server });
  expect(runAction(project)).toMatchObject({ status: 0, outputs: { verdict: "unknown" } });
  expect(server.pids()).toEqual([]);

  const { status, outputs, summary } = runAction(project, { spawn: "true" });
  expect([status, outputs.verdict, server.pids().length]).toEqual([2, "risky", 1]);
  expect(Object.keys(outputs)).toEqual(Object.keys(action.outputs));
  expect(summary).toMatch(/^# Toolward: risky/);
  const [result] = JSON.parse(read(outputs["sarif-file"])).runs[0].results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe(".mcp.json");
  expect(runAction(project, { spawn: "true", baseline: outputs["json-file"] }).status).toBe(0);
  expect(runAction(project, { spawn: "true", "fail-on": "none" }).status).toBe(0);
  expect(runAction(project, { strict: "true" }).status).toBe(69);
});

it("takes a switch as GitHub's own actions spell it", () => {
  expect(runAction(projectWith({ server: scriptedServer() }), { strict: "True" }).status).toBe(69);
});

it("reads no input as code or as a flag", () => {
  expect(scripts.filter(({ run }) => run.includes("${{"))).toEqual([]);
  const server = scriptedServer();
  const project = projectWith({ server });
  for (const name of Object.keys(action.inputs).filter(
    (each) => !/^(upload-sarif|category|token)$/.test(each),
  )) {
    expect([64, 65]).toContain(runAction(project, { [name]: '"; touch ran; $(touch ran)' }).status);
  }
  expect(runAction(project, { path: ".\n--spawn" }).status).toBe(65);
  expect([existsSync(join(project, "ran")), server.pids()]).toEqual([false, []]);
});

it("takes several paths, and lets no config's text act as a workflow command", () => {
  const cwd = folderWith({
    "a b/.mcp.json": { mcpServers: { "::error::planted": { command: "npx", args: ["notes"] } } },
    "c/.mcp.json": { mcpServers: { second: { command: "notes" } } },
  });
  const { stdout } = runAction(cwd, { path: "a b\nc\n" });
  expect(stdout).toMatch(
    /^::stop-commands::([\w-]{36})\n[\s\S]*::error::planted[\s\S]*second[\s\S]*\n::\1::\n$/,
  );
});

it("gives audits of different things different categories", () => {
  const cwd = folderWith({ "a/.mcp.json": {}, "b/.mcp.json": {} });
  const uses = [
    {},
    { category: "mine\nverdict=x" },
    { path: "a" },
    { path: "b" },
    { path: "b", spawn: "true" },
  ];
  const categories = uses.map((inputs) => runAction(cwd, inputs).outputs.category);
  expect(categories.slice(0, 2)).toEqual(["toolward", "mineverdict=x"]);
  expect(new Set(categories).size).toBe(uses.length);
});

it("hands the command the token only for health", () => {
  const cwd = folderWith({
    ".mcp.json": {},
    "spy.cjs": 'require("fs").writeFileSync("seen", JSON.stringify(process.env));',
  });
  const seenWith = (health) => {
    runAction(cwd, { health, token: GITHUB_TOKEN }, { NODE_OPTIONS: "--require ./spy.cjs" });
    return read(cwd, "seen");
  };
  expect(JSON.parse(seenWith("true")).GITHUB_TOKEN).toBe(GITHUB_TOKEN);
  expect(seenWith("false")).not.toContain(GITHUB_TOKEN);
});

it("the pre-commit hook fails on a written secret, and starts nothing", async () => {
  const [{ entry }] = parse(read(ROOT, ".pre-commit-hooks.yaml"));
  const server = scriptedServer();
  const run = (env) =>
    toolward(entry.split(" ").slice(1), { cwd: projectWith({ server: { ...server, env } }) });
  expect((await run({})).code).toBe(0);
  expect((await run({ GITHUB_TOKEN })).code).toBeGreaterThan(0);
  expect(server.pids()).toEqual([]);
});
