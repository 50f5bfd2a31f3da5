import type { ChannelEvents } from "../channel.ts";
import type { HttpClient } from "./client.ts";

/** What both HTTP transports work with. */
export interface Link {
  url: URL;
  headers: Record<string, string>;
  client: HttpClient;
  events: ChannelEvents;
  mostBytes: number;
  listen: boolean;
}
