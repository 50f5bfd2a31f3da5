import type { Client } from "../client.ts";
import { client as amazonQ } from "./amazon-q.ts";

export const client: Client = {
  id: "kiro",
  name: "Kiro",
  source: "https://kiro.dev/docs/mcp/configuration",
  files: ({ home }) => ({
    user: [`${home}/.kiro/settings/mcp.json`, `${home}/.kiro/agents/*.json`],
    plugin: [`${home}/.kiro/powers/installed/*/mcp.json`],
    skills: [`${home}/.kiro/skills`],
  }),
  project: [".kiro/settings/mcp.json", ".kiro/agents/*.json"],
  projectSkills: [".kiro/skills"],
  roots: [["mcpServers"], ["powers", "mcpServers"]],
  variables: ["braces", "env-prefix"],
  switches: ["disabled"],
  toolsOff: "disabledTools",
  precedence: ["project", "user"],
  settings: amazonQ.settings,
};
