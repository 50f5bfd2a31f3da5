import { expect } from "vitest";
import { FLOW, local, named, remote, SERVER, tokenTool, toml } from "./harness/loaded.ts";
import { testSetUps } from "./harness/set-ups.ts";

const TOKEN = "k8Fq2$Lm9Zx4Vt7Rb1Nw6Hc3Yd5";
const servers = (entries, rest) => toml({ mcp_servers: entries, ...rest });
const trusting = (folder) => ({ projects: { [folder]: { trust_level: "trusted" } } });
const PLUGINS = ["on", "off", "tuned"];

testSetUps("codex", [
  {
    name: "layers that merge field by field",
    files: ({ project }) => ({
      "/etc/codex/config.toml": servers({ ...named("system"), base: local("base_system") }),
      "~/.codex/config.toml": servers(
        {
          ...named("user", "off"),
          base: { args: [SERVER, "base_user"] },
          args: local("args_user"),
          on: { ...local("on"), enabled: false },
          still_off: { ...local("still_off"), enabled: false },
          env: { ...local("token"), env: { API_TOKEN: "user" } },
          list: { ...local("list_1", "list_2"), disabled_tools: ["list_1"] },
          forced: local("forced_user"),
          wild: { ...local("wild"), disabled_tools: ["w*"] },
          none: { ...local("none"), enabled_tools: [] },
          web: { url: remote("web").url },
        },
        trusting(project),
      ),
      "~/code/.codex/config.toml": servers(named("outside_repository")),
      ".codex/config.toml": servers({
        ...named("project", "still_off"),
        args: { args: [SERVER, "args_project"] },
        on: { enabled: true },
        off: { enabled: false },
        env: { env: { EXTRA_TOOL: "extra" } },
        list: { disabled_tools: ["list_2"] },
      }),
      "/etc/codex/managed_config.toml": servers({ ...named("managed"), forced: local("forced_managed") }),
    }),
    loads: `system user base_user args_project on ${tokenTool("user")} extra list_1 forced_managed wild web project managed`,
  },
  {
    name: "a folder inside a repository, with a secret and a toxic flow",
    files: ({ home }) => ({
      "~/.codex/config.toml": servers(
        {
          mail: { ...local(...FLOW, "already_off"), disabled_tools: ["already_off"] },
          api: { ...local("token"), env: { API_TOKEN: TOKEN } },
        },
        trusting(`${home}/code`),
      ),
      "~/code/.codex/config.toml": servers({ ...named("top"), near: local("near_top") }),
      ".codex/config.toml": servers({ near: local("near_project"), mail: { tool_timeout_sec: 30 } }),
    }),
    prepare: ({ run, home }) => run(["git", "init", `${home}/code`]),
    env: { API_TOKEN: TOKEN },
    loads: `${FLOW.join(" ")} ${tokenTool(TOKEN)} top near_project`,
    fixed: "email.send",
    check({ read }) {
      expect(read("~/.codex/config.toml")).toContain("env_vars");
      expect(read("~/.codex/config.toml")).toContain('"wrap"');
    },
  },
  {
    name: "requirements.toml",
    files: {
      "~/.codex/config.toml": servers({
        ...named("listed", "other", "unlisted"),
        web: { url: remote("web").url },
      }),
      "/etc/codex/requirements.toml": servers({
        listed: { identity: { command: "node" } },
        other: { identity: { command: "other" } },
        web: { identity: { url: remote("web").url } },
      }),
    },
    loads: "listed web",
  },
  {
    name: "plugins",
    files: {
      "~/market/.agents/plugins/marketplace.json": {
        name: "shop",
        plugins: PLUGINS.map((name) => ({ name, source: { source: "local", path: `./${name}` } })),
      },
      ...Object.fromEntries(
        PLUGINS.flatMap((name) => [
          [
            `~/market/${name}/.codex-plugin/plugin.json`,
            { name, version: "1.0.0", mcpServers: "./.mcp.json" },
          ],
          [
            `~/market/${name}/.mcp.json`,
            { mcpServers: { [name]: local(`${name}_1`, `${name}_2`), ...named(`${name}_extra`) } },
          ],
        ]),
      ),
    },
    async prepare({ manage, pathOf, write }) {
      await manage("codex", ["plugin", "marketplace", "add", pathOf("~/market")]);
      for (const name of PLUGINS) await manage("codex", ["plugin", "add", `${name}@shop`]);
      const tuned = { tuned: { disabled_tools: ["tuned_2"] }, tuned_extra: { enabled: false } };
      write({
        "~/.codex/config.toml": servers(
          { on_extra: local("on_extra_user") },
          {
            marketplaces: { shop: { source_type: "local", source: pathOf("~/market") } },
            plugins: {
              "on@shop": { enabled: true },
              "off@shop": { enabled: false },
              "tuned@shop": { enabled: true, mcp_servers: tuned },
            },
          },
        ),
      });
    },
    loads: "on_1 on_2 on_extra_user tuned_1",
  },
]);
