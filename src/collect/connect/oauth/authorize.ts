import {
  exchangeAuthorization,
  type OAuthClientInformationMixed,
  registerClient,
  startAuthorization,
  validateAuthorizationResponseIssuer,
} from "@modelcontextprotocol/client";
import { messageOf } from "../../../model/errors.ts";
import { ConnectError } from "../../../platform/connect-error.ts";
import { inSeconds } from "../../../platform/text/time.ts";
import { within } from "../../../platform/waiting.ts";
import { loginKey, type StoredLogin } from "../../../store/tokens.ts";
import type { Authority } from "./authority.ts";
import { type Callback, listenForCallback } from "./callback.ts";
import { guardedFetch, trustedUrl } from "./fetch.ts";
import { storedTokens } from "./grants.ts";

export interface AuthorizeOptions {
  /** Sends the user to the page on which to sign in. */
  openSignInPage(url: URL): void;
  /** How long the user has for that. */
  timeoutMs: number;
  /** A client that is registered already, or the URL of a client metadata document. */
  clientId?: string;
  clientSecret?: string;
  /** Space-separated, in place of what the server asks for. */
  scope?: string;
  callbackPort?: number;
}

/** The authorization code flow with PKCE. Each secret is added to `secrets` as soon as it exists. */
export async function authorize(
  server: URL,
  authority: Authority,
  options: AuthorizeOptions,
  secrets: string[],
): Promise<StoredLogin> {
  const { metadata, resource } = authority;
  if (!metadata.code_challenge_methods_supported?.includes("S256")) {
    const hint = "Without it a stolen code could be redeemed. Tell the server's maintainer.";
    throw new ConnectError("its authorization server does not declare PKCE with S256", { hint });
  }
  trustedUrl(metadata.authorization_endpoint, server);
  const scope = options.scope ?? scopeFor(authority);
  const callback = await listenForCallback(options.callbackPort ?? 0);
  try {
    const { redirectUri, state } = callback;
    const client = await identify(server, authority, { ...options, scope }, redirectUri);
    const grant = { metadata, clientInformation: client, resource };
    const { authorizationUrl, codeVerifier } = await startAuthorization(metadata.issuer, {
      ...grant,
      redirectUrl: redirectUri,
      scope,
      state,
    });
    options.openSignInPage(authorizationUrl);
    const { code, iss } = await codeFrom(callback, authority, options.timeoutMs);
    secrets.push(code, codeVerifier, client.client_secret ?? "");
    const fetchFn = guardedFetch(server);
    const tokens = await exchangeAuthorization(metadata.issuer, {
      ...grant,
      authorizationCode: code,
      iss,
      codeVerifier,
      redirectUri,
      fetchFn,
    });
    const ownMethod = "token_endpoint_auth_method" in client && client.token_endpoint_auth_method;
    return {
      server: loginKey(server),
      resource,
      issuer: metadata.issuer,
      tokenEndpoint: metadata.token_endpoint,
      clientId: client.client_id,
      clientSecret: client.client_secret,
      authMethods: ownMethod ? [ownMethod] : metadata.token_endpoint_auth_methods_supported,
      scope,
      ...storedTokens(tokens),
    };
  } finally {
    callback.close();
  }
}

/** OpenID providers give a refresh token only to those who ask for `offline_access`. */
function scopeFor({ scopes, metadata }: Authority): string | undefined {
  if (scopes.length === 0) return undefined;
  const offline = metadata.scopes_supported?.filter((scope) => scope === "offline_access") ?? [];
  return [...new Set([...scopes, ...offline])].join(" ");
}

async function identify(
  server: URL,
  { metadata, isGuessed }: Authority,
  { clientId, clientSecret, scope }: AuthorizeOptions,
  redirectUri: string,
): Promise<OAuthClientInformationMixed> {
  if (clientId) return { client_id: clientId, client_secret: clientSecret };
  const hint = isGuessed
    ? "It publishes no OAuth metadata, so it may want a fixed key: pass that to inspect with --header-env."
    : `Register a client for ${redirectUri} yourself, then give --client-id and --callback-port.`;
  if (!metadata.registration_endpoint)
    throw new ConnectError("its authorization server does not let clients register", { hint });
  const mayRefresh = metadata.grant_types_supported?.includes("refresh_token") ?? true;
  const methods = metadata.token_endpoint_auth_methods_supported ?? [];
  // Some grant a client only the scopes that it registered; others refuse to register one that they don't list.
  const isListed = scope?.split(" ").every((each) => metadata.scopes_supported?.includes(each) ?? true);
  const clientMetadata = {
    client_name: "Toolward",
    application_type: "native",
    redirect_uris: [redirectUri],
    grant_types: ["authorization_code", ...(mayRefresh ? ["refresh_token"] : [])],
    response_types: ["code"],
    scope: isListed ? scope : undefined,
    // Some offer Basic, and then miss the client's id in the body.
    token_endpoint_auth_method:
      ["none", "client_secret_post", "client_secret_basic"].find((method) => methods.includes(method)) ??
      "none",
  };
  return registerClient(metadata.issuer, { metadata, clientMetadata, fetchFn: guardedFetch(server) }).catch(
    (error: unknown) => {
      throw error instanceof ConnectError
        ? error
        : new ConnectError("Toolward could not register as a client", { quote: messageOf(error), hint });
    },
  );
}

async function codeFrom(
  callback: Callback,
  { metadata }: Authority,
  timeoutMs: number,
): Promise<{ code: string; iss?: string }> {
  const answer = await within(timeoutMs, callback.answer);
  if (!answer)
    throw new ConnectError(`nobody signed in within ${inSeconds(timeoutMs)}`, {
      hint: "Run the command again.",
    });
  const iss = answer.get("iss") ?? undefined;
  // Before anything else in the answer is believed, its error included.
  validateAuthorizationResponseIssuer({
    iss,
    expectedIssuer: metadata.issuer,
    issParameterSupported: metadata.authorization_response_iss_parameter_supported === true,
  });
  const code = answer.get("code");
  if (code) return { code, iss };
  const quote = [answer.get("error"), answer.get("error_description")].filter(Boolean).join(", ");
  throw new ConnectError("the authorization server refused", {
    quote,
    hint:
      answer.get("error") === "invalid_scope"
        ? "Choose other scopes with --scope."
        : "Run the command again, and grant access.",
  });
}
