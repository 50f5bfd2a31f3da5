import { isObject, jsonIn } from "../../../model/json.ts";
import type { AuthProbe, HttpProbes } from "../../../model/observations.ts";
import { MIB } from "../../../model/units.ts";
import { asConnectError } from "../../../platform/connect-error.ts";
import { isSuccess, readText } from "../../../platform/http/body.ts";
import { discard, HttpClient } from "../../../platform/http/client.ts";
import { bearerChallenge } from "../../connect/http/challenge.ts";
import type { ConnectOptions } from "../../connect/options.ts";
import { openSession } from "../../connect/session.ts";
import type { Timing } from "./connection.ts";
import { INVALID_HOST } from "./inputs/scalars.ts";
import type { Remote } from "./target.ts";

const WELL_KNOWN = "/.well-known/oauth-protected-resource";
const MAX_DOCUMENT_BYTES = MIB;

/** Two more handshakes at the proved URL, and its OAuth metadata. Nothing is listed or called. */
export async function probeHttp(remote: Remote, secrets: string[], timing: Timing): Promise<HttpProbes> {
  const { endpoint, network, credentials } = remote;
  const options = {
    network,
    secrets,
    signal: timing.signal,
    connectTimeoutMs: timing.callTimeoutMs,
    listen: false,
  };
  async function handshake(headers: Record<string, string>): Promise<AuthProbe> {
    const seen: AuthProbe = {};
    const onHttpResponse: ConnectOptions["onHttpResponse"] = (response) => {
      seen.status = response.status;
      seen.resourceMetadata = bearerChallenge(response.headers["www-authenticate"])?.get("resource_metadata");
    };
    try {
      await (await openSession({ ...endpoint, headers }, { ...options, onHttpResponse })).close();
      return {};
    } catch (error) {
      const { summary, kind } = asConnectError(error);
      return { ...seen, failure: { summary, wantsLogin: kind === "protected" } };
    }
  }

  const foreignOrigin = await handshake({ ...endpoint.headers, origin: `https://${INVALID_HOST}` });
  const anonymous = credentials.length > 0 ? await handshake({}) : undefined;
  const metadata = await readMetadata(remote, anonymous?.resourceMetadata, timing);
  return { url: endpoint.url, credentials, foreignOrigin, anonymous, metadata };
}

/** Asked without the credential, and only of the server's own origin. */
async function readMetadata(
  { endpoint, network }: Remote,
  hint: string | undefined,
  timing: Timing,
): Promise<HttpProbes["metadata"]> {
  const url = new URL(endpoint.url);
  if (hint !== undefined && !URL.canParse(hint)) return "bad-address";
  if (hint && new URL(hint).origin !== url.origin) return "elsewhere";
  const client = new HttpClient({ network });
  const giveUp = (): void => client.close();
  const timer = setTimeout(giveUp, timing.callTimeoutMs);
  timing.signal.addEventListener("abort", giveUp);
  try {
    for (const path of hint ? [hint] : new Set([WELL_KNOWN + url.pathname.replace(/\/$/, ""), WELL_KNOWN])) {
      const headers = { accept: "application/json" };
      const response = await client.request(new URL(path, url), { method: "GET", headers });
      if (!isSuccess(response)) discard(response);
      if (response.status >= 500) return "failed";
      const document = isSuccess(response) && jsonIn(await readText(response, MAX_DOCUMENT_BYTES));
      if (isObject(document)) return document;
    }
    return "absent";
  } catch {
    return "failed";
  } finally {
    clearTimeout(timer);
    timing.signal.removeEventListener("abort", giveUp);
    giveUp();
  }
}
