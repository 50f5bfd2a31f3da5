import http from "node:http";
import { isIP, type LookupFunction } from "node:net";
import type { Readable } from "node:stream";
import type { SecureContext } from "node:tls";
import type { Dispatcher } from "undici";
import { isLoopback } from "../addresses.ts";
import { ConnectError } from "../connect-error.ts";
import { networkFailure } from "./failures.ts";
import type { NetworkOptions, Resolver } from "./options.ts";
import { hostOf, resolveOnce } from "./urls.ts";

export interface HttpRequest {
  method: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

export interface HttpResponse {
  status: number;
  headers: Record<string, string>;
  body: Readable;
}

/** Settings that take the place of the proxy variables and the usual certificates. With them, loopback is no exception. */
export interface Route {
  httpProxy?: string;
  httpsProxy?: string;
  noProxy?: string;
  ca?: string;
}

/** Parsing the root certificates takes longer than a handshake, so the last store is kept. */
let lastTrust: { ca: string; secureContext: SecureContext } | undefined;

/** Sends single requests. Node's own client starts fastest; undici is loaded only to pass a proxy. */
export class HttpTransport {
  readonly #network: NetworkOptions;
  readonly #route: Route | undefined;
  readonly #resolve: Resolver | undefined;
  readonly #agents = new Map<string, Promise<http.Agent>>();
  #proxy: Promise<Dispatcher> | undefined;

  constructor(network: NetworkOptions = {}, route?: Route) {
    this.#route = route;
    this.#network = network;
    if (network.resolve || network.connect) this.#resolve = resolveOnce(network.resolve);
  }

  async send(url: URL, request: HttpRequest): Promise<HttpResponse> {
    const response = await (this.#mayUseProxy(url)
      ? this.#sendByProxy(url, request)
      : this.#sendDirectly(url, request));
    // A reader meets the error when it reads; without one it must not end the process.
    response.body.on("error", () => {});
    return response;
  }

  async #sendDirectly(url: URL, request: HttpRequest): Promise<HttpResponse> {
    if (!this.#agents.has(url.origin)) this.#agents.set(url.origin, this.#createAgent(url));
    const agent = await this.#agents.get(url.origin);
    const { method, headers, body, signal } = request;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const outgoing = http.request(url, { method, headers, agent }, (response) =>
        resolve({ status: response.statusCode ?? 0, headers: flatten(response.headers), body: response }),
      );
      const abort = (): void => void outgoing.destroy(new ConnectError("the request was given up"));
      signal?.addEventListener("abort", abort);
      outgoing.on("close", () => signal?.removeEventListener("abort", abort));
      outgoing.on("error", reject).end(body);
    });
  }

  close(): void {
    for (const agent of this.#agents.values()) agent.then((each) => each.destroy()).catch(() => {});
    this.#proxy?.then((proxy) => proxy.destroy()).catch(() => {});
  }

  #mayUseProxy(url: URL): boolean {
    if (this.#network.proxy === false || this.#resolve || (!this.#route && isLoopback(url))) return false;
    const { http_proxy, HTTP_PROXY, https_proxy, HTTPS_PROXY } = process.env;
    const { httpProxy = http_proxy || HTTP_PROXY, httpsProxy = https_proxy || HTTPS_PROXY } =
      this.#route ?? {};
    return Boolean(httpProxy || (url.protocol === "https:" && httpsProxy));
  }

  async #sendByProxy(url: URL, request: HttpRequest): Promise<HttpResponse> {
    this.#proxy ??= Promise.all([import("undici"), this.#trust()]).then(
      ([{ EnvHttpProxyAgent }, trust]) =>
        new EnvHttpProxyAgent({
          ...this.#route,
          connect: trust,
          requestTls: trust,
          // Many proxies refuse a tunnel to a port other than 443, so plain HTTP is forwarded.
          proxyTunnel: false,
          bodyTimeout: 0,
          headersTimeout: 0,
        }),
    );
    const { origin, pathname, search } = url;
    const sent = (await this.#proxy).request({ origin, path: pathname + search, ...request });
    const { statusCode, headers, body } = await sent.catch((error: unknown) => {
      const failure = networkFailure(error, url);
      if (!(failure instanceof ConnectError)) throw failure;
      const hint =
        "A proxy is set, and the fault may be its own: check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.";
      throw new ConnectError(failure.summary, { kind: failure.kind, hint, cause: error });
    });
    return { status: statusCode, headers: flatten(headers), body };
  }

  async #createAgent(url: URL): Promise<http.Agent> {
    const host = hostOf(url);
    const isSecure = url.protocol === "https:";
    const addresses = await this.#resolve?.(host);
    if (addresses?.length === 0) throw new ConnectError(`the name ${host} has no address`);
    const trust = await this.#trust();
    // The time-out retires idle sockets before a server's usual five seconds do.
    const settings = {
      keepAlive: true,
      timeout: 4_000,
      ...trust,
      ...(addresses && { lookup: lookupOf(addresses) }),
    };
    const agent = isSecure ? new (await import("node:https")).Agent(settings) : new http.Agent(settings);
    const { connect } = this.#network;
    if (!connect) return agent;
    const tls = await import("node:tls");
    const target = { address: addresses?.[0] ?? host, port: Number(url.port || (isSecure ? 443 : 80)) };
    const name = isIP(host) ? { host } : { host, servername: host };
    return Object.assign(agent, {
      createConnection: () =>
        isSecure ? tls.connect({ socket: connect(target), ...name, ...trust }) : connect(target),
    });
  }

  async #trust(): Promise<{ secureContext?: SecureContext }> {
    const ca = this.#route?.ca ?? this.#network.ca;
    if (!ca) return {};
    const { createSecureContext, rootCertificates } = await import("node:tls");
    if (this.#route) return { secureContext: createSecureContext({ ca }) };
    if (lastTrust?.ca !== ca)
      lastTrust = { ca, secureContext: createSecureContext({ ca: [...rootCertificates, ca] }) };
    return { secureContext: lastTrust.secureContext };
  }
}

function lookupOf(addresses: string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, { all }, callback) =>
    process.nextTick(() =>
      all ? callback(null, found) : callback(null, found[0]?.address ?? "", found[0]?.family),
    );
}

function flatten(headers: Record<string, string | string[] | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, [value ?? []].flat().join(", ")]),
  );
}
