import { generateKeyPairSync } from "node:crypto";
import { vi } from "vitest";
import { startToolward } from "../support/cli.ts";
import { listenOnLoopback, scriptedHttpServer, tool } from "../support/scripted-server.ts";

// The provider warns of its in-memory store each time that it starts.
vi.spyOn(console, "warn").mockImplementation(() => {});
const { default: Provider } = await import("oidc-provider");

const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
const METADATA_PATH = "/.well-known/oauth-protected-resource/mcp";

/** A real authorization server, and an MCP server that takes only its tokens, issued for that server. */
export async function protectedServer({
  lifetime = 3600,
  clients,
  settings,
  denies = false,
  metadata,
  namesMetadata = true,
} = {}) {
  let provider;
  const grants = [];
  const { origin: issuer } = await listenOnLoopback((request, response) =>
    request.url.startsWith("/interaction/")
      ? consent(provider, request, response, denies)
      : provider.callback()(request, response),
  );
  provider = new Provider(issuer, {
    clients,
    ...settings,
    jwks: { keys: [KEY] },
    cookies: { keys: ["test"] },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    pkce: { required: () => true },
    ttl: {
      AccessToken: lifetime,
      ClientCredentials: lifetime,
      RefreshToken: 3600,
      Grant: 3600,
      Interaction: 600,
      Session: 600,
    },
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      registration: { enabled: !clients },
      resourceIndicators: {
        getResourceServerInfo: (_context, audience) => ({ audience, scope: "notes:read notes:write" }),
      },
    },
  });
  provider.on("grant.success", ({ oidc }) => grants.push(oidc.params.grant_type));

  const tokenOf = (request) => request.headers.authorization?.replace("Bearer ", "");
  async function intercept(request, response, message) {
    if (request.url === METADATA_PATH) {
      return response.end(
        JSON.stringify({
          resource: server.url,
          authorization_servers: [issuer],
          scopes_supported: ["notes:read"],
          ...metadata,
        }),
      );
    }
    const token =
      tokenOf(request) &&
      ((await provider.AccessToken.find(tokenOf(request))) ??
        (await provider.ClientCredentials.find(tokenOf(request))));
    if (token?.aud === server.url && token.scopes.has("notes:read") && request.url === "/mcp") {
      if (message?.params?.name !== "save" || token.scopes.has("notes:write")) return false;
      const challenge = 'Bearer error="insufficient_scope", scope="notes:write"';
      return response.writeHead(403, { "www-authenticate": challenge }).end();
    }
    const challenge = namesMetadata
      ? `Bearer resource_metadata="${server.origin}${METADATA_PATH}"`
      : "Bearer";
    return response.writeHead(401, { "www-authenticate": challenge }).end();
  }
  const server = await scriptedHttpServer({ tools: [tool("search")] }, { intercept });
  return {
    ...server,
    provider,
    issuer,
    grants,
    tokensSeen: () => [...new Set(server.requests.flatMap((request) => tokenOf(request) ?? []))],
  };
}

async function consent(provider, request, response, denies) {
  if (denies) return provider.interactionFinished(request, response, { error: "access_denied" });
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId: "user", clientId: params.client_id });
  grant.addOIDCScope("offline_access notes:read notes:write");
  grant.addResourceScope(params.resource, "notes:read notes:write");
  await provider.interactionFinished(request, response, {
    login: { accountId: "user" },
    consent: { grantId: await grant.save() },
  });
}

/** Follows redirects with cookies, as a browser would. `change` may alter each address first. */
export async function browse(address, change = () => {}) {
  const cookies = new Map();
  for (let url = new URL(address); ; ) {
    await change(url);
    const response = await fetch(url, {
      redirect: "manual",
      headers: { cookie: [...cookies.values()].join("; ") },
    });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    if (!response.headers.has("location")) return response;
    url = new URL(response.headers.get("location"), url);
  }
}

/** Runs `toolward login`, and signs in at the address that it prints. */
export function signIn(url, { flags = [], change, ...options } = {}) {
  const { child, finished } = startToolward(["login", url, "--no-browser", ...flags], options);
  child.stderr.on("data", (chunk) => {
    const address = /^http\S+$/m.exec(chunk)?.[0];
    if (address) browse(address, change);
  });
  return finished;
}
