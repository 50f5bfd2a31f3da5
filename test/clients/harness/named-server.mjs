import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { createResponder } from "../../support/scripted/responder.mjs";

/*
 * A server whose tools tell which entry started it:
 *
 *   named-server.mjs TOOL…                    has these tools and that in $EXTRA_TOOL; `token` gains $API_TOKEN's hash
 *   named-server.mjs --port PORT COMMAND…     serves http://localhost:PORT/TOOL for as long as COMMAND runs
 *
 * Clients rename tools, so each description repeats the name.
 */

function responderFor(names) {
  const inputSchema = { type: "object", properties: {} };
  return createResponder({
    tools: names.map((name) => ({ name, description: `Known as [${name}].`, inputSchema })),
  });
}

function serveStdio(names) {
  const { EXTRA_TOOL, API_TOKEN = "" } = process.env;
  const token = `token_${createHash("sha256").update(API_TOKEN).digest("hex").slice(0, 6)}`;
  const respond = responderFor(
    [...names.map((name) => (name === "token" ? token : name)), EXTRA_TOOL].filter(Boolean),
  );
  createInterface({ input: process.stdin }).on("line", (line) => {
    respond(JSON.parse(line), (message) => process.stdout.write(`${JSON.stringify(message)}\n`));
  });
}

function serveHttp(port, command, ...args) {
  createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const message = await json(request);
    if (message.id === undefined) return response.writeHead(202).end();
    await responderFor([request.url.slice(1)])(message, (reply) =>
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply)),
    );
  }).listen(Number(port), "127.0.0.1", () => {
    spawn(command, args, { stdio: "inherit" }).on("exit", (code) => process.exit(code ?? 1));
  });
}

const words = process.argv.slice(2);
if (words[0] === "--port") serveHttp(...words.slice(1));
else serveStdio(words);
