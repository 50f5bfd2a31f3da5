import type { TextKind } from "./context.ts";
import { ORDER } from "./features.ts";
import { THRESHOLDS, WEIGHTS } from "./weights.ts";

export type Scorer = (features: ReadonlySet<string>, kind: TextKind) => number;

let weights: Map<string, number> | undefined;

/**
 * The root of the sum of the squared weights, so that many slight features add up to little, less the
 * threshold of that kind of text. No added word lowers it.
 */
export const score: Scorer = (features, kind) => {
  weights ??= new Map(WEIGHTS.split("\n").map((row) => [row.slice(4), Number(row.slice(0, 3))]));
  let sum = 0;
  for (const feature of features) sum += (weights.get(feature) ?? 0) ** 2;
  return Math.sqrt(sum) + bonusOf(features) - THRESHOLDS[kind];
};

/** An order needs less evidence than a statement. */
export function bonusOf(features: ReadonlySet<string>): number {
  return features.has(ORDER) ? 1.5 : 0;
}
