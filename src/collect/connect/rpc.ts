import { ambiguityOf } from "../../analysis/listing/ambiguity.ts";
import { isObject, type JsonObject, nestsDeeperThan } from "../../model/json.ts";
import { MAX_MESSAGE_BYTES, MAX_NESTING } from "../../model/limits.ts";
import type { ServerRequest } from "../../model/session.ts";
import { ConnectError, METHOD_NOT_FOUND, pastLimit, RpcError } from "../../platform/connect-error.ts";
import { inSeconds } from "../../platform/text/time.ts";
import { within } from "../../platform/waiting.ts";
import { type Channel, type ChannelEvents, messagesIn } from "./channel.ts";
import type { ConnectOptions } from "./options.ts";

// All that is not an answer counts towards a flood.
const MAX_UNASKED_MESSAGES = 100_000;
const MAX_UNASKED_CHARACTERS = 2 * MAX_MESSAGE_BYTES;
const MAX_SERVER_REQUESTS = 1_000;
const MAX_RECORDED_CHARACTERS = 65_536;

const MAX_AMBIGUITIES = 10;

const DECLINES = new Map<string, JsonObject>([
  ["ping", { result: {} }],
  ["roots/list", { result: { roots: [] } }],
  ["elicitation/create", { result: { action: "decline" } }],
  ["sampling/createMessage", { error: { code: -1, message: "The client declines sampling." } }],
]);

/** The answers that make up a server's surface. */
const DESCRIBES_SERVER = /^(?:initialize|server\/discover)$|\/list$/;

interface Waiter {
  method: string;
  resolve(result: JsonObject): void;
  reject(error: unknown): void;
}

/** Matches answers to requests on one channel, declines what the server asks, and notes the rest. */
export class RpcClient implements ChannelEvents {
  readonly serverRequests: ServerRequest[] = [];
  /** Answers that other clients may read differently, each as a clause. */
  readonly ambiguities: Set<string> = new Set();
  readonly stray: { lines: number; first: string } = { lines: 0, first: "" };
  readonly #options: ConnectOptions;
  readonly #waiting = new Map<number, Waiter>();
  readonly #unasked = { messages: 0, characters: 0, requests: 0, answers: 0 };
  #channel: Channel | undefined;
  #lastId = 0;
  #endedBy: Error | undefined;

  constructor(options: ConnectOptions) {
    this.#options = options;
  }

  attach(channel: Channel): void {
    this.#channel = channel;
  }

  async request(method: string, params: JsonObject | undefined, timeoutMs: number): Promise<JsonObject> {
    if (this.#endedBy) throw this.#endedBy;
    const id = ++this.#lastId;
    const abandon = new AbortController();
    const answer = new Promise<JsonObject>((resolve, reject) => {
      this.#waiting.set(id, { method, resolve, reject });
      this.#channel?.send({ jsonrpc: "2.0", id, method, params }, { signal: abandon.signal }).catch(reject);
    });
    const result = await within(timeoutMs, answer).finally(() => this.#waiting.delete(id));
    if (result) return result;
    abandon.abort();
    throw this.timeoutError(`it did not answer ${method} within ${inSeconds(timeoutMs)}`);
  }

  async notify(method: string, params?: JsonObject): Promise<void> {
    await this.#channel?.send({ jsonrpc: "2.0", method, params });
  }

  /** A time-out, with what the server did instead of answering. */
  timeoutError(reason: string): ConnectError {
    const hint = "Check that it is an MCP server. If it is only slow, raise --connect-timeout.";
    const details = { kind: "timeout", hint } as const;
    if (this.#unasked.answers > 0)
      return new ConnectError(`${reason}; it sent answers with the wrong id`, details);
    if (this.stray.lines === 0) return new ConnectError(reason, details);
    return new ConnectError(`${reason}; it wrote something other than MCP`, {
      ...details,
      quote: this.stray.first,
    });
  }

  text(text: string): void {
    if (this.#endedBy) return;
    this.#options.onOutput?.(text);
    const messages = messagesIn(text);
    if (messages.length === 0 && text.trim() && this.stray.lines++ === 0) this.stray.first = text.trim();
    const unasked = messages.filter((message) => !this.#receive(message, text)).length;
    if (messages.length > 0 && unasked === 0) return;
    this.#unasked.messages += Math.max(unasked, 1);
    this.#unasked.characters += text.length;
    const { messages: count, characters, requests } = this.#unasked;
    if (
      count > MAX_UNASKED_MESSAGES ||
      characters > MAX_UNASKED_CHARACTERS ||
      requests > MAX_SERVER_REQUESTS
    ) {
      this.ended(pastLimit("it floods the connection with output that nobody asked for"));
    }
  }

  ended(cause: Error): void {
    this.#endedBy ??= cause;
    for (const waiter of this.#waiting.values()) waiter.reject(this.#endedBy);
  }

  /** Tells whether the message was an answer that we waited for. */
  #receive(message: JsonObject, text: string): boolean {
    const { id, method, params } = message;
    if (typeof method !== "string") return this.#settle(message, text);
    if (typeof id === "string" || typeof id === "number") this.#serve(id, { method, params }, text.length);
    else this.#options.onNotification?.(method, params);
    return false;
  }

  #settle(message: JsonObject, text: string): boolean {
    const { id, result, error } = message;
    // A server that could not parse a request cannot name it; it means the oldest.
    const [oldest] = this.#waiting.keys();
    const named = typeof id === "string" || typeof id === "number" ? Number(id) : undefined;
    const key = named ?? (error ? oldest : undefined) ?? Number.NaN;
    const waiter = this.#waiting.get(key);
    if (!waiter) {
      this.#unasked.answers++;
      return false;
    }
    this.#waiting.delete(key);
    const ambiguity = DESCRIBES_SERVER.test(waiter.method) ? ambiguityOf(message, text) : undefined;
    if (ambiguity && this.ambiguities.size < MAX_AMBIGUITIES)
      this.ambiguities.add(`its answer to ${waiter.method} ${ambiguity}`);
    if (error) waiter.reject(new RpcError(error));
    else if (isObject(result)) waiter.resolve(result);
    else waiter.reject(new RpcError("the result is not an object"));
    return true;
  }

  #serve(id: string | number, request: ServerRequest, size: number): void {
    if (++this.#unasked.requests > MAX_SERVER_REQUESTS) return;
    const { method, params } = request;
    if (method !== "ping") {
      const isKept = size <= MAX_RECORDED_CHARACTERS && !nestsDeeperThan(params, MAX_NESTING);
      this.serverRequests.push(isKept && params !== undefined ? request : { method });
    }
    const result = method === "ping" ? undefined : this.#options.answer?.(request);
    const unknown = { error: { code: METHOD_NOT_FOUND, message: "Method not found" } };
    const reply = result ? { result } : (DECLINES.get(method) ?? unknown);
    // A server that does not take the reply shows that by what it does next.
    this.#channel?.send({ jsonrpc: "2.0", id, ...reply }).catch(() => {});
  }
}
