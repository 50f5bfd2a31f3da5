import type { RemoteEndpoint } from "../../../model/endpoint.ts";
import { ToolwardError } from "../../../model/errors.ts";
import type { Listing } from "../../../model/session.ts";
import type { HttpExchange } from "../../../platform/http/options.ts";
import { shownCommand } from "../../../platform/text/phrases.ts";
import { redactUrl } from "../../../secrets/display.ts";
import { createRedactor } from "../../../secrets/redactor.ts";
import { changeLogins, loginKey, readLogins, type StoredLogin, scopesIn } from "../../../store/tokens.ts";
import { missingScopes, stepUpHint } from "../http/challenge.ts";
import { collectListing } from "../listing.ts";
import type { ConnectOptions } from "../options.ts";

/** A token that is about to expire would not last the listing. */
const EXPIRY_MARGIN_MS = 30_000;
const SCHEME = "Bearer ";

/**
 * The endpoint with the token that `login` stored for exactly this server, refreshed if it is due or is the one in the header that was `refused`.
 * It is returned as it is when there is none, or it has an Authorization header of its own.
 */
export async function withStoredLogin(endpoint: RemoteEndpoint, refused?: string): Promise<RemoteEndpoint> {
  const stored = loginFor(endpoint);
  if (!stored) return endpoint;
  const { accessToken } =
    refused === `${SCHEME}${stored.accessToken}` || isDue(stored) ? await renewed(stored) : stored;
  return { ...endpoint, headers: { ...endpoint.headers, Authorization: `${SCHEME}${accessToken}` } };
}

/** `collectListing` with the stored login, which is refreshed once if the server refuses it. */
export async function collectWithLogin(endpoint: RemoteEndpoint, options: ConnectOptions): Promise<Listing> {
  let signedIn: RemoteEndpoint;
  try {
    signedIn = await withStoredLogin(endpoint);
  } catch (error) {
    if (!(error instanceof ToolwardError)) throw error;
    // A damaged token file matters only to a server that wants a login.
    return withHint(await collectListing(endpoint, options), `${error.message} ${error.hint}`);
  }
  if (signedIn === endpoint) return collectListing(endpoint, options);

  const missing: string[] = [];
  const onHttpResponse = (exchange: HttpExchange): void => void missing.push(...missingScopes(exchange));
  const listing = await collectHidingToken(signedIn, { onHttpResponse, ...options });
  const stepUp = missing.length > 0 && (await noteMissingScopes(endpoint, missing));
  if (stepUp) return withHint(listing, stepUp);
  if (listing.status !== "protected") return listing;
  const again = await withStoredLogin(endpoint, signedIn.headers.Authorization);
  const isNew = again.headers.Authorization !== signedIn.headers.Authorization;
  const command = shownCommand(["toolward", "login", redactUrl(loginKey(new URL(endpoint.url)))]);
  const hint = `The stored login has expired or was refused. Run: ${command}`;
  return withHint(isNew ? await collectHidingToken(again, options) : listing, hint);
}

/** Keeps them for the next `login`, and returns the advice to give. Undefined without a stored login. */
export async function noteMissingScopes(
  endpoint: RemoteEndpoint,
  scopes: string[],
): Promise<string | undefined> {
  const stored = loginFor(endpoint);
  if (!stored) return undefined;
  const missingScope = scopesIn(stored.missingScope, ...scopes).join(" ");
  const noted = (login: StoredLogin): StoredLogin =>
    login.server === stored.server ? { ...login, missingScope } : login;
  // The advice names the scopes itself, so it holds where the file cannot be written.
  if (missingScope !== stored.missingScope) await changeLogins((all) => all.map(noted)).catch(() => {});
  const hint = stepUpHint(new URL(endpoint.url), scopesIn(stored.scope, missingScope));
  return stored.clientCredentials ? `${hint} (with the client's flags, as before)` : hint;
}

/** A server may repeat the token in its lists. Where it does not, they stay exactly as they were sent. */
async function collectHidingToken(signedIn: RemoteEndpoint, options: ConnectOptions): Promise<Listing> {
  const listing = await collectListing(signedIn, options);
  const redactor = createRedactor([signedIn.headers.Authorization?.slice(SCHEME.length) ?? ""]);
  const text = JSON.stringify(listing);
  return redactor.text(text) === createRedactor().text(text) ? listing : redactor.json(listing);
}

function loginFor(endpoint: RemoteEndpoint): StoredLogin | undefined {
  if (!URL.canParse(endpoint.url)) return undefined;
  if (Object.keys(endpoint.headers).some((name) => name.toLowerCase() === "authorization")) return undefined;
  const key = loginKey(new URL(endpoint.url));
  return readLogins().find(({ server }) => server === key);
}

function isDue({ expiresAt }: StoredLogin): boolean {
  return Date.parse(expiresAt ?? "") - EXPIRY_MARGIN_MS < Date.now();
}

/** The login as it is when it cannot be refreshed; the server then has the last word on it. */
async function renewed(stale: StoredLogin): Promise<StoredLogin> {
  if (!stale.refreshToken && !stale.clientCredentials) return stale;
  // Another run may have refreshed it while this one waited for the file.
  const refreshIfStale = (login: StoredLogin): Promise<StoredLogin> | StoredLogin =>
    login.server === stale.server && login.accessToken === stale.accessToken ? withNewToken(login) : login;
  const logins = await changeLogins((all) => Promise.all(all.map(refreshIfStale))).catch(() => []);
  return logins.find(({ server }) => server === stale.server) ?? stale;
}

async function withNewToken(login: StoredLogin): Promise<StoredLogin> {
  const { clientCredentials, refreshToken } = login;
  if (clientCredentials)
    return (await import("./client-credentials.ts")).signInAsClient(login, clientCredentials);
  return refreshToken ? (await import("./grants.ts")).refreshed(login, refreshToken) : login;
}

function withHint(listing: Listing, hint: string): Listing {
  return listing.status === "protected" ? { ...listing, hint } : listing;
}
