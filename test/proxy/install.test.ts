import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { openEditable } from "../../src/fix/edit/editable.ts";
import { denyToolEdits } from "../../src/guard/proxy/entry-edits.ts";
import { restoreBackup, writeWithBackup } from "../../src/store/backups.ts";
import { toolward } from "../support/cli.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";
import { report } from "./peer.ts";

const CONFIGS = {
  ".cursor/mcp.json":
    '\uFEFF{\r\n\t// mine\r\n\t"mcpServers": {\r\n\t\t"notes": { "command": "npx", "args": ["-y", /* pinned */ "notes@1.0.0"] },\r\n\t\t"bare": { "command": "bare" },\r\n\t\t"line": { "command": "uvx line" },\r\n\t\t"far": { "url": "https://example.test/mcp" },\r\n\t}\r\n}',
  ".codex/config.toml": "# mine\n[mcp_servers.docs]\ncommand = 'uvx'\nargs = ['docs'] # why\n",
  ".config/goose/config.yaml":
    "extensions:\n  # mine\n  files:\n    type: stdio\n    enabled: true\n    cmd: npx\n    args:\n      - files\n",
};
const contents = (home) =>
  Object.fromEntries(Object.keys(CONFIGS).map((name) => [name, readFileSync(join(home, name), "utf8")]));
const wrap = (home, ...args) => toolward(["wrap", ...args], { home });

describe("wrap --install", () => {
  it.each([
    [["--config", "strict.json"], (home) => ["--config", join(home, "strict.json")]],
    [["--no-config", "--no-payloads"], () => ["--no-payloads", "--no-config"]],
  ])("copies %j into an entry", async (flags, copied) => {
    const home = folderWith({ ".mcp.json": { mcpServers: { a: { command: "a" } } } });
    await wrap(home, "--install", "--guard", ...flags);
    const { args } = JSON.parse(readFileSync(join(home, ".mcp.json"), "utf8")).mcpServers.a;
    expect(args.slice(4, -2).filter((word) => word !== "--guard")).toEqual(copied(home));
  });

  it("keeps comments, is seen through, changes nothing a second time, and is undone byte for byte", async () => {
    const home = folderWith(CONFIGS);
    const findings = async () =>
      (await toolward(["audit", "--json"], { home }))
        .json()
        .findings.map(({ rule, server }) => [rule, server]);
    const before = await findings();
    await wrap(home, "--install", "--dry-run");
    expect(contents(home)).toEqual(CONFIGS);

    const { files, skipped } = (await wrap(home, "--install", "--json")).json();
    expect(files.flatMap(({ servers }) => servers).sort()).toEqual([
      "bare",
      "docs",
      "files",
      "line",
      "notes",
    ]);
    expect(skipped).toMatchObject([{ server: "far" }]);
    for (const text of Object.values(contents(home))) expect(text).toMatch(/mine.*wrap/s);
    expect(await findings()).toEqual(before);
    expect((await wrap(home, "--install", "--json")).json().files).toEqual([]);

    await wrap(home, "--install", "--guard");
    expect(contents(home)[".codex/config.toml"]).toMatch(/"docs", "--guard", "--", "uvx", 'docs'/);
    await wrap(home, "--uninstall");
    expect(contents(home)).toEqual(CONFIGS);
  });

  it("is undone for one server, and without losing later edits", async () => {
    const home = folderWith(CONFIGS);
    const file = join(home, ".cursor/mcp.json");
    await wrap(home, "--install");
    await wrap(home, "--uninstall", "--server", "bare");
    expect(readFileSync(file, "utf8").match(/"wrap"/g)).toHaveLength(2);
    writeFileSync(file, readFileSync(file, "utf8").replace("mine", "edited"));
    await wrap(home, "--uninstall", file);
    expect(readFileSync(file, "utf8")).toMatch(/edited.*"npx", "args": \["-y", \/\* pinned/s);
    expect(readFileSync(file, "utf8")).not.toContain("wrap");
  });

  it("writes an entry that works for a client with no PATH and no variables", async () => {
    const home = folderWith({
      ".mcp.json": { mcpServers: { calc: scriptedServer({ tools: [tool("a"), tool("b")] }) } },
    });
    const env = { TOOLWARD_HOME: join(home, ".toolward") };
    await toolward(["wrap", "--install", ".", "--guard", "--deny-tool", "b"], { home, env });
    const { command, args } = JSON.parse(readFileSync(join(home, ".mcp.json"), "utf8")).mcpServers.calc;
    const input = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n';
    const { stdout } = spawnSync(command, args, { env: { PATH: "", HOME: folderWith() }, cwd: "/", input });
    expect(JSON.parse(stdout).result.tools).toEqual([tool("a")]);
    expect((await report(home)).servers).toMatchObject([{ name: "calc" }]);
  });

  it("names a config that is missing", async () => {
    expect((await wrap(folderWith(), "--install", "none.json")).code).toBe(65);
  });
});

it("denying tools adds to an entry's own flags", async () => {
  const entry = {
    command: "toolward",
    args: ["wrap", "--guard", "--deny-tool", "a", "--", "server", "--deny-tool", "b"],
  };
  const file = join(folderWith({ ".mcp.json": { mcpServers: { s: entry } } }), ".mcp.json");
  const config = await openEditable(file);
  config.apply(denyToolEdits(config, (await discoverConfigs({ paths: [file] })).servers[0], ["a", "b"]));
  expect(JSON.parse(config.text).mcpServers.s.args).toEqual(entry.args.toSpliced(4, 0, "--deny-tool", "b"));
});

describe("a backup", () => {
  const edit = { before: "old", after: "new", purpose: "test" };

  it("is for the owner only, keeps the file's mode and link, and is restored", async () => {
    const folder = folderWith({ real: "old" });
    const [real, link] = [join(folder, "real"), join(folder, "link")];
    chmodSync(real, 0o664);
    symlinkSync(real, link);
    const backup = await writeWithBackup(link, edit);
    expect([readFileSync(backup, "utf8"), statSync(backup).mode & 0o777]).toEqual(["old", 0o600]);
    expect([
      readFileSync(real, "utf8"),
      statSync(real).mode & 0o777,
      lstatSync(link).isSymbolicLink(),
    ]).toEqual(["new", 0o664, true]);
    expect([await restoreBackup(link, "other"), await restoreBackup(link, "test")]).toEqual([false, true]);
    expect(readFileSync(real, "utf8")).toBe("old");
  });

  it("is restored from an index of version 1", async () => {
    const file = join(folderWith({ config: "old" }), "config");
    const index = join(await writeWithBackup(file, edit), "../index.json");
    writeFileSync(index, readFileSync(join(ROOT, "test/fixtures/formats/backup-index-1.json")));
    expect([await restoreBackup(file, "wrap --install"), readFileSync(file, "utf8")]).toEqual([true, "old"]);
  });

  it("never overwrites what someone else wrote", async () => {
    const file = join(folderWith({ config: "old" }), "config");
    await writeWithBackup(file, edit);
    writeFileSync(file, "theirs");
    await expect(writeWithBackup(file, edit)).rejects.toThrow("changed while");
    expect([await restoreBackup(file, "test"), readFileSync(file, "utf8")]).toEqual([false, "theirs"]);
  });
});

it.each([
  ["--env", "A=b"],
  ["--header", "A: b"],
])("refuses %s, which it would not copy", async (...flag) => {
  expect((await toolward(["wrap", "--install", ...flag])).code).toBe(64);
});
