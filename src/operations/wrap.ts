import type { Writable } from "node:stream";
import { declareEndpoint } from "../collect/discover/declare.ts";
import { nameOf } from "../collect/servers/server-name.ts";
import type { GuardOptions } from "../guard/enforcement/options.ts";
import { type Downstream, relay } from "../guard/proxy/relay.ts";
import { secretsAround } from "../guard/proxy/secrets.ts";
import { type Exit, startUpstream, UNAVAILABLE, type Upstream } from "../guard/proxy/upstream.ts";
import { DEFAULT_RETENTION, newSessionId, type Retention } from "../guard/trace/files.ts";
import { DEFAULT_MAX_PAYLOAD } from "../guard/trace/payload.ts";
import { Recorder } from "../guard/trace/recorder.ts";
import { TraceWriter } from "../guard/trace/writer.ts";
import type { Grants } from "../model/confinement.ts";
import type { DeclaredServer } from "../model/declared.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { ToolwardError } from "../model/errors.ts";
import type { SecretUse } from "../model/stored-secret.ts";
import { TRACE_VERSION, type TraceHeader } from "../model/trace.ts";
import { asStartFailure, ConnectError } from "../platform/connect-error.ts";
import { redactWords } from "../secrets/display.ts";
import { secretsOfEndpoint } from "../secrets/known.ts";
import { createRedactor, type Redactor } from "../secrets/redactor.ts";
import { pinnedLaunch } from "../store/launch-text.ts";

const GRACE_MS = 5_000;

export interface WrapOptions {
  name?: string;
  /** The most characters kept of parameters or a result; 0 keeps none. */
  maxPayload?: number;
  retention?: Partial<Retention>;
  /** Turns the guard on. */
  guard?: GuardOptions;
  /** Confines the server, with these grants. */
  sandbox?: Grants;
  /** Stored secrets to hand to the server. */
  secrets?: SecretUse[];
  warn(message: string): void;
}

export interface Wrapper {
  signal(signal: NodeJS.Signals): void;
  /** Settles when the server has ended and the client has been sent all its output. */
  ended: Promise<Exit>;
}

/** Stands between a client's streams and a server, and records what passes. */
export async function wrap(endpoint: Endpoint, client: Downstream, options: WrapOptions): Promise<Wrapper> {
  const { maxPayload = DEFAULT_MAX_PAYLOAD, warn } = options;
  const declared = declareEndpoint("", endpoint);
  declared.name = options.name ?? nameOf(declared);
  const guard = options.guard && (await import("./wrap/guard.ts"));
  const around = secretsAround(endpoint);
  const config = await guard?.loadGuardConfig(declared, createRedactor(around), options.guard ?? {});
  const { errors } = client;
  // The sandbox is tried out in another process, so the configs are read meanwhile.
  const [confine, entry] = await Promise.all([
    options.sandbox && (await import("./wrap/confine.ts")).confinementFor(endpoint, options.sandbox),
    (options.sandbox ?? options.secrets) &&
      import("./wrap/entry.ts").then(({ findOwnEntry }) => findOwnEntry(declared.name, endpoint, options)),
  ]);
  const { supplied, values, refusal } = await supply(endpoint, options.secrets, entry, config?.refusal);
  const secrets = [...around, ...values];
  const context = { entry, uses: options.secrets, secrets, errors, warn };
  const confined = confine?.(declared, supplied, context);
  const { signedIn, start } =
    confined && !refusal
      ? { signedIn: supplied, start: confined.start }
      : await upstreamFor(supplied, context, refusal);
  const redactor = createRedactor([...secrets, ...secretsOfEndpoint(signedIn)]);
  const sandbox = confined && redactor.json(confined.grants);
  const header = { ...headerOf(declared, endpoint, redactor, options), lock: config?.lock, sandbox };
  const { days = DEFAULT_RETENTION.days, bytes = DEFAULT_RETENTION.bytes } = options.retention ?? {};
  const recorder = new Recorder(new TraceWriter(header, { days, bytes }, warn), {
    redactor,
    maxPayload,
  });

  const server = await start(redactor, recorder).catch((error: unknown) => {
    if (!(error instanceof ConnectError)) throw error;
    const failure = redactor.text(`Cannot start ${header.server}: ${error.message}.`);
    recorder.end(UNAVAILABLE, failure);
    throw new ToolwardError("unavailable", failure, error.hint);
  });
  const guarded =
    config && guard?.startGuard(config, { client, server, recorder, header, redactor, signedIn, warn });
  if (!guarded) relay(client, server, recorder);
  // A client that has stopped reading is gone, whether or not it closed our input.
  client.output.once("error", () => {
    server.endInput();
    server.output.destroy();
  });
  client.input.once("error", server.endInput);

  return supervise(server, client, async (how) => {
    await guarded?.drained();
    recorder.end(how.exitCode, how.failure, how.stderr);
  });
}

