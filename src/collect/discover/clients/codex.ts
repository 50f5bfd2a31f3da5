import type { Client } from "../client.ts";
import type { Folders } from "../host.ts";

export const client: Client = {
  id: "codex",
  name: "Codex CLI",
  source: "https://developers.openai.com/codex/mcp",
  files(at) {
    const { home, platform, etc, system } = at;
    const own = codexFolder(at);
    return {
      user: [`${own}/config.toml`, `${own}/agents/*.toml`],
      profile: [`${own}/*.config.toml`],
      managed: [`${platform === "win32" ? system("OpenAI/Codex") : `${etc}/codex`}/config.toml`],
      plugin: [`${own}/plugins/**/.mcp.json`, `${own}/plugins/**/.codex-plugin/plugin.json`],
      skills: [`${own}/skills`, `${home}/.agents/skills`],
    };
  },
  project: [".codex/config.toml", ".codex/agents/*.toml"],
  projectSkills: [".codex/skills", ".agents/skills"],
  copies: [".codex-plugin/plugin.json"],
  roots: [["mcp_servers"], ["mcpServers"]],
  namesVariables: { env: "env_vars", bearer: "bearer_token_env_var", headers: "env_http_headers" },
  switches: ["enabled"],
  toolsOff: "disabled_tools",
  toolsOnly: "enabled_tools",
  precedence: ["project", "user", "managed"],
};

export function codexFolder({ env, home }: Folders): string {
  return env.CODEX_HOME || `${home}/.codex`;
}
