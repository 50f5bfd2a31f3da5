import { blankServer } from "../../src/collect/discover/declare.ts";
import { evidenceOf } from "../../src/collect/evidence.ts";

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
export function evidenceWith({ servers = [], home = "/home/user", expectations = undefined, ...rest } = {}) {
  const setups = [{ name: "claude-code", client: "claude-code", servers }];
  const evidence = evidenceOf({ servers, setups, ...rest });
  return { ...evidence, home, expectations: expectations ?? evidence.expectations };
}

/** A tool whose parameters are given as `{ name: schema }`. */
export function toolWith(name, description = "", properties = {}, rest = {}) {
  return { name, description, inputSchema: { type: "object", properties }, ...rest };
}
