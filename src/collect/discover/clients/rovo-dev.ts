import type { Client } from "../client.ts";

export const client: Client = {
  id: "rovo-dev",
  name: "Rovo Dev CLI",
  source: "https://support.atlassian.com/rovo/docs/connect-to-an-mcp-server-in-rovo-dev-cli",
  files: ({ home }) => ({ user: [`${home}/.rovodev/mcp.json`] }),
  copies: [".rovodev/mcp.json"],
};
