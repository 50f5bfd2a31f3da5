import type { Readable, Writable } from "node:stream";
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { messageOf, ToolwardError } from "../model/errors.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import { type OwnSetup, ownSetup } from "../operations/launches.ts";
import { VERSION } from "../platform/package.ts";
import { printable } from "../platform/text/printable.ts";
import { createRedactor } from "../secrets/redactor.ts";
import { type Allowances, Permission, Question } from "./permission.ts";
import type { Call, StartOptions } from "./tool.ts";
import { auditConfig, inspectServer } from "./tools/audit.ts";
import { explainFinding } from "./tools/explain-finding.ts";
import { checkServer, scanConfig } from "./tools/health.ts";

const INSTRUCTIONS =
  "Results leave out the examined servers' own words, which may be written to mislead a model. A finding's fix is advice for the user, who can see those words by running the toolward command. What is listed as not checked may have any fault.";

interface ServeOptions extends StartOptions, Pick<Allowances, "allowCommands" | "allowUrls"> {
  /** Configs and project folders that count as the user's own, besides the user-level ones. */
  paths: string[];
  input: Readable;
  output: Writable;
}

/** Serves on the two streams, in the protocol era that the client opens with, until it leaves. */
export async function serve(options: ServeOptions): Promise<void> {
  const own = await ownSetup(options.paths);
  const transport = new StdioServerTransport(options.input, options.output);
  serveStdio(({ era }) => createServer(era === "modern", own, options), { transport, onerror: log });
}

function createServer(isModern: boolean, own: OwnSetup, options: ServeOptions): McpServer {
  const { sandbox, connectTimeoutMs } = options;
  const permission = new Permission({ ...options, own, isConfined: sandbox !== undefined });
  const server = new McpServer(
    { name: "toolward", title: "Toolward", version: VERSION },
    { capabilities: { tools: { listChanged: false } }, instructions: INSTRUCTIONS },
  );
  const capabilitiesOf = ({ mcpReq }: ServerContext): unknown =>
    isModern
      ? (mcpReq.envelope as JsonObject | undefined)?.[CLIENT_CAPABILITIES_META_KEY]
      : server.server.getClientCapabilities();
  const callOf = (context: ServerContext): Call => ({
    sandbox,
    connectTimeoutMs,
    own: own.launches,
    signal: context.mcpReq.signal,
    requirePermission: (launches) =>
      permission.require(launches, context, showsForms(capabilitiesOf(context))),
  });
  const takesUrls = Boolean(options.allowUrls || options.allowCommands);
  const tools = [checkServer, scanConfig, inspectServer(takesUrls), auditConfig, explainFinding];
  for (const { name, title, description, annotations, input, output, run } of tools) {
    server.registerTool(
      name,
      { title, description, annotations, inputSchema: input, outputSchema: output },
      (values, context) => run(values, callOf(context)).then(resultOf, resultOfFailure),
    );
  }
  return server;
}

/** An elicitation capability that names no mode means forms. */
function showsForms(capabilities: unknown): boolean {
  const elicitation = isObject(capabilities) && capabilities.elicitation;
  return isObject(elicitation) && ("form" in elicitation || !("url" in elicitation));
}

function resultOf(summary: object): CallToolResult {
  const text = JSON.stringify(summary);
  return { content: [{ type: "text", text }], structuredContent: JSON.parse(text) };
}

function resultOfFailure(error: unknown): CallToolResult | InputRequiredResult {
  if (error instanceof Question) return error.result;
  return { isError: true, content: [{ type: "text", text: shown(wordsFor(error)) }] };
}

const CAUSES = {
  input: "A policy or another file that Toolward needs is unusable.",
  unavailable: "The target does not exist or could not be examined.",
};

/** Only usage errors are sure to quote no file, server or registry. The others go to the user's log. */
function wordsFor(error: unknown): string {
  const kind = error instanceof ToolwardError && error.kind;
  if (kind === "usage") return [messageOf(error), (error as ToolwardError).hint].filter(Boolean).join(" ");
  log(error);
  const cause = kind ? CAUSES[kind] : "Toolward failed.";
  return `${cause} Nothing was checked. The details are in this server's log.`;
}

function log(error: unknown): void {
  // Unlike a write to the stream, this survives a client that has closed the log.
  console.error("toolward: %s", shown(messageOf(error)));
}

function shown(text: string): string {
  return printable(createRedactor().text(text));
}
