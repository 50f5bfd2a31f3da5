import type { Behaviour } from "../../model/behaviour.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import type { Listing } from "../../model/session.ts";
import { collectListing } from "../connect/listing.ts";
import type { ConnectOptions } from "../connect/options.ts";
import { confine, type SandboxOptions } from "./confine.ts";

const WIDEN = "If it needs more than its own files, add --sandbox-read PATH or --sandbox-network.";

/** Lists a server inside a sandbox. What it did is reported even when it never answered. */
export async function listConfined(
  endpoint: Endpoint,
  sandboxOptions: SandboxOptions,
  options: ConnectOptions = {},
): Promise<{ listing: Listing; behaviour: Behaviour }> {
  const sandbox = await confine(endpoint, { ...sandboxOptions, secrets: options.secrets });
  try {
    const listing = await collectListing(sandbox.endpoint, {
      ...options,
      secrets: sandbox.secrets,
      onOutput: sandbox.noteOutput,
      onStderr: sandbox.noteOutput,
      beforeClose: sandbox.settle,
      grace: sandbox.grace,
    });
    const behaviour = sandbox.behaviour();
    return { listing: listing.status === "unreachable" ? { ...listing, hint: WIDEN } : listing, behaviour };
  } finally {
    sandbox.dispose();
  }
}
