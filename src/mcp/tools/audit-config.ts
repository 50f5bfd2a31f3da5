import { z } from "zod";
import { audit } from "../../operations/audit.ts";
import { plannedLaunches } from "../../operations/launches.ts";
import { summariseAudit } from "../../operations/summary/audit.ts";
import { auditSummary, configPath, pathsOf } from "../schemas.ts";
import { defineTool, STARTS_SERVERS, type Tool } from "../tool.ts";

export const auditConfig: Tool = defineTool({
  name: "audit_config",
  title: "Audit the configured servers",
  description:
    "Checks the configured MCP servers and returns a verdict, findings and what was not checked. By default it looks at their configs only. A server that the user's own configs do not declare needs the user's permission.",
  annotations: STARTS_SERVERS,
  input: z.strictObject({
    path: configPath,
    spawn: z.boolean().optional().describe("Also start the local servers and check their tools."),
    network: z.boolean().optional().describe("Also contact the remote servers and check their tools."),
    live_tools: z
      .array(
        z
          .string()
          .max(128)
          .regex(/^[\w@][\w.:/@-]*$/),
      )
      .max(2_000)
      .optional()
      .describe("Names of the agent's MCP tools, such as mcp__SERVER__tool, to compare with the configs."),
  }),
  output: auditSummary,
  async run({ path, spawn, network, live_tools }, { requirePermission, sandbox, connectTimeoutMs, signal }) {
    const report = await audit({
      paths: pathsOf(path),
      // The agent's tools come from the user's configs too, whichever project is audited.
      user: live_tools !== undefined,
      liveTools: live_tools,
      sandbox,
      connectTimeoutMs,
      signal,
      // It sees the very entries that will be started, so no file can change in between.
      async askConsent(servers) {
        await requirePermission(plannedLaunches(servers, { spawn, network }));
        return { spawn, network };
      },
    });
    return summariseAudit(report);
  },
});
