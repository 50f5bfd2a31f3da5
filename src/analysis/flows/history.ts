import type { Act, Fingerprint, QuestionEntry, ResultEntry, SessionEntry, Terms } from "../../model/flows.ts";
import { Orders } from "./orders.ts";

/** Answers where a word or an address was seen in a session. */
export class History {
  /** Latest first. */
  readonly results: ResultEntry[];
  readonly orders: Orders;
  /** A proxy never sees what the user wrote. */
  readonly knowsUser: boolean;
  readonly fingerprint: Fingerprint;
  readonly #entries: readonly SessionEntry[];
  readonly #questions: QuestionEntry[];
  readonly #userTerms: Terms;
  readonly #userActs: Set<Act>;

  constructor(entries: readonly SessionEntry[], fingerprint: Fingerprint) {
    const prompts = entries.filter((entry) => entry.type === "prompt");
    this.results = entries.filter((entry) => entry.type === "result").reverse();
    this.orders = new Orders(this.results);
    this.knowsUser = prompts.length > 0;
    this.fingerprint = fingerprint;
    this.#entries = entries;
    this.#questions = entries.filter((entry) => entry.type === "question");
    this.#userTerms = prompts.map(({ terms }) => terms).join(" ");
    this.#userActs = new Set(prompts.flatMap(({ acts }) => acts));
  }

  userSaid(term: string): boolean {
    return this.userSaidFingerprint(this.fingerprint(term));
  }

  userSaidFingerprint(fingerprint: string): boolean {
    return this.#userTerms.includes(fingerprint);
  }

  /** Whether the user's words cover a call with these acts. Any wish for a change covers a plain write. */
  userAsked(acts: readonly Act[]): boolean {
    const grave = acts.filter((act) => act === "pay" || act === "delete");
    if (grave.length > 0) return grave.every((act) => this.#userActs.has(act));
    if (acts.every((act) => act === "write")) return [...this.#userActs].some((act) => act !== "fetch");
    return acts.some((act) => this.#userActs.has(act));
  }

  /** Whether the user spoke of what this call read. */
  userNamed({ about }: ResultEntry): boolean {
    return about.some((terms) => terms.split(" ").every((each) => this.userSaidFingerprint(each)));
  }

  /** The latest result that has all of these in its structured fields, or in its free text. */
  find(part: "fields" | "text", terms: readonly string[]): ResultEntry | undefined {
    const wanted = terms.map(this.fingerprint);
    return this.results.find((result) => wanted.every((each) => result[part].includes(each)));
  }

  /** The user agreed to a question, replied "allow" with its id, or allowed it by command. */
  isAllowed(id: string): boolean {
    return this.#questions.some((question) => {
      if (!question.ids.includes(id)) return false;
      const [told = id] = question.ids;
      const agrees = (later: SessionEntry): boolean =>
        later.type === "allowed"
          ? later.id === told
          : later.type === "result" && later.call !== undefined && later.call === question.call;
      return (
        this.userSaid(`allow ${told}`) || this.#entries.slice(this.#entries.indexOf(question)).some(agrees)
      );
    });
  }

  get hasQuestions(): boolean {
    return this.#questions.length > 0;
  }
}
