import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { MAX_MESSAGE_BYTES } from "../../model/limits.ts";
import { messageTooLarge } from "../connect-error.ts";
import type { HttpResponse } from "./transport.ts";

/** Room for the field names of an event whose data is just within the limit. */
const EVENT_OVERHEAD = 1_024;

const DECODERS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

export function isSuccess({ status }: { status: number }): boolean {
  return status >= 200 && status < 300;
}

export function isEventStream(response: HttpResponse): boolean {
  return isSuccess(response) && /^text\/event-stream/i.test(response.headers["content-type"] ?? "");
}

export async function readText(
  response: HttpResponse,
  maxBytes: number = MAX_MESSAGE_BYTES,
): Promise<string> {
  return new TextDecoder().decode(await readBytes(response, maxBytes));
}

/** The whole body. The limit counts bytes after decompression. */
export async function readBytes(
  response: HttpResponse,
  maxBytes: number,
  onProgress?: () => void,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of decoded(response)) {
    size += chunk.length;
    if (size > maxBytes) throw messageTooLarge(maxBytes);
    chunks.push(chunk);
    onProgress?.();
  }
  return Buffer.concat(chunks);
}

export interface EventHandlers {
  onEvent(event: EventSourceMessage): void;
  onRetry?(ms: number): void;
  /** Awaited before each further read. */
  room?(): Promise<void>;
}

/** Delivers server-sent events until the stream ends. */
export async function readEvents(
  response: HttpResponse,
  handlers: EventHandlers,
  maxBytes: number = MAX_MESSAGE_BYTES,
): Promise<void> {
  const parser = createParser({
    maxBufferSize: maxBytes + EVENT_OVERHEAD,
    onRetry: handlers.onRetry,
    onEvent(event) {
      if (Buffer.byteLength(event.data) > maxBytes) throw messageTooLarge(maxBytes);
      handlers.onEvent(event);
    },
    onError({ type }) {
      if (type === "max-buffer-size-exceeded") throw messageTooLarge(maxBytes);
    },
  });
  const decoder = new TextDecoder();
  for await (const chunk of decoded(response)) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    await handlers.room?.();
  }
}

export function carriesMessage({ event, data }: EventSourceMessage): boolean {
  return (event ?? "message") === "message" && data !== "";
}

// Some gateways compress although nobody asked them to.
function decoded({ headers, body }: HttpResponse): Readable {
  const decoder = DECODERS.get(headers["content-encoding"]?.toLowerCase() ?? "");
  return decoder ? pipeline(body, decoder(), () => {}) : body;
}
