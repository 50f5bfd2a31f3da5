import {
  type AuthorizationServerMetadata,
  discoverAuthorizationServerMetadata,
  discoverOAuthProtectedResourceMetadata,
  type OAuthProtectedResourceMetadata,
} from "@modelcontextprotocol/client";
import { ConnectError } from "../../../platform/connect-error.ts";
import type { HttpExchange } from "../../../platform/http/options.ts";
import { loginKey } from "../../../store/tokens.ts";
import { bearerChallenge } from "../http/challenge.ts";
import { collectListing } from "../listing.ts";
import { guardedFetch, trustedUrl } from "./fetch.ts";

/** Who signs users in for a server, and what to ask of them. */
export interface Authority {
  resource: string;
  metadata: AuthorizationServerMetadata;
  /** Nothing was published, and the addresses are those that revision 2025-03-26 falls back on. */
  isGuessed: boolean;
  scopes: string[];
}

/** Undefined when the server neither asks for a login nor advertises one. */
export async function findAuthority(server: URL, connectTimeoutMs?: number): Promise<Authority | undefined> {
  const denial = await denialOf(server, connectTimeoutMs);
  const challenge = bearerChallenge(denial?.headers["www-authenticate"]);
  const described = await resourceMetadata(server, challenge?.get("resource_metadata"));
  if (!denial && !described) return undefined;
  if (described && !covers(described.resource, server)) {
    const hint = "A token for that resource is not sent to this server. Check the URL.";
    throw new ConnectError("its metadata describes another resource", { quote: described.resource, hint });
  }
  // A server of revision 2025-03-26 has no resource metadata, and is its own authority.
  const issuer = described?.authorization_servers?.[0] ?? server.origin;
  trustedUrl(issuer, server);
  const found = await discoverAuthorizationServerMetadata(issuer, {
    fetchFn: guardedFetch(server),
    skipIssuerValidation: !described,
  });
  // No issuer was named to compare with, so any on the server's own origin will do.
  if (found && !described && URL.parse(found.issuer)?.origin !== server.origin)
    throw new ConnectError("its metadata names an issuer at another origin", { quote: found.issuer });
  if (!found && described)
    throw new ConnectError("its authorization server publishes no metadata", { quote: issuer });
  const metadata = found ?? defaultMetadata(server.origin);
  trustedUrl(metadata.token_endpoint, server);
  const scopes = challenge?.get("scope")?.split(" ").filter(Boolean) ?? described?.scopes_supported ?? [];
  return { resource: described?.resource ?? loginKey(server), metadata, isGuessed: !found, scopes };
}

/** The response with which the server turns away a client that has no token. */
async function denialOf(server: URL, connectTimeoutMs?: number): Promise<HttpExchange | undefined> {
  let denial: HttpExchange | undefined;
  function onHttpResponse(exchange: HttpExchange): void {
    if (exchange.status === 401 || exchange.status === 403) denial ??= exchange;
  }
  const listing = await collectListing(
    { transport: "http", url: server.href, headers: {} },
    { connectTimeoutMs, listen: false, onHttpResponse },
  );
  if (listing.status === "unreachable") throw new ConnectError(listing.reason, { hint: listing.hint });
  return denial;
}

async function resourceMetadata(
  server: URL,
  named: string | undefined,
): Promise<OAuthProtectedResourceMetadata | undefined> {
  const resourceMetadataUrl = named === undefined ? undefined : trustedUrl(named, server);
  try {
    return await discoverOAuthProtectedResourceMetadata(
      loginKey(server),
      { resourceMetadataUrl },
      guardedFetch(server),
    );
  } catch (error) {
    if (resourceMetadataUrl) throw error;
    return undefined;
  }
}

/** Else a server could have us fetch, and hand it, a token that is meant for another. */
function covers(resource: string, server: URL): boolean {
  return URL.canParse(resource) && `${loginKey(server)}/`.startsWith(`${loginKey(new URL(resource))}/`);
}

function defaultMetadata(issuer: string): AuthorizationServerMetadata {
  return {
    issuer,
    authorization_endpoint: `${issuer}/authorize`,
    token_endpoint: `${issuer}/token`,
    registration_endpoint: `${issuer}/register`,
    response_types_supported: ["code"],
    code_challenge_methods_supported: ["S256"],
  };
}
