import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadsTool } from "../../src/analysis/tools/switches.ts";
import { discoverConfigs } from "../../src/collect/discover/discover.ts";
import { toolOffEdit } from "../../src/fix/edit/client-settings.ts";
import { toml } from "../clients/harness/loaded.ts";
import { zip } from "../packages/support.ts";
import { writeFiles } from "../support/files.ts";
import { discoverOn, machineWith, usual } from "./support.ts";

// test/clients shows that the real clients do the same.

const run = (command, rest) => ({ command, ...rest });
const codex = (servers, rest) => toml({ mcp_servers: servers, ...rest });
const byName = (...names) => names.map((serverName) => ({ serverName }));
const liveIn = ({ servers }) =>
  servers
    .filter(({ disabled }) => !disabled)
    .map(({ endpoint }) => endpoint.url ?? [endpoint.command, ...endpoint.args].join(" "))
    .sort();

/** `files` may be a function of the machine's root. */
function discover(files, request = {}) {
  const host = machineWith();
  writeFiles(host.root, typeof files === "function" ? files(host.root) : files);
  return discoverConfigs({ host, ...request });
}

const installed = (root, id, folder, source) => ({
  "home/.claude/plugins/installed_plugins.json": {
    plugins: { [id]: [{ installPath: `${root}/home/.claude/plugins/cache/${folder}` }] },
  },
  "home/.claude/plugins/known_marketplaces.json": {
    shop: { source: { source }, installLocation: `${root}/shop` },
  },
});

describe("the servers that load", () => {
  it.for([
    [
      "the nearest .mcp.json wins, and the project's settings govern them all",
      {
        ".mcp.json": { mcpServers: { a: run("a-above"), b: run("b-above"), c: run("c-above") } },
        ".claude/settings.json": { disabledMcpjsonServers: ["b"] },
        "project/.mcp.json": usual(run("a"), "a"),
        "project/.claude/settings.json": { disabledMcpjsonServers: ["c"] },
      },
      ["a", "b-above"],
    ],
    [
      ".config.json replaces .claude.json",
      { "home/.claude.json": usual(run("new")), "home/.claude/.config.json": usual(run("old"), "o") },
      ["old"],
    ],
    ["Claude Code's settings declare none", { "project/.claude/settings.json": usual() }, []],
    [
      "Claude Code knows no switch in an entry",
      { "home/.claude.json": usual(run("a", { disabled: true })) },
      ["a"],
    ],
    [
      "managedMcpServers needs HTTPS and a managed file, of which the last wins",
      {
        "etc/claude-code/managed-settings.json": {
          managedMcpServers: { a: { url: "https://first.test" }, b: run("b") },
        },
        "etc/claude-code/managed-settings.d/1.json": {
          managedMcpServers: { a: { url: "https://last.test" } },
          allowedMcpServers: [],
        },
        "project/.claude/settings.json": { managedMcpServers: { c: { url: "https://project.test" } } },
      },
      ["https://last.test"],
    ],
    [
      "a rule by command takes the place of those by name",
      {
        "home/.claude.json": { mcpServers: { a: run("a"), b: run("b"), c: { url: "https://c.test" } } },
        "home/.claude/settings.json": { allowedMcpServers: [...byName("b", "c"), { serverCommand: ["a"] }] },
      },
      ["a", "https://c.test"],
    ],
    [
      "a pattern of addresses goes by the host",
      {
        "home/.claude.json": {
          mcpServers: { a: { url: "https://X.bad.test/mcp" }, b: { url: "https://ok.test/.bad.test" } },
        },
        "home/.claude/settings.json": { deniedMcpServers: [{ serverUrl: "https://*.bad.test" }] },
      },
      ["https://ok.test/.bad.test"],
    ],
    [
      "of a marketplace, only installed plugins",
      (root) => ({
        ...installed(root, "a@shop", "shop/a/1", "github"),
        "shop/.claude-plugin/marketplace.json": {
          plugins: ["a", "b"].map((name) => ({ name, ...usual(run(name), name) })),
        },
      }),
      ["a"],
    ],
    [
      "a plugin of a local marketplace runs in place",
      (root) => ({
        ...installed(root, "a@shop", "shop/a/1", "directory"),
        "shop/.claude-plugin/marketplace.json": { plugins: [{ name: "a", source: "./a" }] },
        "shop/a/.mcp.json": usual(run("in-place")),
        "home/.claude/plugins/cache/shop/a/1/.mcp.json": usual(run("copy")),
      }),
      ["in-place"],
    ],
    [
      "a plugin's packed bundle",
      {
        "home/.claude/plugins/cache/shop/a/1/.claude-plugin/plugin.json": {
          name: "a",
          mcpServers: "./s.mcpb",
        },
        "home/.claude/plugins/cache/shop/a/1/s.mcpb": zip({
          "manifest.json": JSON.stringify({ name: "s", server: { mcp_config: run("packed") } }),
        }),
      },
      ["packed"],
    ],
    [
      "variables from Claude Code's settings and Gemini CLI's env file",
      {
        "home/.claude/settings.json": { env: { A: "from-settings" } },
        "project/.mcp.json": usual(run("${A:-default}")),
        "project/.env": "B=from-file\n",
        "home/.env": "C=from-home\n",
        "project/.gemini/settings.json": usual(run("${B:-default}", { args: ["${C:-default}"] })),
      },
      ["from-file default", "from-settings"],
    ],
    [
      "Codex merges its layers",
      {
        "etc/codex/config.toml": codex({ a: run("a", { args: ["system"] }) }),
        "home/.codex/config.toml": codex({
          b: run("b", { enabled: false }),
          c: run("c", { enabled: false }),
          d: run("d"),
        }),
        "project/.codex/config.toml": codex({
          a: { args: ["project"] },
          b: { enabled: true },
          c: run("c2"),
          d: run("d2"),
        }),
        "etc/codex/managed_config.toml": codex({ d: { args: ["managed"] } }),
      },
      ["a project", "b", "d2 managed"],
    ],
    [
      "Codex's requirements",
      {
        "home/.codex/config.toml": codex({ a: run("a"), b: run("b"), c: run("c") }),
        "etc/codex/requirements.toml": codex({ a: { identity: run("a") }, b: { identity: run("other") } }),
      },
      ["a"],
    ],
    [
      "Codex's plugins",
      {
        "home/.codex/plugins/cache/shop/on/1/.mcp.json": { mcpServers: { a: run("a"), b: run("b") } },
        "home/.codex/plugins/cache/shop/off/1/.mcp.json": usual(),
        "home/.codex/config.toml": toml({
          plugins: { "on@shop": { mcp_servers: { b: { enabled: false } } }, "off@shop": { enabled: false } },
        }),
      },
      ["a"],
    ],
    [
      "Gemini CLI's allow lists with no name in common, and an entry with a command and a URL",
      {
        "home/.gemini/settings.json": {
          mcp: { allowed: ["x"] },
          excludeMCPServers: ["s"],
          ...usual(run("a", { url: "https://a.test" })),
        },
        "project/.gemini/settings.json": { mcp: { allowed: ["y"] } },
      },
      ["https://a.test"],
    ],
    [
      "Gemini CLI's linked and idle extensions",
      (root) => ({
        "elsewhere/gemini-extension.json": { name: "linked", ...usual(run("linked")) },
        "home/.gemini/extensions/linked/.gemini-extension-install.json": {
          type: "link",
          source: `${root}/elsewhere`,
        },
        "home/.gemini/extensions/idle/gemini-extension.json": { name: "idle", ...usual(run("idle"), "i") },
        "home/.gemini/extensions/extension-enablement.json": { idle: { overrides: ["!/*"] } },
      }),
      ["linked"],
    ],
  ])("%s", async ([, files, live]) => {
    const found = await discover(files);
    expect([liveIn(found), found.gaps]).toEqual([live, []]);
  });

  it("leaves the folders above a named project unread", async () => {
    expect(liveIn(await discover({ ".mcp.json": usual() }, { paths: ["."] }))).toEqual([]);
  });

  it("runs the entry point of an extension of type uv", async () => {
    const folder = "home/.config/Claude/Claude Extensions/x";
    const found = await discoverOn({
      [`${folder}/manifest.json`]: { name: "x", server: { type: "uv", entry_point: "main.py" } },
    });
    expect(liveIn(found)).toEqual([`uv run --directory ${join(found.host.root, folder)} main.py`]);
  });

  it("has a gap for a bundle that a plugin downloads", async () => {
    const { gaps } = await discover({
      "project/.claude-plugin/plugin.json": { mcpServers: ["https://a.test/s.mcpb"] },
    });
    expect(gaps).toMatchObject([{ reason: expect.stringContaining("from an address") }]);
  });
});

