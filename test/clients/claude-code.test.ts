import { expect, it } from "vitest";
import { realServers } from "../support/real-servers.ts";
import { FLOW, local, named, remote, reportedFor, SERVER, tokenTool } from "./harness/loaded.ts";
import { machineWith } from "./harness/machine.ts";
import { testSetUps } from "./harness/set-ups.ts";

const TOKEN = "k8Fq2$Lm9Zx4Vt7Rb1Nw6Hc3Yd5";
const servers = (mcpServers) => ({ mcpServers });
const byName = (...names) => names.map((serverName) => ({ serverName }));
const listing = (name, rest) => ({ name, source: `./${name}`, ...rest });
const plugin = (folder, name, entries) => ({
  [`~/market/${folder}/.claude-plugin/plugin.json`]: { name, version: "1.0.0" },
  [`~/market/${folder}/.mcp.json`]: servers(entries),
});
const MARKET = {
  "~/market/.claude-plugin/marketplace.json": {
    name: "shop",
    owner: { name: "Example" },
    plugins: [
      listing("inline", { strict: false, ...servers(named("inline")) }),
      listing("uninstalled", { strict: false, ...servers(named("uninstalled")) }),
      ...["plain", "off", "project"].map((name) => listing(name)),
    ],
  },
  "~/market/inline/README.md": "Inline.",
  "~/market/uninstalled/README.md": "Uninstalled.",
  ...plugin("plain", "renamed", { plain: local("copied", "denied"), ...named("muted") }),
  ...plugin("off", "off", named("off")),
  ...plugin("project", "project", named("project")),
};

async function installPlugins(machine) {
  await machine.manage("claude-code", ["plugin", "marketplace", "add", machine.pathOf("~/market")]);
  for (const name of ["inline", "plain", "off", "project"])
    await machine.manage("claude-code", ["plugin", "install", `${name}@shop`]);
  const settings = JSON.parse(machine.read("~/.claude/settings.json"));
  Object.assign(settings.enabledPlugins, { "off@shop": false, "project@shop": false });
  machine.write({
    "~/.claude/settings.json": { ...settings, permissions: { deny: ["mcp__plugin_renamed_plain__denied"] } },
    "~/.claude.json": {
      ...JSON.parse(machine.read("~/.claude.json")),
      projects: { [machine.project]: { disabledMcpServers: ["plugin:renamed:muted"] } },
    },
    ".claude/settings.json": { enabledPlugins: { "project@shop": true } },
    ...plugin("plain", "renamed", { plain: local("edited", "denied"), ...named("muted") }),
  });
}