/** Waits for the end. After a signal to leave, neither a deaf server nor a client that does not read can prevent it. */
function supervise(server: Upstream, client: Downstream, record: (how: Exit) => Promise<void>): Wrapper {
  let giveUp = (): void => {};
  const givenUp = new Promise<void>((resolve) => {
    giveUp = resolve;
  });
  async function ending(): Promise<Exit> {
    const how = await Promise.race([server.ended, givenUp.then(server.stop)]);
    await record(how);
    await Promise.race([Promise.all([flushed(client.output), flushed(client.errors)]), givenUp]);
    return how;
  }
  return {
    signal(signal) {
      server.signal(signal);
      if (signal === "SIGTERM" || signal === "SIGINT") setTimeout(giveUp, GRACE_MS).unref();
    },
    ended: ending(),
  };
}

/** The endpoint with its stored secrets, or why it is not to start. Clients hide our errors, so that is recorded too. */
async function supply(
  endpoint: Endpoint,
  uses: SecretUse[] | undefined,
  entry: DeclaredServer | undefined,
  exclusion: string | undefined,
): Promise<{ supplied: Endpoint; values: string[]; refusal?: ConnectError }> {
  const bare = { supplied: endpoint, values: [] };
  const hint = "Take the server out of your client, or have that list changed.";
  if (exclusion) return { ...bare, refusal: new ConnectError(exclusion, { hint }) };
  if (!uses) return bare;
  const { withStoredSecrets } = await import("../collect/servers/stored-secrets.ts");
  try {
    const { endpoint: supplied, values } = await withStoredSecrets(endpoint, uses, entry);
    return { supplied, values };
  } catch (error) {
    if (!(error instanceof ToolwardError) || error.kind === "usage") throw error;
    return { ...bare, refusal: asStartFailure(error) };
  }
}

/** How to start or contact a server, and its endpoint with the stored login. A refused one's is not even renewed. */
async function upstreamFor(
  endpoint: Endpoint,
  { secrets, errors, warn }: { secrets: string[]; errors: Writable; warn: WrapOptions["warn"] },
  refusal: ConnectError | undefined,
): Promise<{ signedIn: Endpoint; start(redactor: Redactor): Promise<Upstream> }> {
  if (refusal) return { signedIn: endpoint, start: () => Promise.reject(refusal) };
  if (endpoint.transport === "stdio")
    return { signedIn: endpoint, start: () => startUpstream(endpoint, errors, secrets) };
  const { bridgeTo } = await import("../guard/proxy/bridge.ts");
  const { withStoredLogin } = await import("../collect/connect/oauth/stored-login.ts");
  const signedIn = await withStoredLogin(endpoint);
  return {
    signedIn,
    start: async (redactor) => bridgeTo(endpoint, signedIn, redactor, warn),
  };
}

function headerOf(
  declared: DeclaredServer,
  endpoint: Endpoint,
  redactor: Redactor,
  options: WrapOptions,
): TraceHeader {
  const runs = declared.launch?.runs;
  const isLocal = endpoint.transport === "stdio";
  const launch = pinnedLaunch(endpoint, redactor);
  return {
    schemaVersion: TRACE_VERSION,
    type: "session",
    id: newSessionId(),
    server: redactor.text(declared.name),
    at: Date.now(),
    transport: endpoint.transport,
    target: isLocal ? redactWords([endpoint.command, ...endpoint.args]).map(redactor.text) : [launch],
    launch,
    cwd: isLocal ? (endpoint.cwd ?? process.cwd()) : undefined,
    package: runs?.kind === "package" ? runs.package : undefined,
    guard: options.guard !== undefined,
    payloads: options.maxPayload !== 0,
  };
}

function flushed(stream: Writable): Promise<unknown> {
  return new Promise((resolve) => stream.write("", resolve));
}
