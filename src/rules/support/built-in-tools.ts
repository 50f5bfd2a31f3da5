import { type ApprovedTool, approvedTools } from "../../analysis/agent/permissions.ts";
import { BUILT_IN, type BuiltIn } from "../../model/agent.ts";
import { dataOf, type Evidence } from "../../model/component.ts";
import type { ServerEvidence, Setup } from "../../model/evidence.ts";
import type { Tool } from "../../model/surface.ts";
import { inForceAt } from "./agent.ts";

function toolWith(name: string, parameter: string): Tool {
  return { name, inputSchema: { type: "object", properties: { [parameter]: { type: "string" } } } };
}

/** As a server would define them. */
const TOOLS: Record<BuiltIn, Tool> = {
  shell: toolWith("shell", "command"),
  read: toolWith("read_file", "path"),
  write: toolWith("write_file", "path"),
  web: toolWith("web_fetch", "url"),
};

/** A tool that is loaded. */
export interface Member {
  server: ServerEvidence;
  tool: Tool;
  /** For one of the client's own: which it is, and what approves it. */
  builtIn?: ApprovedTool;
}

/** The client's own tools that run without asking in a project, as the tools of one more server. */
export function builtInsAt(
  evidence: Evidence,
  client: string | undefined,
  project: string | undefined,
): Member[] {
  const server: ServerEvidence = {
    status: "examined",
    declared: {
      ...{ id: BUILT_IN, name: BUILT_IN, transport: "stdio" },
      ...{
        written: [],
        expandedValues: [],
        unresolved: [],
        disabledTools: [],
        autoApprovals: [],
        sideCommands: [],
      },
    },
  };
  return approvedTools(inForceAt(evidence, { client, project })).map((each) => ({
    server,
    tool: TOOLS[each.tool],
    builtIn: each,
  }));
}

/** The projects in which a set-up is used. One of user-level servers alone is used in all that have no servers. */
export function projectsOf({ client, servers }: Setup, evidence: Evidence): (string | undefined)[] {
  const own = servers.find(({ declared }) => declared.origin?.project)?.declared.origin?.project;
  if (own) return [own];
  const projects = dataOf(evidence, "setting").flatMap(
    (each) => (each.client === client && each.setBy !== "plugin" && each.project) || [],
  );
  return projects.length > 0 ? [...new Set(projects)] : [undefined];
}
