import { MAX_FILE_BYTES, MAX_PACKAGE_BYTES } from "../../../model/limits.ts";
import { MIB } from "../../../model/units.ts";
import { ConnectError } from "../../../platform/connect-error.ts";
import { readBytes } from "../../../platform/http/body.ts";
import { MAX_REDIRECTS, redirectOf } from "../../../platform/http/client.ts";
import type { HttpResponse, HttpTransport } from "../../../platform/http/transport.ts";
import { VERSION } from "../../../platform/package.ts";
import type { Service } from "./service.ts";

// A large reply may take longer than the time-out as long as it keeps coming, but not for ever.
const TIMEOUTS_PER_REPLY = 6;

export interface Exchange {
  service: Service;
  url: string;
  /** Makes it a POST. */
  body?: string;
  etag?: string;
  /** The media type that is asked for, where that is not plain JSON. */
  accept?: string;
  /** The reply is a package, and no text. */
  isDownload?: boolean;
  timeoutMs: number;
  signal?: AbortSignal;
}

export type Reply = Omit<HttpResponse, "body"> & { text: string; bytes: Buffer };

/** The service has no such thing. GitHub says so with 403 or 451 of a repository that it took down. */
export function isGone({ status, text }: Reply): boolean {
  const isTakenDown = (status === 403 || status === 451) && text.includes("Repository access blocked");
  return status === 404 || status === 410 || isTakenDown;
}

/** A reply that asking again would not improve. */
export class UnusableReply extends Error {}

export class NoAnswer extends Error {}

/** One request, with its redirects, read to the end. */
export async function send(exchange: Exchange, transport: HttpTransport): Promise<Reply> {
  const controller = new AbortController();
  const giveUp = (): void => controller.abort(new NoAnswer());
  const cancel = (): void => controller.abort();
  const silence = setTimeout(giveUp, exchange.timeoutMs);
  const deadline = setTimeout(giveUp, Math.min(exchange.timeoutMs * TIMEOUTS_PER_REPLY, 2 ** 31 - 1));
  const maxBytes = exchange.isDownload ? MAX_PACKAGE_BYTES : MAX_FILE_BYTES;
  exchange.signal?.addEventListener("abort", cancel);
  try {
    exchange.signal?.throwIfAborted();
    const response = await follow(exchange, transport, controller.signal);
    const bytes = await readBytes(response, maxBytes, () => silence.refresh());
    const text = exchange.isDownload ? "" : new TextDecoder().decode(bytes);
    return { status: response.status, headers: response.headers, text, bytes };
  } catch (error) {
    if (controller.signal.reason instanceof NoAnswer) throw controller.signal.reason;
    const isTooLarge = error instanceof ConnectError && error.kind === "limit";
    throw isTooLarge ? new UnusableReply(`sent more than ${maxBytes / MIB} MiB`) : error;
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    exchange.signal?.removeEventListener("abort", cancel);
  }
}

async function follow(
  exchange: Exchange,
  transport: HttpTransport,
  signal: AbortSignal,
): Promise<HttpResponse> {
  const { body } = exchange;
  let url = new URL(exchange.url);
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const method = body === undefined ? "GET" : "POST";
    const headers = headersFor(url, exchange);
    const response = await transport.send(url, { method, headers, body, signal });
    const next = redirectOf(response, url);
    if (next === undefined) return response;
    if (next?.protocol !== "https:" && next?.protocol !== url.protocol) {
      throw new UnusableReply("redirected to an address that is not secure");
    }
    url = next;
  }
  throw new UnusableReply("redirected too often");
}

function headersFor(url: URL, { service, body, etag, accept }: Exchange): Record<string, string> {
  const belongsToService = url.href.startsWith(`${service.url}/`);
  return {
    accept: accept ?? "application/json",
    "accept-encoding": "gzip",
    "user-agent": `toolward/${VERSION}`,
    ...service.headers,
    ...(body !== undefined && { "content-type": "application/json" }),
    ...(etag && { "if-none-match": etag }),
    ...(service.authorization && belongsToService && { authorization: service.authorization }),
  };
}
