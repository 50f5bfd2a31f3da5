import type { Socket } from "node:net";

/** Gives the addresses of a host name or IP literal. Throwing refuses the connection. */
export type Resolver = (hostname: string) => Promise<string[]>;

export interface NetworkOptions {
  /** Asked once per host; every connection goes to what it returned, and so never through a proxy. */
  resolve?: Resolver;
  /** Opens the TCP connection in our place. TLS is laid over it and checked against the URL's name. */
  connect?(target: { address: string; port: number }): Socket;
  /** Certificates in PEM form to trust besides the usual ones. */
  ca?: string;
  /** False ignores `HTTPS_PROXY` and `HTTP_PROXY`. */
  proxy?: boolean;
  /** False follows no redirect. Otherwise those within the origin are followed. */
  redirects?: boolean;
}

export interface HttpExchange {
  method: string;
  url: string;
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string>;
}

export interface HttpOptions {
  network?: NetworkOptions;
  userAgent?: string;
  /** Called before each HTTP request, or each request or notification on stdio. Throwing fails it. */
  onSend?(): void;
  /** Called with the head of each HTTP response. Throwing fails the request. */
  onHttpResponse?(exchange: HttpExchange): void;
}
