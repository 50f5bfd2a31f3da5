import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../../../model/errors.ts";
import { isObject, type JsonObject, objectOf } from "../../../model/json.ts";
import {
  carriesMessage,
  isEventStream,
  isSuccess,
  readEvents,
  readText,
} from "../../../platform/http/body.ts";
import { discard } from "../../../platform/http/client.ts";
import { dropped } from "../../../platform/http/failures.ts";
import type { HttpResponse } from "../../../platform/http/transport.ts";
import { within } from "../../../platform/waiting.ts";
import { type Channel, messagesIn, type SendOptions } from "../channel.ts";
import { responseFailure } from "./challenge.ts";
import type { HttpContext } from "./context.ts";
import { modernHeaders } from "./modern-headers.ts";

const CLOSE_TIMEOUT_MS = 1_000;
const LISTEN_HEAD_START_MS = 100;
const DEFAULT_RETRY_MS = 500;
const MAX_RETRY_MS = 10_000;
/** Statuses that come with a JSON-RPC error when the endpoint does speak MCP. */
const RPC_ERROR_STATUSES = [400, 404];

/** One message on its way, and how far its response stream got. */
interface Exchange {
  request?: JsonObject;
  signal?: AbortSignal;
  isAnswered: boolean;
  lastEventId?: string;
  retryMs: number;
}

/** Streamable HTTP in both eras. It learns the session and revision from the messages that pass. */
export class StreamableChannel implements Channel {
  readonly transport = "http";
  readonly #context: HttpContext;
  readonly #inputSchemas = new Map<unknown, unknown>();
  #session: Record<string, string> = {};
  /** The legacy handshake as it was sent, to repeat when the session expires. */
  #initialize: JsonObject | undefined;
  #renewal: Promise<void> | undefined;

  constructor(context: HttpContext) {
    this.#context = context;
  }

