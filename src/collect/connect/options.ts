import type { JsonObject } from "../../model/json.ts";
import type { ServerRequest } from "../../model/session.ts";
import type { HttpOptions } from "../../platform/http/options.ts";
import type { Grace } from "./process.ts";

export interface ConnectOptions extends HttpOptions {
  /** For start and handshake together, and then again for each list or request. */
  connectTimeoutMs?: number;
  /** Ends the session; whatever is under way fails. */
  signal?: AbortSignal;
  /** What the client declares. By default a listing declares sampling, elicitation and roots, and a session none. */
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
