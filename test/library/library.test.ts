import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { audit, check, discover, inspect, screen } from "../../src/index.ts";
import { mockServices } from "../health/mocks.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { osvRecord, published } from "../support/health-services.ts";
import { homeVariables } from "../support/home.ts";
import { stillRunning } from "../support/processes.ts";
import { needsUnix, symlinkOrSkip } from "../support/programs.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";

const EXAMPLES = [
  ...readFileSync(join(ROOT, "docs/library.md"), "utf8").matchAll(/```js\n([\s\S]*?)```/g),
].map(([, code]) => code);
const SILENT = { on: { "server/discover": () => undefined, initialize: () => undefined } };

const moduleArgs = (code) => ["--input-type=module", "-e", code];
const placed = (env = {}) => ({
  cwd: ROOT,
  env: { COMSPEC: process.env.COMSPEC, PATH: process.env.PATH, ...homeVariables(folderWith()), ...env },
});
const run = (args, options = placed()) => promisify(execFile)(process.execPath, args, options);

it("documents each of the five functions", () => {
  for (const name of ["discover", "audit", "inspect", "check", "screen"])
    expect(EXAMPLES.join()).toContain(`await ${name}(`);
});

it.for(EXAMPLES.map((code) => [code.split("\n")[0], code]))(
  "%s prints what its comments say",
  async ([, code]) => {
    const events = [{ introduced: "0.0.5" }, { fixed: "0.1.16" }];
    const { env } = await mockServices({
      routes: published("mcp-remote", { versions: ["0.1.15", "0.1.16"] }),
      records: [osvRecord("GHSA-6xpm-ggf7-wc3p", "mcp-remote", events, { severity: "CRITICAL" })],
    });
    const stdout = [...code.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join("");
    expect(stdout).not.toBe("");
    expect(await run(moduleArgs(code), placed(env))).toEqual({ stdout, stderr: "" });
  },
);

it("has types that hold in a project with only @types/node", async () => {
  const project = folderWith({
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions: { module: "nodenext", strict: true, noEmit: true, types: ["node"] } },
    ...Object.fromEntries(EXAMPLES.map((code, index) => [`example${index}.ts`, code])),
    "misuse.ts": `import { audit, type Finding } from "toolward";
      // @ts-expect-error
      await audit({ spawn: "yes" });
      // @ts-expect-error
      export const severity: Finding["severity"] = "safe";`,
  });
  for (const file of ["package.json", "dist/index.d.ts"])
    cpSync(join(ROOT, file), join(project, "node_modules/toolward", file));
  mkdirSync(join(project, "node_modules/@types"));
  symlinkOrSkip(join(ROOT, "node_modules/@types/node"), join(project, "node_modules/@types/node"));
  const compiled = run([join(ROOT, "node_modules/typescript/bin/tsc"), "-p", project]);
  expect(await compiled.catch((failure) => failure)).toEqual({ stdout: "", stderr: "" });
});

it("leaves the host as it was, on import and after a call", async () => {
  const options = placed();
  const { stdout, stderr } = await run(
    moduleArgs(`
      const state = () => JSON.stringify([process.eventNames().map((name) => [name, process.listenerCount(name)]), process.exitCode, process.env]);
      const before = state();
      const { inspect } = await import("toolward");
      const imported = state();
      const { verdict } = await inspect(${JSON.stringify(scriptedServer().words)}, { pin: false });
      console.log(verdict, imported === before, state() === before);`),
    options,
  );
  expect([stdout, stderr, readdirSync(options.env.HOME)]).toEqual(["healthy true true\n", "", []]);
});

it("leaves a signal to the host's own listener, and ends its server", async () => {
  needsUnix("signals to send");
  const server = scriptedServer(SILENT);
  const code = `import { inspect } from "toolward";
    process.on("SIGTERM", () => { process.exitCode = 7; });
    await inspect(${JSON.stringify(server.words)});`;
  const host = spawn(process.execPath, moduleArgs(code), placed());
  await expect.poll(() => server.pids(), { timeout: 60_000 }).not.toEqual([]);
  host.kill("SIGTERM");
  expect(await once(host, "exit")).toEqual([7, null]);
  expect(stillRunning(server.pids())).toEqual([]);
});

it("takes a target first or among the options", async () => {
  const { words, endpoint } = scriptedServer({ tools: [tool("add")] });
  const first = await inspect(words, { pin: false });
  expect(first.servers[0].tools).toMatchObject([{ name: "add" }]);
  expect(await inspect({ target: endpoint, pin: false })).toEqual(first);
  expect(await inspect({ ...endpoint, env: undefined }, { pin: false })).toEqual(first);
});

it("rejects arguments of the wrong shape rather than auditing something else", async () => {
  for (const call of [
    () => audit("."),
    () => discover({ paths: "." }),
    () => inspect(),
    () => check({}),
    () => screen({}),
  ])
    await expect(call()).rejects.toMatchObject({ name: "ToolwardError", kind: "usage" });
});
