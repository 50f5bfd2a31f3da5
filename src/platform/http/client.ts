import { setMaxListeners } from "node:events";
import { unescape as percentDecoded } from "node:querystring";
import { ConnectError } from "../connect-error.ts";
import { VERSION } from "../package.ts";
import { networkFailure } from "./failures.ts";
import type { HttpOptions } from "./options.ts";
import { type HttpRequest, type HttpResponse, HttpTransport } from "./transport.ts";
import { basicAuthorization, shownUrl } from "./urls.ts";

const REDIRECTS = [301, 302, 303, 307, 308];
export const MAX_REDIRECTS = 5;

/** HTTP as every part of a conversation needs it: no request ever leaves the origin that it was meant for. */
export class HttpClient {
  readonly #options: HttpOptions;
  readonly #transport: HttpTransport;
  readonly #closed = new AbortController();

  constructor(options: HttpOptions = {}) {
    this.#options = options;
    this.#transport = new HttpTransport(options.network);
    setMaxListeners(0, this.#closed.signal);
  }

  /** Read the response's body, or `discard` it. */
  async request(url: URL, request: HttpRequest): Promise<HttpResponse> {
    let target = url;
    for (let hops = 0; ; hops++) {
      const response = await this.requestOnce(target, request);
      const next = redirectOf(response, target);
      if (next === undefined) return response;
      if (!next) throw new ConnectError("it redirects to something that is no address");
      const details = { quote: shownUrl(next), hint: "If you trust that address, name it instead." };
      if (next.origin !== url.origin) throw new ConnectError("it redirects to another origin", details);
      if (this.#options.network?.redirects === false) {
        throw new ConnectError("it redirects, and no redirect is followed", details);
      }
      if (hops === MAX_REDIRECTS) throw new ConnectError("it redirects in a loop");
      target = next;
    }
  }

  /** The same, but a redirect is returned like any other response. */
  async requestOnce(url: URL, request: HttpRequest): Promise<HttpResponse> {
    const { userAgent = `toolward/${VERSION}`, onSend, onHttpResponse } = this.#options;
    const named = Object.entries(request.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
    const headers = { "user-agent": userAgent, ...basicLogin(url), ...Object.fromEntries(named) };
    onSend?.();
    const signal = request.signal ?? this.#closed.signal;
    const response = await Promise.resolve()
      .then(() => this.#closed.signal.throwIfAborted())
      .then(() => this.#transport.send(url, { ...request, headers, signal }))
      .catch((error: unknown) => Promise.reject(networkFailure(error, url)));
    try {
      onHttpResponse?.({
        method: request.method,
        url: url.href,
        status: response.status,
        headers: response.headers,
      });
    } catch (error) {
      discard(response);
      throw error;
    }
    return response;
  }

  /** Drops every connection, and refuses further requests. */
  close(): void {
    this.#closed.abort(new ConnectError("the session is closed"));
    this.#transport.close();
  }
}

/** Where a response redirects to, or null where that is no address. The response is then discarded. */
export function redirectOf(response: HttpResponse, from: URL): URL | null | undefined {
  const { location } = response.headers;
  if (!REDIRECTS.includes(response.status) || location === undefined) return undefined;
  discard(response);
  return URL.parse(location, from.href);
}

/** Lets go of a response. A short body is drained, so that its connection can be used again. */
export function discard({ status, headers, body }: HttpResponse): void {
  if (status === 202 || Number(headers["content-length"]) < 65_536) body.resume();
  else body.destroy();
}

function basicLogin({ username, password }: URL): { authorization?: string } {
  if (!username && !password) return {};
  return { authorization: basicAuthorization(percentDecoded(username), percentDecoded(password)) };
}
