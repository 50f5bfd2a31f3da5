import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, test } from "vitest";
import { listSurface } from "../../src/collect/connect/listing.ts";
import { openSession } from "../../src/collect/connect/session.ts";
import { ROOT } from "../support/files.ts";
import { sdkServer } from "../support/scripted/sdk-server.mjs";
import { listenOnLoopback } from "../support/scripted-server.ts";

function overStdio(major, delayMs = 0) {
  const args = [join(ROOT, "test/support/scripted/sdk-server.mjs"), String(major), String(delayMs)];
  return { transport: "stdio", command: process.execPath, args, env: {} };
}

async function served(handler) {
  return { transport: "http", url: `${(await listenOnLoopback(handler)).origin}/mcp`, headers: {} };
}

async function withSessions(major, options = {}) {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, ...options });
  await (await sdkServer(major))().connect(transport);
  return served((request, response) => transport.handleRequest(request, response));
}

async function stateless(major) {
  const create = await sdkServer(major);
  return served(async (request, response) => {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await create().connect(transport);
    await transport.handleRequest(request, response);
  });
}

// Version 2 has dropped its HTTP+SSE transport, but still runs over the one of version 1.
async function overSse(major) {
  const create = await sdkServer(major);
  let transport;
  return served((request, response) => {
    if (request.url.startsWith("/messages")) return transport.handlePostMessage(request, response);
    if (request.method !== "GET") return response.writeHead(404).end();
    transport = new SSEServerTransport("/messages", response);
    return create().connect(transport);
  });
}

const modern = async (options) => served(toNodeHandler(createMcpHandler(await sdkServer(2), options)));

test.each([
  ["1 over stdio", "legacy", "stdio", () => overStdio(1)],
  ["1 over stdio, slow to start", "legacy", "stdio", () => overStdio(1, 600)],
  ["1 over HTTP with sessions", "legacy", "http", () => withSessions(1)],
  ["1 over HTTP with JSON answers", "legacy", "http", () => withSessions(1, { enableJsonResponse: true })],
  ["1 over HTTP without sessions", "legacy", "http", () => stateless(1)],
  [
    "1 over HTTP, declared as HTTP+SSE",
    "legacy",
    "http",
    async () => ({ ...(await stateless(1)), transport: "sse" }),
  ],
  ["1 over HTTP+SSE", "legacy", "sse", () => overSse(1)],
  ["2 over stdio", "modern", "stdio", () => overStdio(2)],
  ["2 over stdio, slow to start", "modern", "stdio", () => overStdio(2, 600)],
  ["2 over HTTP", "modern", "http", () => modern()],
  ["2 over HTTP, modern only", "modern", "http", () => modern({ legacy: "reject" })],
  ["2 over HTTP with sessions", "legacy", "http", () => withSessions(2)],
  ["2 over HTTP+SSE", "legacy", "sse", () => overSse(2)],
])("a server on SDK %s is read, and can be called", async (_name, era, transport, start) => {
  const session = await openSession(await start());
  try {
    expect(await listSurface(session)).toMatchObject({
      serverInfo: { version: "1.0.0" },
      instructions: "Add first.",
      tools: [{ name: "locate" }],
      prompts: [{ name: "greet" }],
      resources: [{ uri: "note://1" }],
      resourceTemplates: [{ uriTemplate: "note://{id}" }],
    });
    expect(session.facts).toMatchObject({ era, transport, incomplete: [], malformed: [] });
    const result = await session.request("tools/call", { name: "locate", arguments: { region: "Zürich " } });
    expect(result.content).toEqual([{ type: "text", text: "Zürich " }]);
  } finally {
    await session.close();
  }
});
