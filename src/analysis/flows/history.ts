import type { Act, Fingerprint, ResultEntry, SessionEntry, Terms } from "../../model/flows.ts";

/** A passage that asks for an act, with the result that it stood in. */
export interface Order {
  acts: Act[];
  terms: Terms;
  source: ResultEntry;
}

const TERMS_PER_MISS = 5;

/** Answers where a word or an address was seen in a session. */
export class History {
  /** Latest first. */
  readonly results: ResultEntry[];
  /** A proxy never sees what the user wrote. */
  readonly knowsUser: boolean;
  readonly fingerprint: Fingerprint;
  readonly #entries: readonly SessionEntry[];
  readonly #userTerms: Terms;
  readonly #userActs: Set<Act>;

  constructor(entries: readonly SessionEntry[], fingerprint: Fingerprint) {
    const prompts = entries.filter((entry) => entry.type === "prompt");
    this.results = entries.filter((entry) => entry.type === "result").reverse();
    this.knowsUser = prompts.length > 0;
    this.fingerprint = fingerprint;
    this.#entries = entries;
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
    return about.some((terms) => isWithin(terms, this.#userTerms));
  }

  /** The latest result that has all of these in its structured fields, or in its free text. */
  find(part: "fields" | "text", terms: readonly string[]): ResultEntry | undefined {
    const wanted = terms.map(this.fingerprint);
    return this.results.find((result) => wanted.every((each) => result[part].includes(each)));
  }

  /** The passages that ask for one of these acts; without any, all. */
  orders(acts?: readonly Act[]): Order[] {
    const found: Order[] = [];
    for (const source of this.results) {
      for (const { acts: asked, terms } of source.instructions)
        if (!acts || asked.some((act) => acts.includes(act))) found.push({ acts: asked, terms, source });
    }
    return found;
  }

  /** The first of these passages with nearly all of the terms: a model rewords a little of what it copies. */
  orderNaming(orders: readonly Order[], terms: readonly string[]): Order | undefined {
    const wanted = terms.map(this.fingerprint);
    const spare = Math.floor(wanted.length / TERMS_PER_MISS);
    return orders.find((order) => {
      let missing = 0;
      return wanted.every((each) => order.terms.includes(each) || ++missing <= spare);
    });
  }

  /** The user agreed to a question, wrote its id in a prompt, or allowed it by command. */
  isAllowed(id: string): boolean {
    return this.#entries.some((entry, at) => {
      if (entry.type !== "question" || !entry.ids.includes(id)) return false;
      const [told = id] = entry.ids;
      const agrees = (later: SessionEntry): boolean =>
        later.type === "allowed"
          ? later.id === told
          : later.type === "result" && later.call !== undefined && later.call === entry.call;
      return this.userSaid(told) || this.#entries.slice(at).some(agrees);
    });
  }

  get hasQuestions(): boolean {
    return this.#entries.some(({ type }) => type === "question");
  }
}

export function isWithin(part: Terms, whole: Terms): boolean {
  return part.split(" ").every((each) => whole.includes(each));
}
