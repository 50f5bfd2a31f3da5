import { unreadPartsOf } from "../../analysis/listing/ambiguity.ts";
import type { Endpoint } from "../../model/endpoint.ts";
import { type JsonObject, objectOf } from "../../model/json.ts";
import { DEFAULT_CONNECT_TIMEOUT_MS } from "../../model/limits.ts";
import type { SessionFacts } from "../../model/session.ts";
import { ConnectError } from "../../platform/connect-error.ts";
import { envelope } from "../../platform/protocol.ts";
import { inSeconds } from "../../platform/text/time.ts";
import { within } from "../../platform/waiting.ts";
import type { Channel } from "./channel.ts";
import { Diagnosis } from "./diagnosis.ts";
import { negotiate, negotiateLegacy, type Opening } from "./handshake.ts";
import type { ConnectOptions } from "./options.ts";
import { RpcClient } from "./rpc.ts";
import { openStdio } from "./stdio.ts";

const DISCOVER_WAIT_MS = { stdio: 400, http: 3_000, sse: 1_000 };

export interface Session {
  /** The raw result. Rejects with `RpcError` when the server answers with an error, else `ConnectError`. */
  request(method: string, params?: JsonObject, options?: { timeoutMs?: number }): Promise<JsonObject>;
  /** As they stand now; `listSurface` adds to `malformed` and `incomplete`. */
  readonly facts: SessionFacts;
  /** The raw result of `server/discover` or `initialize`. */
  readonly opening: JsonObject;
  readonly timeoutMs: number;
  /** Any error of this session, free of secrets and with the tail of the server's error output. */
  explain(error: unknown): ConnectError;
  /** Ends the connection and every process behind it. */
  close(): Promise<void>;
}

interface Attempt {
  endpoint: Endpoint;
  options: ConnectOptions;
  diagnosis: Diagnosis;
  timeoutMs: number;
  deadline: number;
}

/** Starts or contacts a server and shakes hands. Throws a `ConnectError` that is free of secrets. */
export async function openSession(endpoint: Endpoint, options: ConnectOptions = {}): Promise<Session> {
  const diagnosis = new Diagnosis(endpoint, options.secrets);
  const timeoutMs = options.connectTimeoutMs ?? DEFAULT_CONNECT_TIMEOUT_MS;
  const attempt: Attempt = {
    endpoint,
    options,
    diagnosis,
    timeoutMs,
    deadline: performance.now() + timeoutMs,
  };
  try {
    return await connect(attempt, negotiate).catch((error: unknown) => {
      // Some legacy servers quit, or hang up, on a first request that they do not know.
      if (!(error instanceof ConnectError && error.kind === "gone")) throw error;
      diagnosis.forgetStderr();
      return connect(attempt, negotiateLegacy);
    });
  } catch (error) {
    throw diagnosis.explain(error);
  }
}

async function connect(attempt: Attempt, handshake: typeof negotiate): Promise<Session> {
  const { endpoint, options, timeoutMs, deadline } = attempt;
  const { signal, capabilities = {} } = options;
  if (signal?.aborted) throw stopped(signal);
  const rpc = new RpcClient(options);
  const channel = await openChannel(attempt, rpc);
  rpc.attach(channel);
  if (endpoint.transport === "stdio") options.onStart?.();

  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    signal?.removeEventListener("abort", abort);
    closing ??= channel.close().then(() => rpc.ended(new ConnectError("the session is closed")));
    return closing;
  }
  function abort(): void {
    rpc.ended(stopped(signal));
    void close();
  }
  if (signal?.aborted) abort();
  else signal?.addEventListener("abort", abort);

  try {
    // The deadline covers all steps together, so no single request needs a shorter one.
    const context = {
      rpc,
      capabilities,
      timeoutMs: timeoutMs + 1_000,
      discoverWaitMs: DISCOVER_WAIT_MS[endpoint.transport],
    };
    const opening = await within(Math.max(deadline - performance.now(), 1), handshake(context));
    if (!opening) throw rpc.timeoutError(`it did not answer within ${inSeconds(timeoutMs)}`);
    return sessionOver(rpc, { transport: channel.transport, close }, opening, attempt);
  } catch (error) {
    rpc.ended(new ConnectError("the handshake was given up"));
    await close();
    throw error;
  }
}

async function openChannel({ endpoint, options, diagnosis }: Attempt, rpc: RpcClient): Promise<Channel> {
  if (endpoint.transport !== "stdio")
    return (await import("./http/remote.ts")).openRemote(endpoint, rpc, options);
  return openStdio(endpoint, rpc, {
    onSend: options.onSend,
    grace: options.grace,
    onStderr(text) {
      diagnosis.noteStderr(text);
      options.onStderr?.(text);
    },
  });
}

function sessionOver(
  rpc: RpcClient,
  { transport, close }: Pick<Channel, "transport" | "close">,
  { era, protocolVersion, result }: Opening,
  { options, diagnosis, timeoutMs }: Attempt,
): Session {
  const facts: SessionFacts = {
    transport,
    protocolVersion,
    era,
    capabilities: objectOf(result.capabilities),
    serverRequests: rpc.serverRequests,
    malformed: [],
    incomplete: [],
  };
  return {
    opening: result,
    timeoutMs,
    close,
    explain: (error) => diagnosis.explain(error),
    get facts() {
      const { lines, first } = rpc.stray;
      if (lines > 0) facts.strayOutput = { lines, sample: diagnosis.excerpt(first) };
      const unread = [...rpc.ambiguities, ...unreadPartsOf(result)];
      if (unread.length > 0) facts.unread = unread;
      return facts;
    },
    request(method, params, limits) {
      const ownMeta = objectOf(params?._meta);
      const sent =
        era === "modern"
          ? { ...params, _meta: { ...envelope(options.capabilities ?? {}), ...ownMeta } }
          : params;
      return rpc.request(method, sent, limits?.timeoutMs ?? timeoutMs);
    },
  };
}

function stopped(signal: AbortSignal | undefined): ConnectError {
  return signal?.reason instanceof ConnectError
    ? signal.reason
    : new ConnectError("it was stopped before it answered");
}
