import { execFile, spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { token } from "../fix/support.ts";
import { CLI, toolward } from "../support/cli.ts";
import { everythingIn, folderWith, ROOT, writeFiles } from "../support/files.ts";
import { needsProgram, needsUnix, symlinkOrSkip } from "../support/programs.ts";
import { tool } from "../support/scripted-server.ts";

const KIB = 1024;
const PADDING = "Notes that must survive. ".repeat(1000);
const CONFIG = { notes: PADDING, mcpServers: { a: { command: "a", env: { A_TOKEN: token("a") } } } };
const MANY = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`s${at}`, { command: `s${at}` }]));
const FILES = {
  ".claude.json": CONFIG,
  "many.json": { mcpServers: MANY },
  "tools.json": { tools: [tool("a", PADDING)] },
  "toolward.lock.json": { schemaVersion: 1, servers: [], skills: [] },
  "out.json": { earlier: true },
  ".toolward/report.html": "earlier",
};
const FIX = ["fix", "--write", "--only", "secrets,permissions"];
const INSTALL = ["wrap", "--install"];

/** `prepare` runs first. `takeBack` undoes the command. */
const EDITS = {
  "fix --write": { args: FIX, file: ".claude.json", takeBack: ["fix", "--undo"] },
  "fix --undo": { prepare: FIX, args: ["fix", "--undo"], file: ".claude.json" },
  "wrap --install": { args: INSTALL, file: ".claude.json", takeBack: ["wrap", "--uninstall"] },
  "wrap --uninstall": { prepare: INSTALL, args: ["wrap", "--uninstall"], file: ".claude.json" },
  "audit --lock": {
    args: ["audit", "many.json", "--lock", "--lockfile", "toolward.lock.json"],
    file: "toolward.lock.json",
  },
};
const WRITERS = {
  ...EDITS,
  "--out": { args: ["discover", "many.json", "--out", "out.json"], file: "out.json" },
  "--save": { args: ["inspect", "--snapshot", "tools.json", "--save", "out.json"], file: "out.json" },
};

