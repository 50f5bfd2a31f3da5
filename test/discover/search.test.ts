import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { isTrackedByGit } from "../../src/collect/discover/git-index.ts";
import { folderWith } from "../support/files.ts";
import { execOrSkip, needsUnix, symlinkOrSkip } from "../support/programs.ts";
import { discoverOn, machineWith, namesOf, usual } from "./support.ts";

const named = (name) => usual({ command: "demo" }, name);

describe("searching a folder", () => {
  it("finds nested projects and copies, but not dependencies", async () => {
    const { servers, host } = await discoverOn({
      "project/apps/web/.cursor/mcp.json": named("nested"),
      "project/backup/claude_desktop_config.json": named("copy"),
      "project/node_modules/x/.mcp.json": named("dependency"),
      "project/.venv/x/.mcp.json": named("dependency"),
    });
    expect(
      servers.map(({ name, origin, endpoint }) => [name, origin.client, relative(host.cwd, endpoint.cwd)]),
    ).toEqual([
      ["copy", "claude-desktop", "backup"],
      ["nested", "cursor", join("apps/web")],
    ]);
  });

  it("survives loops and odd entries, and counts a linked file once", async () => {
    needsUnix("named pipes in its file system");
    const host = machineWith({
      "project/.mcp.json": named("own"),
      "dotfiles/mcp.json": named("linked"),
      "project/.roo/.keep": "",
      "project/a/.keep": "",
    });
    const links = {
      ".up": "..",
      ".self": ".self",
      "a/back": "..",
      ".cursor": "../dotfiles",
      "a/.mcp.json": "../.mcp.json",
      "opencode.json": "nowhere",
    };
    for (const [link, target] of Object.entries(links)) symlinkOrSkip(target, join(host.cwd, link));
    execFileSync("mkfifo", [join(host.cwd, ".roo/mcp.json")]);
    const found = await discoverConfigs({ host });
    expect(namesOf(found)).toEqual(["own"]);
    expect(found.gaps.map(({ reason, named }) => [reason, named])).toEqual([
      [expect.stringContaining(".cursor leads out of the project"), undefined],
      ["Cannot read opencode.json: there is no such file.", undefined],
      ["Cannot read .roo/mcp.json: it is no regular file.", undefined],
    ]);
  });

  it("reports a folder that it may not read, and goes on", async ({ skip }) => {
    needsUnix("file modes");
    if (process.getuid?.() === 0) skip("root may read everything");
    const host = machineWith({
      "project/locked/.mcp.json": named("hidden"),
      "project/open/.mcp.json": named("open"),
    });
    chmodSync(join(host.cwd, "locked"), 0);
    onTestFinished(() => chmodSync(join(host.cwd, "locked"), 0o700));
    const found = await discoverConfigs({ host });
    expect(namesOf(found)).toEqual(["open"]);
    expect(found.gaps).toMatchObject([{ reason: expect.stringContaining("locked: permission is denied") }]);
  });

  it("reads user-level configs beside a path only when asked", async () => {
    const files = { "home/.cursor/mcp.json": named("user"), "project/.mcp.json": named("project") };
    expect(namesOf(await discoverOn(files, { paths: ["."] }))).toEqual(["project"]);
    expect(namesOf(await discoverOn(files, { paths: ["."], user: true }))).toEqual(["user", "project"]);
  });

  it("does not walk the home folder unless it is named", async () => {
    const machine = machineWith({
      "home/.cursor/mcp.json": named("user"),
      "home/.mcp.json": named("top"),
      "home/code/.mcp.json": named("deep"),
    });
    const host = { ...machine, cwd: machine.home };
    expect(namesOf(await discoverConfigs({ host }))).toEqual(["user", "top"]);
    expect(namesOf(await discoverConfigs({ host, paths: ["."] }))).toContain("deep");
  });

  it("says where it looked, and what it cannot read", async () => {
    const env = () => ({ OPENCODE_CONFIG_CONTENT: '{"mcp": {}}' });
    const { searched, gaps, host } = await discoverOn({}, { env });
    expect(searched).toContainEqual({ client: "cursor", path: join(host.home, ".cursor/mcp.json") });
    expect(searched).toContainEqual({ client: "vscode", path: join(host.cwd, ".vscode/mcp.json") });
    expect(gaps).toMatchObject([{ reason: expect.stringContaining("OPENCODE_CONFIG_CONTENT") }]);
  });
});

describe("skills", () => {
  it("are found in every scope, with the files beside them", async () => {
    const { skills } = await discoverOn({
      "home/.claude/skills/pdf/SKILL.md": "Read PDFs.\r\n",
      "home/.claude/skills/pdf/scripts/run.py": "print(1)\0",
      "home/.claude/skills/pdf/logo.png": Buffer.from("\x89PNG\r\n\x1A\n\0\0", "latin1"),
      "home/.claude/plugins/cache/market/tool/1/skills/lint/SKILL.md": "Lint.",
      "project/.agents/skills/group/notes/SKILL.md": "Read PDFs.\n",
    });
    expect(skills.map(({ name, scope }) => [name, scope])).toEqual([
      ["pdf", "user"],
      ["lint", "plugin"],
      ["notes", "project"],
    ]);
    expect(skills[0].files.map(({ path, text }) => [path, text])).toEqual([
      ["SKILL.md", "Read PDFs.\r\n"],
      ["logo.png", undefined],
      ["scripts/run.py", "print(1)\0"],
    ]);
    expect(skills[0].files[0].hash).toBe(skills[2].files[0].hash);
  });

  it("count once when linked into several clients, and a loop inside ends", async () => {
    const host = machineWith({ "home/.agents/skills/pdf/SKILL.md": "x", "home/.claude/skills/.keep": "" });
    symlinkOrSkip("../../.agents/skills/pdf", join(host.home, ".claude/skills/pdf"));
    symlinkOrSkip(".", join(host.home, ".agents/skills/pdf/again"));
    expect((await discoverConfigs({ host })).skills).toMatchObject([
      { name: "pdf", files: [{ path: "SKILL.md" }] },
    ]);
  });

  it("say when a file was read only in part", async () => {
    const { gaps } = await discoverOn({ "project/a/SKILL.md": "x".repeat(3 * 2 ** 20) }, { paths: ["a"] });
    expect(gaps).toMatchObject([{ reason: expect.stringContaining("Only the first 2 MiB of SKILL.md") }]);
  });
});

it.for([
  ["2", "sha1"],
  ["3", "sha1"],
  ["4", "sha1"],
  ["2", "sha256"],
])("knows what git tracks, with index version %s and %s", ([version, hash]) => {
  const files = ["a.json", `${"long".repeat(40)}/é.json`, "z/.mcp.json", "z/later.json"];
  const cwd = folderWith(Object.fromEntries([...files, "z/.mcp"].map((file) => [file, "{}"])));
  const git = (...args) => execOrSkip("git", args, { cwd, env: { PATH: process.env.PATH }, stdio: "pipe" });
  git("init", `--object-format=${hash}`);
  git("add", ...files);
  git("update-index", "--index-version", version);
  if (version !== "2") git("update-index", "--skip-worktree", "a.json");
  expect([...files, "z/.mcp"].map((file) => isTrackedByGit(join(cwd, file)))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});
