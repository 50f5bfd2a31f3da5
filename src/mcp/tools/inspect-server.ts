import { z } from "zod";
import { endpointOf } from "../../collect/servers/target.ts";
import { inspect } from "../../operations/inspect.ts";
import { launchFor, launchNamed } from "../../operations/launches.ts";
import { summariseInspection } from "../../operations/summary/audit.ts";
import { inspectSummary } from "../schemas.ts";
import { defineTool, STARTS_SERVERS, type Tool } from "../tool.ts";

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
