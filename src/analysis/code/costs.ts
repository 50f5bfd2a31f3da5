import type { Facts } from "./facts.ts";
import type { Value } from "./value.ts";

/** The steps that one function may take in one run, with tainted arguments and with others. */
const MAX_TAINTED_COST = 100_000;
const MAX_COST = 4_000;
/** A small helper may be called often. */
const FREE_STEPS = 100;
const COST_OF_A_CALL = 4;

/** What a call gave, and what it showed about its arguments. No facts: it never returned. */
export interface Summary {
  value: Value;
  facts?: Facts;
}

/** Keeps the work on one function within bounds. */
export class Costs {
  /** By their arguments, the calls that need not be repeated. */
  readonly summaries: Map<string, Summary> = new Map();
  /** The latest result for arguments without a taint. */
  result: Value | undefined;
  #tainted = 0;
  #plain = 0;

  isSpent(isTainted: boolean): boolean {
    return isTainted ? this.#tainted > MAX_TAINTED_COST : this.#plain > MAX_COST;
  }

  add(steps: number, isTainted: boolean): void {
    const cost = COST_OF_A_CALL + Math.max(0, steps - FREE_STEPS);
    if (isTainted) this.#tainted += cost;
    else this.#plain += cost;
  }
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
