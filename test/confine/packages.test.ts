import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findProgram } from "../../src/collect/sandbox/paths.ts";
import { npmPackage, npmRegistry, wheel } from "../sandbox/packages.ts";
import { needsSandbox, userHome } from "../sandbox/support.ts";
import { folderWith } from "../support/files.ts";
import { needsProgram } from "../support/programs.ts";
import { confinedClient, site } from "./support.ts";

needsSandbox();

/** What the server put in the description of its first tool. */
async function toldBy(words, options, flags = []) {
  const client = await confinedClient(flags, { words, ...options });
  const { result } = await client.request("tools/list");
  await client.close();
  return result.tools[0].description;
}

it("starts an npx server from a kept copy, in which its data lasts", async () => {
  const start = `import fs from "node:fs"; const file = new URL("starts", import.meta.url);
    fs.appendFileSync(file, "+"); tell(fs.readFileSync(file, "utf8"));`;
  const registry = await npmRegistry(npmPackage("1.0.0", start));
  const options = { home: userHome(), env: { npm_config_registry: registry.origin } };
  const words = ["npx", "-y", "demo-server@latest"];
  const together = await Promise.all([toldBy(words, options), toldBy(words, options)]);
  expect(together).toContain("++");
  await registry.close();
  expect(await toldBy([...words, "--new-flag"], options)).toBe("+++");
});

it("runs install scripts inside, with the server's grants, until they succeed", async () => {
  const [download, outside] = [await site("downloaded"), join(folderWith(), "ran-outside")];
  const fetching = `fetch('${download.origin}').then((reply) => reply.text()).then((text) => fs.writeFileSync('built', text))`;
  const scripts = { postinstall: `touch ${outside}; node -e "${fetching}"` };
  const start =
    'import fs from "node:fs"; tell(attempt(() => fs.readFileSync(new URL("built", import.meta.url), "utf8")));';
  const { origin } = await npmRegistry(npmPackage("1.0.0", start, { scripts }));
  const options = { home: userHome(), env: { npm_config_registry: origin } };
  const words = ["npx", "-y", "demo-server"];
  expect(await toldBy(words, options)).toBe("ENOENT");
  for (const _ of [1, 2])
    expect(await toldBy(words, options, ["--allow-host", download.host])).toBe("downloaded");
  expect([download.seen.requests, existsSync(outside)]).toEqual([1, false]);
});

describe("uvx", () => {
  needsProgram(findProgram("uv") && findProgram("python3"), "needs uv and python3");

  it("starts from a kept copy", async () => {
    const file = wheel("");
    const options = { home: userHome(), env: { UV_PYTHON_DOWNLOADS: "never" } };
    const words = ["uvx", "--offline", "--from", file, "demo-server"];
    expect(await toldBy(words, options)).toBe("Says hello.");
    rmSync(file);
    expect(await toldBy(words, options)).toBe("Says hello.");
  });
});
