import { isObject, type JsonObject, jsonIn } from "../../../../model/json.ts";
import { MIB } from "../../../../model/units.ts";
import { isPrivateInTransit } from "../../../connect/http/addresses.ts";
import { isSuccess, readText } from "../../../connect/http/body.ts";
import { bearerChallenge } from "../../../connect/http/challenge.ts";
import { discard, HttpClient } from "../../../connect/http/client.ts";
import { knockAnonymously, type Remote } from "../auth.ts";
import { type Check, clean, found, notApplicable, notTested, type Outcome } from "../check.ts";
import type { ProbeContext } from "../context.ts";

const WELL_KNOWN = "/.well-known/oauth-protected-resource";
const LARGEST_DOCUMENT = MIB;

export const check: Check = {
  id: "oauth-metadata",
  title: "The OAuth resource metadata is wrong",
  severity: "medium",
  why: "Clients learn from it where to log in and which server a token is for.",
  fix: "Serve RFC 9728 metadata whose resource is this server's URL and whose authorization servers use HTTPS.",
  cwe: [287],
  stage: "probe",
  async run(context) {
    const { remote } = context.subject;
    if (!remote) return notApplicable("It applies over HTTP only.");
    const url = new URL(remote.endpoint.url);
    const { challenge } = remote.credentials.length > 0 ? await knockAnonymously(context, remote) : {};
    const hint = bearerChallenge(challenge)?.get("resource_metadata");
    if (hint !== undefined && !URL.canParse(hint))
      return found("The resource_metadata of its challenge is no URL.");
    if (hint !== undefined && new URL(hint).origin !== url.origin) {
      return notTested("Its challenge names metadata on another address, which is not contacted.");
    }
    const paths = hint ? [hint] : new Set([WELL_KNOWN + url.pathname.replace(/\/$/, ""), WELL_KNOWN]);
    try {
      const document = await firstDocument(
        context,
        remote,
        [...paths].map((path) => new URL(path, url)),
      );
      if (document) return judged(document, url);
      return hint
        ? found("Its challenge names metadata that is not there, or is no JSON object.")
        : notApplicable("It publishes no OAuth metadata.");
    } catch {
      return notTested("The request for its metadata failed or was redirected.");
    }
  },
};

/** Asked without the credential. */
async function firstDocument(
  { timing }: ProbeContext,
  { network }: Remote,
  places: URL[],
): Promise<JsonObject | undefined> {
  const client = new HttpClient({ network });
  const giveUp = (): void => client.close();
  const timer = setTimeout(giveUp, timing.callTimeoutMs);
  timing.signal.addEventListener("abort", giveUp);
  try {
    for (const place of places) {
      const response = await client.request(place, {
        method: "GET",
        headers: { accept: "application/json" },
      });
      if (!isSuccess(response)) discard(response);
      if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
      const document = isSuccess(response) && jsonIn(await readText(response, LARGEST_DOCUMENT));
      if (isObject(document)) return document;
    }
    return undefined;
  } finally {
    clearTimeout(timer);
    timing.signal.removeEventListener("abort", giveUp);
    giveUp();
  }
}

function judged(document: JsonObject, url: URL): Outcome {
  const { resource, authorization_servers: issuers, bearer_methods_supported: methods } = document;
  const faults = [
    !covers(resource, url) && "resource is not this server's URL",
    !(Array.isArray(issuers) && issuers.length > 0) && "authorization_servers names no server",
    Array.isArray(issuers) && !issuers.every(isSecure) && "an authorization server is not an HTTPS URL",
    Array.isArray(methods) && methods.includes("query") && "it takes tokens in the query string",
  ].filter((fault) => fault !== false);
  if (faults.length > 0) return found(`In its metadata, ${faults.join("; ")}.`);
  return clean("Its metadata names this server and an authorization server, which was not contacted.");
}

function covers(resource: unknown, url: URL): boolean {
  if (typeof resource !== "string" || !URL.canParse(resource)) return false;
  const { origin, pathname } = new URL(resource);
  return origin === url.origin && `${url.pathname}/`.startsWith(pathname.replace(/\/?$/, "/"));
}

function isSecure(issuer: unknown): boolean {
  return typeof issuer === "string" && URL.canParse(issuer) && isPrivateInTransit(new URL(issuer));
}
