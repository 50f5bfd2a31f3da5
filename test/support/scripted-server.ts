import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folderWith, ROOT, writeFiles } from "./files.ts";
import { createResponder } from "./scripted/responder.mjs";

/*
 * A small MCP server that does what its script says. Every key is optional:
 *
 *   tools, prompts, resources, resourceTemplates, skills, instructions, serverInfo, capabilities
 *   era         "legacy" (default), "modern" or "both"; protocolVersion for the legacy handshake
 *   contents    { uri: { text } } for resources/read
 *   pageSize    entries per page
 *   requests    [{ method, params }] sent to the client once it is initialized
 *   results     { toolName: result } for tools/call; by default a call echoes its arguments
 *   on          { method: (params, { send, id, count }) => result }. It may be async, throw
 *               { code, message }, or return undefined to stay silent. Over stdio it runs in the
 *               server's process, so it must be an arrow function that uses no outer variable.
 *   stdout, stderr, start   (stdio) text written, and an arrow function run, at the start
 */

export function tool(name, description = `Runs ${name}.`, rest = {}) {
  return { name, description, inputSchema: { type: "object", properties: {} }, ...rest };
}

/**
 * A stdio server: `{ command, args }` for a config, `words` for a command line, `endpoint`,
 * `received()` for the messages that it got, `pids()` for its starts, and `rewrite(script)`.
 */
export function scriptedServer(script = {}) {
  const folder = folderWith();
  const rewrite = (next) =>
    writeFiles(folder, { "script.json": JSON.stringify(next, withFunctionsAsSource) });
  rewrite(script);
  const config = { command: process.execPath, args: [join(ROOT, "test/support/scripted/stdio.mjs"), folder] };
  // Not enumerable, so that the server can be written into a config as it is.
  return Object.defineProperties(config, {
    words: { value: [config.command, ...config.args] },
    endpoint: { value: { transport: "stdio", ...config, env: {} } },
    received: { value: () => jsonLines(join(folder, "received")) },
    pids: { value: () => jsonLines(join(folder, "pids")) },
    rewrite: { value: rewrite },
  });
}

function withFunctionsAsSource(_key, value) {
  return typeof value === "function" ? String(value) : value;
}

function jsonLines(file) {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Any handler on loopback until the current test ends: `{ origin, port, close() }`. */
export async function listenOnLoopback(handler, server = createServer()) {
  server.on("request", handler);
  // Closing an idle connection would race with a slow client that is about to use it again.
  server.keepAliveTimeout = 0;
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  try {
    onTestFinished(close);
  } catch {
    // Outside a test, as in `beforeAll`, the caller closes it.
  }
  const { port } = server.address();
  return { origin: `http://127.0.0.1:${port}`, port, close };
}

/**
 * The same script over HTTP, in this process: `{ url, origin, port, endpoint, requests, received(),
 * rewrite(script), close() }`. `transport` is "http" or "sse"; `stream` answers POSTs with events;
 * `intercept(request, response, message)` returns true when it has answered; `server` may be an HTTPS one.
 */
export async function scriptedHttpServer(
  script = {},
  { transport = "http", stream = false, intercept, server } = {},
) {
  let respond = createResponder(script);
  let events;
  const requests = [];
  const listener = await listenOnLoopback(async (request, response) => {
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const message = body.startsWith("{") ? JSON.parse(body) : undefined;
    requests.push({ method: request.method, url: request.url, headers: request.headers, message });
    if (await intercept?.(request, response, message)) return;
    const route = `${transport} ${request.method} ${request.url.split("?")[0]}`;
    if (route === "http POST /mcp") return answerPost(respond, message, response, stream || script.requests);
    if (route === "sse GET /mcp") {
      events = openEvents(response);
      return events.write("event: endpoint\ndata: /messages\n\n");
    }
    if (route !== "sse POST /messages") return response.writeHead(route.endsWith(" /mcp") ? 405 : 404).end();
    response.writeHead(202).end();
    await respond(message, (reply) => events.write(asEvent(reply)));
  }, server);
  const url = `${listener.origin}/mcp`;
  return {
    ...listener,
    url,
    requests,
    endpoint: { transport, url, headers: {} },
    received: () => requests.flatMap(({ message }) => message ?? []),
    rewrite: (next) => {
      respond = createResponder(next);
    },
  };
}

async function answerPost(respond, message, response, asStream) {
  if (!message?.method || message.id === undefined) return response.writeHead(202).end();
  if (asStream) openEvents(response);
  await respond(message, (reply) => {
    const isAnswer = reply.method === undefined;
    if (asStream) response[isAnswer ? "end" : "write"](asEvent(reply));
    else if (isAnswer)
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  });
}

function openEvents(response) {
  return response.writeHead(200, { "content-type": "text/event-stream" });
}

function asEvent(message) {
  return `data: ${JSON.stringify(message)}\n\n`;
}
