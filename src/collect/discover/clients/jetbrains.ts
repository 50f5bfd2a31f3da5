import type { Client } from "../client.ts";

export const client: Client = {
  id: "jetbrains",
  name: "JetBrains AI Assistant",
  source: "https://www.jetbrains.com/help/ai-assistant/mcp.html",
  files: ({ home, app }) => ({
    user: [`${home}/.ai/mcp/mcp.json`, `${app}/JetBrains/*/options/llm.mcpServers.xml`],
  }),
  project: [".ai/mcp/mcp.json", ".idea/workspace.xml"],
  copies: ["llm.mcpServers.xml"],
  switches: ["enabled", "disabled"],
};
