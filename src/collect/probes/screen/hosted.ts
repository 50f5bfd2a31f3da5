import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, ToolwardError } from "../../../model/errors.ts";
import { jsonIn, objectOf } from "../../../model/json.ts";
import type { ScreenReport } from "../../../model/screen.ts";
import { isPrivateInTransit } from "../../../platform/addresses.ts";
import { ConnectError } from "../../../platform/connect-error.ts";
import { isSuccess, readText } from "../../../platform/http/body.ts";
import { HttpClient } from "../../../platform/http/client.ts";
import { networkFailure } from "../../../platform/http/failures.ts";
import type { HttpResponse } from "../../../platform/http/transport.ts";
import { shownUrl } from "../../../platform/http/urls.ts";
import { shortened } from "../../../platform/text/phrases.ts";
import { createRedactor } from "../../../secrets/redactor.ts";
import { HostedRefusal } from "./refusal.ts";
import { isScreenReport } from "./saved.ts";

const SCREENS_PATH = "api/v1/mcp-screens";
const MAX_WAIT_MS = 300_000;
const POLL_MS = 1_000;
const KEY_HINT = "TOOLWARD_API_KEY must hold a key with the write scope.";
const HINTS: Record<number, string> = {
  401: KEY_HINT,
  403: KEY_HINT,
  404: "Give --hosted the service's address without /api/v1. If it is right, the service is switched off.",
};

export interface HostedService {
  baseUrl: string;
  apiKey: string;
}

type Reply = Omit<HttpResponse, "body"> & { body: unknown };

/** Has a hosted service screen a server, and waits for its report. */
export async function askService(
  { baseUrl, apiKey }: HostedService,
  serverUrl: string,
  pin?: string,
): Promise<ScreenReport> {
  const url = screensUrl(baseUrl);
  const client = new HttpClient();
  const redactor = createRedactor([apiKey]);
  const signal = AbortSignal.timeout(MAX_WAIT_MS);

  async function call(method: string, target: URL, body?: string): Promise<Reply> {
    const headers = {
      "x-api-key": apiKey,
      accept: "application/json",
      ...(body && { "content-type": "application/json" }),
    };
    const response = await client.request(target, { method, headers, body, signal });
    return {
      ...response,
      body: jsonIn((await readText(response)).trim().replaceAll(apiKey, redactor.text(apiKey))),
    };
  }

  try {
    let reply = await call("POST", url, JSON.stringify({ server_url: serverUrl, pin }));
    const location = reply.status === 202 ? locationOf(reply, url) : undefined;
    // An accepted screen outlives a restart of the service's database, and has used quota.
    while (location && (reply.status === 202 || reply.status === 503)) {
      await sleep(POLL_MS, undefined, { signal });
      reply = await call("GET", location);
    }
    if (isSuccess(reply) && isScreenReport(reply.body)) return reply.body;
    throw problemOf(reply);
  } catch (error) {
    if (error instanceof ToolwardError) throw error;
    const cause = signal.aborted
      ? `it had no report within ${MAX_WAIT_MS / 60_000} minutes`
      : messageOf(networkFailure(error, url));
    const message = `The service at ${url.origin} could not be used: ${redactor.text(cause)}.`;
    throw new ToolwardError(
      "unavailable",
      message,
      "Check --hosted, or leave it out to screen from this machine.",
    );
  } finally {
    client.close();
  }
}

function screensUrl(baseUrl: string): URL {
  const base = URL.parse(baseUrl);
  if (!base || !isPrivateInTransit(base)) {
    const hint = "The key travels in a header, so plain http is for this machine only.";
    throw new ToolwardError("usage", "--hosted needs the https address of a Toolward service.", hint);
  }
  return new URL(SCREENS_PATH, shownUrl(base).replace(/\/?$/, "/"));
}

function locationOf({ headers: { location } }: Reply, url: URL): URL {
  const named = location ? URL.parse(location, url.href) : undefined;
  if (named?.origin === url.origin) return named;
  throw new ConnectError("it named no place of its own at which to wait for the report");
}

function problemOf({ status, headers, body }: Reply): Error {
  const { detail, title, code } = objectOf(body);
  const said = [detail, title].find((text) => typeof text === "string");
  if (isSuccess({ status }) || said === undefined)
    return new ConnectError(`it answered with HTTP ${status} and no report`);
  const message = `The service refused (HTTP ${status}): ${shortened(said, 500)}`;
  if (status === 429) {
    const seconds = Number(headers["retry-after"]);
    const hint = seconds > 0 ? `Try again in ${seconds} s.` : "Try again later.";
    return new HostedRefusal("unavailable", message, /try again/i.test(said) ? undefined : hint);
  }
  if (status === 422 || code === "opted-out" || code === "host-blocked")
    return new HostedRefusal("unavailable", message);
  return new ToolwardError("unavailable", message, HINTS[status]);
}
