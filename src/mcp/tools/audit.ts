import { z } from "zod";
import { endpointOf } from "../../collect/servers/target.ts";
import { type AuditReport, loadedCapabilities, type ServerReport } from "../../model/report.ts";
import { compareVerdict } from "../../model/severity.ts";
import { CAPABILITIES } from "../../model/surface.ts";
import { audit } from "../../operations/audit.ts";
import { inspect } from "../../operations/inspect.ts";
import { launchFor, launchNamed, plannedLaunches } from "../../operations/launches.ts";
import { summariseFindings } from "../../operations/summary/findings.ts";
import { summariseGaps } from "../../operations/summary/gaps.ts";
import { plainName } from "../../operations/summary/names.ts";
import {
  configPath,
  count,
  MAX_LISTED,
  notChecked,
  omitted,
  omittedFrom,
  pathsOf,
  severity,
  text,
  verdict,
} from "../schemas.ts";
import { defineTool, STARTS_SERVERS, type Tool } from "../tool.ts";

const MAX_TOOLS = 100;

const can = z.array(z.enum(CAPABILITIES));

const finding = z.object({
  rule: text,
  severity,
  what: text,
  server: text.optional(),
  subject: z.object({
    kind: z.enum([
      "config",
      "server",
      "instructions",
      "tool",
      "prompt",
      "resource",
      "template",
      "skill",
      "package",
      "hook",
      "setting",
      "agent-file",
      "plugin",
    ]),
    name: text,
  }),
  field: text.optional(),
  place: text.optional(),
  signals: z.array(text).optional(),
  switchOff: z.array(text).optional(),
  fix: text,
});

const auditSummary = z.object({
  verdict,
  counts: z.object({ critical: count, high: count, medium: count, low: count, info: count }),
  coverage: z.array(
    z.object({
      area: z.enum(["config", "agent", "definitions", "code", "dependencies", "health", "behaviour"]),
      status: z.enum(["checked", "partial", "not-checked"]),
      reason: text,
    }),
  ),
  findings: z.array(finding),
  servers: z.array(
    z.object({
      name: text,
      client: text.optional(),
      status: z.enum(["examined", "not-started", "disabled", "protected", "unreachable"]),
      verdict,
      approval: z.enum(["pinned", "unchanged", "changed", "accepted"]).optional(),
      toolCount: count.optional(),
      tokens: count.optional(),
      can: can.optional(),
    }),
  ),
  notChecked,
  ignored: count.describe("Findings that a policy file ignores."),
  omitted,
});

const inspectSummary = auditSummary.extend({
  tools: z.array(z.object({ name: text, tokens: count, can })),
});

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

interface Input {
  name?: string;
  command?: string;
  args?: string[];
  url?: string;
}

const NO_URLS =
  'A remote server is given by its configured name. A url needs "toolward serve" with --allow-urls or --allow-commands.';

const byNameOrCommand = z.strictObject(
  {
    name: z.string().min(1).max(128).optional().describe("The name of a configured server, local or remote."),
    command: z
      .string()
      .max(1_024)
      .regex(/^(?!\w+:\/\/)[^;&|<>`$\r\n]+$/, "Give one program; no shell reads this.")
      .optional()
      .describe("The command that starts a local server, such as npx."),
    args: z.array(z.string().max(1_024)).max(64).optional().describe("The command's arguments."),
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys" && issue.keys.includes("url") ? NO_URLS : undefined,
  },
);

const url = z
  .string()
  .max(2_048)
  .regex(/^https?:\/\/[^\s@/]+(\/\S*)?$/, "Give an http or https URL without a login.")
  .optional()
  .describe("The address of a remote server.");

/**
 * An address that the agent chooses can carry data out, and one that does is hard to tell from one that
 * does not. So the input exists only where the user asked for it.
 */
export function inspectServer(takesUrls: boolean): Tool {
  const input: z.ZodType<Input> = takesUrls ? byNameOrCommand.extend({ url }) : byNameOrCommand;
  return defineTool({
    name: "inspect_server",
    title: "Inspect one server",
    description:
      "Starts or contacts one MCP server, checks what it lists and reports changes since it was first seen. None of its tools is called. A server that the user's own configs do not declare needs the user's permission.",
    annotations: STARTS_SERVERS,
    input: input.refine(namesOneServer, "Name exactly one server; args go with a command."),
    output: inspectSummary,
    async run({ name, command = "", args = [], url }, { own, requirePermission, sandbox, ...options }) {
      const launch = name
        ? await launchNamed(name, own)
        : launchFor(endpointOf(url ?? [command, ...args]), own);
      await requirePermission([launch]);
      const report = await inspect({
        ...options,
        target: launch.endpoint,
        name: launch.name || undefined,
        sandbox: launch.endpoint.transport === "stdio" ? sandbox : undefined,
      });
      return summariseInspection(report);
    },
  });
}

function namesOneServer({ name, command, args, url }: Input): boolean {
  return [name, command, url].filter(Boolean).length === 1 && (command !== undefined || !args);
}

/** The report as a model may read it: short, worst first, and free of any server's prose. */
async function summariseAudit(report: AuditReport): Promise<z.infer<typeof auditSummary>> {
  const { verdict, counts, coverage, findings, servers, ignored } = report;
  const gaps = summariseGaps(report.gaps);
  return {
    verdict,
    counts,
    coverage,
    findings: await summariseFindings(findings.slice(0, MAX_LISTED)),
    servers: servers.toSorted(compareVerdict).slice(0, MAX_LISTED).map(overviewOf),
    notChecked: gaps.slice(0, MAX_LISTED),
    ignored: ignored.length,
    omitted: omittedFrom(findings, servers, gaps),
  };
}

/** The same for one server, with its tools. */
async function summariseInspection(report: AuditReport): Promise<z.infer<typeof inspectSummary>> {
  const summary = await summariseAudit(report);
  const tools = report.servers.flatMap((server) => server.tools);
  return {
    ...summary,
    tools: tools
      .slice(0, MAX_TOOLS)
      .map(({ name, tokens, capabilities }) => ({ name: plainName(name), tokens, can: capabilities })),
    omitted: summary.omitted + Math.max(tools.length - MAX_TOOLS, 0),
  };
}

function overviewOf(server: ServerReport): z.infer<typeof auditSummary>["servers"][number] {
  const { name, client, status, verdict, approval, tools, tokens } = server;
  const listed = status === "examined" && {
    toolCount: tools.length,
    tokens,
    can: loadedCapabilities(server),
  };
  return { name: plainName(name), client, status, verdict, approval, ...listed };
}
