import {
  type AuthorizationServerMetadata,
  type OAuthTokens,
  refreshAuthorization,
} from "@modelcontextprotocol/client";
import { ConnectError } from "../../../platform/connect-error.ts";
import type { StoredLogin } from "../../../store/tokens.ts";
import { guardedFetch } from "./fetch.ts";

/** Ten years: beyond that a date may overflow, and the difference is moot. */
const MAX_LIFETIME_SECONDS = 315_360_000;

export function storedTokens(
  tokens: OAuthTokens,
): Pick<StoredLogin, "accessToken" | "refreshToken" | "expiresAt"> {
  if (tokens.token_type.toLowerCase() !== "bearer")
    throw new ConnectError("it issued a token that is not a Bearer token");
  const { access_token: accessToken, refresh_token: refreshToken, expires_in: seconds } = tokens;
  const isTimed = seconds !== undefined && Math.abs(seconds) < MAX_LIFETIME_SECONDS;
  return {
    accessToken,
    refreshToken,
    expiresAt: isTimed ? new Date(Date.now() + seconds * 1000).toISOString() : undefined,
  };
}

/** Asks only the endpoint that issued the login, whatever the server's metadata says by now. */
export async function refreshed(login: StoredLogin, refreshToken: string): Promise<StoredLogin> {
  const metadata = {
    token_endpoint: login.tokenEndpoint,
    token_endpoint_auth_methods_supported: login.authMethods,
  };
  const tokens = await refreshAuthorization(login.issuer, {
    metadata: metadata as AuthorizationServerMetadata,
    clientInformation: { client_id: login.clientId, client_secret: login.clientSecret },
    refreshToken,
    resource: login.resource,
    fetchFn: guardedFetch(new URL(login.server)),
  });
  return { ...login, ...storedTokens(tokens) };
}
