import { once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { bridgeTo } from "../../src/guard/proxy/bridge.ts";
import { asLine } from "../../src/guard/proxy/messages.ts";
import { createRedactor } from "../../src/secrets/redactor.ts";
import { listenOnLoopback, scriptedHttpServer } from "../support/scripted-server.ts";
import { MODERN, PATIENCE, peer, report } from "./peer.ts";

const EVENTS = 400;
const EVENT = `data: ${asLine({ jsonrpc: "2.0", method: "notifications/message", params: { data: "x".repeat(100_000) } })}\n`;

it.each(["http", "sse"])("the bridge reads an %s stream no faster than its client", async (transport) => {
  let stream;
  const { origin } = await listenOnLoopback((request, response) => {
    if (stream) return response.writeHead(202).end();
    stream = response.writeHead(200, { "content-type": "text/event-stream" });
    if (request.method === "GET") stream.write("event: endpoint\ndata: /messages\n\n");
    for (let event = 0; event < EVENTS; event++) stream.write(EVENT);
  });
  const endpoint = { transport, url: origin, headers: {} };
  const bridge = bridgeTo(endpoint, endpoint, createRedactor(), () => {});
  onTestFinished(() => bridge.signal("SIGTERM"));
  bridge.input.write(asLine({ jsonrpc: "2.0", id: 1, method: "ping" }));
  await once(bridge.output, "readable");

  let [received, mostHeld] = [0, 0];
  // A slow client: one read for each look.
  await vi.waitUntil(
    () => {
      mostHeld = Math.max(mostHeld, bridge.output.writableLength + bridge.output.readableLength);
      received += String(bridge.output.read() ?? "").split("\n").length - 1;
      return received === EVENTS;
    },
    { ...PATIENCE, interval: 2 },
  );
  expect(mostHeld).toBeLessThan(10 * EVENT.length);
});

it("an older server that turns down a client's probe is not reported as failing", async () => {
  const { url } = await scriptedHttpServer({}, { transport: "sse" });
  const client = peer(["wrap", url], { meta: MODERN });
  expect((await client.open()).error).toBeDefined();
  expect((await client.close()).code).toBe(0);
  expect((await report(client.home)).servers[0]).not.toHaveProperty("lastError");
});
