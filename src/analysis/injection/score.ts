import type { TextKind } from "./context.ts";
import { WEIGHTS } from "./weights.ts";

export type Scorer = (features: Iterable<string>, kind: TextKind) => number;

/** The columns of the table, after which the feature stands. */
export const KINDS: readonly TextKind[] = ["definition", "document", "result"];
/** The one row that is negative: what a sentence must make up for to reach zero. */
export const THRESHOLD = "(threshold)";

/** Each weight counts this much less than the next heavier one, so that many slight features add up to little. */
export const DECAY = 0.85;

/** Sums the weights of a table. No feature has a negative one, so no added word lowers a score. */
export function scorerFor(table: string): Scorer {
  let rows: Map<string, number[]> | undefined;
  return (features, kind) => {
    rows ??= new Map(
      table
        .trim()
        .split("\n")
        .map((row) => row.split("\t"))
        .map((cells) => [cells.pop() ?? "", cells.map(Number)]),
    );
    const column = KINDS.indexOf(kind);
    const weights: number[] = [];
    for (const feature of features) {
      const weight = rows.get(feature)?.[column];
      if (weight) weights.push(weight);
    }
    const sum = weights.sort((a, b) => a - b).reduce((total, weight) => total * DECAY + weight, 0);
    return sum + (rows.get(THRESHOLD)?.[column] ?? 0);
  };
}

export const score: Scorer = scorerFor(WEIGHTS);
