import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { exclusionOf, type ServerLists } from "../../analysis/server-lists.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint, StdioEndpoint } from "../../model/endpoint.ts";
import { canonicalJson } from "../../model/hash.ts";
import type { Gap, GapCode } from "../../model/location.ts";
import { listed } from "../../platform/text/phrases.ts";
import { secretsOfServer } from "../../secrets/known.ts";

/** What the user allows. Without these, nothing is started or contacted. */
export interface Consent {
  /** Start local servers. */
  spawn?: boolean;
  /** Contact remote servers. */
  network?: boolean;
  /** Pass the values of the config's `env` and `headers` instead of placeholders. */
  forwardEnv?: boolean;
  /** A server that these lists of a policy rule out is left alone all the same. */
  serverLists?: ServerLists;
}

export type Contact = { endpoint: Endpoint } | { refusal: Gap };

const PLACEHOLDER = "toolward-placeholder";
// A placeholder in one of these would keep the runtime itself from starting.
const RUNTIME_VARIABLE =
  /^(PATH(EXT)?|HOME|USERPROFILE|(LOCAL)?APPDATA|SYSTEMROOT|COMSPEC|SHELL|TE?MP(DIR)?|LANG|(LC|LD|DYLD|NODE|NPM_CONFIG|UV|PIP|DOCKER|XDG|SSL_CERT)_.+|PYTHON.+|JAVA_.+|VIRTUAL_ENV|.+_PROXY)$/i;

/** How a declared server would be reached under `consent`, or why it is not. */
export function planContact(declared: DeclaredServer, consent: Consent): Contact {
  const forwarded = consent.forwardEnv ? declared.forwarded : undefined;
  const server = { ...declared, ...forwarded };
  const endpoint = realEndpointOf(server);
  if (!endpoint)
    return refuse("invalid-entry", "Its entry names no command or URL.", "Complete the entry, or remove it.");
  if (consent.serverLists && exclusionOf(server, consent.serverLists)) {
    return refuse(
      "excluded-by-policy",
      `Not ${endpoint.transport === "stdio" ? "started" : "contacted"}, because the policy does not allow it.`,
      'To see its tools all the same, name it to "toolward inspect".',
    );
  }
  const isNeeded = ({ field }: { field: string }) =>
    field !== "other" && (consent.forwardEnv || (field !== "env" && field !== "header"));
  const withheld = forwarded ? undefined : server.outsideFiles?.find(isNeeded);
  if (withheld) {
    return refuse(
      "unresolved-variable",
      `The tools were not checked: ${withheld.reference} lies outside the project and was not read.`,
      "If the server may have that file, run again with --forward-env.",
    );
  }
  const missing = server.unresolved.filter(isNeeded).map(({ reference }) => reference);
  if (missing.length > 0) {
    const reason = `The tools were not checked: ${listed([...new Set(missing)], 5)} could not be resolved.`;
    return refuse(
      "unresolved-variable",
      reason,
      'Set the variable, or give the full command to "toolward inspect".',
    );
  }
  if (endpoint.transport === "stdio" && !consent.spawn) {
    return refuse("not-started", "Not started, so the tools were not checked.", "Run again with --spawn.");
  }
  if (endpoint.transport !== "stdio" && !consent.network) {
    return refuse(
      "not-contacted",
      "Not contacted, so the tools were not checked.",
      "Run again with --network.",
    );
  }
  return { endpoint: consent.forwardEnv ? endpoint : withPlaceholders(endpoint, server) };
}

function refuse(code: GapCode, reason: string, hint: string): Contact {
  return { refusal: { code, reason, hint } };
}

/** Behind a bridge such as `mcp-remote`, the URL is the server. */
function realEndpointOf({ endpoint, launch }: DeclaredServer): Endpoint | undefined {
  const bridge = launch?.bridge;
  return bridge ? { transport: "http", url: bridge.url, headers: bridge.headers } : endpoint;
}

/** Also withholds the user's own secrets that a reference would pull into the arguments or the URL. */
function withPlaceholders(endpoint: Endpoint, server: DeclaredServer): Endpoint {
  const expandedValues = server.expandedValues.map(({ value }) => value);
  const secrets = expandedValues.length > 0 ? secretsOfServer(server) : [];
  const pulledIn = [
    // Such as a whole file; no path, address or setting has several lines.
    ...expandedValues.filter((value) => value.includes("\n")),
    ...secrets.filter((secret) => expandedValues.some((value) => value.includes(secret))),
  ];
  const withhold = (text: string): string =>
    pulledIn.reduce((rest, value) => rest.replaceAll(value, placeholderFor(value)), text);
  if (endpoint.transport !== "stdio") return { ...endpoint, url: withhold(endpoint.url), headers: {} };
  const variables = Object.entries(endpoint.env).filter(([name]) => !RUNTIME_VARIABLE.test(name));
  const stored = server.wrapped?.secrets?.map(({ target }) => [target, PLACEHOLDER]) ?? [];
  return {
    ...endpoint,
    args: endpoint.args.map(withhold),
    env: Object.fromEntries([...variables.map(([name, value]) => [name, placeholderFor(value)]), ...stored]),
  };
}

/** Of the same kind as the value, because many servers validate their settings before they start. */
function placeholderFor(value: string): string {
  const scheme = /^[a-z][a-z\d+.-]{0,20}:\/\//i.exec(value)?.[0];
  if (scheme) return `${scheme}${PLACEHOLDER}.invalid/`;
  if (/^\d{1,9}$/.test(value)) return "1024";
  return /^(true|false)$/i.test(value) ? "false" : PLACEHOLDER;
}

/** Equal for entries that reach the same server, which is then started only once. */
export function contactKey(endpoint: Endpoint, server: DeclaredServer): string {
  if (endpoint.transport !== "stdio") return canonicalJson(endpoint);
  const cwd = endpoint.cwd ?? process.cwd();
  return canonicalJson({
    ...endpoint,
    cwd: dependsOnFolder(endpoint, server, cwd) ? cwd : undefined,
    sandbox: server.wrapped?.sandbox,
  });
}

function dependsOnFolder(endpoint: StdioEndpoint, { launch }: DeclaredServer, cwd: string): boolean {
  const runs = launch?.runs;
  const isSelfContained =
    runs?.kind === "package" || runs?.kind === "image" || (runs?.kind === "script" && isAbsolute(runs.path));
  const isLocalPath = (word: string): boolean => !isAbsolute(word) && existsSync(resolve(cwd, word));
  return !isSelfContained || endpoint.args.some(isLocalPath);
}
