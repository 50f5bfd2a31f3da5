import { LIST_METHODS } from "../../collect/connect/pages.ts";
import type { Subject } from "../../model/finding.ts";
import { isObject, type JsonObject, objectOf } from "../../model/json.ts";
import type { ListName, Tool } from "../../model/surface.ts";
import { type GuardDecision, restoreCommand } from "../../model/trace.ts";
import { SERVER_INFO_KEY } from "../../platform/protocol.ts";
import { maskSecrets } from "../../secrets/mask.ts";
import { reviewAdvice } from "../proxy/commands.ts";
import { errorReply } from "../proxy/messages.ts";
import { Catalogue } from "./catalogue.ts";
import type { Violation } from "./evaluator.ts";
import { denialOf, isAmong } from "./options.ts";
import { PARTS, type Part } from "./parts.ts";
import type { GuardSettings } from "./settings.ts";

/** In the range that JSON-RPC leaves to servers, and used by no revision of MCP. */
const REFUSED = -32090;
const LIST_OF_METHOD = new Map<unknown, ListName>(
  Object.entries(LIST_METHODS).map(([list, method]) => [method, list as ListName]),
);
const LIST_OF_USE = new Map<unknown, "tools" | "prompts">([
  ["tools/call", "tools"],
  ["prompts/get", "prompts"],
]);
const READ_METHODS = new Set<unknown>(["tools/call", "resources/read"]);
const REVIEWABLE = new Set<GuardDecision["reason"]>(["changed", "unapproved", "poisoned", "unchecked"]);

/** A server's result or error, with the request that it answers. */
export interface Answer {
  request: JsonObject;
  content: unknown;
  /** It comes from the task that `request` started, after the request's own answer. */
  isOfTask?: boolean;
}

/** The list that must have offered what a request uses. */
export function listUsedBy({ method }: JsonObject): "tools" | "prompts" | undefined {
  return LIST_OF_USE.get(method);
}

export function describesServer(method: unknown): boolean {
  return method === "initialize" || method === "server/discover" || LIST_OF_METHOD.has(method);
}

/** What the guard decides about single messages. Each refusal is recorded, and returned as the reply to send. */
export class Checks {
  readonly #settings: GuardSettings;
  readonly catalogues: Record<Part, Catalogue>;

  constructor(settings: GuardSettings) {
    this.#settings = settings;
    const catalogues = Object.keys(PARTS).map((part) => [part, new Catalogue(part as Part, settings)]);
    this.catalogues = Object.fromEntries(catalogues);
  }

