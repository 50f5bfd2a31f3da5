import type { JsonPath } from "../../model/json.ts";
import type { Client } from "./client.ts";

/** Every file in `clients/` is one client. */
export const CLIENTS: readonly Client[] = Object.values(
  import.meta.glob<Client>("./clients/*.ts", { eager: true, import: "client" }),
);

/** For a file in a shape that many clients share. Every common syntax and switch counts. */
export const UNKNOWN_CLIENT: Client = {
  id: "unknown",
  name: "an unknown client",
  source: "https://modelcontextprotocol.io/docs/develop/connect-local-servers",
  copies: [
    "mcp.json",
    "mcp.jsonc",
    "*.mcp.json",
    ".mcp.local.json",
    "mcpServers.json",
    ...["config", "servers", "settings"].flatMap((word) =>
      ["_", "-", "."].map((mark) => `mcp${mark}${word}.json`),
    ),
  ],
  roots: [
    ["mcpServers"],
    ["mcp_servers"],
    ["mcp-servers"],
    ["servers"],
    ["mcp", "servers"],
    ["mcp", "mcpServers"],
  ],
  variables: ["braces", "env-prefix", "editor", "bundle"],
  switches: ["disabled", "enabled"],
  toolsOff: "disabledTools",
};

export function clientWithId(id: string | undefined): Client {
  return CLIENTS.find((client) => client.id === id) ?? UNKNOWN_CLIENT;
}

/** The client's rules for the entry at `path`. */
export function dialectOf(client: Client, path: JsonPath): Client {
  return client.older && client.older.root === path[0] ? { ...client, ...client.older } : client;
}
