import type { Answer, Failure, Found } from "../../../model/registry.ts";
import { REDACTED } from "../../../secrets/redactor.ts";
import { type CacheEntry, pruneCache, READER, readCache, writeCache } from "./cache.ts";
import { isGone, type Reply } from "./exchange.ts";
import { failure, found, required, type Service } from "./service.ts";
import { Throttle } from "./throttle.ts";

const DEFAULT_TIMEOUT_MS = 8_000;
const DOWNLOAD_TIMEOUT_MS = 60_000;
export const MAX_PAGES = 50;
// A shorter credential would also match ordinary words and numbers in a reply.
const MIN_ECHO_LENGTH = 8;

export interface LookupOptions {
  /** Answer from the cache and contact nothing. */
  offline?: boolean;
  /** How long a service may stay silent. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** False leaves a project's `.npmrc` unread, so that whoever wrote it cannot choose the registry. */
  projectNpmrc?: boolean;
}

interface Request<T> {
  service: Service;
  /** Below the service's address, starting with a slash. */
  path: string;
  /** Sent as JSON in a POST. */
  body?: unknown;
  /** Asks for another form of the document. */
  accept?: string;
  /** Picks what is needed out of the reply's JSON; undefined when it has the wrong shape. */
  read(document: unknown, nextPage: string | undefined): T | undefined;
}

export interface Page<T> {
  items: T[];
  /** The path of the next page. */
  next?: string;
}

/** The look-ups of one run. Each is made once, revalidated by ETag, and kept for `offline`. */
export class Client {
  readonly #options: LookupOptions;
  readonly #throttles = new Map<string, Throttle>();
  readonly #asked = new Map<string, Promise<Answer<unknown>>>();
  /** Under `offline`: when the oldest answer that was used had been fetched. */
  cachedAt: string | undefined;

  constructor(options: LookupOptions) {
    this.#options = options;
  }

  get readsProjectNpmrc(): boolean {
    return this.#options.projectNpmrc ?? true;
  }

  ask<T>(request: Request<T>): Promise<Answer<T>> {
    const key = JSON.stringify([request.service.url, request.path, request.body ?? request.accept]);
    const answer = this.#asked.get(key) ?? this.#ask(request, key);
    this.#asked.set(key, answer);
    return answer as Promise<Answer<T>>;
  }

  /** Every page of a list. A list with a page missing is a failure, since that page may be the one that matters. */
  async askAll<T>(request: Request<Page<T>>): Promise<Found<T[]> | Failure> {
    const items: T[] = [];
    let path: string | undefined = request.path;
    for (let count = 0; path !== undefined; count++) {
      if (count === MAX_PAGES) return failure(request.service, "sent a list without an end");
      const page: Found<Page<T>> | Failure = required(request.service, await this.ask({ ...request, path }));
      if (page.status === "failed") return page;
      items.push(...page.value.items);
      path = page.value.next;
    }
    return found(items);
  }

  /** Asks about many things together but caches each alone, so that any mix of them is there offline. */
  async askBatch<T>(
    service: Service,
    keys: string[],
    askTogether: () => Promise<(Found<T> | Failure)[]>,
  ): Promise<(Found<T> | Failure)[]> {
    const cacheKeys = keys.map((key) => `${service.name} ${service.url} ${key}`);
    if (this.#options.offline)
      return cacheKeys.map((key) => required(service, this.#recall<T>(service, key)));
    const answers = await askTogether();
    for (const [index, key] of cacheKeys.entries()) {
      const answer = answers[index];
      if (answer?.status === "found") writeCache(key, answer.value);
    }
    return answers;
  }

  /** A file that the service links to. It is not cached. */
  async download(service: Service, url: string): Promise<Answer<Buffer>> {
    const { offline, timeoutMs = DOWNLOAD_TIMEOUT_MS, signal } = this.#options;
    if (offline) return failure(service, "is not asked for packages under --offline");
    if (!url.startsWith("https://") && URL.parse(url)?.origin !== new URL(service.url).origin)
      return failure(service, "links to the package at an address that is not secure");
    const exchange = { service, url, accept: "*/*", isDownload: true, timeoutMs, signal };
    const reply = await this.#throttleOf(service).send(exchange);
    if (reply.status === "failed") return reply;
    return isGone(reply) ? { status: "missing" } : found(reply.bytes);
  }

  close(): void {
    for (const throttle of this.#throttles.values()) throttle.close();
    if (!this.#options.offline) pruneCache();
  }

  async #ask<T>(request: Request<T>, key: string): Promise<Answer<T>> {
    const { service, path, accept } = request;
    const { offline, timeoutMs = service.timeoutMs ?? DEFAULT_TIMEOUT_MS, signal } = this.#options;
    if (offline) return this.#recall(service, key);
    const body = request.body === undefined ? undefined : JSON.stringify(request.body);
    const cached = body ? undefined : readCache<T>(key);
    const known = cached?.reader === READER ? cached.etag : undefined;
    const exchange = { service, url: service.url + path, body, accept, etag: known, timeoutMs, signal };
    const reply = await this.#throttleOf(service).send(exchange);
    if (reply.status === "failed") return reply;
    const isUnchanged = reply.status === 304 && cached !== undefined;
    const answer = isUnchanged ? answerOf(cached) : interpret(request, reply);
    if (answer.status !== "failed" && !body) {
      const etag = isUnchanged ? cached.etag : reply.headers.etag;
      writeCache(key, answer.status === "found" ? answer.value : null, etag);
    }
    return answer;
  }

  #recall<T>(service: Service, key: string): Answer<T> {
    const entry = readCache<T>(key);
    if (!entry) return failure(service, "has no cached answer", "Run once without --offline.");
    if (!this.cachedAt || entry.fetchedAt < this.cachedAt) this.cachedAt = entry.fetchedAt;
    return answerOf(entry);
  }

  #throttleOf(service: Service): Throttle {
    const key = `${service.name} ${service.url}`;
    const throttle = this.#throttles.get(key) ?? new Throttle(service);
    this.#throttles.set(key, throttle);
    return throttle;
  }
}

function answerOf<T>({ value }: CacheEntry<T>): Answer<T> {
  return value === null ? { status: "missing" } : found(value);
}

function interpret<T>({ service, read }: Request<T>, reply: Reply): Answer<T> {
  // A web page comes from a proxy or a portal on the way, so not even its 404 is the service's word.
  if (/^\s*</.test(reply.text)) return failure(service, `sent a web page, not data (HTTP ${reply.status})`);
  if (isGone(reply)) return { status: "missing" };
  let document: unknown;
  try {
    document = JSON.parse(withoutCredential(reply.text, service));
  } catch {
    return failure(service, "sent a reply that is cut short or not JSON");
  }
  const link = withoutCredential(reply.headers.link ?? "", service);
  const value = read(document, /<([^<>]*)>;\s*rel="?next\b/.exec(link)?.[1]);
  return value === undefined ? failure(service, "sent a reply of an unexpected shape") : found(value);
}

/** A service that echoes its credential must not get it into the cache or a report. */
function withoutCredential(text: string, { authorization = "" }: Service): string {
  const credential = authorization.slice(authorization.indexOf(" ") + 1);
  return credential.length < MIN_ECHO_LENGTH ? text : text.replaceAll(credential, REDACTED);
}