  async send(message: JsonObject, options: SendOptions = {}): Promise<void> {
    const isRequest = typeof message.method === "string" && message.id !== undefined;
    if (message.method === "initialize") this.#initialize = message;
    const session = this.#session;
    let response = await this.#post(message, options);
    if (response.status === 404 && isRequest && message !== this.#initialize && session["mcp-session-id"]) {
      discard(response);
      if (session === this.#session) this.#renewal ??= this.#renew();
      await this.#renewal;
      response = await this.#post(message, options);
    }
    if (isRequest) {
      return this.#readAnswer(response, message, options.signal, (text) => this.#context.events.text(text));
    }
    discard(response);
    if (!isSuccess(response)) throw responseFailure(response, this.#context.url);
    if (message.method === "notifications/initialized" && this.#context.listen) await this.#listen();
  }

  async close(): Promise<void> {
    const { client, url, headers } = this.#context;
    if (!this.#session["mcp-session-id"]) return;
    const closing = client.request(url, { method: "DELETE", headers: { ...headers, ...this.#session } });
    // Ending the session is a courtesy, which the server may refuse.
    await within(
      CLOSE_TIMEOUT_MS,
      closing.then(discard, () => {}),
    );
  }

  async #post(message: JsonObject, { text, signal }: SendOptions): Promise<HttpResponse> {
    const { client, url, headers } = this.#context;
    const isOpening = message.method === "initialize";
    const response = await client.request(url, {
      method: "POST",
      headers: {
        ...headers,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        ...(!isOpening && { ...this.#session, ...modernHeaders(message, this.#inputSchemas) }),
      },
      body: text ?? JSON.stringify(message),
      signal,
    });
    const id = response.headers["mcp-session-id"];
    if (isOpening && isSuccess(response)) this.#session = id ? { "mcp-session-id": id } : {};
    return response;
  }

  async #renew(): Promise<void> {
    const initialize = this.#initialize ?? {};
    try {
      await this.#readAnswer(await this.#post(initialize, {}), initialize, undefined, () => {});
      await this.send({ jsonrpc: "2.0", method: "notifications/initialized" });
    } finally {
      this.#renewal = undefined;
    }
  }

  async #readAnswer(
    response: HttpResponse,
    request: JsonObject,
    signal: AbortSignal | undefined,
    deliver: (text: string) => void,
  ): Promise<void> {
    const { url, maxBytes } = this.#context;
    const exchange: Exchange = { request, signal, isAnswered: false, retryMs: DEFAULT_RETRY_MS };
    if (isEventStream(response)) {
      await this.#follow(response, exchange, deliver);
      if (!exchange.isAnswered) throw dropped(url);
      return;
    }
    if (!isSuccess(response) && !RPC_ERROR_STATUSES.includes(response.status)) {
      discard(response);
      throw responseFailure(response, url);
    }
    const text = await readText(response, maxBytes);
    const messages = this.#note(text, exchange);
    if (exchange.isAnswered) return deliver(text);
    const error = messages.find((message) => message.error)?.error;
    // An error that names no request is still the answer to this one, except where HTTP+SSE is yet to be tried.
    if (!error || request.method === "initialize") throw responseFailure(response, url);
    deliver(JSON.stringify({ jsonrpc: "2.0", id: request.id, error }));
  }

  /** Reads a stream, and resumes it for as long as it breaks off unanswered but has moved on. */
  async #follow(first: HttpResponse, exchange: Exchange, deliver: (text: string) => void): Promise<void> {
    for (let response = first; isEventStream(response); response = await this.#get(exchange)) {
      const resumedFrom = exchange.lastEventId;
      const canResume = (): boolean => !exchange.isAnswered && exchange.lastEventId !== resumedFrom;
      await readEvents(
        response,
        {
          room: this.#context.events.room,
          onRetry: (ms) => {
            exchange.retryMs = Math.min(ms, MAX_RETRY_MS);
          },
          onEvent: (event) => {
            exchange.lastEventId = event.id ?? exchange.lastEventId;
            if (!carriesMessage(event)) return;
            if (exchange.request) this.#note(event.data, exchange);
            deliver(event.data);
          },
        },
        this.#context.maxBytes,
      ).catch((error: unknown) => {
        if (codeOf(error) === undefined || !canResume()) throw error;
      });
      if (!canResume()) return;
      await sleep(exchange.retryMs, undefined, { signal: exchange.signal, ref: false });
    }
  }

  #get({ lastEventId, signal }: Exchange): Promise<HttpResponse> {
    const { client, url, headers } = this.#context;
    const resume = lastEventId !== undefined && { "last-event-id": lastEventId };
    const all = { ...headers, ...this.#session, accept: "text/event-stream", ...resume };
    return client.request(url, { method: "GET", headers: all, signal });
  }

  /** Opens the stream on which a legacy server speaks unasked. It is optional, and so is its failure. */
  async #listen(): Promise<void> {
    const exchange: Exchange = { isAnswered: false, retryMs: DEFAULT_RETRY_MS };
    const opened = this.#get(exchange);
    const read = (response: HttpResponse): unknown =>
      isEventStream(response)
        ? this.#follow(response, exchange, (text) => this.#context.events.text(text))
        : discard(response);
    opened.then(read).catch(() => {});
    await within(
      LISTEN_HEAD_START_MS,
      opened.catch(() => {}),
    );
  }

  #note(text: string, exchange: Exchange): JsonObject[] {
    const messages = messagesIn(text);
    const { id, method } = exchange.request ?? {};
    const answer = messages.find(
      (each) => each.method === undefined && typeof each.id !== "object" && String(each.id) === String(id),
    );
    exchange.isAnswered ||= answer !== undefined;
    const { protocolVersion, tools } = objectOf(answer?.result);
    if (method === "initialize" && typeof protocolVersion === "string") {
      this.#session["mcp-protocol-version"] = protocolVersion;
    }
    if (method === "tools/list" && Array.isArray(tools) && text.includes("x-mcp-header")) {
      for (const tool of tools.filter(isObject)) this.#inputSchemas.set(tool.name, tool.inputSchema);
    }
    return messages;
  }
}
