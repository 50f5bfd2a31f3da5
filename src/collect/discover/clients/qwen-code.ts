import type { Client } from "../client.ts";
import { client as gemini } from "./gemini-cli.ts";

/** It derives from Gemini CLI, and keeps its format. */
export const client: Client = {
  ...gemini,
  id: "qwen-code",
  name: "Qwen Code",
  source: "https://github.com/QwenLM/qwen-code/blob/main/docs/users/features/mcp.md",
  files: ({ home, system }) => ({
    user: [`${home}/.qwen/settings.json`],
    managed: [`${system("qwen-code", "QwenCode")}/settings.json`],
    extension: [`${home}/.qwen/extensions/*/qwen-extension.json`],
    skills: [`${home}/.qwen/skills`],
  }),
  installedFiles: undefined,
  // Seen only in Gemini CLI itself.
  switches: undefined,
  toolNames: undefined,
  environment: undefined,
  expandsTwice: undefined,
  prefersUrl: undefined,
  mergedScopes: undefined,
  project: [".qwen/settings.json"],
  projectSkills: [".qwen/skills"],
  copies: ["qwen-extension.json"],
};
