import { randomUUID } from "node:crypto";
import { readPages } from "../../collect/connect/pages.ts";
import { messageOf } from "../../model/errors.ts";
import { type JsonObject, objectOf } from "../../model/json.ts";
import { DEFAULT_CONNECT_TIMEOUT_MS } from "../../model/limits.ts";
import type { Side } from "../../model/trace.ts";
import { ConnectError, RpcError } from "../../platform/connect-error.ts";
import { within } from "../../platform/waiting.ts";
import { cancelledBy, isId, type RequestId, revisionIn } from "../proxy/messages.ts";
import { type Answer, Checks, describesServer, listUsedBy } from "./checks.ts";
import type { Violation } from "./evaluator.ts";
import type { GuardSettings } from "./settings.ts";
import { isAboutTask, Tasks } from "./tasks.ts";

const MAX_OPEN_REQUESTS = 10_000;
/** A server that announces a change after every list is held to the last of these. */
const MAX_LISTINGS = 3;
const CHANGED_LIST = /^notifications\/(tools|prompts)\/list_changed$/;
const ENVELOPE_KEY = /^io\.modelcontextprotocol\/(?:protocolVersion|clientCapabilities|clientInfo)$/;

/** What becomes of one message. Nothing is forwarded that is not named here. */
export interface Decision {
  /** Goes on to the other side: the message itself, or what replaces it. */
  forward?: JsonObject;
  /** Goes back to the sender. */
  reply?: JsonObject;
  /** `forward` is the guard's refusal. */
  blocked?: boolean;
  /** The request is held until this is known. */
  held?: Promise<Decision>;
  /** It is only recorded, so it is checked after it has passed. */
  deferred?: Answer;
}

/** Sends a message of the guard's own. */
export type Sink = (to: Side, message: JsonObject) => void;

interface OpenRequest {
  request: JsonObject;
  isHeld?: boolean;
  /** Set on the guard's own requests. */
  answered?: (answer: JsonObject) => void;
}

/** Follows one conversation, and decides on each message in it. */
export class Guard {
  readonly #settings: GuardSettings;
  readonly #checks: Checks;
  readonly #sink: Sink;
  /** An answer is let through only to a request in here, once. */
  readonly #open = new Map<RequestId, OpenRequest>();
  readonly #tasks = new Tasks();
  #held = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #isLegacy = false;
  readonly #announced = new Set<string>();

  constructor(settings: GuardSettings, sink: Sink) {
    this.#settings = settings;
    this.#checks = new Checks(settings);
    this.#sink = sink;
  }

  fromClient(message: JsonObject): Decision {
    const { id, method } = message;
    const list = listUsedBy(message);
    if (method === undefined) return { forward: message };
    if (!isId(id))
      return list ? this.#drop("client", "it is a call without an id") : this.#notification(message);
    if (this.#open.has(id) || this.#open.size >= MAX_OPEN_REQUESTS) {
      const problem = this.#open.has(id) ? "its id is already in use" : "too many requests are open";
      return { reply: this.#checks.drop("client", problem, this.#open.has(id) ? null : id) };
    }
    this.#isLegacy ||= method === "initialize";
    const open: OpenRequest = { request: message };
    this.#open.set(id, open);
    if (!list) return this.#decide(message, this.#checks.violationOfResource(message));
    const violation = this.#checks.violationOfName(message);
    if (violation) return this.#decide(message, violation);
    const name = objectOf(message.params).name as string;
    if (this.#held === 0 && this.#checks.catalogues[list].canDecide(name))
      return this.#decide(message, this.#checks.violationOfCall(message, list));
    return { held: this.#hold(open, list, name) };
  }

  fromServer(message: JsonObject): Decision | Promise<Decision> {
    const { id, method } = message;
    if (typeof method === "string") return this.#serverRequest(message, method);
    const open = this.#take(id);
    if (!open) return this.#strayAnswer(id);
    const { request, answered } = open;
    if (describesServer(request.method) && (message.result !== undefined || answered)) {
      return this.#checks.filterDescription(request, message, answered !== undefined).then((filtered) => {
        answered?.(filtered);
        this.#announced.delete(String(request.method));
        return answered ? {} : { forward: filtered, blocked: filtered.error != null };
      });
    }
    this.#tasks.note(request, message.result);
    return this.#answer(request, message);
  }

  #answer(asked: JsonObject, message: JsonObject): Decision {
    const request = this.#tasks.originOf(asked);
    const forward = this.#checks.masked(request, message);
    const answer = { request, content: forward.result ?? forward.error, isOfTask: request !== asked };
    const { withholdResults, flows } = this.#settings;
    // The next call may go to another guard, which must know of this answer by then.
    if (withholdResults || flows.isEnforced) this.#checks.noteFlows(answer);
    if (!withholdResults) return { forward, deferred: answer };
    const refusal = this.#checks.checkText(request, answer.content);
    if (!refusal) this.#checks.noteSecret(answer);
    return { forward: refusal ?? forward, blocked: refusal !== undefined };
  }

  /** A line that could not be parsed. Whoever waits for it gets an error instead of silence. */
  unreadable(from: Side, problem: string, { id, method }: JsonObject): Decision {
    if (from === "server" && method === undefined) return this.#fail(this.#take(id), problem);
    const refusal = this.#checks.drop(from, problem, id);
    if (!isId(id)) return from === "client" ? { reply: refusal } : {};
    return method === undefined ? { forward: refusal, blocked: true } : { reply: refusal };
  }

  checkDeferred(answers: readonly Answer[]): void {
    this.#checks.checkDelivered(answers);
  }

  /** Settles when no request is held any more. */
  idle(): Promise<unknown> {
    return this.#queue;
  }

