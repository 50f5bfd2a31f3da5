import { ConnectError } from "../../../platform/connect-error.ts";
import { isSuccess } from "../../../platform/http/body.ts";
import { HttpClient } from "../../../platform/http/client.ts";
import type { HttpExchange } from "../../../platform/http/options.ts";
import { VERSION } from "../../../platform/package.ts";
import { within } from "../../../platform/waiting.ts";
import type { ConnectOptions } from "../../connect/options.ts";

export const MAX_REQUESTS = 48;
export const MAX_MS = 60_000;
const OPT_OUT_PATH = "/.well-known/toolward-screen-opt-out";
const OPT_OUT_HEADER = "x-toolward-screen";
const OPT_OUT_TIMEOUT_MS = 5_000;
const USER_AGENT = `toolward-screen/${VERSION} (lists tools and calls none; opt out at ${OPT_OUT_PATH})`;

/** Holds one screen to its number of requests, and to silence once the server has opted out. */
export class RequestBudget {
  readonly began: number = performance.now();
  requests = 0;
  /** How the server opted out, as a phrase. */
  optOut: string | undefined;
  /** The last response that asked for a login. */
  challenge: HttpExchange | undefined;

  get requestsLeft(): number {
    return MAX_REQUESTS - this.requests;
  }

  /** For every connection of the screen. */
  get hooks(): Pick<ConnectOptions, "userAgent" | "onSend" | "onHttpResponse"> {
    return {
      userAgent: USER_AGENT,
      onSend: () => {
        if (this.optOut) throw optedOut();
        if (this.requestsLeft <= 0) throw outOfRequests();
        this.requests++;
      },
      onHttpResponse: (exchange) => {
        if (exchange.status === 401 || exchange.status === 403) this.challenge = exchange;
        if (!/(^|,)\s*deny\s*(,|$)/i.test(exchange.headers[OPT_OUT_HEADER] ?? "")) return;
        this.optOut = "sent X-Toolward-Screen: deny";
        throw optedOut();
      },
    };
  }

  /** A failure is no opt-out: the screen's own first request then finds out what is wrong. */
  async askForOptOut(server: URL, options: ConnectOptions): Promise<void> {
    const client = new HttpClient({ network: options.network, ...this.hooks });
    const asked = client.requestOnce(new URL(OPT_OUT_PATH, server.origin), {
      method: "GET",
      signal: options.signal,
    });
    const response = await within(
      Math.min(OPT_OUT_TIMEOUT_MS, options.connectTimeoutMs ?? MAX_MS),
      asked.catch(() => undefined),
    );
    client.close();
    this.challenge = undefined;
    if (response && isSuccess(response))
      this.optOut = `answers at ${OPT_OUT_PATH}, as a page for every path also does`;
  }
}

function optedOut(): ConnectError {
  return new ConnectError("it has opted out of being screened");
}

export function outOfRequests(): ConnectError {
  return new ConnectError(`a screen sends at most ${MAX_REQUESTS} requests`);
}
