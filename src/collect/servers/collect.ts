import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Gap } from "../../model/location.ts";
import type { LoadedPolicy } from "../../model/policy.ts";
import { redactorFor } from "../../secrets/known.ts";
import { alsoHiding, type Redactor } from "../../secrets/redactor.ts";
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
  const collection: ServerCollection = {
    servers: [],
    gaps: [],
    redactor: redactorFor(declared),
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
    const next = "endpoint" in contact ? await plan(server, contact.endpoint, consent) : contact;
    if ("endpoint" in next) planned.push(next);
    else collection.gaps.push(gapOn(each, next.refusal));
  }
  if (planned.length > 0) {
    collection.redactor = alsoHiding(
      collection.redactor,
      planned.flatMap(({ values = [] }) => values),
    );
    const { connectAll } = await import("./connect-all.ts");
    for (const { server, gaps } of await connectAll(planned, collection.redactor, connection))
      collection.gaps.push(...gaps.map((gap) => gapOn(server.declared, gap)));
  }
  return collection;
}

/** Stored secrets are read only where the values of a config are passed on too. */
async function plan(
  server: ServerEvidence,
  endpoint: Endpoint,
  { forwardEnv = false }: Consent,
): Promise<Planned | { refusal: Gap }> {
  const uses = forwardEnv && server.declared.wrapped?.secrets;
  if (!uses) return { server, endpoint, isForwarded: forwardEnv };
  if (endpoint.transport !== server.declared.transport) {
    const reason =
      "Not contacted: its stored secrets are for its bridge, which alone knows how to send them.";
    const hint = 'Have "toolward wrap --secret HEADER=NAME URL" take the place of that bridge.';
    return { refusal: { code: "unresolved-variable", reason, hint } };
  }
  const { withStoredSecrets } = await import("./stored-secrets.ts");
  try {
    return { server, ...(await withStoredSecrets(endpoint, uses, server.declared)), isForwarded: true };
  } catch (error) {
    if (!(error instanceof ToolwardError)) throw error;
    return { refusal: { code: "unresolved-variable", reason: error.message, hint: error.hint } };
  }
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
