import type { Authority } from "../collect/connect/oauth/authority.ts";
import type { AuthorizeOptions } from "../collect/connect/oauth/authorize.ts";
import { messageOf, ToolwardError } from "../model/errors.ts";
import { asText, listOf, objectOf } from "../model/json.ts";
import { isLoopback } from "../platform/addresses.ts";
import { asConnectError, ConnectError } from "../platform/connect-error.ts";
import { listed, shortened } from "../platform/text/phrases.ts";
import { redactUrl } from "../secrets/display.ts";
import { secretsOfEndpoint } from "../secrets/known.ts";
import { createRedactor } from "../secrets/redactor.ts";
import {
  type CredentialSource,
  changeLogins,
  loginKey,
  readLogins,
  type StoredLogin,
  scopesIn,
} from "../store/tokens.ts";

export interface LoginOptions extends AuthorizeOptions {
  connectTimeoutMs?: number;
  /** Signs in as `clientId` itself, without a user. */
  clientCredentials?: CredentialSource;
  /** The only authorization server to sign in at. */
  issuer?: string;
}

/** Signs in to a remote server and stores the token. `issuer` is absent when it needs no login. */
export async function login(
  address: string,
  options: LoginOptions,
): Promise<{ server: string; issuer?: string }> {
  const url = serverUrl(address);
  const server = redactUrl(loginKey(url));
  if (url.protocol === "http:" && !isLoopback(url)) {
    throw new ToolwardError(
      "usage",
      "A token is not sent over plain http to another machine.",
      "Give the server's https address.",
    );
  }
  // A damaged token file is better found before the user has signed in.
  const earlier = readLogins().find((each) => each.server === loginKey(url));
  const { findAuthority } = await import("../collect/connect/oauth/authority.ts");
  const secrets = [
    options.clientSecret ?? "",
    ...secretsOfEndpoint({ transport: "http", url: address, headers: {} }),
  ];
  const granted = await findAuthority(url, options.connectTimeoutMs)
    .then((authority) => authority && signIn(url, steppedUp(authority, earlier), options, secrets))
    .catch((error: unknown) => Promise.reject(failedLogin(server, error, secrets)));
  if (granted)
    await changeLogins((all) => [...all.filter((each) => each.server !== granted.server), granted]);
  return { server, issuer: granted?.issuer };
}

/** Once the server has asked for further scopes, a login asks for those and for all that it had. */
function steppedUp(authority: Authority, earlier: StoredLogin | undefined): Authority {
  if (!earlier?.missingScope) return authority;
  return {
    ...authority,
    scopes: scopesIn(earlier.scope ?? authority.scopes.join(" "), earlier.missingScope),
  };
}

async function signIn(
  url: URL,
  authority: Authority,
  options: LoginOptions,
  secrets: string[],
): Promise<StoredLogin> {
  const { metadata, resource, scopes } = authority;
  const { clientId, clientCredentials, issuer = metadata.issuer } = options;
  if (issuer.replace(/\/$/, "") !== metadata.issuer.replace(/\/$/, "")) {
    const hint = "No credential was sent there. Check --issuer and the server's address.";
    throw new ConnectError("it names another authorization server", { quote: metadata.issuer, hint });
  }
  if (!clientId || !clientCredentials)
    return (await import("../collect/connect/oauth/authorize.ts")).authorize(
      url,
      authority,
      options,
      secrets,
    );
  const { signInAsClient } = await import("../collect/connect/oauth/client-credentials.ts");
  const client = {
    server: loginKey(url),
    resource,
    issuer: metadata.issuer,
    tokenEndpoint: metadata.token_endpoint,
    authMethods: metadata.token_endpoint_auth_methods_supported,
    clientId,
    scope: options.scope ?? (scopes.join(" ") || undefined),
  };
  return signInAsClient(client, clientCredentials).catch((error: unknown) => {
    const hint = "Check the client's id and credential, and that it may use this grant and these scopes.";
    throw error instanceof ConnectError
      ? error
      : new ConnectError("the authorization server refused", { quote: messageOf(error), hint });
  });
}

/** Forgets the login for one server, or every login, and names the servers. Contacts nobody. */
export async function logout(address: string | undefined): Promise<string[]> {
  const key = address === undefined ? undefined : loginKey(serverUrl(address));
  const isMeant = ({ server }: { server: string }): boolean => key === undefined || server === key;
  const forgotten = readLogins().filter(isMeant);
  if (forgotten.length > 0) await changeLogins((all) => all.filter((each) => !isMeant(each)));
  return forgotten.map(({ server }) => redactUrl(server));
}

function serverUrl(address: string): URL {
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address);
  const hint = "Give the server's URL. A local server takes its key from --env.";
  throw new ToolwardError("usage", "Only a remote server has a login.", hint);
}

/** The SDK's validation errors are pages of JSON, of which the fields' names are enough. */
function malformedReply(error: unknown): string | undefined {
  const words = "a reply does not have the form that OAuth prescribes";
  if (error instanceof SyntaxError) return words;
  if (!(error instanceof Error && error.name.endsWith("ZodError"))) return undefined;
  const issues = "issues" in error ? listOf(error.issues) : [];
  const fields = issues.flatMap((issue) => asText(listOf(objectOf(issue).path)[0]) || []);
  return fields.length > 0 ? `${words} (missing or invalid: ${listed([...new Set(fields)], 5)})` : words;
}

function failedLogin(server: string, error: unknown, secrets: string[]): ToolwardError {
  const { message, hint } = asConnectError(malformedReply(error) ?? error);
  const cause = shortened(createRedactor(secrets).text(message), 400).replace(/\.$/, "");
  const fallback = "If the server takes a key instead, pass that with --header-env.";
  return new ToolwardError("unavailable", `Cannot sign in to ${server}: ${cause}.`, hint ?? fallback);
}
