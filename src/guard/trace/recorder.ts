import { performance } from "node:perf_hooks";
import type { Refusal } from "../../model/confinement.ts";
import { isObject, type JsonObject, objectOf } from "../../model/json.ts";
import { MAX_LIST_ENTRIES } from "../../model/limits.ts";
import type { GuardDecision, Outcome, RequestRecord, Side, ToolCost } from "../../model/trace.ts";
import { countTokens } from "../../platform/tokens/count.ts";
import { cancelledBy, isId, type RequestId, revisionIn, textOfResult } from "../proxy/messages.ts";
import { type FilterOptions, PayloadFilter } from "./payload-filter.ts";
import { countInto, jsonOf } from "./tokens.ts";
import type { TraceWriter } from "./writer.ts";

const MAX_PENDING = 5_000;

/** What is known of a message besides its content. */
export interface Observation {
  /** The guard answered in the server's place. */
  blocked?: boolean;
  /** The size of a message that was too large to parse, and of which only the envelope is given. */
  skimmedBytes?: number;
}

const WHOLE: Observation = {};

/** A request as it passed. */
interface RawRequest {
  from: Side;
  id: RequestId;
  method: string;
  params: unknown;
  skimmedBytes: number | undefined;
  at: number;
  began: number;
}

interface Pending {
  record: RequestRecord;
  began: number;
  revision?: string;
  isFirstPage: boolean;
  /** Credentials that the request gave by name. */
  secrets: string[];
}

/** Pairs requests with their answers and turns them into records. It is shown traffic that has already left. */
export class Recorder {
  readonly #writer: TraceWriter;
  readonly #filter: PayloadFilter;
  /** Each side numbers its own requests. */
  readonly #pending = { client: new Map<RequestId, Pending>(), server: new Map<RequestId, Pending>() };
  /**
   * The latest request is read only when the next message comes, which is mostly its answer. Both go through
   * the same code, and running that twice in a row costs far less than twice with other processes in between.
   */
  #unread: RawRequest | undefined;
  #tools: ToolCost[] = [];
  #revision: string | undefined;

  constructor(writer: TraceWriter, options: FilterOptions) {
    this.#writer = writer;
    this.#filter = new PayloadFilter(options);
  }

  /** Never throws: no record is worth the conversation. */
  see(from: Side, message: JsonObject, observation: Observation = WHOLE): void {
    try {
      this.#sort(from, message, observation);
    } catch (error) {
      this.#writer.complain(error);
    }
  }

