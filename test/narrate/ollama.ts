import { text } from "node:stream/consumers";
import { listenOnLoopback } from "../support/scripted-server.ts";

/**
 * A mock of Ollama, after its documented replies. `models` maps a name to what `/api/tags` (`listed`)
 * and `/api/show` (`shown`) add for it; `reply` is laid over the answer of `/api/chat`, or answers by itself.
 */
export async function mockOllama({ models = { "tiny:latest": {} }, says = "Plain words.", reply = {} } = {}) {
  const requests = [];
  const { port } = await listenOnLoopback(async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    requests.push({ path: request.url, body });
    const send = (document, status = 200) => response.writeHead(status).end(JSON.stringify(document));
    if (request.url === "/api/tags") {
      return send({
        models: Object.entries(models).map(([name, { listed }]) => ({ name, model: name, ...listed })),
      });
    }
    if (!models[body.model]) return send({ error: `model '${body.model}' not found` }, 404);
    if (request.url === "/api/show")
      return send({ capabilities: ["completion"], ...models[body.model].shown });
    if (typeof reply === "function") return reply(response);
    send({ model: body.model, message: { role: "assistant", content: says }, done: true, ...reply });
  });
  return {
    env: { OLLAMA_HOST: `127.0.0.1:${port}` },
    requests,
    chats: () => requests.filter(({ path }) => path === "/api/chat").map(({ body }) => body),
  };
}
