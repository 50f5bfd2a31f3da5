import { createHash } from "node:crypto";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

// Mocks of the npm registry, PyPI, GitHub, OSV and the MCP Registry, after their documented replies.

const OSV_PAGE = 2;

export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

/** The full form, for a package that does everything right. The last version is the latest. */
export function packument(
  name,
  { versions = ["1.0.0", "1.1.0", "1.2.0", "1.3.0", "2.0.0"], age = 10, ...manifest } = {},
) {
  const manifestOf = (version) => ({
    name,
    version,
    description: "Looks things up",
    license: "MIT",
    mcpName: entryNameOf(name),
    repository: { type: "git", url: `git+https://github.com/${repositoryNameOf(name)}.git` },
    dist: { attestations: { provenance: {} } },
    ...manifest,
  });
  return {
    name,
    "dist-tags": { latest: versions.at(-1) },
    maintainers: [{ name: "a" }, { name: "b" }, { name: "c" }],
    time: {
      modified: daysAgo(0),
      ...Object.fromEntries(
        versions.map((each, index) => [each, daysAgo(age + versions.length - 1 - index)]),
      ),
    },
    versions: Object.fromEntries(versions.map((version) => [version, manifestOf(version)])),
  };
}

export function repository(name, rest = {}) {
  const usual = {
    archived: false,
    stargazers_count: 1500,
    open_issues_count: 4,
    license: { spdx_id: "MIT" },
  };
  return { full_name: name, description: "A server", pushed_at: daysAgo(10), ...usual, ...rest };
}

export function fileReply(content) {
  const written = typeof content === "string" ? content : JSON.stringify(content);
  return { encoding: "base64", content: Buffer.from(written).toString("base64") };
}

export function registryEntry(name, identifier, status = "active", registryType = "npm") {
  return {
    server: { name, packages: [{ registryType, identifier }] },
    _meta: { "io.modelcontextprotocol.registry/official": { status } },
  };
}

export function osvRecord(id, name, events, { ecosystem = "npm", severity = undefined, ...rest } = {}) {
  const affected = [{ package: { ecosystem, name }, ranges: [{ type: "ECOSYSTEM", events }] }];
  return { id, summary: `A flaw in ${name}`, affected, database_specific: { severity }, ...rest };
}

const repositoryNameOf = (name) => `acme/${name.split("/").at(-1)}`;
const entryNameOf = (name) => `io.github.${repositoryNameOf(name)}`;

/** The routes of one package in all the services. `repo` is laid over its repository, the rest over its manifest. */
export function published(name, { repo = {}, ...options } = {}) {
  const repositoryName = repositoryNameOf(name);
  return {
    [`/npm/${name}`]: packument(name, options),
    [`/github/repos/${repositoryName}`]: repository(repositoryName, repo),
    [`/github/repos/${repositoryName}/contents/package.json`]: fileReply({ name }),
    [`/github/repos/${repositoryName}/security-advisories`]: [],
    [`/mcp/v0.1/servers/${entryNameOf(name)}/versions/latest`]: registryEntry(entryNameOf(name), name),
  };
}

export function serviceVariables(origin) {
  return {
    npm_config_registry: `${origin}/npm/`,
    GITHUB_API_URL: `${origin}/github`,
    TOOLWARD_OSV_URL: `${origin}/osv`,
    TOOLWARD_PYPI_URL: `${origin}/pypi`,
    TOOLWARD_MCP_REGISTRY_URL: `${origin}/mcp`,
  };
}

/**
 * One handler for all services, each below its own first path step. `world` may be changed at any time:
 * `routes` maps a path to JSON or to `(request, response)`, `records` are OSV's, `faults` replace a whole service.
 */
export function healthServices({ routes = {}, records = [], faults = {}, delayMs = 0 } = {}) {
  const world = { routes, records, faults, requests: [], maxConcurrent: {} };
  const underWay = {};
  async function handle(incoming, response) {
    const url = new URL(incoming.url, "http://mock");
    const path = decodeURIComponent(url.pathname);
    const service = path.split("/")[1];
    const sent = await text(incoming).catch(() => undefined);
    // The client was stopped in mid-request.
    if (sent === undefined) return;
    const body = JSON.parse(sent || "null");
    const request = {
      service,
      path,
      query: url.searchParams,
      headers: incoming.headers,
      body,
      at: Date.now(),
    };
    world.requests.push(request);
    underWay[service] = (underWay[service] ?? 0) + 1;
    world.maxConcurrent[service] = Math.max(world.maxConcurrent[service] ?? 0, underWay[service]);
    await sleep(delayMs);
    underWay[service]--;
    const route = world.faults[service] ?? world.routes[path] ?? builtInRoute(request, world.records);
    const document = typeof route === "function" ? route(request, response) : route;
    if (document !== response) answer(request, response, document);
  }
  return { world, handle };
}

function answer(request, response, document) {
  if (document === undefined) return response.writeHead(404).end('{"message":"Not Found"}');
  const json = JSON.stringify(document);
  const etag = `"${createHash("sha1").update(json).digest("hex")}"`;
  request.unchanged = request.headers["if-none-match"] === etag;
  return response
    .writeHead(request.unchanged ? 304 : 200, { etag })
    .end(request.unchanged ? undefined : json);
}

function builtInRoute({ path, body }, records) {
  if (path === "/github/advisories") return [];
  if (path === "/mcp/v0.1/servers") return { servers: [], metadata: { count: 0 } };
  if (path === "/osv/v1/query") return osvPage(body, records);
  if (path === "/osv/v1/querybatch") {
    const stubs = records.map((record) => ({
      ...record,
      toJSON: () => ({ id: record.id, modified: daysAgo(1) }),
    }));
    return { results: body.queries.map((query) => osvPage(query, stubs)) };
  }
  return records.find(({ id }) => path === `/osv/v1/vulns/${id}`);
}

/** It goes by name alone, so the client's own reading of the ranges is what the tests see. */
function osvPage(query, records) {
  const isAsked = ({ package: each }) =>
    each.name === query.package.name && each.ecosystem === query.package.ecosystem;
  const all = records.filter(({ affected }) => affected.some(isAsked));
  const end = Number(query.page_token ?? 0) + OSV_PAGE;
  if (all.length === 0) return {};
  return {
    vulns: all.slice(end - OSV_PAGE, end),
    next_page_token: end < all.length ? String(end) : undefined,
  };
}
