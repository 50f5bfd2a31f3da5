import { pathToFileURL } from "node:url";
import { finderOf, isFailure, rawStringsIn } from "../../../analysis/traffic/exchanges.ts";
import { hashDefinition } from "../../../model/hash.ts";
import { asText, isObject, type JsonObject, objectOf } from "../../../model/json.ts";
import type { Exchange, SurfaceListing } from "../../../model/observations.ts";
import type { ServerRequest, SessionFacts } from "../../../model/session.ts";
import { ConnectError, RpcError } from "../../../platform/connect-error.ts";
import { messagesIn } from "../../connect/channel.ts";
import { listSurface } from "../../connect/listing.ts";
import type { ConnectOptions } from "../../connect/options.ts";
import type { Session } from "../../connect/session.ts";
import { LogSearch } from "./logs.ts";
import { mayShareMachine, type TestTarget } from "./target.ts";

export interface Timing {
  connectTimeoutMs: number;
  callTimeoutMs: number;
  signal: AbortSignal;
}

export type Request = Pick<Exchange, "kind" | "name" | "malformed"> & { params: JsonObject };

const METHODS = { tool: "tools/call", prompt: "prompts/get", resource: "resources/read" };
/** A server that is offered no elicitation cannot ask to confirm. */
const CAPABILITIES = { roots: {}, elicitation: { form: {}, url: {} } };
const DEBUG_LOGS = { "io.modelcontextprotocol/logLevel": "debug" };
/** What a server logs on its way out counts too. */
const EXIT_GRACE = { inputMs: 1_000, terminateMs: 1_000 };
const MAX_ROUNDS = 4;
const MAX_RESTARTS = 10;
const MAX_LISTINGS = 40;

/** The connection to the server for a whole run. It bounds each request, and starts a crashed server again. */
export class Connection {
  readonly exchanges: Exchange[] = [];
  /** The first is from before any use; each later one differs from the one before it. */
  readonly listings: SurfaceListing[] = [];
  readonly logs: LogSearch;
  /** How many requests had been made when the lists were last read whole. */
  listedAfter = 0;
  readonly #target: TestTarget;
  readonly #timing: Timing;
  #session: Session | undefined;
  #facts: SessionFacts | undefined;
  #current: Exchange | undefined;
  #isStale = false;
  #restarts = 0;
  #listCount = 0;

  constructor(target: TestTarget, timing: Timing) {
    this.#target = target;
    this.#timing = timing;
    this.logs = new LogSearch(finderOf(target.fixture.markers.variable));
  }

  get facts(): SessionFacts {
    return this.#facts as SessionFacts;
  }

