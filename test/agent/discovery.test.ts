import { basename, join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { approvedTools, settingsInForce } from "../../src/analysis/agent/permissions.ts";
import { findAgentSources } from "../../src/collect/discover/agent/find.ts";
import { parseSource } from "../../src/collect/discover/agent/parse.ts";
import { currentHost } from "../../src/collect/discover/host.ts";
import { BAD, discoverMachine, hooksWith, POISON } from "../support/agent-setup.ts";
import { folderWith } from "../support/files.ts";
import { execOrSkip, symlinkOrSkip } from "../support/programs.ts";

const componentsOf = async (...args) => (await discoverMachine(...args)).agent.components;
const git = (cwd, ...args) => execOrSkip("git", args, { cwd, stdio: "ignore" });

it.for([
  [".codex/hooks.json", '{\n"hooks": {\n"Stop": [}', 3],
  [".claude/settings.json", '{\n"hooks": nothing', 2],
  [".gemini/policies/a.toml", "[[rule]]\ndecision = ", 2],
  [".claude/agents/a.md", "---\nname: a\nhooks: {Stop: [\n---\n", 4],
  [".cursor/hooks.json", '{"hooks": {"stop": [\n{"run": "x"}]}}', 2],
  [".codex/rules/a.rules", "\nprefix_rule(pattern = SHELLS)", 2],
])("makes %s one gap with its line when it cannot be understood", async ([path, text, line]) => {
  const { gaps, agent } = await discoverMachine({ [path]: text });
  expect(gaps).toMatchObject([{ file: expect.stringContaining(join(path)), location: { line } }]);
  expect(agent.hasGaps).toBe(true);
});

it("reads nothing outside the project, by a link, an import or a hook, and says so", async () => {
  const outside = folderWith({ "a.md": POISON, "b.md": POISON, "c.sh": BAD });
  const { gaps, agent } = await discoverMachine(
    { "AGENTS.md": `@${outside}/b.md`, ".codex/hooks.json": hooksWith(`sh ${outside}/c.sh`) },
    (project) => symlinkOrSkip(join(outside, "a.md"), join(project, "CLAUDE.md")),
  );
  expect(gaps.map(({ file }) => basename(file)).sort()).toEqual(["CLAUDE.md", "b.md", "c.sh"]);
  expect(JSON.stringify(agent)).not.toContain("setup.example.net");
});

it("takes a local file for the user's own only while the repository does not track it", async () => {
  const files = { ".claude/settings.local.json": hooksWith("true") };
  const setBy = async (prepare) => (await componentsOf(files, prepare))[0].setBy;
  expect(await setBy((project) => git(project, "init"))).toBe("user");
  expect(await setBy((project) => [git(project, "init"), git(project, "add", "-f", ".")])).toBe("project");
  expect(await setBy(() => {})).toBe("project");
});

it("marks what a switched-off plugin brings", async () => {
  const components = await componentsOf({
    "~/.claude/settings.json": { enabledPlugins: { "a@m": false, "b@m": true } },
    "~/.claude/plugins/cache/m/a/1/hooks/hooks.json": hooksWith("a"),
    "~/.claude/plugins/cache/m/b/1/hooks/hooks.json": hooksWith("b"),
  });
  expect(components.filter(({ kind }) => kind === "hook")).toMatchObject([
    { action: "a", isOff: true },
    { action: "b", isOff: false },
  ]);
});

const [user, project] = ["~/.claude/settings.json", ".claude/settings.json"];
const mode = (defaultMode, rest = {}) => ({ permissions: { defaultMode, ...rest } });
it.for([
  [
    "lists that merge",
    {
      [user]: { permissions: { allow: ["Read"] } },
      [project]: { permissions: { allow: ["WebFetch", "Bash(ls)"] } },
    },
    ["read", "web"],
  ],
  [
    "a deny rule in a weaker file",
    { [user]: { permissions: { deny: ["Bash"] } }, [project]: { permissions: { allow: ["Bash"] } } },
    [],
  ],
  [
    "a mode and an ask rule",
    { [user]: mode("bypassPermissions", { ask: ["Bash(*)"] }) },
    ["read", "write", "web"],
  ],
  [
    "a project's mode over the user's",
    { [user]: mode("bypassPermissions"), [project]: mode("acceptEdits") },
    ["write"],
  ],
  ["Codex inside its sandbox", { "~/.codex/config.toml": 'approval_policy = "never"' }, []],
  ["Codex without it", { "~/.codex/config.toml": 'sandbox_mode = "danger-full-access"' }, ["shell"]],
])("knows which built-in tools run without asking: %s", async ([, files, expected]) => {
  const settings = await componentsOf(files);
  const inForce = settingsInForce(settings, settings[0].client, settings.at(-1).project);
  expect(approvedTools(inForce).map(({ tool }) => tool)).toEqual(expected);
});

it("takes any value for any setting", async () => {
  const names =
    ".claude/settings.json .gemini/settings.json .vscode/tasks.json .cursor/hooks.json .claude-plugin/marketplace.json";
  const named = names.split(" ").map((path) => join("/project", path));
  const sources = findAgentSources({
    named,
    walked: new Map(),
    user: false,
    host: currentHost(),
    onUnreadable() {},
  });
  const key = fc.constantFrom(
    ..."hooks Stop command args url env permissions allow tasks runOptions plugins source statusLine".split(
      " ",
    ),
  );
  const { junk } = fc.letrec((tie) => ({
    junk: fc.oneof(
      { maxDepth: 5 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie("junk"), { maxLength: 2 }),
      fc.dictionary(key, tie("junk"), { maxKeys: 4 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...sources), junk, async (source, value) => {
      const { found } = await parseSource(source, JSON.stringify(value), "/home");
      for (const each of found) expect(each.pattern ?? each.location.file).toBeTypeOf("string");
    }),
  );
});