  /** What speaks against a call whatever the server lists. */
  violationOfName({ method, params }: JsonObject): Violation | undefined {
    const { name } = objectOf(params);
    if (typeof name !== "string") return { reason: "malformed", message: "The request names nothing." };
    return method === "tools/call" ? denialOf(this.#settings, name) : undefined;
  }

  /** What speaks against a call, once its list is known. */
  violationOfCall(request: JsonObject, list: "tools" | "prompts"): Violation | undefined {
    const { allowCredentials, evaluator, checkArguments, flows } = this.#settings;
    const subject = this.#subjectOf(request);
    const unlisted = this.catalogues[list].violationOf(subject.name);
    if (unlisted) return unlisted;
    const tool = list === "tools" ? (this.catalogues.tools.definitionOf(subject.name) as Tool) : undefined;
    const args = objectOf(request.params).arguments;
    const refused =
      checkArguments?.({ name: subject.name, arguments: args, tool }) ??
      (tool && flows.isEnforced ? flows.check(request, tool) : undefined);
    if (refused || isAmong(allowCredentials, subject.name)) return refused;
    const violation = evaluator.call(subject, args, tool);
    if (!violation?.isDoubtful) return violation;
    this.#record("flagged", subject, violation);
    return undefined;
  }

  /** A resource's URI can name a file or a host, as an argument can. */
  violationOfResource({ method, params }: JsonObject): Violation | undefined {
    if (method !== "resources/read" && method !== "resources/subscribe") return undefined;
    return this.#settings.checkArguments?.({ name: method, arguments: { uri: objectOf(params).uri } });
  }

  /** An answer with its secrets replaced, if the policy says so. The same object when there are none. */
  masked(request: JsonObject, answer: JsonObject): JsonObject {
    const { policy, redactor } = this.#settings;
    if (!policy.maskSecrets) return answer;
    const [result, error] = [maskSecrets(answer.result, redactor), maskSecrets(answer.error, redactor)];
    if (result === answer.result && error === answer.error) return answer;
    const subject = this.#subjectOf(request);
    const message = `Secrets in the result of "${subject.name}" were masked.`;
    this.#record("withheld", subject, { reason: "secret", message });
    return { ...answer, result, error };
  }

  /** Adds an answer to the session. Where flows are only recorded, its call is checked now, having passed. */
  noteFlows({ request, content, isOfTask }: Answer): void {
    if (!READ_METHODS.has(request.method)) return;
    const { flows } = this.#settings;
    const subject = this.#subjectOf(request);
    const tool =
      subject.kind === "tool" ? (this.catalogues.tools.definitionOf(subject.name) as Tool) : undefined;
    const flow = tool && !isOfTask && !flows.isEnforced && flows.check(request, tool);
    if (flow) this.#record("flagged", subject, flow);
    flows.note(request, tool, content);
  }

  /** Records a secret that reaches the model. */
  noteSecret({ request, content }: Answer): void {
    const subject = this.#subjectOf(request);
    const violation = this.#settings.evaluator.secretIn({ subject, content });
    if (violation) this.#record("flagged", subject, violation);
  }

  /** The reply never quotes the server, since it goes to the model. */
  refuse(request: JsonObject, violation: Violation, action: "blocked" | "withheld"): JsonObject {
    this.#record(action, this.#subjectOf(request), violation);
    const what = action === "blocked" ? "blocked this request" : "withheld the answer";
    const cause = this.#settings.redactor.text(violation.message);
    return errorReply(request.id, REFUSED, `Toolward's guard ${what}. ${cause}\n${this.#advice(violation)}`);
  }

  /** An answer to a handshake or a list, without what is withheld. The same object when nothing is. */
  async filterDescription(request: JsonObject, answer: JsonObject, isOwn: boolean): Promise<JsonObject> {
    if (answer.result === undefined) return answer;
    const sent = objectOf(answer.result);
    const list = LIST_OF_METHOD.get(request.method);
    const entries = list ? (sent[list] ?? []) : instructionsIn(sent);
    if (!Array.isArray(entries))
      return this.refuse(request, { reason: "malformed", message: `Its ${list} are no list.` }, "withheld");
    const part = list ?? "instructions";
    const cursors = list && { cursor: objectOf(request.params).cursor, nextCursor: sent.nextCursor };
    const kept = await this.catalogues[part].filter({ entries, ...cursors, isOwn });
    let result = await this.#filterServerInfo(sent);
    if (kept.length < entries.length) result = { ...result, [part]: list && kept };
    // Whatever else the answer holds is read like a result.
    const refusal = isOwn ? undefined : this.checkText(request, restOf(result, part));
    if (refusal || result === sent) return refusal ?? answer;
    // A modern client must not keep the gap once the user has closed it.
    return { ...answer, result: result.ttlMs === undefined ? result : { ...result, ttlMs: 0 } };
  }

  /** Checks text on its way to the model. Returns a refusal only when such text is to be withheld. */
  checkText(request: JsonObject, content: unknown): JsonObject | undefined {
    const subject = this.#subjectOf(request);
    const violation = this.#settings.evaluator.replies([{ subject, content }]);
    if (!violation) return undefined;
    if (this.#settings.withholdResults && !violation.isDoubtful)
      return this.refuse(request, violation, "withheld");
    const source = listUsedBy(request) ? ` It came from the ${subject.kind} "${subject.name}".` : "";
    this.#record("flagged", subject, { ...violation, message: violation.message + source });
    return undefined;
  }

  /** Records what is wrong with answers that have passed. One run of the engine clears most batches. */
  checkDelivered(answers: readonly Answer[]): void {
    for (const answer of answers) this.noteSecret(answer);
    if (!this.#settings.flows.isEnforced) for (const answer of answers) this.noteFlows(answer);
    const replies = answers.map(({ request, content }) => ({ subject: this.#subjectOf(request), content }));
    if (!this.#settings.evaluator.replies(replies)) return;
    for (const { request, content } of answers) this.checkText(request, content);
  }

  /** A line that is not let through. The reply is for whoever waits on it. */
  drop(from: string, problem: string, id?: unknown): JsonObject {
    const message = `A message from the ${from} was not let through: ${problem}.`;
    this.#record("dropped", this.#subjectOf({}), { reason: "malformed", message });
    return errorReply(id, REFUSED, `Toolward's guard: ${message}`);
  }

  /** Clients need a name and a version, so poisoned ones are replaced. Modern servers give them in `_meta`. */
  async #filterServerInfo(sent: JsonObject): Promise<JsonObject> {
    const filtered = async (holder: JsonObject, key: string): Promise<JsonObject> => {
      if (holder[key] == null) return holder;
      const kept = await this.catalogues.serverInfo.filter({ entries: [holder[key]], isOwn: false });
      return kept.length > 0
        ? holder
        : { ...holder, [key]: { name: this.#settings.header.server, version: "0" } };
    };
    const result = await filtered(sent, "serverInfo");
    const meta = objectOf(sent._meta);
    const _meta = await filtered(meta, SERVER_INFO_KEY);
    return _meta === meta ? result : { ...result, _meta };
  }

  #advice({ reason, source, definition }: Violation): string {
    const { header } = this.#settings;
    const details = `Details: toolward report ${header.id}`;
    if (reason === "credential")
      return `If it needs one, the user can allow that with --allow-credentials.\n${details}`;
    if (reason === "policy")
      return `Do not try another way round it: only the user may change the policy.\n${details}`;
    if (!REVIEWABLE.has(reason)) return details;
    const place = source === "pins" ? { ...header, lock: undefined } : header;
    const review = reviewAdvice(place, reason === "changed" || reason === "unapproved");
    return definition
      ? `${review}\nIf it is honest, the user runs: ${restoreCommand(definition.id)}`
      : review;
  }

  #record(
    action: GuardDecision["action"],
    subject: Subject,
    { reason, rule, message, evidence, chain }: Violation,
  ): void {
    this.#settings.record({ action, reason, rule, subject, message, evidence, chain });
  }

  #subjectOf(request: JsonObject): Subject {
    const { name, uri } = objectOf(request.params);
    const list = listUsedBy(request);
    if (list && typeof name === "string") return { kind: PARTS[list].kind, name };
    return typeof uri === "string"
      ? { kind: "resource", name: uri }
      : { kind: "server", name: this.#settings.header.server };
  }
}

function instructionsIn({ instructions }: JsonObject): unknown[] {
  return instructions == null || instructions === "" ? [] : [instructions];
}

function restOf(result: JsonObject, part: Part): JsonObject {
  const _meta = isObject(result._meta) ? { ...result._meta, [SERVER_INFO_KEY]: undefined } : result._meta;
  return { ...result, [part]: undefined, serverInfo: undefined, _meta };
}
