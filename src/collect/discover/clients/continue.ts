import type { Client } from "../client.ts";

const FILES = [
  "config.yaml",
  "config.json",
  "agents/*.yaml",
  "mcpServers/*.yaml",
  "mcpServers/*.yml",
  "mcpServers/*.json",
];

export const client: Client = {
  id: "continue",
  name: "Continue",
  source: "https://docs.continue.dev/customize/deep-dives/mcp",
  files: ({ env, home }) => ({
    user: FILES.map((file) => `${env.CONTINUE_GLOBAL_DIR || `${home}/.continue`}/${file}`),
  }),
  project: FILES.map((file) => `.continue/${file}`),
  roots: [["mcpServers"], ["experimental", "modelContextProtocolServers"]],
  variables: ["double-braces"],
};
