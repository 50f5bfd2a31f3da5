import type { Behaviour } from "../../model/behaviour.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import type { Listing } from "../../model/session.ts";
import { collectListing } from "../connect/listing.ts";
import type { ConnectOptions } from "../connect/options.ts";
import type { Sandbox, SandboxOptions } from "./confine.ts";
import { probeReach } from "./reach/probe.ts";

export const SANDBOX_HINT =
  "If it needs more than its own files, add --sandbox-read PATH or --sandbox-network.";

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
  let box: Sandbox | undefined;
  try {
    if (sandbox && started.transport === "stdio") {
      const { confine } = await import("./confine.ts");
      box = await confine(started, { ...sandbox, probe, secrets: options.secrets });
    }
    const listing = await collectListing(box?.endpoint ?? started, {
      ...options,
      ...optionsFor(box),
      onStart,
    });
    if (box && listing.status === "unreachable") listing.hint = SANDBOX_HINT;
    // What it did is reported even when it never answered.
    return { listing, behaviour: box?.behaviour(), confinement, runtimeReach: probe?.finish() };
  } finally {
    box?.dispose();
    probe?.finish();
  }
}

/** What lets a sandbox watch a session to its end. */
export function optionsFor(sandbox: Sandbox | undefined): ConnectOptions {
  if (!sandbox) return {};
  const { secrets, noteOutput, settle, grace } = sandbox;
  return { secrets, onOutput: noteOutput, onStderr: noteOutput, beforeClose: settle, grace };
}