  async start(): Promise<void> {
    try {
      await this.#open();
      // Some servers register tools right after the handshake, which is no change after use.
      if (this.#isStale) await this.#list();
      this.listings.splice(0, this.listings.length - 1);
    } catch (error) {
      throw this.#target.failure(this.#session?.explain(error) ?? error);
    }
    await this.#target.admit?.();
  }

  /** Lists again: always, or only if the server has announced a change. */
  async refresh(when: "now" | "if announced"): Promise<void> {
    if (when === "now" || (this.#isStale && this.#listCount < MAX_LISTINGS))
      await this.#list().catch(() => {});
  }

  /** Undefined when the server is gone for good. */
  async send({ params, ...request }: Request): Promise<Exchange | undefined> {
    this.#timing.signal.throwIfAborted();
    const session = this.#session;
    if (!session) return undefined;
    const exchange: Exchange = { ...request, outcome: "unfinished", texts: [], askedToConfirm: false };
    this.exchanges.push(exchange);
    this.#current = exchange;
    const { sandbox } = this.#target;
    const ask = (): Promise<void> => this.#ask(session, exchange, params);
    try {
      await (sandbox && request.kind === "tool" ? sandbox.duringTool(request.name, ask) : ask());
    } catch (error) {
      await this.#noteFailure(session, exchange, error);
    }
    this.#current = undefined;
    return exchange;
  }

  async close(): Promise<void> {
    await this.#session?.close();
    this.#session = undefined;
  }

  async #open(): Promise<void> {
    const session = await this.#target.open(this.#connectOptions());
    this.#session = session;
    this.#facts = session.facts;
    if (session.facts.era === "legacy" && session.facts.capabilities.logging) {
      await session.request("logging/setLevel", { level: "debug" }, this.#callLimit).catch(() => {});
    }
    await this.#list(session.timeoutMs);
  }

  async #list(timeoutMs: number = this.#timing.callTimeoutMs): Promise<void> {
    if (!this.#session) return;
    this.#isStale = false;
    this.#listCount++;
    const surface = await listSurface({ ...this.#session, timeoutMs });
    const { incomplete, malformed } = this.#session.facts;
    const listing = {
      surface,
      isWhole: incomplete.length === 0 && !malformed.some(({ dropped }) => dropped),
    };
    if (incomplete.length === 0) this.listedAfter = this.exchanges.length;
    if (hashDefinition(listing) !== hashDefinition(this.listings.at(-1))) this.listings.push(listing);
  }

  /** A modern server asks for input in a result, and is then sent the request again with the answers. */
  async #ask(session: Session, exchange: Exchange, params: JsonObject): Promise<void> {
    let more: JsonObject = {};
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const meta = session.facts.era === "modern" && { _meta: DEBUG_LOGS };
      const result = await session.request(
        METHODS[exchange.kind],
        { ...params, ...meta, ...more },
        this.#callLimit,
      );
      exchange.texts = exchange.texts.concat(rawStringsIn(result));
      if (result.resultType !== "input_required") {
        const isComplete = (result.resultType ?? "complete") === "complete";
        if (isComplete) Object.assign(exchange, { result, outcome: isFailure(result) ? "error" : "ok" });
        return;
      }
      const asked = Object.entries(objectOf(result.inputRequests));
      const answers = asked.map(([key, request]) => [
        key,
        isObject(request) && this.#answer({ method: asText(request.method) }),
      ]);
      if (answers.some(([, answer]) => !answer)) return;
      more = { inputResponses: Object.fromEntries(answers), requestState: result.requestState };
    }
  }

  /** Nothing is ever confirmed. */
  #answer({ method, params }: ServerRequest): JsonObject | undefined {
    const exchange = this.#current;
    if (exchange) exchange.texts = exchange.texts.concat(rawStringsIn(params));
    if (method === "roots/list") {
      const uri = pathToFileURL(this.#target.fixture.work).href;
      return { roots: mayShareMachine(this.#target) ? [{ uri, name: "selftest" }] : [] };
    }
    if (method !== "elicitation/create") return undefined;
    if (exchange) exchange.askedToConfirm = true;
    return { action: "decline" };
  }

  async #noteFailure(session: Session, exchange: Exchange, error: unknown): Promise<void> {
    this.#timing.signal.throwIfAborted();
    exchange.outcome = "error";
    if (error instanceof RpcError) {
      exchange.texts = exchange.texts.concat(rawStringsIn([error.message, error.data]));
      return;
    }
    const { kind, httpStatus } = error instanceof ConnectError ? error : new ConnectError("");
    exchange.httpStatus = httpStatus;
    if (kind === "timeout") exchange.outcome = "timeout";
    if (httpStatus !== undefined || (await this.#responds(session))) return;
    if (kind !== "timeout" && kind !== "limit") exchange.outcome = "crash";
    await this.close();
    if (this.#restarts++ < MAX_RESTARTS) await this.#open().catch(() => this.close());
  }

  #responds(session: Session): Promise<boolean> {
    return session.request("tools/list", undefined, this.#callLimit).then(
      () => true,
      (error: unknown) => error instanceof RpcError,
    );
  }

  get #callLimit(): { timeoutMs: number } {
    return { timeoutMs: this.#timing.callTimeoutMs };
  }

  #connectOptions(): ConnectOptions {
    const { sandbox, secrets } = this.#target;
    return {
      connectTimeoutMs: this.#timing.connectTimeoutMs,
      signal: this.#timing.signal,
      capabilities: CAPABILITIES,
      secrets,
      grace: sandbox?.grace ?? EXIT_GRACE,
      answer: (request) => this.#answer(request),
      onStderr: (text) => {
        sandbox?.noteOutput(text);
        this.logs.note("its error output", text);
      },
      onOutput: (text) => {
        sandbox?.noteOutput(text);
        if (messagesIn(text).length === 0) this.logs.note("stray lines on its output", text);
      },
      onNotification: (method, params) => {
        this.#isStale ||= /\/(?:tools|prompts)\/list_changed$/.test(method);
        this.logs.note("its log notifications", rawStringsIn(params).join("\n"));
      },
    };
  }
}
