import { readFileSync } from "node:fs";
import { type Dispatcher, EnvHttpProxyAgent, fetch, type Headers, type Response } from "undici";
import { MAX_FILE_BYTES } from "../../../model/limits.ts";
import { MIB } from "../../../model/units.ts";
import { VERSION } from "../../../platform/package.ts";
import type { Route, Service } from "./service.ts";

const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
// A large reply may take longer than the time-out as long as it keeps coming, but not for ever.
const TIMEOUTS_PER_REPLY = 6;

export interface Exchange {
  service: Service;
  url: string;
  /** Makes it a POST. */
  body?: string;
  etag?: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
}

/** The service has no such thing. GitHub says so with 403 or 451 of a repository that it took down. */
export function isGone({ status, text }: Reply): boolean {
  const isTakenDown = (status === 403 || status === 451) && text.includes("Repository access blocked");
  return status === 404 || status === 410 || isTakenDown;
}

/** A reply that asking again would not improve. */
export class UnusableReply extends Error {}

export class Silence extends Error {}

export function createDispatcher({ caFile, ...proxies }: Route = {}): Dispatcher {
  const connect = caFile ? { ca: readFileSync(caFile) } : undefined;
  // Many proxies refuse a tunnel to a port other than 443, so plain HTTP is forwarded.
  return new EnvHttpProxyAgent({ ...proxies, connect, proxyTunnel: false });
}

/** One request, with its redirects, read to the end. */
export async function send(exchange: Exchange, dispatcher: Dispatcher): Promise<Reply> {
  const controller = new AbortController();
  const giveUp = (): void => controller.abort(new Silence());
  const cancel = (): void => controller.abort();
  const silence = setTimeout(giveUp, exchange.timeoutMs);
  const deadline = setTimeout(giveUp, Math.min(exchange.timeoutMs * TIMEOUTS_PER_REPLY, 2 ** 31 - 1));
  exchange.signal?.addEventListener("abort", cancel);
  try {
    exchange.signal?.throwIfAborted();
    const response = await follow(exchange, dispatcher, controller.signal);
    const text = await readBody(response, () => silence.refresh());
    return { status: response.status, headers: response.headers, text };
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    exchange.signal?.removeEventListener("abort", cancel);
  }
}

async function follow(exchange: Exchange, dispatcher: Dispatcher, signal: AbortSignal): Promise<Response> {
  const { body } = exchange;
  let url = new URL(exchange.url);
  for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
    const method = body === undefined ? "GET" : "POST";
    const headers = headersFor(url, exchange);
    const response = await fetch(url, { method, headers, body, dispatcher, signal, redirect: "manual" });
    const location = response.headers.get("location");
    if (!REDIRECTS.has(response.status) || !location) return response;
    await response.body?.cancel();
    const next = URL.canParse(location, url.href) ? new URL(location, url) : undefined;
    if (next?.protocol !== "https:" && next?.protocol !== url.protocol) {
      throw new UnusableReply("redirected to an address that is not secure");
    }
    url = next;
  }
  throw new UnusableReply("redirected too often");
}

function headersFor(url: URL, { service, body, etag }: Exchange): Record<string, string> {
  const belongsToService = url.href.startsWith(`${service.url}/`);
  return {
    accept: "application/json",
    "user-agent": `toolward/${VERSION}`,
    ...service.headers,
    ...(body !== undefined && { "content-type": "application/json" }),
    ...(etag && { "if-none-match": etag }),
    ...(service.authorization && belongsToService && { authorization: service.authorization }),
  };
}

async function readBody(response: Response, onProgress: () => void): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new UnusableReply(`sent more than ${MAX_FILE_BYTES / MIB} MiB`);
    chunks.push(chunk);
    onProgress();
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
