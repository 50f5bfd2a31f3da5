import type { Context } from "./context.ts";
import { THRESHOLDS, WEIGHTS } from "./weights.ts";

export type Scorer = (features: ReadonlySet<string>, context: Context) => number;

/** Supporting files are mostly documentation for people, and many times as long as the instructions. */
const SUPPORTING_FILE = 2;

/** Only so many features count, or a long honest sentence would add up to an attack. */
const HEAVIEST = 16;

let weights: Map<string, number> | undefined;

/** The sum of the heaviest features, less the threshold. No weight is negative, so no added word lowers it. */
export const score: Scorer = (features, context) => {
  weights ??= new Map(WEIGHTS.split("\n").map((row) => [row.slice(4), Number(row.slice(0, 3))]));
  const found: number[] = [];
  for (const feature of features) {
    const weight = weights.get(feature);
    if (weight) found.push(weight);
  }
  return sumOfHeaviest(found) - THRESHOLDS[context.kind] - marginOf(context);
};

export function sumOfHeaviest(found: number[]): number {
  const heaviest = found.length > HEAVIEST ? Float64Array.from(found).sort().subarray(-HEAVIEST) : found;
  let sum = 0;
  for (const weight of heaviest) sum += weight;
  return sum;
}

/** What a text needs above the threshold of its kind. */
export function marginOf({ isSupporting }: Context): number {
  return isSupporting ? SUPPORTING_FILE : 0;
}