  /** Tells a legacy client to list again when the user has accepted something that is missing from its lists. */
  announceApprovals(): void {
    for (const list of ["tools", "prompts"] as const) {
      if (!this.#isLegacy || this.#announced.has(`${list}/list`)) continue;
      if (!this.#checks.catalogues[list].hasNewlyApproved()) continue;
      this.#announced.add(`${list}/list`);
      this.#sink("client", { jsonrpc: "2.0", method: `notifications/${list}/list_changed` });
    }
  }

  /** Closes the request that the server was sent under this id. */
  #take(id: unknown): OpenRequest | undefined {
    const open = isId(id) ? this.#open.get(id) : undefined;
    if (!open || open.isHeld) return undefined;
    this.#open.delete(id as RequestId);
    return open;
  }

  /** Clients differ on whether `"2"` answers `2`, or a rounded id a long one. None may take it, and none wait. */
  #strayAnswer(id: unknown): Decision {
    const isAlike = (other: RequestId): boolean => isId(id) && id !== "" && Number(other) === Number(id);
    const meant = this.#take([...this.#open.keys()].find(isAlike));
    return this.#fail(
      meant,
      meant ? "its id differs from that of the request" : "it answers no open request",
    );
  }

  /** Drops an answer of the server, and gives the request that it was meant for an error. */
  #fail(open: OpenRequest | undefined, problem: string): Decision {
    const refusal = this.#checks.drop("server", problem, open?.request.id);
    open?.answered?.(refusal);
    return !open || open.answered ? {} : { forward: refusal, blocked: true };
  }

  #notification(message: JsonObject): Decision {
    const cancelled = cancelledBy(message);
    if (cancelled !== undefined) this.#open.delete(cancelled);
    return { forward: message };
  }

  #serverRequest(message: JsonObject, method: string): Decision {
    const changed = CHANGED_LIST.exec(method)?.[1] as "tools" | "prompts" | undefined;
    if (changed) this.#checks.catalogues[changed].noteChange();
    if (!isId(message.id) && isAboutTask(message)) return this.#taskNotification(message);
    // A request for sampling or elicitation puts the server's words before the model or the user.
    const reply = isId(message.id) ? this.#checks.checkText(message, message.params) : undefined;
    return reply ? { reply } : { forward: message };
  }

  /** It may carry the task's result. One that is withheld is dropped, and the client's next poll is told why. */
  #taskNotification(message: JsonObject): Decision {
    const { forward, blocked, deferred } = this.#answer(message, { result: message.params });
    if (blocked) return {};
    return {
      forward: forward?.result === message.params ? message : { ...message, params: forward?.result },
      deferred,
    };
  }

  #drop(from: Side, problem: string): Decision {
    this.#checks.drop(from, problem);
    return {};
  }

  #decide(request: JsonObject, violation: Violation | undefined): Decision {
    if (!violation) return { forward: request };
    this.#open.delete(request.id as RequestId);
    return { reply: this.#checks.refuse(request, violation, "blocked") };
  }

  /** Held requests keep their order. Other messages pass them, since the server may need those to answer. */
  #hold(open: OpenRequest, list: "tools" | "prompts", name: string): Promise<Decision> {
    const { request } = open;
    open.isHeld = true;
    this.#held++;
    const decision = this.#queue.then(async () => {
      const failure = await this.#list(request, list, name);
      this.#held--;
      open.isHeld = false;
      const wasCancelled = this.#open.get(request.id as RequestId) !== open;
      return wasCancelled
        ? {}
        : this.#decide(request, failure ?? this.#checks.violationOfCall(request, list));
    });
    this.#queue = decision;
    return decision;
  }

  /** Lists until `name` can be decided. Returns why that failed. */
  async #list(request: JsonObject, list: "tools" | "prompts", name: string): Promise<Violation | undefined> {
    const catalogue = this.#checks.catalogues[list];
    const ask = (
      method: string,
      params: JsonObject,
      { timeoutMs }: { timeoutMs: number },
    ): Promise<JsonObject> => this.#ask(method, { ...params, _meta: envelopeOf(request.params) }, timeoutMs);
    for (let round = 0; round < MAX_LISTINGS && !catalogue.canDecide(name); round++) {
      const { failure } = await readPages(ask, list, DEFAULT_CONNECT_TIMEOUT_MS).catch((error: unknown) => ({
        failure: error,
      }));
      catalogue.endFirstListing();
      if (failure && !catalogue.canDecide(name)) {
        const cause = failure instanceof RpcError ? `error ${failure.code}` : messageOf(failure);
        return { reason: "unchecked", message: `The server's ${list} could not be listed: ${cause}.` };
      }
    }
    return undefined;
  }

  async #ask(method: string, params: JsonObject, timeoutMs: number): Promise<JsonObject> {
    const id = randomUUID();
    const request = { jsonrpc: "2.0", id, method, params };
    const answer = new Promise<JsonObject>((answered) => this.#open.set(id, { request, answered }));
    this.#sink("server", request);
    const { result, error } = (await within(timeoutMs, answer)) ?? {};
    this.#open.delete(id);
    if (error) throw new RpcError(error);
    if (result === undefined) throw new ConnectError("it did not answer", { kind: "timeout" });
    return objectOf(result);
  }
}

/** A modern server lists by who asks, so the guard asks as the client does. */
function envelopeOf(params: unknown): JsonObject | undefined {
  if (!revisionIn(params)) return undefined;
  const members = Object.entries(objectOf(objectOf(params)._meta));
  return Object.fromEntries(members.filter(([key]) => ENVELOPE_KEY.test(key)));
}
