import { type JsonObject, objectOf } from "../../model/json.ts";
import { LEGACY_VERSIONS, NEWEST_LEGACY_VERSION, SERVER_INFO_KEY } from "../../platform/protocol.ts";

const SERVER_INFO = { name: "toolward-replay", version: "1" };
const OFFERS = ["tools", "prompts", "resources"];

/** What a recording shows of its server without a handshake. */
export interface Outline {
  methods: ReadonlySet<string>;
  /** Set when the recorded requests name one, as modern ones do. */
  revision: string | undefined;
}

/**
 * The result for a handshake that was not recorded. A modern client may discover a server in a process of its
 * own, or not at all, and a long session's beginning may be pruned.
 */
export function madeUpOpening(method: string, params: unknown, outline: Outline): JsonObject | undefined {
  const { methods, revision } = outline;
  const offered = OFFERS.filter((offer) => [...methods].some((each) => each.startsWith(`${offer}/`)));
  const capabilities = Object.fromEntries(offered.map((offer) => [offer, {}]));
  if (method === "initialize") {
    const wanted = objectOf(params).protocolVersion;
    const protocolVersion = LEGACY_VERSIONS.find((each) => each === wanted) ?? NEWEST_LEGACY_VERSION;
    return { protocolVersion, capabilities, serverInfo: SERVER_INFO };
  }
  if (method !== "server/discover" || !revision) return undefined;
  return {
    resultType: "complete",
    supportedVersions: [revision],
    capabilities,
    ttlMs: 0,
    cacheScope: "private",
    _meta: { [SERVER_INFO_KEY]: SERVER_INFO },
  };
}
