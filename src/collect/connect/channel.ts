import type { Transport } from "../../model/endpoint.ts";
import { isObject, type JsonObject, jsonIn } from "../../model/json.ts";

export interface ChannelEvents {
  /** One line, body or event from the server, as it was sent. */
  text(text: string): void;
  /** Settles when more can be taken. Until then, no stream of the server is read further. */
  room?(): Promise<void>;
  /** Nothing more will arrive. */
  ended(cause: Error): void;
}

export interface SendOptions {
  /** The exact text to send, when the message is forwarded for someone else. */
  text?: string;
  /** Stops waiting for this message's HTTP response. */
  signal?: AbortSignal;
}

/** Carries JSON-RPC messages to one server and back. */
export interface Channel {
  readonly transport: Transport;
  /** Rejects when the message was not taken, or its answer can no longer come. */
  send(message: JsonObject, options?: SendOptions): Promise<void>;
  close(): Promise<void>;
}

/** The JSON-RPC messages in a text: one, a batch, or none when it is something else. */
export function messagesIn(text: string): JsonObject[] {
  const trimmed = text.trim();
  if (trimmed[0] !== "{" && trimmed[0] !== "[") return [];
  return [jsonIn(trimmed)].flat().filter(isMessage);
}

// A structured log line may well have a `method` or an `error`; it has no `jsonrpc`.
function isMessage(value: unknown): value is JsonObject {
  if (!isObject(value)) return false;
  if (value.jsonrpc === undefined) return "id" in value && "result" in value;
  return typeof value.method === "string" || "result" in value || "error" in value;
}
