import type { Facts } from "./facts.ts";
import type { Value } from "./value.ts";

/** The steps that one function may take in one run, with arguments that matter and with others. */
const MAX_IMPORTANT_COST = 100_000;
const MAX_COST = 4_000;
/** A small helper may be called often. */
const FREE_STEPS = 100;
const LONG_CALL = 1_000;
const COST_OF_A_CALL = 4;

/** What a call gave, and what it showed about its arguments. No facts: it never returned. */
export interface Summary {
  value: Value;
  facts?: Facts;
}

/** Keeps the work on one function within bounds. */
export class Costs {
  /** By their arguments, the calls of this run that need not be repeated. */
  readonly summaries: Map<string, Summary> = new Map();
  /** The latest result for arguments that do not matter. */
  result: Value | undefined;
  /** Whether any of its calls has reached a sink. */
  hasEffect = false;
  #run = 0;
  #important = 0;
  #plain = 0;
  /** The steps of its long calls in all runs. */
  #total = 0;

  /** Each run has its own steps. */
  in(run: number): this {
    if (run === this.#run) return this;
    this.summaries.clear();
    [this.#run, this.#important, this.#plain] = [run, 0, 0];
    return this;
  }

  /** Long work that reaches no sink, such as formatting a reply, is not done again for each tool. */
  isSpent(isImportant: boolean): boolean {
    if (isImportant) return this.#important > MAX_IMPORTANT_COST;
    return this.#plain > MAX_COST || (this.#total > MAX_COST && !this.hasEffect);
  }

  add(steps: number, isImportant: boolean): void {
    const cost = COST_OF_A_CALL + Math.max(0, steps - FREE_STEPS);
    if (isImportant) this.#important += cost;
    else this.#plain += cost;
    if (steps > LONG_CALL) this.#total += steps;
  }
}

/** Whether arguments are tainted, or define something by name, as the parts of a tool do. */
export function matters(args: readonly Value[]): boolean {
  const isNamed = ({ items, closure }: Value) =>
    !closure && items?.some(({ key, literal }) => key === "name" && literal);
  if (args.some((arg) => arg.taints.length > 0 || isNamed(arg))) return true;
  return typeof args[0]?.literal === "string" && args.some(({ closure }) => closure);
}

/** Equal for arguments that a function cannot tell apart. Undefined where one is an object. */
export function signatureOf(args: readonly Value[]): string | undefined {
  if (args.some(({ items, closure, call, fields }) => items ?? closure ?? call ?? fields)) return undefined;
  return args
    .map(({ key, text, name, truth, taints }) =>
      [
        key,
        text,
        name,
        truth,
        ...taints.flatMap(({ kind, detail, before, cleared }) => [kind, detail, before, cleared]),
      ].join("\0"),
    )
    .join("\n");
}
