import { Client as NewClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as NewTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";
import { CLI } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { homeVariables } from "../support/home.ts";

const NEW = { Client: NewClient, Transport: NewTransport, elicitation: "elicitation/create" };

export const CLIENTS = {
  old: { Client: OldClient, Transport: OldTransport, elicitation: ElicitRequestSchema },
  "new, legacy era": NEW,
  "new, modern era": { ...NEW, options: { versionNegotiation: { mode: { pin: "2026-07-28" } } } },
};

export const YES = { action: "accept", content: { confirm: true } };

/** A home folder whose user-level config declares `servers`. */
export const homeWith = (servers) => folderWith({ ".cursor/mcp.json": { mcpServers: servers } });

/** An SDK client of `toolward serve`. With `answer`, it can ask its user; `questions` is what it asked. */
export async function connect({
  kind = "new, modern era",
  flags = [],
  home = folderWith(),
  cwd = folderWith(),
  env = {},
  answer = undefined,
} = {}) {
  const { Client, Transport, elicitation, options } = CLIENTS[kind];
  const capabilities = answer ? { elicitation: {} } : {};
  const client = new Client({ name: "test", version: "1" }, { ...options, capabilities });
  const questions = [];
  if (answer) {
    client.setRequestHandler(elicitation, ({ params }) => {
      questions.push(params.message);
      return answer(questions.length);
    });
  }
  const args = [CLI, "serve", ...flags];
  await client.connect(
    new Transport({
      command: process.execPath,
      args,
      env: { ...homeVariables(home), ...env },
      cwd,
      stderr: "ignore",
    }),
  );
  onTestFinished(() => client.close());
  // Once it knows the output schemas, a client holds every result to them.
  const { tools } = await client.listTools();
  async function call(name, values = {}) {
    const result = await client.callTool({ name, arguments: values });
    return { ...result, data: result.structuredContent, text: result.content[0].text };
  }
  return { client, tools, call, questions };
}
