import { join } from "node:path";
import { folderWith, ROOT } from "./files.ts";
import { needsUnix } from "./programs.ts";

function installed(entry, ...args) {
  return { command: process.execPath, args: [join(ROOT, "node_modules", entry), ...args] };
}

/** Published servers, installed as development dependencies. All start without network. */
export const realServers = {
  filesystem: (folder = folderWith()) =>
    installed("@modelcontextprotocol/server-filesystem/dist/index.js", folder),
  memory: () => installed("@modelcontextprotocol/server-memory/dist/index.js"),
  everything: () => installed("@modelcontextprotocol/server-everything/dist/index.js"),
  "sequential-thinking": () => installed("@modelcontextprotocol/server-sequential-thinking/dist/index.js"),
  playwright: () => installed("@playwright/mcp/cli.js"),
  "chrome-devtools": () => {
    const { command, args } = installed(".bin/chrome-devtools-mcp", "--no-usage-statistics");
    needsUnix("env program");
    // It would ask the registry for a newer version.
    return { command: "env", args: ["CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS=1", command, ...args] };
  },
  context7: () => installed("@upstash/context7-mcp/dist/index.js"),
};
