import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { openEditable } from "../../src/fix/edit/editable.ts";
import { denyToolEdits } from "../../src/fix/edit/wrapper.ts";
import { stablePath } from "../../src/platform/stable-path.ts";
import { contentBefore, writeWithBackup } from "../../src/store/backups.ts";
import { CLI, toolward } from "../support/cli.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { homeVariables } from "../support/home.ts";
import { IS_WINDOWS, needsUnix, symlinkOrSkip } from "../support/programs.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";
import { report } from "./peer.ts";

const CONFIGS = {
  ".cursor/mcp.json":
    '\uFEFF{\r\n\t// mine\r\n\t"mcpServers": {\r\n\t\t"notes": { "command": "npx", "args": ["-y", /* pinned */ "notes@1.0.0"] },\r\n\t\t"bare": { "command": "bare" },\r\n\t\t"line": { "command": "uvx line" },\r\n\t\t"far": { "url": "https://example.test/mcp" },\r\n\t}\r\n}',
  ".codex/config.toml": "# mine\n[mcp_servers.docs]\ncommand = 'uvx'\nargs = ['docs'] # why\n",
  [`${IS_WINDOWS ? "AppData/Roaming/Block/goose/config" : ".config/goose"}/config.yaml`]:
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
    const { stdout } = spawnSync(command, args, {
      env: { PATH: "", ...homeVariables(folderWith()) },
      cwd: "/",
      input,
    });
    expect(JSON.parse(stdout).result.tools).toEqual([tool("a")]);
    expect((await report(home)).servers).toMatchObject([{ name: "calc" }]);
  });

  it.for([
    ["Node", ["/opt/gone/Cellar/node/22.1.0/bin/node", CLI]],
    ["Toolward", [process.execPath, "/opt/gone/dist/cli.cjs"]],
    ["both", ["/opt/gone/v20.1.0/bin/node", "/opt/gone/v20.1.0/lib/node_modules/toolward/dist/cli.cjs"]],
  ])("names and replaces a wrapper when %s moved", async ([, [command, script]]) => {
    const args = ["wrap", "--name", "a", "--guard", "--", "server", "x"];
    const files = { ".mcp.json": { mcpServers: { a: { command, args: [script, ...args] } } } };
    const entryIn = (home) => JSON.parse(readFileSync(join(home, ".mcp.json"), "utf8")).mcpServers.a;
    const [home, other] = [folderWith(files), folderWith(files)];
    expect((await toolward(["audit", "--json"], { home })).json().gaps[0].reason).toContain("/opt/gone/");
    const { notes, gaps } = (await wrap(home, "--install", "--json")).json();
    expect([notes[0], gaps]).toEqual([expect.stringMatching(/\/opt\/gone\/.*was replaced/), []]);
    expect(entryIn(home).args.slice(1)).toEqual(args);
    expect(JSON.stringify(entryIn(home))).not.toContain("/opt/gone/");
    await wrap(other, "--uninstall");
    expect(entryIn(other)).toEqual({ command: "server", args: ["x"] });
  });

  it.for([
    ["Cellar/node@22/22.1.0_1/bin/node", "opt/node@22", "Cellar/node@22/22.1.0_1", "opt/node@22/bin/node"],
    ["node-v22.1.0-linux-x64/bin/node", "bin/node", "node-v22.1.0-linux-x64/bin/node", "bin/node"],
    ["snap/node/10245/bin/node", "snap/node/current", "snap/node/10245", "snap/node/current/bin/node"],
    ["fnm/v22.1.0/bin/node", "shells/4242_17000", "fnm/v22.1.0", "fnm/v22.1.0/bin/node"],
  ])("finds a lasting path for %s, if there is one", ([real, link, target, expected]) => {
    const root = folderWith({ [real]: "" });
    mkdirSync(join(root, link, ".."), { recursive: true });
    symlinkOrSkip(join(root, target), join(root, link));
    const { PATH } = process.env;
    onTestFinished(() => void vi.stubEnv("PATH", PATH));
    vi.stubEnv("PATH", ["shells/4242_17000/bin", "bin"].map((each) => join(root, each)).join(delimiter));
    expect(stablePath(join(root, real), "node")).toBe(join(root, expected));
  });

  it("replaces the wrapper of another checkout", async () => {
    const other = join(
      folderWith({ "package.json": { name: "toolward" }, "dist/cli.cjs": "" }),
      "dist/cli.cjs",
    );
    const args = ["wrap", "--name", "a", "--", "server"];
    const home = folderWith({
      ".mcp.json": { mcpServers: { a: { command: process.execPath, args: [other, ...args] } } },
    });
    await wrap(home, "--install");
    expect(JSON.parse(readFileSync(join(home, ".mcp.json"), "utf8")).mcpServers.a.args).toEqual([
      CLI,
      ...args,
    ]);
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
  const edit = { before: Buffer.from("old"), after: Buffer.from("new"), purpose: "test" };

  it("is for the owner only, keeps the file's mode and link, and is found again", async () => {
    needsUnix("file modes");
    const folder = folderWith({ real: "old" });
    const [real, link] = [join(folder, "real"), join(folder, "link")];
    chmodSync(real, 0o664);
    symlinkOrSkip(real, link);
    const backup = await writeWithBackup(link, edit);
    expect([readFileSync(backup, "utf8"), statSync(backup).mode & 0o777]).toEqual(["old", 0o600]);
    expect([
      readFileSync(real, "utf8"),
      statSync(real).mode & 0o777,
      lstatSync(link).isSymbolicLink(),
    ]).toEqual(["new", 0o664, true]);
    expect([contentBefore(link, "new", "other"), contentBefore(link, "new", "test")]).toEqual([
      undefined,
      edit.before,
    ]);
    writeFileSync(backup, "o");
    expect(contentBefore(link, "new", "test")).toBeUndefined();
  });

  it("is found in an index of version 1", async () => {
    const file = join(folderWith({ config: "old" }), "config");
    const index = join(await writeWithBackup(file, edit), "../index.json");
    writeFileSync(index, readFileSync(join(ROOT, "test/fixtures/formats/backup-index-1.json")));
    expect(contentBefore(file, "new", "wrap --install")).toEqual(edit.before);
  });

  it("never overwrites what someone else wrote", async () => {
    const file = join(folderWith({ config: "theirs" }), "config");
    await expect(writeWithBackup(file, edit)).rejects.toThrow("changed after it was read");
    expect(readFileSync(file, "utf8")).toBe("theirs");
  });
});

it.each([
  ["--env", "A=b"],
  ["--header", "A: b"],
])("refuses %s, which it would not copy", async (...flag) => {
  expect((await toolward(["wrap", "--install", ...flag])).code).toBe(64);
});
