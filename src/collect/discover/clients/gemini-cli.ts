import { matchesWildcard } from "../../../platform/text/names.ts";
import type { Client } from "../client.ts";

export const client: Client = {
  id: "gemini-cli",
  name: "Gemini CLI",
  source: "https://github.com/google-gemini/gemini-cli/blob/main/docs/tools/mcp-server.md",
  files({ env, home, system }) {
    const own = `${env.GEMINI_CLI_HOME || home}/.gemini`;
    const managed = system("gemini-cli", "GeminiCli");
    return {
      user: [`${own}/settings.json`, `${own}/mcp-server-enablement.json`, `${own}/agents/*.md`],
      managed: [
        env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || `${managed}/settings.json`,
        `${managed}/system-defaults.json`,
      ],
      extension: [`${own}/extensions/*/gemini-extension.json`],
      skills: [`${own}/skills`],
      pluginSkills: [`${own}/extensions/*/skills`],
    };
  },
  project: [".gemini/settings.json", ".gemini/agents/*.md"],
  roots: [["mcpServers"], ["mcp_servers"]],
  projectSkills: [".gemini/skills"],
  copies: ["gemini-extension.json"],
  entries(root, atRoots) {
    const value = root.get("mcp");
    return value?.get("serverCommand") ? [...atRoots, { name: "mcp", value }] : atRoots;
  },
  variables: ["braces", "dollar", "percent", "bundle"],
  toolsOff: "excludeTools",
  toolsOnly: "includeTools",
  precedence: ["managed", "project", "user", "extension"],
  settingsFiles: /(?<!-extension)\.json$/,
  settings(root, { name }) {
    const allowed = root.get("mcp", "allowed")?.texts() ?? [];
    const excluded = root.get("mcp", "excluded")?.texts() ?? [];
    const isSwitchedOff =
      root.source.file.endsWith("enablement.json") && root.get(name.toLowerCase(), "enabled")?.flag === false;
    const isAllowed = allowed.length === 0 || allowed.some((pattern) => matchesWildcard(pattern, name));
    const isOff = isSwitchedOff || excluded.includes(name) || !isAllowed;
    return { disabled: isOff && "switched off in the client's settings" };
  },
};
