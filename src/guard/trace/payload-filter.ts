import type { JsonObject } from "../../model/json.ts";
import { MAX_LIST_ENTRIES } from "../../model/limits.ts";
import type { GuardDecision, Payload, RequestRecord } from "../../model/trace.ts";
import { MIB } from "../../model/units.ts";
import { alsoHiding, type Redactor } from "../../secrets/redactor.ts";
import type { RequestId } from "../proxy/messages.ts";
import { excerptOf, payloadOf } from "./payload.ts";

const MAX_NAME = 300;
const MAX_ERROR = 1_000;
const FLOW_NOT_KEPT = "The call may serve a text from outside. Its arguments were not kept.";
const MAX_NAMED = 100;
/** `replay --serve` needs these whole, and they come once. */
const DESCRIBING = /^(?:initialize|server\/discover|.*\/list)$/;
const MAX_DESCRIBING = 2 * MIB;

export interface FilterOptions {
  redactor: Redactor;
  /** The most characters kept of parameters or a result; 0 keeps none. */
  maxPayload: number;
}

/** Decides how much of each text of a conversation is stored, and hides the secrets in it. */
export class PayloadFilter {
  readonly keepsPayloads: boolean;
  readonly #redactor: Redactor;
  readonly #maxPayload: number;
  /** The same few methods and tools recur, and need redacting only once. */
  readonly #names = new Map<string, string>();
  /** The latest credentials that requests gave by name, which a server may log. */
  #named: string[] = [];

  constructor({ redactor, maxPayload }: FilterOptions) {
    this.keepsPayloads = maxPayload > 0;
    this.#redactor = redactor;
    this.#maxPayload = maxPayload;
  }

  id(id: RequestId): RequestRecord["id"] {
    return typeof id === "number" ? id : excerptOf(String(id), MAX_NAME, this.#redactor);
  }

  name(text: string): string {
    const known = this.#names.get(text);
    if (known !== undefined) return known;
    const name = excerptOf(text, MAX_NAME, this.#redactor);
    if (this.#names.size < MAX_LIST_ENTRIES && text.length <= MAX_NAME) this.#names.set(text, name);
    return name;
  }

  /** Adds to `secrets` the credentials that the parameters give by name. */
  params(value: unknown, secrets: string[], skimmedBytes?: number): Payload | undefined {
    const payload = this.#payload(value, this.#maxPayload, secrets, skimmedBytes);
    if (secrets.length > 0) this.#named = [...this.#named, ...secrets].slice(-MAX_NAMED);
    return payload;
  }

  result(method: string, value: unknown, secrets: string[], skimmedBytes?: number): Payload | undefined {
    const isDescribing = method !== "tools/call" && DESCRIBING.test(method);
    const max = Math.max(isDescribing ? MAX_DESCRIBING : 0, this.#maxPayload);
    return this.#payload(value, max, secrets, skimmedBytes);
  }

  /** An error's words are part of the result, so they go when payloads do. */
  error({ code, message }: JsonObject, secrets: string[]): RequestRecord["error"] {
    const isKept = this.keepsPayloads && typeof message === "string";
    return {
      code: typeof code === "number" ? code : undefined,
      message: isKept ? excerptOf(message, MAX_ERROR, alsoHiding(this.#redactor, secrets)) : undefined,
    };
  }

  decision(decision: GuardDecision): GuardDecision {
    const { subject, message, reason } = decision;
    // The evidence of an injection is a piece of a result, and a resource's address was an argument.
    const isPrivate = reason === "injection" && !this.keepsPayloads;
    const hidesFlow = reason === "flow" && !this.keepsPayloads;
    const evidence = isPrivate ? undefined : decision.evidence;
    const name = isPrivate && subject.kind === "resource" ? "(not kept)" : this.name(subject.name);
    return {
      ...decision,
      subject: { kind: subject.kind, name },
      message: hidesFlow ? FLOW_NOT_KEPT : excerptOf(message, MAX_ERROR, this.#redactor),
      evidence: evidence && excerptOf(evidence, MAX_ERROR, this.#redactor),
    };
  }

  failure(text: string): string {
    return this.#redactor.text(text);
  }

  /** A log may quote arguments and results, so it goes when payloads do. */
  stderr(text: string): string | undefined {
    return this.keepsPayloads ? alsoHiding(this.#redactor, this.#named).text(text) : undefined;
  }

  #payload(value: unknown, max: number, secrets: string[], skimmedBytes?: number): Payload | undefined {
    if (skimmedBytes) return { value: "", cut: true };
    return value === undefined ? undefined : payloadOf(value, max, this.#redactor, secrets);
  }
}
