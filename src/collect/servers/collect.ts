import type { DeclaredServer } from "../../model/declared.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Gap } from "../../model/location.ts";
import type { LoadedPolicy } from "../../model/policy.ts";
import { redactorFor } from "../../secrets/known.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import { expectationsOf } from "../../store/policy/load.ts";
import type { Planned } from "./connect.ts";
import type { ConnectAllOptions } from "./connect-all.ts";
import { type Consent, planContact } from "./contact.ts";

export interface CollectOptions extends Consent, ConnectAllOptions {}

/** All that was collected about a list of servers. */
export interface ServerCollection {
  servers: ServerEvidence[];
  gaps: Gap[];
  /** Knows the secrets of all these servers. */
  redactor: Redactor;
  /** Lists some of the servers again, as a client that declares no capabilities. */
  listWithoutCapabilities?(declared: readonly DeclaredServer[]): Promise<ServerEvidence[]>;
}

/** Lists what each server hands the model, as far as the user allows. A server that fails costs only its own row. */
export async function collectServers(
  declared: readonly DeclaredServer[],
  consent: Consent,
  connection: ConnectAllOptions = {},
): Promise<ServerCollection> {
  const redactor = redactorFor(declared);
  const collection: ServerCollection = {
    servers: [],
    gaps: [],
    redactor,
    listWithoutCapabilities: async (some) =>
      (await collectServers(some, consent, { ...connection, capabilities: {}, onProgress: undefined }))
        .servers,
  };
  const planned: Planned[] = [];
  for (const each of declared) {
    const server: ServerEvidence = { declared: each, status: each.disabled ? "disabled" : "not-started" };
    collection.servers.push(server);
    if (each.disabled) continue;
    const contact = planContact(each, consent);
    if ("endpoint" in contact)
      planned.push({ server, endpoint: contact.endpoint, isForwarded: Boolean(consent.forwardEnv) });
    else collection.gaps.push(gapOn(each, contact.refusal));
  }
  if (planned.length > 0) {
    const { connectAll } = await import("./connect-all.ts");
    for (const { server, gaps } of await connectAll(planned, redactor, connection))
      collection.gaps.push(...gaps.map((gap) => gapOn(server.declared, gap)));
  }
  return collection;
}

/** What the user allows, less what the policies rule out. */
export function consentOf(
  { spawn, network, forwardEnv }: Consent,
  policies: readonly LoadedPolicy[],
): Consent {
  return { spawn, network, forwardEnv, serverLists: expectationsOf(policies) };
}

export function gapOn({ name, origin }: DeclaredServer, gap: Gap): Gap {
  return { server: name, ...gap, file: origin?.location.file, location: origin?.location };
}
