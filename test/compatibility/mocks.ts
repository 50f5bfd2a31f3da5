import { text } from "node:stream/consumers";
import { answer, tool } from "../../examples/example-server.mjs";
import { healthServices, osvRecord, published } from "../support/health-services.ts";

const CLOCK = {
  name: "clock",
  tools: [tool("get_time", "Tells the time.", { zone: "Such as Europe/Oslo" }, { readOnlyHint: true })],
};
const ACCESS_TOKEN = "sample-access";

/** The registries, an open MCP server at `/clock`, and one at `/private` with its authorization server. */
export function mockServices() {
  const registries = healthServices({
    routes: { ...published("good-mcp"), ...published("old-mcp", { age: 900, repo: { archived: true } }) },
    records: [
      osvRecord("GHSA-test-0001", "old-mcp", [{ introduced: "1.1.0" }, { fixed: "1.3.0" }], {
        severity: "CRITICAL",
      }),
    ],
  });
  const mocks = { instructions: undefined, handle };

  async function serveMcp(request, response) {
    if (request.headers.origin) return response.writeHead(403).end();
    if (request.method !== "POST") return response.writeHead(405).end();
    const message = await text(request)
      .then(JSON.parse)
      .catch(() => undefined);
    if (!message) return response.writeHead(400).end();
    if (message.id === undefined) return response.writeHead(202).end();
    const reply = answer(CLOCK, message);
    if (message.method === "initialize") reply.result.instructions = mocks.instructions;
    return sendJson(response, reply);
  }

  function handle(request, response) {
    const { origin, pathname, searchParams } = new URL(request.url, `http://${request.headers.host}`);
    const isSignedIn = request.headers.authorization === `Bearer ${ACCESS_TOKEN}`;
    if (pathname === "/clock" || (pathname === "/private" && isSignedIn)) return serveMcp(request, response);
    if (pathname === "/private") return response.writeHead(401, { "www-authenticate": "Bearer" }).end();
    if (pathname === "/authorize") {
      const location = `${searchParams.get("redirect_uri")}?code=sample&state=${searchParams.get("state")}`;
      return response.writeHead(302, { location }).end();
    }
    const document = oauthDocuments(origin)[pathname];
    return document ? sendJson(response, document) : registries.handle(request, response);
  }
  return mocks;
}

function sendJson(response, document) {
  return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(document));
}

function oauthDocuments(origin) {
  return {
    "/.well-known/oauth-protected-resource/private": {
      resource: `${origin}/private`,
      authorization_servers: [origin],
    },
    "/.well-known/oauth-authorization-server": {
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
    },
    "/token": {
      access_token: ACCESS_TOKEN,
      refresh_token: "sample-refresh",
      token_type: "Bearer",
      expires_in: 3600,
    },
  };
}
