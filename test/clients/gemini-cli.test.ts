import { expect } from "vitest";
import { FLOW, local, named, remote, tokenTool } from "./harness/loaded.ts";
import { testSetUps } from "./harness/set-ups.ts";

const TOKEN = "k8Fq2Lm9Zx4Vt7Rb1Nw6Hc3Yd5";
const WITH_DOLLAR = "p7Gs3Kd8Wq2Jn5$Ty9Ub4Xe6Ma1";
const extension = (name, mcpServers, rest) => ({ name, version: "1.0.0", mcpServers, ...rest });

// Without --yolo, a headless run offers no tool that would need a confirmation.
testSetUps(
  "gemini-cli",
  [
    {
      name: "settings at every level, and extensions",
      userId: 0,
      files: ({ home }) => ({
        "/etc/gemini-cli/system-defaults.json": {
          mcpServers: { ...named("default"), a: local("a_default") },
        },
        "/etc/gemini-cli/settings.json": { mcpServers: { c: local("c_system") } },
        "~/.gemini/settings.json": {
          excludeMCPServers: ["user"],
          tools: { exclude: ["short", "mcp_tools_long"] },
          mcpServers: {
            ...named("user", "excluded", "Off"),
            a: local("a_user"),
            b: local("b_user"),
            tools: { ...local("short", "long", "wild"), excludeTools: ["w*"] },
            none: { ...local("none"), includeTools: [] },
            only: { ...local("only_1", "only_2"), includeTools: ["only_1(x)"] },
            both: { ...local("both_command"), url: remote("both_url").url },
            marked: { ...local("marked"), disabled: true },
            tuned: { excludeTools: ["tuned_1"], env: { EXTRA_TOOL: "extra" } },
          },
        },
        "~/code/.gemini/settings.json": { mcpServers: named("parent") },
        ".gemini/settings.json": {
          mcp: { excluded: ["excluded"] },
          mcpServers: { b: local("b_project"), c: local("c_project") },
        },
        "~/.gemini/mcp-server-enablement.json": { off: { enabled: false } },
        "~/.gemini/extensions/on/gemini-extension.json": extension(
          "on",
          { on: local("on_1", "on_2"), tuned: local("tuned_1", "tuned_2") },
          { excludeTools: ["on_2"] },
        ),
        "~/.gemini/extensions/idle/gemini-extension.json": extension("idle", named("idle")),
        "~/.gemini/extensions/extension-enablement.json": {
          idle: { overrides: [`!${home}/*`] },
          on: { overrides: [`!${home}/*`, `${home}/code/*`] },
        },
        "~/elsewhere/gemini-extension.json": extension("linked", named("linked")),
        "~/.gemini/extensions/linked/.gemini-extension-install.json": {
          source: `${home}/elsewhere`,
          type: "link",
        },
      }),
      loads: "default a_user b_project c_system user wild only_1 both_url marked tuned_2 extra on_1 linked",
    },
    {
      name: "allow lists with no name in common, secrets and a toxic flow",
      files: {
        "~/.gemini/settings.json": {
          mcp: { allowed: ["mail"] },
          mcpServers: {
            mail: local(...FLOW),
            api: { ...local("token"), env: { API_TOKEN: TOKEN } },
            escaped: { ...local("token"), env: { API_TOKEN: WITH_DOLLAR.replace("$", "\\$") } },
          },
        },
        ".gemini/settings.json": {
          mcp: { allowed: ["api"] },
          mcpServers: { file: local("${TOOL:-default}") },
        },
        ".env": "TOOL=dotenv\n",
      },
      env: { API_TOKEN: TOKEN, ESCAPED_API_TOKEN: WITH_DOLLAR.replace("$", "\\$") },
      loads: `dotenv ${FLOW.join(" ")} ${tokenTool(TOKEN)} ${tokenTool(WITH_DOLLAR)}`,
      fixed: "email.send",
      check({ read }) {
        expect(read("~/.gemini/settings.json")).toContain("${API_TOKEN}");
        expect(read("~/.gemini/settings.json")).toContain('"wrap"');
      },
    },
  ],
  ["--yolo"],
);
