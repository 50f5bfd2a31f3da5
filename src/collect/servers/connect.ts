import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { ToolwardError } from "../../model/errors.ts";
import type { ServerEvidence } from "../../model/evidence.ts";
import type { Gap } from "../../model/location.ts";
import type { ConnectFailure, SkillContents } from "../../model/session.ts";
import type { Surface } from "../../model/surface.ts";
import { statOf } from "../../platform/paths.ts";
import { sentence } from "../../platform/text/phrases.ts";
import { secretsOfServer } from "../../secrets/known.ts";
import type { Redactor } from "../../secrets/redactor.ts";
import type { ConnectOptions } from "../connect/options.ts";
import { listWatched, type WatchedListing, type WatchOptions } from "../sandbox/watched-listing.ts";
import { approvedGrants } from "./entry-approvals.ts";
import { gapsOfLists } from "./surface-evidence.ts";

export interface ConnectionOptions extends WatchOptions {
  /** How long a server may take to start and answer. */
  connectTimeoutMs?: number;
  /** Ends the servers that have not answered yet; they are reported as not checked. */
  signal?: AbortSignal;
  capabilities?: ConnectOptions["capabilities"];
}

export interface Planned {
  server: ServerEvidence;
  endpoint: Endpoint;
  /** It gets the values of its `env` and `headers`, not placeholders. */
  isForwarded: boolean;
  /** The stored secrets in `endpoint`. */
  values?: string[];
}

/** What one conversation with one server gave. */
export interface Connection {
  /** All but what comes of the surface. */
  evidence: Omit<ServerEvidence, "declared">;
  /** As it was sent. */
  surface?: Surface;
  gaps: Gap[];
}

export async function connect(
  { server: { declared }, endpoint, isForwarded, values = [] }: Planned,
  redactor: Redactor,
  options: ConnectionOptions,
): Promise<Connection> {
  const { connectTimeoutMs, signal, capabilities } = options;
  const connectOptions = {
    connectTimeoutMs,
    signal,
    capabilities,
    secrets: [...secretsOfServer(declared), ...values],
  };
  const { listing, ...seen } = await list(endpoint, declared, options, connectOptions).catch(
    (error: unknown) => asFailure(error, declared),
  );
  const watched = redactor.json(seen);
  const unseen =
    watched.behaviour?.incomplete.map((reason): Gap => ({ code: "incomplete-behaviour", reason })) ?? [];
  if (listing.status !== "examined") {
    const wasWithheld = !isForwarded && (hasValues(declared.endpoint) || Boolean(declared.wrapped?.secrets));
    return {
      evidence: { status: listing.status, ...watched },
      gaps: [gapOfFailure(listing, wasWithheld), ...unseen],
    };
  }
  const session = redactor.json(listing.session);
  const skills = listing.skills && (await withSkillCode(redactor.json(listing.skills)));
  return {
    evidence: { status: "examined", session, skills, ...watched },
    surface: listing.surface,
    gaps: [...gapsOfLists(session), ...unseen],
  };
}

async function withSkillCode(skills: SkillContents[]): Promise<ServerEvidence["skills"]> {
  const { withCode } = await import("../skill-code.ts");
  return (await withCode(skills)).map(({ skill, code }) => ({ ...skill, code }));
}

async function list(
  endpoint: Endpoint,
  declared: DeclaredServer,
  watch: WatchOptions,
  options: ConnectOptions,
): Promise<WatchedListing> {
  if (endpoint.transport === "stdio") return listWatched(endpoint, withConfinement(declared, watch), options);
  const { collectWithLogin } = await import("../connect/oauth/stored-login.ts");
  return { listing: await collectWithLogin(endpoint, options) };
}

/** An entry that is confined in daily use never runs bare. To list its tools, it may read what it is granted. */
function withConfinement(declared: DeclaredServer, watch: WatchOptions): WatchOptions {
  if (!declared.wrapped?.sandbox) return watch;
  const granted = approvedGrants(declared).flatMap(({ kind, target }) =>
    kind !== "hosts" && statOf(target) ? target : [],
  );
  return { ...watch, sandbox: { ...watch.sandbox, read: [...(watch.sandbox?.read ?? []), ...granted] } };
}

/** A server that cannot be confined is not started, and costs only its own row. */
function asFailure(error: unknown, { wrapped }: DeclaredServer): WatchedListing {
  // A path that cannot be granted is the user's mistake, unless the entry names it.
  if (!(error instanceof ToolwardError && (error.kind === "unavailable" || wrapped?.sandbox))) throw error;
  return { listing: { status: "unreachable", reason: error.message, hint: error.hint } };
}

function hasValues(endpoint: Endpoint | undefined): boolean {
  return Object.keys((endpoint?.transport === "stdio" ? endpoint.env : endpoint?.headers) ?? {}).length > 0;
}

function gapOfFailure({ status, reason, hint, stderr }: ConnectFailure, wasWithheld: boolean): Gap {
  const forward =
    wasWithheld && "It did not get the values in its env or headers; --forward-env passes them.";
  const code = status === "protected" ? "login-required" : "unreachable";
  return {
    code,
    reason: sentence(reason),
    hint: [hint, forward].filter(Boolean).join(" ") || undefined,
    stderr,
  };
}
