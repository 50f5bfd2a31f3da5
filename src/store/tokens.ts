import { isObject, type JsonObject } from "../model/json.ts";
import { statePath } from "../platform/paths.ts";
import { OWNER_ONLY_FILE, readStored, type StoredFormat, withFileLock, writeStored } from "./files.ts";

/** The variable that holds a client's secret or private key. Its value is never stored. */
export interface CredentialSource {
  kind: "secret" | "key";
  variable: string;
}

/** One OAuth login, with all that is needed to refresh it. */
export interface StoredLogin {
  /** The one server that gets the token; see `loginKey`. */
  server: string;
  /** The RFC 8707 resource that the token was issued for. */
  resource: string;
  issuer: string;
  tokenEndpoint: string;
  clientId: string;
  clientSecret?: string;
  /** The ways in which the token endpoint lets this client prove itself. */
  authMethods?: string[];
  /** The client signed in as itself, and gets a new token in the same way. */
  clientCredentials?: CredentialSource;
  /** Space-separated: what was asked for, and what the server has since said that it needs. */
  scope?: string;
  missingScope?: string;
  accessToken: string;
  refreshToken?: string;
  /** ISO 8601. */
  expiresAt?: string;
}

interface TokenFile {
  schemaVersion: number;
  logins: StoredLogin[];
}

const REQUIRED = ["server", "resource", "issuer", "tokenEndpoint", "clientId", "accessToken"];

const FORMAT: StoredFormat<TokenFile> = {
  name: "token file",
  version: 1,
  isValid: (document): document is JsonObject & TokenFile =>
    Array.isArray(document.logins) &&
    document.logins.every(
      (login) => isObject(login) && REQUIRED.every((key) => typeof login[key] === "string"),
    ),
};

export function tokenFile(): string {
  return statePath("tokens.json");
}

/** Scheme, host, port and path. The query is left out, because it may hold a key. */
export function loginKey(url: URL): string {
  return url.origin + url.pathname.replace(/\/$/, "");
}

export function readLogins(): StoredLogin[] {
  return readStored(tokenFile(), FORMAT)?.logins ?? [];
}

/** Other processes wait meanwhile, so a refresh token that works only once is used only once. */
export function changeLogins(
  change: (logins: StoredLogin[]) => Promise<StoredLogin[]> | StoredLogin[],
): Promise<StoredLogin[]> {
  return withFileLock(tokenFile(), async () => {
    const document: TokenFile = { schemaVersion: FORMAT.version, logins: await change(readLogins()) };
    await writeStored(tokenFile(), document, OWNER_ONLY_FILE);
    return document.logins;
  });
}

/** The scopes in any of these space-separated lists, once each. */
export function scopesIn(...lists: (string | undefined)[]): string[] {
  return [...new Set(lists.join(" ").split(" "))].filter(Boolean);
}
