import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../../../model/errors.ts";
import type { Failure } from "../../../model/registry.ts";
import { DAY_MS } from "../../../model/units.ts";
import { HttpTransport } from "../../../platform/http/transport.ts";
import { readCache, writeCache } from "./cache.ts";
import { type Exchange, isGone, NoAnswer, type Reply, send, UnusableReply } from "./exchange.ts";
import { failure, type Service } from "./service.ts";

const BACKOFF_MS = [200, 600];
const MAX_WAIT_MS = 10_000;
const MAX_PAUSE_MS = DAY_MS;
const FAILURES_IN_A_ROW = 3;
const CUT_CODES = new Set([
  "ECONNRESET",
  "EPIPE",
  "ERR_STREAM_PREMATURE_CLOSE",
  "UND_ERR_SOCKET",
  "UND_ERR_RES_CONTENT_LENGTH_MISMATCH",
  "Z_BUF_ERROR",
]);

interface FailedAttempt {
  failure: Failure;
  retry?: boolean;
  /** Further requests would fare no better. */
  closes?: boolean;
}

/** All traffic to one service in one run: takes turns, retries, obeys its limits, and stops once it is down. */
export class Throttle {
  readonly #service: Service;
  readonly #waiting: (() => void)[] = [];
  #transport: HttpTransport | undefined;
  #underWay = 0;
  #pausedUntil: number;
  #closed: Failure | undefined;
  #failuresInARow = 0;
  #hasAnswered = false;

  constructor(service: Service) {
    this.#service = service;
    this.#pausedUntil = Number(readCache<number>(this.#pauseKey)?.value) || 0;
  }

  /** A reply with status 2xx or 304, or one that `isGone`; or why there is none. */
  async send(exchange: Exchange): Promise<Reply | Failure> {
    if (this.#underWay < this.#service.maxConcurrent) this.#underWay++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return this.#closed ?? (await this.#retry(exchange));
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#underWay--;
    }
  }

  close(): void {
    this.#transport?.close();
  }

  // Limits are counted apart for anonymous callers, so setting a token lifts the pause.
  get #pauseKey(): string {
    return `pause ${this.#service.url} ${Boolean(this.#service.authorization)}`;
  }

  async #retry(exchange: Exchange): Promise<Reply | Failure> {
    for (let attempt = 0; ; attempt++) {
      const wait = this.#pausedUntil - Date.now();
      if (wait > MAX_WAIT_MS) return this.#limited();
      const delay = Math.max(wait, BACKOFF_MS[attempt - 1] ?? 0);
      if (delay > 0) await sleep(delay, undefined, { signal: exchange.signal });
      const outcome = await this.#attempt(exchange);
      if (!("failure" in outcome)) {
        this.#failuresInARow = 0;
        this.#closed = undefined;
        return outcome;
      }
      if (outcome.retry && attempt < BACKOFF_MS.length) continue;
      if (outcome.retry) this.#failuresInARow++;
      if (outcome.closes || this.#failuresInARow >= FAILURES_IN_A_ROW) this.#closed = outcome.failure;
      return outcome.failure;
    }
  }

  async #attempt(exchange: Exchange): Promise<Reply | FailedAttempt> {
    try {
      const { caFile, ...proxies } = this.#service.route ?? {};
      this.#transport ??= new HttpTransport({}, { ...proxies, ca: caFile && readFileSync(caFile, "utf8") });
    } catch {
      const hint = "Check the proxy variables, and npm's proxy and cafile settings.";
      return { failure: failure(this.#service, "has unusable connection settings", hint), closes: true };
    }
    try {
      const reply = await send(exchange, this.#transport);
      this.#hasAnswered = true;
      return this.#failureOf(reply) ?? reply;
    } catch (error) {
      exchange.signal?.throwIfAborted();
      return this.#failureOfError(error, exchange);
    }
  }

  #failureOf(reply: Reply): FailedAttempt | undefined {
    const { status } = reply;
    const service = this.#service;
    const pause = pauseOf(reply);
    if (pause) {
      this.#pausedUntil = Math.max(this.#pausedUntil, pause);
      writeCache(this.#pauseKey, this.#pausedUntil);
    }
    if (status < 300 || status === 304 || isGone(reply)) return undefined;
    const isLimit = status === 429 || (status === 403 && (pause || /rate limit/i.test(reply.text)));
    // Without a time to come back, the advice is to wait a minute: longer than a run waits.
    if (isLimit) return { failure: this.#limited(), retry: pause !== undefined, closes: true };
    if (status === 401 || status === 403) {
      const refusal = failure(service, `refused the request (HTTP ${status})`, service.accessHint);
      // A 403 may be about one repository alone, such as one behind an organisation's sign-on.
      const closes =
        service.maxConcurrent === 1 && (status === 401 || ++this.#failuresInARow >= FAILURES_IN_A_ROW);
      return { failure: refusal, closes };
    }
    return { failure: failure(service, `answered HTTP ${status}`), retry: status >= 500 || status === 408 };
  }

  #failureOfError(error: unknown, { timeoutMs }: Exchange): FailedAttempt {
    const service = this.#service;
    if (error instanceof UnusableReply) return { failure: failure(service, error.message) };
    if (error instanceof NoAnswer) {
      const cause = `did not answer within ${timeoutMs / 1000} s`;
      const closes =
        !this.#hasAnswered || service.maxConcurrent === 1 || ++this.#failuresInARow >= FAILURES_IN_A_ROW;
      return { failure: failure(service, cause, "Raise --timeout, or try again later."), closes };
    }
    // Only the code is shown: a message may quote an address or a header.
    const code = codeOf((error as Error).cause) ?? codeOf(error);
    if (code && CUT_CODES.has(code)) return { failure: failure(service, "cut its reply short"), retry: true };
    const hint = `Check the network, the proxy variables and ${service.setting}.`;
    const cause = `could not be reached${code ? ` (${code})` : ""}`;
    return { failure: failure(service, cause, hint), closes: !this.#hasAnswered };
  }

  #limited(): Failure {
    const isAhead = this.#pausedUntil > Date.now();
    const until = isAhead ? ` until ${new Date(this.#pausedUntil).toISOString().slice(11, 19)} UTC` : "";
    return failure(this.#service, `is rate-limited${until}`, this.#service.accessHint);
  }
}

/** The time before which the service asks not to be called again. */
function pauseOf({ status, headers }: Reply): number | undefined {
  const now = Date.now();
  const retryAfter = status >= 400 ? headers["retry-after"] : null;
  let until = Number.NaN;
  if (retryAfter)
    until = /^[\d.]+$/.test(retryAfter) ? now + Number(retryAfter) * 1000 : Date.parse(retryAfter);
  else if (headers["x-ratelimit-remaining"] === "0") {
    until = Number(headers["x-ratelimit-reset"]) * 1000 || now + 60_000;
  }
  return Number.isNaN(until) ? undefined : Math.min(until, now + MAX_PAUSE_MS);
}