testSetUps("claude-code", [
  {
    name: "every place for servers, and which overrides which",
    files: ({ project }) => ({
      "~/.claude.json": {
        mcpServers: {
          ...named("user"),
          a: local("a_user"),
          b: local("b_user"),
          declined: local("declined_user"),
          marked: { ...local("marked"), disabled: true },
          web: remote("web"),
        },
        projects: { [project]: { mcpServers: { b: local("b_local") }, disabledMcpServers: ["off"] } },
      },
      "~/.mcp.json": servers({
        ...named("home"),
        a: local("a_home"),
        c: local("c_home"),
        d: local("d_home"),
      }),
      "~/code/.mcp.json": servers({
        ...named("parent", "refused"),
        c: local("c_parent"),
        d: local("d_parent"),
      }),
      "~/code/.claude/settings.json": { disabledMcpjsonServers: ["parent"] },
      ".mcp.json": {
        mcpServers: {
          ...named("project", "off"),
          d: local("d_project"),
          declined: local("declined_project"),
        },
        disabledMcpServers: ["project"],
      },
      ".claude/settings.json": {
        disabledMcpjsonServers: ["declined", "refused"],
        ...servers(named("in_settings")),
        managedMcpServers: { unmanaged: remote("unmanaged") },
      },
    }),
    loads: "user a_home b_local declined_user marked web home parent c_parent project d_project",
  },
  {
    name: "a folder inside a repository",
    files: ({ home }) => ({
      "~/.claude.json": { projects: { [`${home}/code`]: { disabledMcpServers: ["by_state"] } } },
      "~/.mcp.json": servers(named("home")),
      "~/code/.claude/settings.json": { disabledMcpjsonServers: ["by_shared"] },
      "~/code/.claude/settings.local.json": { disabledMcpjsonServers: ["by_local"] },
      ".mcp.json": servers(named("by_state", "by_shared", "by_local")),
    }),
    prepare: ({ run, home }) => run(["git", "init", `${home}/code`]),
    loads: "home by_shared",
  },
  {
    name: "the older state file, with a secret and a toxic flow",
    files: {
      "~/.claude.json": servers(named("newer")),
      "~/.claude/.config.json": servers({
        "my.mail": local(...FLOW),
        api: { ...local("token"), env: { API_TOKEN: TOKEN } },
      }),
    },
    env: { API_TOKEN: TOKEN },
    loads: `${FLOW.join(" ")} ${tokenTool(TOKEN)}`,
    fixed: "email.send",
    check({ read }) {
      expect(read("~/.claude/.config.json")).toContain("${API_TOKEN}");
      expect(read("~/.claude/.config.json")).toContain('"wrap"');
    },
  },
  {
    name: "deny rules and deny lists",
    files: {
      "~/.claude.json": servers({
        a: local("kept.dot", "denied.dot", "prefix_1", "with_specifier", "anywhere"),
        "b.c": local("bc_1", "bc_2"),
        ...named("whole", "starred", "by_command", "by_name"),
        web: remote("web"),
        by_url: remote("by_url"),
      }),
      "~/.claude/settings.json": {
        permissions: {
          deny: [
            ...["kept.dot", "denied_dot", "prefix_*", "with_specifier(x)"].map((tool) => `mcp__a__${tool}`),
            ...["*__anywhere", "b_c__bc_1", "whole", "star*"].map((rule) => `mcp__${rule}`),
          ],
        },
        deniedMcpServers: [
          { serverCommand: ["node", SERVER, "by_command"] },
          { serverUrl: "http://127.0.0.1:*/by_url" },
        ],
      },
      "/etc/claude-code/managed-settings.d/10-deny.json": { deniedMcpServers: byName("by_name") },
    },
    loads: "kept.dot with_specifier bc_2 web",
  },
  {
    name: "allow lists of the user and the project, and a variable from the settings",
    files: {
      "~/.claude.json": servers({ a: local("${TOOL:-default}"), ...named("b", "c") }),
      "~/.claude/settings.json": { allowedMcpServers: byName("a"), env: { TOOL: "a" } },
      ".claude/settings.json": { allowedMcpServers: byName("b") },
    },
    env: { TOOL: "shell" },
    loads: "a b",
  },
  {
    name: "an administrator's lists and rules alone",
    files: {
      "~/.claude.json": servers({
        ...named("by_command", "by_name"),
        web: remote("web"),
        own: remote("own"),
      }),
      "~/.claude/settings.json": {
        allowedMcpServers: byName("own"),
        permissions: { deny: ["mcp__by_command"] },
      },
      "/etc/claude-code/managed-settings.json": {
        allowManagedMcpServersOnly: true,
        allowManagedPermissionRulesOnly: true,
        allowedMcpServers: [...byName("web", "by_name"), { serverCommand: ["node", SERVER, "by_command"] }],
      },
    },
    loads: "by_command web",
  },
  {
    name: "a toxic flow where the user's deny rules do not count",
    files: {
      ".mcp.json": servers({ mail: local(...FLOW) }),
      "/etc/claude-code/managed-settings.json": { allowManagedPermissionRulesOnly: true },
    },
    loads: FLOW.join(" "),
    fixed: "email.send",
  },
  {
    name: "managed-mcp.json",
    files: {
      "~/.claude.json": servers(named("user")),
      "~/.claude/settings.json": { allowedMcpServers: byName("listed"), deniedMcpServers: byName("denied") },
      "/etc/claude-code/managed-mcp.json": servers(named("listed", "unlisted", "denied")),
    },
    loads: "listed unlisted",
  },
  {
    name: "servers from plugins alone",
    files: {
      "~/.claude.json": servers(named("user")),
      ...MARKET,
      ".mcp.json": servers(named("in_project")),
      "~/.claude/skills/own/.claude-plugin/plugin.json": { name: "own", ...servers(named("skill")) },
      "/etc/claude-code/managed-settings.json": { strictPluginOnlyCustomization: ["mcp"] },
    },
    prepare: installPlugins,
    loads: "inline edited project",
  },
  {
    name: "plugins from a marketplace in a local folder",
    files: {
      ...MARKET,
      "~/.claude/skills/own/.claude-plugin/plugin.json": { name: "own", ...servers(named("skill")) },
    },
    prepare: installPlugins,
    loads: "inline edited project skill",
  },
  {
    name: "plugins from a cloned marketplace",
    files: MARKET,
    async prepare(machine) {
      await installPlugins(machine);
      // Cloning needs a network, so the folder is put where a clone would be.
      const installLocation = machine.pathOf("~/.claude/plugins/marketplaces/shop");
      const source = { source: "github", repo: "example/shop" };
      await machine.run(["sh", "-c", 'mkdir -p "${0%/*}" && mv ~/market "$0"', installLocation]);
      const settings = JSON.parse(machine.read("~/.claude/settings.json"));
      machine.write({
        "~/.claude/settings.json": { ...settings, extraKnownMarketplaces: { shop: { source } } },
        "~/.claude/plugins/known_marketplaces.json": {
          shop: { source, installLocation, lastUpdated: new Date() },
        },
      });
    },
    loads: "inline copied project",
  },
]);

// Nothing listens at these addresses, so the servers are compared and not their tools.
it("managedMcpServers", async () => {
  const https = (path) => ({ type: "http", url: `https://127.0.0.1:8443/${path}` });
  const machine = machineWith({
    "/etc/claude-code/managed-settings.json": {
      managedMcpServers: {
        main: https("main"),
        denied: https("denied"),
        plain: remote("plain"),
        ...named("program"),
      },
      allowedMcpServers: [],
    },
    "/etc/claude-code/managed-settings.d/10-more.json": { managedMcpServers: { added: https("added") } },
    "~/.claude/settings.json": { deniedMcpServers: byName("denied") },
  });
  const { stdout } = await machine.client("claude-code", { args: ["--output-format=json", "--verbose"] });
  const tried = JSON.parse(stdout).find(({ subtype }) => subtype === "init").mcp_servers;
  const reported = (await machine.toolward(["discover", "--json"])).json().servers;
  for (const list of [tried, reported.filter(({ status }) => status !== "disabled")])
    expect(list.map(({ name }) => name).sort()).toEqual(["added", "main"]);
});

it("gets no tool of server-everything that Toolward does not list", async () => {
  const machine = machineWith({ ".mcp.json": servers({ e: realServers.everything() }) });
  const { tools } = await machine.client("claude-code");
  const offered = tools.flatMap((name) => /^mcp__e__(.+)/.exec(name)?.[1] ?? []);
  expect(offered).toHaveLength(16);
  expect(await reportedFor(machine, "claude-code")).toEqual(expect.arrayContaining(offered));
});
