import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { site } from "../fix/support.ts";
import { needsSandbox } from "../sandbox/support.ts";
import { CLI, toolward } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { confinedClient, evaluator } from "./support.ts";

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

describe("a confined server is never started bare", () => {
  needsSandbox();

  it("by audit --spawn", async () => {
    const [node, script] = evaluator();
    const outside = join(folderWith(), "made");
    const code = `try { fs.writeFileSync("${outside}", "") } catch {}; import("${script}")`;
    const { run } = site(config(["--sandbox"], [node, "-e", code, script]));
    const { servers } = (await run("audit", "--spawn", "--json")).json();
    expect(servers).toMatchObject([{ status: "examined", confinement: "sandbox" }]);
    expect(existsSync(outside)).toBe(false);
  });

  it("when its grant is impossible, which costs only its own row", async () => {
    const own = config(["--sandbox", "--sandbox-write", "/"], evaluator())[".mcp.json"];
    const { run } = site({}, { ".claude.json": own });
    const { servers, gaps } = (await run("audit", "--spawn", "--json")).json();
    expect([servers[0].status, gaps[0].reason]).toEqual([
      "unreachable",
      expect.stringContaining("undo the sandbox"),
    ]);
  });

  it("by replay", async () => {
    const [home, granted, hidden] = [folderWith(), folderWith({ a: "" }), folderWith({ a: "" })];
    const record = async (...flags) => {
      const client = await confinedClient(["--sandbox-read", granted, ...flags], { home });
      const code = `["${granted}/a", "${hidden}/a"].map(require("fs").existsSync)`;
      expect(await client.run(code)).toEqual([true, false]);
      await client.close();
    };
    const replay = () => toolward(["replay", "last", "--allow-mutating", "--json"], { home });
    await record();
    expect((await replay()).json()).toMatchObject({ same: 1, different: 0 });
    const [{ checkCommand }] = (await toolward(["report", "--json"], { home })).json().servers;
    expect(checkCommand).toContain(`inspect --sandbox --sandbox-read ${granted} -- `);
    await record("--allow-host", "a.test");
    expect(await replay()).toMatchObject({
      code: 64,
      stderr: expect.stringContaining("--allow-host a.test"),
    });
  });
});
