import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { CLI } from "../support/cli.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { httpFront } from "./http-front.ts";

const NODE = join(ROOT, ".ci/cache/node-24/bin/node");
const SUITE = join(
  ROOT,
  ".ci/cache/conformance/node_modules/@modelcontextprotocol/conformance/dist/index.js",
);
/** docs/protocol.md says why. */
const LEFT_OUT = ["auth/cross-app-access-complete-flow"];

const suite = (args, env = {}) => promisify(execFile)(NODE, [SUITE, ...args], { cwd: ROOT, env });

async function scenariosOf(side) {
  const { stdout } = await suite(["list", `--${side}`]);
  return stdout.match(/(?<=^ {2}- )\S+/gm).filter((name) => !LEFT_OUT.includes(name));
}

async function expectToPass(scenario, args) {
  const home = folderWith();
  const results = join(home, "results");
  await suite([...args, "--scenario", scenario, "--output-dir", results], { HOME: home }).catch((error) => {
    throw new Error(`${error.stdout}\n${error.stderr}`);
  });
  const file = readdirSync(results, { recursive: true }).find((name) => name.endsWith("checks.json"));
  const checks = JSON.parse(readFileSync(join(results, file), "utf8"));
  expect(checks.filter(({ status }) => status === "FAILURE" || status === "WARNING")).toEqual([]);
  expect(checks.map(({ status }) => status)).toContain("SUCCESS");
}

// sse-retry times a reconnection, which a loaded machine can delay.
test.for(await scenariosOf("client"))(
  "client scenario %s, through login and wrap",
  { retry: 2 },
  (scenario) =>
    expectToPass(scenario, [
      "client",
      "--timeout",
      "240000",
      "--command",
      ".ci/cache/node-24/bin/node test/conformance/client.mjs",
    ]),
);

test.for(await scenariosOf("server"))("server scenario %s, through wrap --guard", async (scenario) => {
  const home = folderWith();
  const args = [CLI, "wrap", "--guard", "--", NODE, join(ROOT, "test/conformance/server.mjs")];
  const url = await httpFront({ command: NODE, args, cwd: home, env: { HOME: home } });
  await expectToPass(scenario, ["server", "--url", url]);
});
