import { type JsonObject, listOf, nestsDeeperThan, objectOf } from "../../model/json.ts";
import { MAX_NESTING } from "../../model/limits.ts";
import { ConnectError, nestedTooDeeply, RpcError, refusal } from "../../platform/connect-error.ts";
import {
  CLIENT_INFO,
  envelope,
  LEGACY_VERSIONS,
  MODERN_VERSION,
  NEWEST_LEGACY_VERSION,
} from "../../platform/protocol.ts";
import { listed } from "../../platform/text/phrases.ts";
import { within } from "../../platform/waiting.ts";
import type { RpcClient } from "./rpc.ts";

export interface Opening {
  era: "modern" | "legacy";
  protocolVersion: string;
  /** The result of `server/discover` or `initialize`. */
  result: JsonObject;
}

export interface HandshakeContext {
  rpc: RpcClient;
  capabilities: JsonObject;
  timeoutMs: number;
  /** How long `server/discover` may go unanswered before `initialize` is sent as well. */
  discoverWaitMs: number;
}

type Outcome = { result: JsonObject; error?: undefined } | { result?: undefined; error: unknown };

const LATE_PROBE_MS = 5_000;
const MODERN_ERRORS = [-32020, -32021, -32022];

/**
 * Opens with `server/discover` and falls back to `initialize`. Silence may be a slow start or a legacy
 * server that ignores unknown methods, so it gets an `initialize` that carries the modern `_meta`:
 * a legacy server answers it, and one that speaks both eras is not turned legacy by it. The era, and
 * so the list of tools, does not depend on how fast the server starts.
 */
export async function negotiate(context: HandshakeContext): Promise<Opening> {
  const probe = discover(context);
  const prompt = await within(context.discoverWaitMs, probe);
  if (prompt) return afterProbe(context, prompt);

  const fallback = initialize(context, NEWEST_LEGACY_VERSION, { _meta: envelope(context.capabilities) });
  const probed = await Promise.race([probe, fallback.then(() => within(context.discoverWaitMs / 8, probe))]);
  const modern = modernOpening(probed);
  const initialized = await (modern ? within(context.discoverWaitMs, fallback) : fallback);
  if (!initialized?.result)
    return probed ? afterProbe(context, probed) : afterRefusedFallback(context, probe);
  if (probed && !modern) throwIfRefused(probed);
  // It took both openings, and the second may have settled the era.
  return (modern && modernOpening(await discover(context))) || finishLegacy(context, initialized.result);
}

/**
 * It is running, but has not answered the probe: a strict legacy server, or a modern one that is slow.
 * The probe is waited for first, because a plain `initialize` would turn a server of both eras legacy.
 */
async function afterRefusedFallback(context: HandshakeContext, probe: Promise<Outcome>): Promise<Opening> {
  const probed = await within(LATE_PROBE_MS, probe);
  return probed ? afterProbe(context, probed) : negotiateLegacy(context);
}

export async function negotiateLegacy(
  context: HandshakeContext,
  version: string = NEWEST_LEGACY_VERSION,
): Promise<Opening> {
  const outcome = await initialize(context, version);
  if (outcome.result) return finishLegacy(context, outcome.result);
  const older = LEGACY_VERSIONS.slice(LEGACY_VERSIONS.indexOf(version) + 1);
  const offered = older.find((each) => versionsIn(outcome).includes(each));
  if (offered) return negotiateLegacy(context, offered);
  // Some older SDKs refuse a capability with members that they do not know.
  if (Object.keys(context.capabilities).length > 0 && isRefusal(outcome.error))
    return negotiateLegacy({ ...context, capabilities: {} }, version);
  throw outcome.error instanceof RpcError ? refusal("initialize was", outcome.error) : outcome.error;
}

async function afterProbe(context: HandshakeContext, probed: Outcome): Promise<Opening> {
  const modern = modernOpening(probed);
  if (modern) return modern;

  const { error } = probed;
  if (error !== undefined && !(error instanceof RpcError) && !mayBeLegacy(error)) throw error;
  throwIfRefused(probed);
  return negotiateLegacy(context, legacyVersionIn(probed));
}

/** A modern server's no is final, however late it comes: the specification allows no falling back. */
function throwIfRefused(probed: Outcome): void {
  if (legacyVersionIn(probed)) return;
  const { error } = probed;
  const versions = versionsIn(probed);
  if (versions.length > 0 && !versions.includes(MODERN_VERSION)) throw unknownRevision(versions);
  if (error instanceof RpcError && MODERN_ERRORS.includes(error.code ?? 0))
    throw refusal("server/discover was", error);
}

function legacyVersionIn(outcome: Outcome): string | undefined {
  const versions = versionsIn(outcome);
  return LEGACY_VERSIONS.find((version) => versions.includes(version));
}

/** Legacy HTTP servers turn an unknown first request away with all manner of statuses, or just hang up. */
function mayBeLegacy(error: unknown): boolean {
  if (!(error instanceof ConnectError) || error.kind === "protected") return false;
  return error.httpStatus !== undefined && error.httpStatus !== 429;
}

function isRefusal(error: unknown): boolean {
  return error instanceof RpcError || (error instanceof ConnectError && error.httpStatus === 400);
}

function discover({ rpc, capabilities, timeoutMs }: HandshakeContext): Promise<Outcome> {
  return outcomeOf(rpc.request("server/discover", { _meta: envelope(capabilities) }, timeoutMs));
}

function initialize(
  { rpc, capabilities, timeoutMs }: HandshakeContext,
  protocolVersion: string,
  extra?: JsonObject,
): Promise<Outcome> {
  const params = { protocolVersion, capabilities, clientInfo: CLIENT_INFO, ...extra };
  return outcomeOf(rpc.request("initialize", params, timeoutMs));
}

function outcomeOf(request: Promise<JsonObject>): Promise<Outcome> {
  return request.then(
    (result) =>
      nestsDeeperThan(result, MAX_NESTING) ? { error: nestedTooDeeply("its handshake") } : { result },
    (error: unknown) => ({ error }),
  );
}

function modernOpening(outcome: Outcome | undefined): Opening | undefined {
  if (!outcome?.result || !versionsIn(outcome).includes(MODERN_VERSION)) return undefined;
  return { era: "modern", protocolVersion: MODERN_VERSION, result: outcome.result };
}

function versionsIn({ result, error }: Outcome): string[] {
  const named = error instanceof RpcError ? objectOf(error.data).supported : result?.supportedVersions;
  return listOf(named).filter((version) => typeof version === "string");
}

async function finishLegacy({ rpc }: HandshakeContext, result: JsonObject): Promise<Opening> {
  const protocolVersion = result.protocolVersion ?? NEWEST_LEGACY_VERSION;
  // Some servers echo the newest revision that they have heard of, whatever the opening.
  if (
    typeof protocolVersion !== "string" ||
    ![...LEGACY_VERSIONS, MODERN_VERSION].includes(protocolVersion)
  ) {
    throw unknownRevision([JSON.stringify(protocolVersion)]);
  }
  await rpc.notify("notifications/initialized").catch((error: unknown) => {
    if (!mayBeLegacy(error)) throw error;
  });
  return { era: "legacy", protocolVersion, result };
}

function unknownRevision(versions: string[]): ConnectError {
  const details = { quote: listed(versions, 3), hint: "Upgrade Toolward." };
  return new ConnectError("it speaks no protocol revision that Toolward knows", details);
}
