import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLIENTS } from "../../src/collect/discover/registry.ts";
import { ROOT } from "../support/files.ts";
import { discoverOn, usual } from "./support.ts";

const entry = { command: "demo" };
const under = (key) => ({ [key]: { s: entry } });
const codex = '[mcp_servers.s]\ncommand = "demo"\n';
const opencode = { mcp: { s: { type: "local", command: ["demo"] } } };
const goose = "extensions:\n  s: {type: stdio, cmd: demo}\n  developer: {type: builtin}\n";
const manifest = { name: "s", server: { mcp_config: entry } };
const ide = `<application><component name="McpApplicationServerCommands"><McpServerCommand>
  <option name="name" value="s" /><option name="programPath" value="demo" /></McpServerCommand></component></application>`;
const APP = {
  linux: "home/.config",
  darwin: "home/Library/Application Support",
  win32: "home/AppData/Roaming",
};
const storage = "APP/Code/User/globalStorage";

/** Client, scope, path (one for all systems, or for Linux, macOS and Windows), and content unless it is the usual. */
const PLACES = [
  ["amazon-q", "user", "home/.aws/amazonq/cli-agents/dev.json"],
  ["amazon-q", "project", "project/.amazonq/mcp.json"],
  ["amp", "user", "home/.config/amp/settings.jsonc", under("amp.mcpServers")],
  [
    "amp",
    "managed",
    ["etc", "Library/Application Support", "ProgramData"].map((at) => `${at}/ampcode/managed-settings.json`),
    under("amp.mcpServers"),
  ],
  ["amp", "project", "project/.vscode/settings.json", under("amp.mcpServers")],
  ["antigravity", "user", "home/.gemini/config/mcp_config.json"],
  ["auggie", "user", "home/.augment/settings.json"],
  ["claude-code", "user", "home/.claude.json"],
  ["claude-code", "local", "home/.claude.json", { projects: { "/somewhere": usual() } }],
  ["claude-code", "project", "project/.mcp.json"],
  [
    "claude-code",
    "project",
    "project/.claude/agents/a.md",
    "---\nmcpServers:\n  - other\n  - s: {command: demo}\n---\nBe: brief: now",
  ],
  ["claude-code", "plugin", "home/.claude/plugins/cache/market/tool/1.0.0/.mcp.json", { s: entry }],
  [
    "claude-code",
    "managed",
    ["etc/claude-code", "Library/Application Support/ClaudeCode", "Program Files/ClaudeCode"].map(
      (at) => `${at}/managed-mcp.json`,
    ),
  ],
  ["claude-desktop", "user", "APP/Claude/claude_desktop_config.json"],
  [
    "claude-desktop",
    "user",
    [
      null,
      null,
      "home/AppData/Local/Packages/Claude_abc/LocalCache/Roaming/Claude/claude_desktop_config.json",
    ],
  ],
  ["claude-desktop", "extension", "APP/Claude/Claude Extensions/x/manifest.json", manifest],
  ["cline", "user", "home/.cline/data/settings/cline_mcp_settings.json"],
  ["cline", "user", `${storage}/saoudrizwan.claude-dev/settings/cline_mcp_settings.json`],
  ["codex", "user", "home/.codex/config.toml", codex],
  ["codex", "profile", "home/.codex/work.config.toml", codex],
  [
    "codex",
    "managed",
    ["etc/codex", "etc/codex", "ProgramData/OpenAI/Codex"].map((at) => `${at}/config.toml`),
    codex,
  ],
  ["continue", "user", "home/.continue/config.yaml", "mcpServers:\n  - name: s\n    command: demo\n"],
  ["continue", "project", "project/.continue/mcpServers/s.json", entry],
  ["copilot-cli", "user", "home/.copilot/mcp-config.json"],
  ["copilot-cli", "project", "project/.github/mcp.json", { s: entry }],
  [
    "copilot-cli",
    "project",
    "project/.github/agents/a.agent.md",
    "---\nmcp-servers:\n  s: {command: demo}\n---\n",
  ],
  ["crush", "project", "project/.crush.json", under("mcp")],
  ["crush", "user", "home/.config/crush/crushrc", "# servers\nmcp add s \\\n  --command demo --env A b\n"],
  ["cursor", "user", "home/.cursor/mcp.json"],
  ["cursor", "plugin", "home/.cursor/plugins/cache/a/b/c/mcp.json"],
  ["factory", "user", "home/.factory/mcp.json"],
  ["gemini-cli", "user", "home/.gemini/settings.json"],
  ["gemini-cli", "extension", "home/.gemini/extensions/x/gemini-extension.json"],
  [
    "gemini-cli",
    "managed",
    ["etc/gemini-cli", "Library/Application Support/GeminiCli", "ProgramData/gemini-cli"].map(
      (at) => `${at}/settings.json`,
    ),
  ],
  ["gitlab-duo", "project", "project/.gitlab/duo/mcp.json"],
  [
    "goose",
    "user",
    ["home/.config/goose", "home/.config/goose", "APP/Block/goose/config"].map((at) => `${at}/config.yaml`),
    goose,
  ],
  ["hermes", "user", "home/.hermes/config.yaml", "mcp_servers:\n  s:\n    command: demo\n"],
  ["jetbrains", "user", "APP/JetBrains/PyCharm2026.1/options/llm.mcpServers.xml", ide],
  ["jetbrains", "project", "project/.ai/mcp/mcp.json"],
  ["junie", "project", "project/.junie/mcp/mcp.json"],
  ["kilo-code", "user", `${storage}/kilocode.kilo-code/settings/mcp_settings.json`],
  ["kilo-code", "project", "project/.kilo/kilo.jsonc", opencode],
  ["kimi", "user", "home/.kimi/mcp.json"],
  ["kiro", "user", "home/.kiro/settings/mcp.json", { powers: usual() }],
  ["lm-studio", "user", "home/.lmstudio/mcp.json"],
  [
    "mistral-vibe",
    "user",
    "home/.vibe/config.toml",
    '[[mcp_servers]]\nname = "s"\ntransport = "stdio"\ncommand = "demo"\n',
  ],
  ["opencode", "user", "home/.config/opencode/opencode.json", opencode],
  [
    "opencode",
    "project",
    "project/opencode.json",
    { mcp: { timeout: { startup: 1 }, servers: opencode.mcp } },
  ],
  ["qwen-code", "project", "project/.qwen/settings.json"],
  ["roo-code", "user", `${storage}/rooveterinaryinc.roo-cline/settings/mcp_settings.json`],
  ["rovo-dev", "user", "home/.rovodev/mcp.json"],
  ["trae", "user", "APP/Trae/User/mcp.json"],
  ["visual-studio", "user", [null, null, "home/.mcp.json"], under("servers")],
  ["vscode", "user", "APP/Code - Insiders/User/settings.json", under("mcp.servers")],
  ["vscode", "profile", "APP/Code/User/profiles/1a/mcp.json", under("servers")],
  ["vscode", "project", "project/a.code-workspace", { settings: { mcp: under("servers") } }],
  [
    "vscode",
    "project",
    "project/.devcontainer/devcontainer.json",
    { customizations: { vscode: { mcp: under("servers") } } },
  ],
  ["warp", "project", "project/.warp/.mcp.json"],
  ["windsurf", "user", "home/.codeium/windsurf/mcp_config.json"],
  ["windsurf", "local", "project/.devin/mcp_config.local.json"],
  [
    "zed",
    "user",
    ["home/.config/zed", "home/.config/zed", "APP/Zed"].map((at) => `${at}/settings.json`),
    { context_servers: { s: { command: { path: "demo" } } } },
  ],
];

