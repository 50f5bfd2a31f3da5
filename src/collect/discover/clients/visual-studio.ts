import type { Client } from "../client.ts";

export const client: Client = {
  id: "visual-studio",
  name: "Visual Studio",
  source: "https://github.com/MicrosoftDocs/visualstudio-docs/blob/main/docs/ide/mcp-servers.md",
  files: ({ home, platform }) => ({ user: [platform === "win32" && `${home}/.mcp.json`] }),
  project: [".vs/mcp.json"],
  roots: [["servers"]],
};
