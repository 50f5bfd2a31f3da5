import { blankServer } from "../../src/collect/discover/declare.ts";

export const CONFIG_FILE = "/project/.mcp.json";

export function placeAt(path, line = 3) {
  return { path, location: { file: CONFIG_FILE, line, column: 5 } };
}

/** Evidence for an examined server. Other keys (`declared`, `session`, `drift`, …) are laid over it. */
export function serverWith({
  name = "demo",
  tools = [],
  prompts = [],
  resources = [],
  resourceTemplates = [],
  instructions = undefined,
  declared = {},
  ...rest
} = {}) {
  return {
    declared: {
      ...blankServer(name, name),
      origin: { client: "claude-code", scope: "project", ...placeAt(["mcpServers", name]) },
      ...declared,
    },
    status: "examined",
    surface: { instructions, tools, prompts, resources, resourceTemplates },
    ...rest,
  };
}

/** Evidence in which all `servers` are loaded together. */
export function evidenceWith({ servers = [], ...rest } = {}) {
  return {
    servers,
    setups: [{ name: "claude-code", client: "claude-code", servers }],
    configs: [],
    skills: [],
    home: "/home/user",
    expectations: { tokenBudget: 50_000, deniedServers: [] },
    ...rest,
  };
}

/** A tool whose parameters are given as `{ name: schema }`. */
export function toolWith(name, description = "", properties = {}, rest = {}) {
  return { name, description, inputSchema: { type: "object", properties }, ...rest };
}