describe.for([...Object.keys(APP).entries()])("on system %j", ([index, platform]) => {
  const places = PLACES.map(([client, scope, paths, content = usual()]) => {
    const path = Array.isArray(paths) ? paths[index] : paths;
    return { client, scope, content, path: path?.replace("APP", APP[platform]) };
  });

  it.for(places.filter(({ path }) => path))(
    "$path is a $scope config of $client",
    async ({ client, scope, path, content }) => {
      const { servers, gaps, host } = await discoverOn({ [path]: content }, { platform });
      expect(gaps).toEqual([]);
      expect(servers).toMatchObject([
        { name: "s", endpoint: entry, origin: { client, scope, location: { file: join(host.root, path) } } },
      ]);
    },
  );
});

it.for([
  ["CLAUDE_CONFIG_DIR", ".claude.json", usual()],
  ["CODEX_HOME", "config.toml", codex],
  ["COPILOT_HOME", "mcp-config.json", usual()],
  ["XDG_CONFIG_HOME", "Claude/claude_desktop_config.json", usual()],
  ["GOOSE_PATH_ROOT", "config/config.yaml", goose],
  ["VSCODE_PORTABLE", "user-data/User/mcp.json", under("servers")],
])("%s moves a client's folder", async ([variable, path, content]) => {
  const env = (root) => ({ [variable]: join(root, "moved") });
  expect((await discoverOn({ [`moved/${path}`]: content }, { env })).servers).toHaveLength(1);
});

it("tests and documents every client, each with its source", () => {
  const page = readFileSync(join(ROOT, "docs/clients.md"), "utf8").replace(/ +/g, " ");
  expect(CLIENTS.map(({ id }) => id).sort()).toEqual([...new Set(PLACES.map(([id]) => id))].sort());
  for (const { id, name, source } of CLIENTS) expect(page).toContain(`| [${name}](${source}) | \`${id}\` |`);
});
