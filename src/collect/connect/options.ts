import type { Socket } from "node:net";
import type { JsonObject } from "../../model/json.ts";
import type { ServerRequest } from "../../model/session.ts";
import type { Grace } from "./process.ts";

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

export interface ConnectOptions extends HttpOptions {
  /** For start and handshake together, and then again for each list or request. */
  connectTimeoutMs?: number;
  /** Ends the session; whatever is under way fails. */
  signal?: AbortSignal;
  /** What the client declares. None by default, so that any request from the server is unsolicited. */
  capabilities?: JsonObject;
  /** Values to hide in failures, besides those in the endpoint. */
  secrets?: readonly string[];

  /** False leaves the optional GET stream of a legacy Streamable HTTP server closed. */
  listen?: boolean;
  /** A local server's process has started. */
  onStart?(): void;
  /** Error output as it arrives, not redacted. */
  onStderr?(text: string): void;
  /** Every line, body or event that the server sends, not redacted. */
  onOutput?(text: string): void;
  /** Waited for between the last list and the end of the server. */
  beforeClose?(): Promise<void>;
  /** How long a local server gets to leave. By default hardly any time. */
  grace?: Grace;
  onNotification?(method: string, params: unknown): void;
  /** The result for a request from the server; undefined declines. It is recorded either way. */
  answer?(request: ServerRequest): JsonObject | undefined;
}
