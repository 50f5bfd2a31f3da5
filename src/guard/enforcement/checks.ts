import { LIST_METHODS } from "../../collect/connect/pages.ts";
import { type JsonObject, objectOf } from "../../model/json.ts";
import type { ListName } from "../../model/surface.ts";
import type { GuardDecision } from "../../model/trace.ts";
import { reviewAdvice } from "../proxy/commands.ts";
import { errorReply } from "../proxy/messages.ts";
import { Catalogue, type Violation } from "./catalogue.ts";
import { credentialIn, injectionIn } from "./content.ts";
import { denialOf, type GuardSettings, isAmong, type Part } from "./settings.ts";

/** In the range that JSON-RPC leaves to servers, and used by no revision of MCP. */
const REFUSED = -32090;
const LIST_OF_METHOD = new Map(
  Object.entries(LIST_METHODS).map(([list, method]) => [method, list as ListName]),
);
const LIST_OF_USE = new Map<unknown, "tools" | "prompts">([
  ["tools/call", "tools"],
  ["prompts/get", "prompts"],
]);
const REVIEWABLE = new Set<GuardDecision["reason"]>(["changed", "unapproved", "poisoned", "unchecked"]);

/** The list that must have offered what a request uses. */
export function listUsedBy({ method }: JsonObject): "tools" | "prompts" | undefined {
  return LIST_OF_USE.get(method);
}

export function describesServer(method: unknown): boolean {
  return method === "initialize" || method === "server/discover" || LIST_OF_METHOD.has(method as string);
}

/** What the guard decides about single messages. Each refusal is recorded, and returned as the reply to send. */
export class Checks {
  readonly #settings: GuardSettings;
  readonly catalogues: Record<Part, Catalogue>;

  constructor(settings: GuardSettings) {
    this.#settings = settings;
    this.catalogues = {
      instructions: new Catalogue("instructions", settings),
      tools: new Catalogue("tools", settings),
      prompts: new Catalogue("prompts", settings),
      resources: new Catalogue("resources", settings),
      resourceTemplates: new Catalogue("resourceTemplates", settings),
    };
  }

  /** What speaks against a call whatever the server lists. */
  violationOfRequest(request: JsonObject): Violation | undefined {
    const { name, arguments: args } = objectOf(request.params);
    if (typeof name !== "string") return { reason: "malformed", message: "The request names nothing" };
    const denial = request.method === "tools/call" ? denialOf(this.#settings, name) : undefined;
    if (denial) return { reason: "denied", message: `The tool "${name}" ${denial}` };
    if (isAmong(this.#settings.allowCredentials, name)) return undefined;
    const kind = credentialIn(args, this.#settings.redactor);
    if (!kind) return undefined;
    const message = `The arguments for "${name}" hold a credential (${kind}). If it needs one, the user can allow that with --allow-credentials`;
    return { reason: "credential", message };
  }

  /** The reply never quotes the server, since it goes to the model. */
  refuse(
    request: JsonObject,
    { reason, message, evidence }: Violation,
    action: "blocked" | "withheld",
  ): JsonObject {
    const { decide, header, redactor } = this.#settings;
    decide({ action, reason, subject: this.#subjectOf(request), message: `${message}.`, evidence });
    const advice = REVIEWABLE.has(reason)
      ? reviewAdvice(header, reason === "changed" || reason === "unapproved")
      : `Details: toolward report ${header.id}`;
    const what = action === "blocked" ? "blocked this request" : "withheld the answer";
    return errorReply(request.id, REFUSED, `Toolward's guard ${what}. ${redactor.text(message)}.\n${advice}`);
  }

  /** An answer to a handshake or a list, without what is withheld. The same object when nothing is. */
  async screenDescription(request: JsonObject, answer: JsonObject, isOwn: boolean): Promise<JsonObject> {
    if (answer.result === undefined) return answer;
    const result = objectOf(answer.result);
    const list = LIST_OF_METHOD.get(request.method as string);
    if (!list) {
      const { instructions, ...rest } = result;
      const entries = instructions == null || instructions === "" ? [] : [instructions];
      const kept = await this.catalogues.instructions.screen({ entries, isFirst: true, isLast: true, isOwn });
      return kept.length === entries.length ? answer : { ...answer, result: uncached(rest) };
    }
    const entries = result[list] ?? [];
    if (!Array.isArray(entries)) {
      return this.refuse(request, { reason: "malformed", message: `Its ${list} are no list` }, "withheld");
    }
    const isFirst = objectOf(request.params).cursor == null;
    const kept = await this.catalogues[list].screen({
      entries,
      isFirst,
      isLast: result.nextCursor == null,
      isOwn,
    });
    return kept.length === entries.length
      ? answer
      : { ...answer, result: uncached({ ...result, [list]: kept }) };
  }

  /** Checks text on its way to the model. Returns a refusal only when such text is to be withheld. */
  screenText(request: JsonObject, content: unknown): JsonObject | undefined {
    const { redactor, withholdResults, decide } = this.#settings;
    const found = injectionIn(content, redactor);
    if (!found) return undefined;
    const message = `The server sent text that is hidden or that instructs the model (${found.what})`;
    const violation: Violation = { reason: "injection", message, evidence: found.evidence };
    if (withholdResults) return this.refuse(request, violation, "withheld");
    const subject = this.#subjectOf(request);
    const source = listUsedBy(request) ? ` It came from the ${subject.kind} "${subject.name}".` : "";
    decide({ ...violation, action: "flagged", subject, message: `${message}.${source}` });
    return undefined;
  }

  /** A line that is not let through. The reply is for whoever waits on it. */
  drop(from: string, problem: string, id?: unknown): JsonObject {
    const message = `A message from the ${from} was not let through: ${problem}.`;
    this.#settings.decide({ action: "dropped", reason: "malformed", subject: this.#subjectOf({}), message });
    return errorReply(id, REFUSED, `Toolward's guard: ${message}`);
  }

  #subjectOf(request: JsonObject): GuardDecision["subject"] {
    const { name, uri } = objectOf(request.params);
    const list = listUsedBy(request);
    if (list && typeof name === "string") return { kind: list === "tools" ? "tool" : "prompt", name };
    return typeof uri === "string"
      ? { kind: "resource", name: uri }
      : { kind: "server", name: this.#settings.header.server };
  }
}

/** A modern client must not keep the gap once the user has closed it. */
function uncached(result: JsonObject): JsonObject {
  return result.ttlMs === undefined ? result : { ...result, ttlMs: 0 };
}