describe("a merged entry", () => {
  const files = {
    "home/.codex/config.toml": codex({ s: run("a", { env: { OWN: "1" } }) }),
    "project/.codex/config.toml": codex({ s: { args: ["b"], env: { ADDED: "2" } } }),
  };

  it("has every layer's variables, but only its own text", async () => {
    const [, merged] = (await discover(files)).servers;
    expect(merged.endpoint.env).toEqual({ OWN: "1", ADDED: "2" });
    expect(merged.written.map(({ text }) => text)).toEqual(["b", "2"]);
  });

  it("keeps both parts of its command from being wrapped", async () => {
    const reason = expect.stringContaining("two files");
    expect((await discover(files)).servers).toMatchObject([{ fixedLaunch: reason }, { fixedLaunch: reason }]);
  });
});

describe("the tools that load", () => {
  const TOOLS = ["files.read", "write"];
  const denying = (...deny) => ({
    "home/.claude.json": usual(),
    "home/.claude/settings.json": { permissions: { deny } },
  });

  it.for([
    [denying("mcp__s__files_read"), ["write"]],
    [denying("mcp__s__files.read"), TOOLS],
    [denying("mcp__*__write"), ["files.read"]],
    [
      {
        ...denying("mcp__s"),
        "etc/claude-code/managed-settings.json": { allowManagedPermissionRulesOnly: true },
      },
      TOOLS,
    ],
    [{ "home/.codex/config.toml": codex({ s: run("a", { disabled_tools: ["w*"] }) }) }, TOOLS],
    [{ "home/.codex/config.toml": codex({ s: run("a", { enabled_tools: [] }) }) }, []],
    [{ "home/.gemini/settings.json": usual(run("a", { includeTools: ["write(x)"] })) }, ["write"]],
    [{ "home/.gemini/settings.json": { ...usual(), tools: { exclude: ["mcp_s_write"] } } }, ["files.read"]],
  ])("%j", async ([files, loaded]) => {
    const [server] = (await discover(files)).servers;
    expect(TOOLS.filter(loadsTool(server))).toEqual(loaded);
  });

  it("a deny rule spells the tool as Claude Code does", async () => {
    const [server] = (await discover({ "project/.mcp.json": usual() })).servers;
    expect(toolOffEdit(server, "files.read").edit.value).toBe("mcp__s__files_read");
  });
});
