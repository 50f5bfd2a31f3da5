import type { Client } from "../client.ts";

export const client: Client = {
  id: "copilot-cli",
  name: "GitHub Copilot CLI",
  source: "https://docs.github.com/en/copilot/how-tos/copilot-cli/customize-copilot/add-mcp-servers",
  files({ env, home }) {
    const own = env.COPILOT_HOME || `${home}/.copilot`;
    return {
      user: [`${own}/mcp-config.json`, `${own}/agents/*.md`],
      plugin: [`${own}/installed-plugins/**/.mcp.json`],
      skills: [`${own}/skills`],
    };
  },
  project: [".github/mcp.json", ".github/agents/*.md"],
  roots: [["mcpServers"], ["mcp-servers"]],
  projectSkills: [".github/skills"],
  copies: [".copilot/mcp-config.json"],
  variables: ["braces", "dollar"],
  toolsOnly: "tools",
  precedence: ["project", "user"],
};
