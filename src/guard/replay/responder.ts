import { canonicalJson, sha256 } from "../../model/hash.ts";
import { type JsonObject, nestsDeeperThan, objectOf } from "../../model/json.ts";
import { MAX_NESTING } from "../../model/limits.ts";
import type { RequestRecord } from "../../model/trace.ts";
import { METHOD_NOT_FOUND } from "../../platform/connect-error.ts";
import { errorReply, isId, revisionIn } from "../proxy/messages.ts";
import { madeUpOpening } from "./openings.ts";
import { answerOf, unusableReason } from "./recording.ts";

const INVALID_PARAMS = -32602;
/** Their parameters describe the client, which need not be the recorded one. */
const OPENINGS = new Set(["initialize", "server/discover"]);
const ALWAYS_ACKNOWLEDGED = new Set(["ping", "logging/setLevel"]);

/** Answers requests from a recording. Equal requests get their answers in order; the last one repeats. */
export class Responder {
  readonly #answers = new Map<string, { records: RequestRecord[]; next: number }>();
  readonly #methods = new Set<string>();
  #revision: string | undefined;
  /** The requests that cannot be answered, each with the reason. */
  readonly skipped: string[] = [];

  add(record: RequestRecord): void {
    const { method, name, payload } = record;
    this.#methods.add(method);
    if (record.outcome === "ok") this.#revision ??= revisionIn(payload?.params?.value);
    const reason = flawToServe(record);
    if (reason) this.skipped.push(`${name ?? method}: ${reason}`);
    const key = keyOf(method, payload?.params?.value);
    const answers = this.#answers.get(key) ?? { records: [], next: 0 };
    answers.records.push(record);
    this.#answers.set(key, answers);
  }

  /** Undefined for a message that needs no answer. */
  respond({ id, method, params }: JsonObject): JsonObject | undefined {
    if (!isId(id) || typeof method !== "string") return undefined;
    const answers = nestsDeeperThan(params, MAX_NESTING)
      ? undefined
      : this.#answers.get(keyOf(method, params));
    const record = answers?.records[Math.min(answers.next++, answers.records.length - 1)];
    const reason = record && flawToServe(record);
    if (record && !reason) return { jsonrpc: "2.0", id, ...answerOf(record) };
    const opening = madeUpOpening(method, params, { methods: this.#methods, revision: this.#revision });
    if (opening) return { jsonrpc: "2.0", id, result: opening };
    if (ALWAYS_ACKNOWLEDGED.has(method)) return { jsonrpc: "2.0", id, result: {} };
    if (reason) return errorReply(id, INVALID_PARAMS, `The recorded answer cannot be used: ${reason}.`);
    return this.#methods.has(method)
      ? errorReply(id, INVALID_PARAMS, `The recording holds no ${method} with these parameters.`)
      : errorReply(id, METHOD_NOT_FOUND, `The recording holds no ${method}.`);
  }
}

/** A handshake or a list is of use even with a secret hidden in it, and nothing works without them. */
function flawToServe(record: RequestRecord): string | undefined {
  const isDescription = OPENINGS.has(record.method) || record.method.endsWith("/list");
  const isWhole = record.outcome === "ok" && record.payload?.result && !record.payload.result.cut;
  return isDescription && isWhole ? undefined : unusableReason(record);
}

function keyOf(method: string, params: unknown): string {
  const { _meta, arguments: args = {}, ...rest } = objectOf(params);
  return OPENINGS.has(method) ? method : sha256(canonicalJson([method, args, rest]));
}
