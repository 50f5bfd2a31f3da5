import { createPrivateKey, type KeyObject, randomUUID, sign } from "node:crypto";
import {
  type AuthorizationServerMetadata,
  fetchToken,
  type OAuthClientProvider,
} from "@modelcontextprotocol/client";
import { ConnectError } from "../../../platform/connect-error.ts";
import type { CredentialSource, StoredLogin } from "../../../store/tokens.ts";
import { guardedFetch } from "./fetch.ts";
import { storedTokens } from "./grants.ts";

const ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer";
const ASSERTION_SECONDS = 300;
/** By the key's curve or type: the JWS algorithm, and its digest. */
const ALGORITHMS = new Map<unknown, [string, string | null]>([
  ["rsa", ["RS256", "sha256"]],
  ["prime256v1", ["ES256", "sha256"]],
  ["secp384r1", ["ES384", "sha384"]],
  ["secp521r1", ["ES512", "sha512"]],
  ["ed25519", ["EdDSA", null]],
]);

type Client = Omit<StoredLogin, "accessToken">;

/** The client credentials grant, with a secret or a signed assertion (RFC 7523). */
export async function signInAsClient(client: Client, source: CredentialSource): Promise<StoredLogin> {
  const { clientId, issuer, scope, resource } = client;
  // A secret that came from a file often ends in a line break, which OAuth allows in none.
  const credential = process.env[source.variable]?.replace(/\r?\n$/, "");
  if (!credential) throw new ConnectError(`the variable ${source.variable} is not set`);
  const form = new URLSearchParams({
    grant_type: "client_credentials",
    ...(scope && { scope }),
    ...(source.kind === "key" && {
      client_assertion_type: ASSERTION_TYPE,
      client_assertion: assertionOf(client, privateKeyIn(credential, source)),
    }),
  });
  const provider: Partial<OAuthClientProvider> = {
    clientMetadata: { redirect_uris: [] },
    clientInformation: () => ({
      issuer,
      client_id: clientId,
      client_secret: source.kind === "secret" ? credential : undefined,
    }),
    prepareTokenRequest: () => form,
  };
  const metadata = {
    issuer,
    token_endpoint: client.tokenEndpoint,
    token_endpoint_auth_methods_supported: client.authMethods,
  } as AuthorizationServerMetadata;
  const fetchFn = guardedFetch(new URL(client.server));
  const tokens = await fetchToken(provider as OAuthClientProvider, issuer, { metadata, resource, fetchFn });
  return { ...client, clientCredentials: source, ...storedTokens(tokens), refreshToken: undefined };
}

function privateKeyIn(pem: string, { variable }: CredentialSource): KeyObject {
  try {
    // Many CI systems keep a variable on one line.
    return createPrivateKey(pem.replaceAll("\\n", "\n"));
  } catch {
    throw new ConnectError(`${variable} holds no private key`, {
      hint: "Give it the text of an unencrypted PEM file.",
    });
  }
}

function assertionOf({ clientId, issuer }: Client, key: KeyObject): string {
  const [alg, digest] = ALGORITHMS.get(key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType) ?? [];
  if (!alg)
    throw new ConnectError("the key is of an unknown kind", {
      hint: "Use an RSA, NIST curve or Ed25519 key.",
    });
  const iat = Math.floor(Date.now() / 1000);
  const claims = {
    iss: clientId,
    sub: clientId,
    aud: issuer,
    jti: randomUUID(),
    iat,
    exp: iat + ASSERTION_SECONDS,
  };
  const signed = [{ alg, typ: "JWT" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${sign(digest, Buffer.from(signed), { key, dsaEncoding: "ieee-p1363" }).toString("base64url")}`;
}
