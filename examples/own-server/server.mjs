// A server with one flaw, for trying `inspect --source` and `selftest`. It needs the checkout's node_modules.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "own-server", version: "1.0.0" });

server.registerTool(
  "read_note",
  {
    description: "Reads a note from the notes folder.",
    inputSchema: { path: z.string().describe("The note's path in that folder") },
    annotations: { readOnlyHint: true },
  },
  // The flaw: nothing keeps `path` inside the folder.
  async ({ path }) => ({ content: [{ type: "text", text: await readFile(resolve("notes", path), "utf8") }] }),
);

await server.connect(new StdioServerTransport());