const isLitter = (name) => /\.(?:tmp|lock)$/.test(name);
const litterIn = (folder) => readdirSync(folder, { recursive: true }).filter(isLitter);
const injected = (variables) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, "test/faults/inject.cjs"))}`,
  ...variables,
});

async function prepared({ prepare, file }) {
  const home = folderWith(FILES);
  if (prepare) await toolward(prepare, { home });
  return { home, content: () => readFileSync(join(home, file), "utf8") };
}

describe("on a full disk", () => {
  const mounting = (disk, size) => ["--dev-bind", "/", "/", "--size", String(size), "--tmpfs", disk];
  needsProgram(
    spawnSync("bwrap", [...mounting(folderWith(), 4 * KIB), "true"]).status === 0,
    "needs bubblewrap 0.7 and user namespaces, to mount a small file system",
  );

  // The last stands for every file of the state folder, which one function writes.
  const state = { args: ["audit", "many.json", "--open"], file: ".toolward/report.html" };
  it.for(Object.entries({ ...WRITERS, "--open": state }))("%s writes all or nothing", async ([, writer]) => {
    const disk = folderWith();
    const rooms = [0, 4, 36, 64, 768].map((size) => size * KIB);
    const task = JSON.stringify({ ...writer, disk, template: folderWith(FILES), cli: CLI, rooms });
    const driver = [process.execPath, join(ROOT, "test/faults/full-disk.mjs"), task];
    const { stdout } = await promisify(execFile)("bwrap", [...mounting(disk, 1024 * KIB), ...driver], {
      maxBuffer: 2 ** 24,
    });
    const { before, results } = JSON.parse(stdout);
    const whole = results.at(-1).content;
    expect([results[0].content === before, whole === before]).toEqual([true, false]);
    for (const { status, output, content, files } of results) {
      expect(files.filter(isLitter)).toEqual([]);
      if (content !== before) expect(content.length).toBe(whole.length);
      else
        expect([status > 0, output]).toEqual([true, expect.stringMatching(/disk\s+is\s+full.*Free\s+some/s)]);
    }
  });
});

it.for(Object.entries(WRITERS))("%s can be killed at each step", async ([, writer]) => {
  needsUnix("signals to send");
  const { home, content } = await prepared(writer);
  const [before, template] = [content(), folderWith()];
  cpSync(home, template, { recursive: true });
  await toolward(writer.args, { home });
  const after = content();
  let step = 1;
  for (; ; step++) {
    rmSync(home, { recursive: true });
    cpSync(template, home, { recursive: true });
    const { signal } = await toolward(writer.args, { home, env: injected({ KILL_AT_STEP: step }) });
    if (!signal) break;
    expect([before, after].includes(content())).toBe(true);
    // A lock is taken over by its age, which need not be waited for.
    for (const name of litterIn(home)) utimesSync(join(home, name), 0, 0);
    await toolward(writer.takeBack ?? writer.args, { home });
    expect([step, content() === (writer.takeBack ? before : after)]).toEqual([step, true]);
    expect([step, litterIn(home).filter((name) => !/^\.toolward[\\/].*\.lock$/.test(name))]).toEqual([
      step,
      [],
    ]);
  }
  expect(step).toBeGreaterThan(2);
});

describe.for(Object.entries(EDITS))("%s", ([name, writer]) => {
  it.for([
    ["flush", false],
    ["flush", true],
    ["rename", false],
  ])("loses nothing of a rival that writes at the %s (by a rename: %s)", async ([moment, renames]) => {
    if (moment === "rename") needsUnix("way to keep a replaced file open");
    const { home, content } = await prepared(writer);
    const theirs = content().replace("{", '{ "theirs": 1,');
    const rival = { folder: home, file: join(home, writer.file), content: theirs, moment, renames };
    const { code } = await toolward(writer.args, { home, env: injected({ RIVAL: JSON.stringify(rival) }) });
    const isEditedAfresh = name.startsWith("wrap");
    expect([code === 0, content() === theirs, JSON.parse(content()).theirs]).toEqual([
      isEditedAfresh,
      !isEditedAfresh,
      1,
    ]);
    expect(litterIn(home)).toEqual([]);
  });
});

it.for(Object.entries(WRITERS))("%s leaves a read-only or hard-linked file alone", async ([, writer]) => {
  needsUnix("file modes");
  const { home, content } = await prepared(writer);
  const [file, before] = [join(home, writer.file), content()];
  const run = async () => Object.values(await toolward(writer.args, { home })).join();
  chmodSync(file, 0o400);
  expect(await run()).toMatch(/read-only|permission is denied/);
  chmodSync(file, 0o600);
  linkSync(file, `${file}.twin`);
  expect(await run()).toMatch(/hard\s+links/);
  expect(content()).toBe(before);
});

it("four installs at once wrap once, and lose no flag", async () => {
  const home = folderWith({ ".claude.json": CONFIG });
  const flags = [[], ["--guard"], ["--no-payloads"], []];
  const runs = await Promise.all(flags.map((own) => toolward([...INSTALL, ...own], { home })));
  const { args } = JSON.parse(readFileSync(join(home, ".claude.json"), "utf8")).mcpServers.a;
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(args.slice(1).sort()).toEqual(["--", "--guard", "--name", "--no-payloads", "a", "a", "wrap"]);
});

describe("a project's link", () => {
  it.for([
    [".mcp.json", "config.json", FIX],
    [".mcp.json", "config.json", [...INSTALL, ".mcp.json"]],
    [".cursor", ".", [...FIX, ".cursor/mcp.json"]],
    ["toolward.lock.json", "lock.json", ["audit", ".", "--lock"]],
    ["toolward.lock.json", "new.json", ["audit", ".", "--lock"]],
    ["report.json", "config.json", ["audit", ".", "--out", "report.json"]],
    ["reports", ".", ["audit", ".", "--out", "reports/new.json"]],
  ])("%s to %s outside it is not written through by %j", async ([link, target, args]) => {
    const outside = folderWith({
      "config.json": CONFIG,
      "mcp.json": CONFIG,
      "lock.json": FILES["toolward.lock.json"],
    });
    const cwd = folderWith({ ".roo/mcp.json": { mcpServers: { b: { command: "b" } } } });
    const before = everythingIn(outside);
    symlinkOrSkip(join(outside, target), join(cwd, link));
    const { stdout, stderr } = await toolward(args, { cwd });
    expect(stdout + stderr).toMatch(/out\s+of\s+the\s+project/);
    expect(everythingIn(outside) === before).toBe(true);
  });

  it("is not followed by an undo when it has taken the fixed file's place", async () => {
    const [home, cwd] = [folderWith(), folderWith({ ".mcp.json": CONFIG })];
    await toolward(FIX, { home, cwd });
    const fixed = readFileSync(join(cwd, ".mcp.json"), "utf8");
    const outside = folderWith({ other: fixed });
    rmSync(join(cwd, ".mcp.json"));
    symlinkOrSkip(join(outside, "other"), join(cwd, ".mcp.json"));
    expect([
      (await toolward(["fix", "--undo"], { home, cwd })).code,
      everythingIn(outside) === fixed,
    ]).toEqual([1, true]);
  });
});

it("the user's own link to their dotfiles is written through", async () => {
  const [home, dotfiles] = [folderWith(), folderWith({ "cursor.json": CONFIG })];
  mkdirSync(join(home, ".cursor"));
  symlinkOrSkip(join(dotfiles, "cursor.json"), join(home, ".cursor/mcp.json"));
  await toolward(INSTALL, { home });
  expect(everythingIn(dotfiles)).toContain('"wrap"');
});

it("--out takes a device", async () => {
  needsUnix("/dev/null");
  const home = folderWith();
  writeFiles(home, { ".claude.json": CONFIG });
  expect((await toolward(["discover", "--out", "/dev/null"], { home })).code).toBe(0);
});
