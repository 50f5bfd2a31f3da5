import { randomUUID } from "node:crypto";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { InMemoryEventStore } from "@modelcontextprotocol/sdk/examples/shared/inMemoryEventStore.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { onTestFinished } from "vitest";
import { listenOnLoopback } from "../support/scripted-server.ts";

/** Serves a stdio command over HTTP, one process for each session, and returns its URL. Messages pass as they are. */
export async function httpFront(command) {
  const sessions = new Map();
  const { origin, port } = await listenOnLoopback((request, response) => {
    // server-sse-polling names an older revision than it negotiated, for which the SDK makes no stream resumable.
    request.rawHeaders = request.rawHeaders.map((value) => (value === "2025-03-26" ? "2025-11-25" : value));
    request.headers["mcp-protocol-version"] &&= "2025-11-25";
    const session = sessions.get(request.headers["mcp-session-id"]) ?? newSession();
    return session.handleRequest(request, response);
  });

  function newSession() {
    const stdio = new StdioClientTransport(command);
    const http = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      eventStore: new InMemoryEventStore(),
      retryInterval: 100,
      enableDnsRebindingProtection: true,
      allowedHosts: [`127.0.0.1:${port}`],
      onsessioninitialized(id) {
        sessions.set(id, http);
        return stdio.start();
      },
    });
    let latest;
    http.onmessage = (message) => {
      if (message.method && message.id !== undefined) latest = message.id;
      if (message.params?.name === "test_reconnection") setImmediate(() => http.closeSSEStream(message.id));
      void stdio.send(message);
    };
    stdio.onmessage = (message) => http.send(message, message.method ? { relatedRequestId: latest } : {});
    started.push(stdio);
    return http;
  }

  const started = [];
  onTestFinished(() => Promise.all(started.map((stdio) => stdio.close())));
  return `${origin}/mcp`;
}
