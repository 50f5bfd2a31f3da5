import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { site } from "../fix/support.ts";
import { needsSandbox } from "../sandbox/support.ts";
import { CLI } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { evaluator } from "./support.ts";

const config = (flags, words) => ({
  ".mcp.json": {
    mcpServers: { s: { command: process.execPath, args: [CLI, "wrap", ...flags, "--", ...words] } },
  },
});

it("the lockfile notices a removed sandbox and a new grant, but no narrower one", async () => {
  const words = ["npx", "server@1.0.0"];
  const { cwd, rules } = site(config([], words));
  const rulesWith = (flags, ...more) => {
    writeFiles(cwd, config(flags.split(" "), words));
    return rules(...more);
  };
  await rules("--lock");
  expect(await rulesWith("--sandbox --sandbox-write ./data --allow-host a.test:443", "--lock")).toEqual([]);
  expect(await rulesWith("--sandbox --sandbox-read ./data")).toEqual([]);
  for (const looser of ["--guard", "--sandbox --allow-host a.test", "--sandbox --sandbox-read ./other"])
    expect(await rulesWith(looser)).toEqual(["launch-changed"]);
});

describe("audit --spawn", () => {
  needsSandbox();

  it("starts a confined entry in the sandbox", async () => {
    const [node, script] = evaluator();
    const outside = join(folderWith(), "made");
    const code = `try { fs.writeFileSync("${outside}", "") } catch {}; import("${script}")`;
    const { run } = site(config(["--sandbox"], [node, "-e", code, script]));
    const { servers } = (await run("audit", "--spawn", "--json")).json();
    expect(servers).toMatchObject([{ status: "examined", confinement: "sandbox" }]);
    expect(existsSync(outside)).toBe(false);
  });
});
