import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listWatched } from "../../src/collect/sandbox/watched-listing.ts";
import { folderWith } from "../support/files.ts";
import { needsUnix } from "../support/programs.ts";
import { endpointOf, needsSandbox, nodeServer, serverSource } from "./support.ts";

async function watched(endpoint, sandbox = undefined) {
  const result = await listWatched(endpoint, { reach: true, sandbox });
  expect(result.listing).toMatchObject({ status: "examined" });
  return result;
}

it.for([
  ["nothing", "", []],
  ["ESM", 'import "node:child_process"; import "fs/promises";', ["child_process", "fs"]],
  ["a dynamic import", 'await import("https");', ["https"]],
  ["CommonJS", 'import "./old.cjs";', ["net"]],
  ["getBuiltinModule", 'process.getBuiltinModule("node:dgram");', ["dgram"]],
  ["what Node loads for itself", 'new Headers(); await import("node:crypto");', []],
])("reports built-ins loaded by: %s", async ([, start, expected]) => {
  const { runtimeReach } = await watched(nodeServer(start, { "old.cjs": 'require("node:net");' }));
  expect(runtimeReach).toEqual(expected);
});

it("leaves the server's environment and options as they were", async () => {
  const start = "tell([process.env.NODE_OPTIONS, process.execArgv, new URL('a:b').protocol]);";
  for (const env of [{}, { NODE_OPTIONS: "--no-warnings" }]) {
    const { listing } = await watched({ ...nodeServer(start), env });
    expect(JSON.parse(listing.surface.tools[0].description)).toEqual([env.NODE_OPTIONS ?? null, [], "a:"]);
  }
});

it("counts the server and not npx", async () => {
  needsUnix("scripts in node_modules/.bin");
  const program = "node_modules/.bin/demo";
  const source = `#!/usr/bin/env node\nimport("../../server.mjs");`;
  const project = folderWith({
    "package.json": {},
    [program]: source,
    "server.mjs": serverSource("mjs", 'import "dns";'),
  });
  chmodSync(join(project, program), 0o755);
  const env = { HOME: folderWith(), npm_config_update_notifier: "false" };
  expect((await watched(endpointOf("npx", ["--offline", "demo"], project, env))).runtimeReach).toEqual([
    "dns",
  ]);
  expect((await watched(endpointOf(program, [], project))).runtimeReach).toEqual(["dns"]);
});

it("says nothing, and disturbs nothing, under Node's permission model", async () => {
  const server = nodeServer();
  const flag = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  server.args.unshift(flag, `--allow-fs-read=${server.cwd}/*`);
  expect((await watched(server)).runtimeReach).toBeUndefined();
});

describe("in the sandbox", () => {
  needsSandbox();
  it("works too, and is no part of the behaviour", async () => {
    const { runtimeReach, behaviour } = await watched(nodeServer('import "http";'), {});
    expect(runtimeReach).toEqual(["http"]);
    expect(behaviour).toMatchObject({ filesRead: [], filesWritten: [] });
  });
});
