import type { HttpClient } from "../../../platform/http/client.ts";
import type { ChannelEvents } from "../channel.ts";

/** What both HTTP transports work with. */
export interface Link {
  url: URL;
  headers: Record<string, string>;
  client: HttpClient;
  events: ChannelEvents;
  mostBytes: number;
  listen: boolean;
}
