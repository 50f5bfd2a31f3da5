import { isIP } from "node:net";
import { MIB } from "../../../model/units.ts";
import { isPrivateInTransit, isThisMachine, scopeOfHost } from "../../../platform/addresses.ts";
import { ConnectError } from "../../../platform/connect-error.ts";
import { readText } from "../../../platform/http/body.ts";
import { HttpClient } from "../../../platform/http/client.ts";
import { networkFailure } from "../../../platform/http/failures.ts";
import { hostOf, shownUrl } from "../../../platform/http/urls.ts";

const MAX_BYTES = MIB;
const TIMEOUT_MS = 20_000;
const WITHOUT_BODY = [204, 205, 304];

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** Every address that a server names for its login is hostile input until it has passed here. */
export function trustedUrl(named: string | URL, server: URL): URL {
  const url = URL.parse(String(named)) ?? undefined;
  const hint = "Nothing was sent there. Tell the server's maintainer.";
  if (!url || !isPrivateInTransit(url)) {
    throw new ConnectError("its login names an address that is not https", {
      quote: url && url.protocol + url.host,
      hint,
    });
  }
  if (isInternal(url) && !isInternal(server)) {
    throw new ConnectError("its login names an address on this machine or network", {
      quote: shownUrl(url),
      hint,
    });
  }
  return url;
}

function isInternal(url: URL): boolean {
  const host = hostOf(url);
  // A company may well keep its login under a private name.
  return isIP(host) ? scopeOfHost(host) !== "public" : isThisMachine(host);
}

/** The `fetch` that the SDK's OAuth helpers get: checked addresses, bounded replies, our proxy handling. */
export function guardedFetch(server: URL): Fetch {
  return async (named, init = {}) => {
    const url = trustedUrl(named, server);
    const client = new HttpClient();
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    try {
      const headers = Object.fromEntries(new Headers(init.headers));
      const response = await client.request(url, {
        method: init.method ?? "GET",
        headers,
        body: init.body?.toString(),
        signal,
      });
      const text = await readText(response, MAX_BYTES);
      return new Response(WITHOUT_BODY.includes(response.status) ? null : text, { status: response.status });
    } catch (error) {
      if (signal.aborted) throw new ConnectError(`${url.host} did not answer within ${TIMEOUT_MS / 1000} s`);
      const isTooLarge = error instanceof ConnectError && error.kind === "limit";
      throw isTooLarge
        ? new ConnectError(`${url.host} sent a reply of more than 1 MiB`)
        : networkFailure(error, url);
    } finally {
      client.close();
    }
  };
}
