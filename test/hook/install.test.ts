import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { beforeEach, expect, it, vi } from "vitest";
import { editHooks } from "../../src/operations/hook/install.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { symlinkOrSkip } from "../support/programs.ts";

const OTHER = { type: "command", command: "lint" };
const SETTINGS = `\uFEFF{\r\n  // mine\r\n  "hooks": { "PreToolUse": [{ "hooks": [${JSON.stringify(OTHER)}] }] },\r\n}\r\n`;

let home;
beforeEach(() => {
  home = folderWith({ ".claude/settings.json": SETTINGS, ".cursor/mcp.json": {} });
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
  for (const name of ["TOOLWARD_HOME", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"])
    vi.stubEnv(name, "");
});

const textOf = (name) => readFileSync(join(home, name), "utf8");
const jsonOf = (name) => parse(textOf(name).replace("\uFEFF", ""));

it("installs into the clients that are there, once, and uninstalls to the same bytes", async () => {
  expect((await editHooks("install", { dryRun: true })).files).toHaveLength(2);
  expect(textOf(".claude/settings.json")).toBe(SETTINGS);
  const { files } = await editHooks("install", {});
  expect(files.map(({ client }) => client)).toEqual(["claude-code", "cursor"]);
  expect(readFileSync(files[0].backup, "utf8")).toBe(SETTINGS);
  expect(jsonOf(".claude/settings.json").hooks.PreToolUse).toMatchObject([
    { hooks: [OTHER] },
    { hooks: [{ command: expect.stringMatching(/hook --client claude-code$/) }] },
  ]);
  expect(jsonOf(".cursor/hooks.json")).toMatchObject({ version: 1, hooks: { beforeShellExecution: [{}] } });
  expect(await editHooks("install", {})).toMatchObject({ files: [], skipped: [{}, {}] });
  await editHooks("uninstall", {});
  expect(textOf(".claude/settings.json")).toBe(SETTINGS);
  expect(jsonOf(".cursor/hooks.json")).toEqual({ version: 1 });
});

it("renews the hook of another installation, and takes only that out of a shared group", async () => {
  const stale = { type: "command", command: "/gone/node /gone/cli.cjs hook --client codex" };
  writeFiles(home, { ".codex/hooks.json": { hooks: { PreToolUse: [{ hooks: [stale, OTHER] }] } } });
  const { notes } = await editHooks("install", { clients: ["codex"] });
  expect(notes[0]).toContain("/hooks");
  expect(textOf(".codex/hooks.json")).not.toContain("/gone/");
  await editHooks("uninstall", { clients: ["codex"] });
  expect(jsonOf(".codex/hooks.json")).toEqual({ hooks: { PreToolUse: [{ hooks: [OTHER] }] } });
});

it("installs once when several runs do it together", async () => {
  await Promise.all([1, 2, 3].map(() => editHooks("install", { clients: ["gemini-cli"] })));
  expect(jsonOf(".gemini/settings.json").hooks.BeforeTool).toHaveLength(1);
});

it("leaves a damaged file, and a link out of a project, as they are", async () => {
  writeFiles(home, { ".claude/settings.json": "{ oops" });
  expect((await editHooks("install", { clients: ["claude-code"] })).gaps).toMatchObject([
    { code: "not-edited" },
  ]);
  expect(textOf(".claude/settings.json")).toBe("{ oops");
  const [project, elsewhere] = [folderWith(), folderWith()];
  symlinkOrSkip(elsewhere, join(project, ".codex"));
  expect((await editHooks("install", { clients: ["codex"], project })).gaps).toHaveLength(1);
  expect(existsSync(join(elsewhere, "hooks.json"))).toBe(false);
});