  #sort(from: Side, message: JsonObject, observation: Observation): void {
    const now = performance.now();
    const { id, method, params } = message;
    this.#readLatest();
    if (typeof method !== "string") {
      const pending = isId(id) && this.#take(from === "client" ? "server" : "client", id, now);
      if (pending) this.#answer(pending, message, observation);
    } else if (isId(id)) {
      const { skimmedBytes } = observation;
      this.#unread = { from, id, method, params, skimmedBytes, at: Date.now(), began: now };
    } else {
      const cancelled = cancelledBy(message);
      if (cancelled !== undefined) this.#abandon(from, cancelled, "cancelled");
    }
  }

  decide(decision: GuardDecision): void {
    this.#writer.add({ type: "guard", at: Date.now(), ...this.#filter.decision(decision) });
  }

  /** It comes redacted, and with no message whose passing would write it out. */
  refuse(refusal: Refusal): void {
    this.#writer.add({ type: "refusal", at: Date.now(), ...refusal });
    this.flush();
  }

  flush(): void {
    this.#writer.flush();
  }

  end(exitCode: number, failure?: string, stderr?: string): void {
    this.#readLatest();
    for (const from of ["client", "server"] as const) {
      for (const id of this.#pending[from].keys()) this.#abandon(from, id, "unanswered");
    }
    this.#writer.add({
      type: "end",
      at: Date.now(),
      exitCode,
      failure: failure && this.#filter.failure(failure),
      stderr: stderr ? this.#filter.stderr(stderr) : undefined,
    });
    this.flush();
  }

  #readLatest(): void {
    const request = this.#unread;
    this.#unread = undefined;
    try {
      if (request) this.#begin(request);
    } catch (error) {
      this.#writer.complain(error);
    }
  }

  #begin({ from, id, method, params: given, skimmedBytes, at, began }: RawRequest): void {
    const pending = this.#pending[from];
    if (pending.has(id)) this.#abandon(from, id, "unanswered");
    if (pending.size >= MAX_PENDING) this.#abandon(from, pending.keys().next().value ?? id, "unanswered");
    const params = objectOf(given);
    const name = params.name ?? (this.#filter.keepsPayloads ? params.uri : undefined);
    const secrets: string[] = [];
    const { traceparent } = objectOf(params._meta);
    const record: RequestRecord = {
      type: "request",
      at,
      ms: 0,
      from,
      id: this.#filter.id(id),
      method: this.#filter.name(method),
      name: typeof name === "string" ? this.#filter.name(name) : undefined,
      outcome: "ok",
      error: undefined,
      asks: undefined,
      traceparent: typeof traceparent === "string" ? /^[\da-f-]{55}/.exec(traceparent)?.[0] : undefined,
      tokens: [0, 0],
      estimated: undefined,
      payload: undefined,
    };
    countInto(record, 0, jsonOf(from === "client" ? params.arguments : given), skimmedBytes);
    if (this.#filter.keepsPayloads) {
      record.payload = {
        params: this.#filter.params(given, secrets, skimmedBytes),
        result: undefined,
      };
    }
    pending.set(id, {
      record,
      began,
      secrets,
      revision: revisionIn(params),
      isFirstPage: params.cursor == null,
    });
  }

  #answer(pending: Pending, message: JsonObject, { blocked, skimmedBytes }: Observation): void {
    const { record, secrets } = pending;
    const result = objectOf(message.result);
    const isError = message.error != null;
    const answer = isError ? message.error : message.result;
    if (record.payload) {
      record.payload.result = this.#filter.result(record.method, answer, secrets, skimmedBytes);
    }
    // Images and audio are billed by other measures than their text, and are left out.
    const text = textOfResult(result) ?? jsonOf(result.content ? result.structuredContent : answer);
    if (isError || result.isError === true) {
      const failure = isError ? "error" : "tool-error";
      record.outcome = blocked ? "blocked" : failure;
      record.error = this.#filter.error(isError ? objectOf(answer) : { message: text }, secrets);
    } else if (record.from === "client") {
      this.#learn(pending, result);
    }
    countInto(record, 1, text, skimmedBytes);
    this.#writer.add(record);
  }

  #learn({ record, revision, isFirstPage }: Pending, result: JsonObject): void {
    const version = record.method === "initialize" ? result.protocolVersion : revision;
    if (typeof version === "string" && version !== this.#revision) {
      this.#revision = version;
      this.#writer.add({ type: "protocol", at: record.at, version: this.#filter.name(version) });
    }
    if (isObject(result.inputRequests)) {
      record.asks = Object.values(result.inputRequests)
        .map((request) => objectOf(request).method)
        .flatMap((method) => (typeof method === "string" ? this.#filter.name(method) : []));
    }
    if (record.method !== "tools/list" || !Array.isArray(result.tools)) return;
    const page = result.tools.flatMap((tool) => {
      const { name } = objectOf(tool);
      return typeof name === "string"
        ? { name: this.#filter.name(name), tokens: countTokens(jsonOf(tool)) }
        : [];
    });
    this.#tools = (isFirstPage ? page : this.#tools.concat(page)).slice(0, MAX_LIST_ENTRIES);
    if (isFirstPage || result.nextCursor == null)
      this.#writer.add({ type: "tools", at: record.at, tools: this.#tools });
  }

  #abandon(asker: Side, id: RequestId, outcome: Outcome): void {
    const record = this.#take(asker, id, performance.now())?.record;
    if (record) this.#writer.add({ ...record, outcome });
  }

  #take(asker: Side, id: RequestId, now: number): Pending | undefined {
    const pending = this.#pending[asker].get(id);
    if (!pending) return undefined;
    this.#pending[asker].delete(id);
    pending.record.ms = Math.round((now - pending.began) * 1000) / 1000;
    return pending;
  }
}
