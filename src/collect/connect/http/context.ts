import type { HttpClient } from "../../../platform/http/client.ts";
import type { ChannelEvents } from "../channel.ts";

/** What both HTTP transports work with. */
export interface HttpContext {
  url: URL;
  headers: Record<string, string>;
  client: HttpClient;
  events: ChannelEvents;
  maxBytes: number;
  listen: boolean;
}
