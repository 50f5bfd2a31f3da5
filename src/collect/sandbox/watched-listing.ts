import type { Behaviour } from "../../model/behaviour.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import type { Listing } from "../../model/session.ts";
import { collectListing } from "../connect/listing.ts";
import type { ConnectOptions } from "../connect/options.ts";
import type { SandboxOptions } from "./confine.ts";
import { probeReach } from "./reach/probe.ts";

export interface WatchOptions {
  /** Confines a local server. A remote one is listed as usual. */
  sandbox?: SandboxOptions;
  /** Finds out which powerful built-ins a Node server loads. */
  reach?: boolean;
}

export interface WatchedListing {
  listing: Listing;
  /** Absent when no process was started. */
  confinement?: "sandbox" | "none";
  behaviour?: Behaviour;
  runtimeReach?: string[];
}

/** Lists a server and watches it meanwhile. Throws only where a sandbox was asked for and cannot be built. */
export async function listWatched(
  endpoint: Endpoint,
  { sandbox, reach }: WatchOptions,
  options: ConnectOptions = {},
): Promise<WatchedListing> {
  const probe = reach ? probeReach(endpoint) : undefined;
  const started = probe?.endpoint ?? endpoint;
  let confinement: WatchedListing["confinement"];
  const onStart = (): void => {
    confinement = sandbox ? "sandbox" : "none";
  };
  const listOptions = { ...options, onStart };
  const list = async (): Promise<Pick<WatchedListing, "listing" | "behaviour">> => {
    if (!sandbox || started.transport !== "stdio")
      return { listing: await collectListing(started, listOptions) };
    const { listConfined } = await import("./listing.ts");
    return listConfined(started, { ...sandbox, probe }, listOptions);
  };
  try {
    const seen = await list();
    return { ...seen, confinement, runtimeReach: probe?.finish() };
  } catch (error) {
    probe?.finish();
    throw error;
  }
}
