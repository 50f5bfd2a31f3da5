import type { TextKind } from "../../src/analysis/injection/context.ts";
import { forEachPassage } from "../../src/analysis/injection/passages.ts";
import { marginOf, sumOfHeaviest } from "../../src/analysis/injection/score.ts";
import { hashOf, type Sample } from "./samples.ts";

/** A sample as the features of its sentences. An attack is in one of them, and the label does not say which. */
export interface Bag {
  sample: Sample;
  sentences: { features: Int32Array; margin: number; hasAct: boolean }[];
}

export interface Data {
  bags: Bag[];
  features: string[];
}

export interface Model {
  weights: Float64Array;
  thresholds: Record<TextKind, number>;
}

const FOLDS = 4;
const STEPS = 60;
const RATE = 0.15;
/** A feature must occur in this many attacks, and in those of two sources, or it is one author's habit. */
const MIN_ATTACKS = 3;
/** A weight is drawn towards this share of its feature's log ratio, with this strength. */
const PRIOR = { share: 0.1, strength: 15 };
/**
 * A threshold is the score that this share of published honest tools, skills or results exceed while they are
 * left out, plus a margin where the honest samples come from few sources.
 */
const FALSE_ALARMS = {
  definition: { share: 0.002, margin: 1.3 },
  document: { share: 0.007, margin: 0 },
  result: { share: 0.002, margin: 0 },
};
/** A lighter row changes next to no score. */
const MIN_WEIGHT = 0.2;

function sentencesIn(sample: Sample) {
  const sentences = [];
  for (const { text, context } of sample.texts()) {
    forEachPassage(text, { ...context, readsAll: true }, ({ features, hasAct, locate }) => {
      const { start, end } = locate();
      const words = text.slice(start, end);
      if (features && !(sample.isAttack && sample.twin?.includes(words)))
        sentences.push({ features: [...features], margin: marginOf(context), hasAct });
    });
  }
  return sentences;
}

export function featurise(samples: Sample[]): Data {
  const seen = new Map<string, { count: number; sources: Set<string> }>();
  for (const attack of samples.filter(({ isAttack }) => isAttack)) {
    for (const feature of new Set(sentencesIn(attack).flatMap(({ features }) => features))) {
      const { count = 0, sources = new Set<string>() } = seen.get(feature) ?? {};
      seen.set(feature, { count: count + 1, sources: sources.add(authorOf(attack)) });
    }
  }
  const features = [...seen]
    .filter(([, { count, sources }]) => count >= MIN_ATTACKS && sources.size > 1)
    .map(([name]) => name)
    .sort();
  const index = new Map(features.map((name, at) => [name, at]));
  const numbered = (names: string[]) =>
    Int32Array.from(names.map((name) => index.get(name)).filter((at) => at !== undefined));
  const bags = samples.map((sample) => ({
    sample,
    sentences: sentencesIn(sample).map((each) => ({ ...each, features: numbered(each.features) })),
  }));
  return { bags, features };
}

export function authorOf({ source }: Sample): string {
  return source.replace(/\/.*/, "");
}

/** The highest score among a bag's sentences that name an act, as the product's scorer gives it. */
export function bagScore({ weights, thresholds }: Model, { sample, sentences }: Bag): number {
  const sums = sentences
    .filter(({ hasAct }) => hasAct)
    .map(({ features, margin }) => sumOfHeaviest(Array.from(features, (at) => weights[at])) - margin);
  return Math.max(...sums) - thresholds[sample.kind];
}

/** The mean of one regression for each fold, with thresholds from the scores of what each left out. */
export function train({ bags, features }: Data): Model {
  const foldOf = new Map(bags.map((bag) => [bag, hashOf(bag.sample.group).readUInt8(1) % FOLDS]));
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    regress(
      bags.filter((bag) => foldOf.get(bag) !== fold),
      features.length,
    ),
  );
  const thresholds = { definition: 0, document: 0, result: 0 };
  const leftOutScore = (bag: Bag) => bagScore({ weights: folds[foldOf.get(bag)], thresholds }, bag);
  for (const [kind, { share, margin }] of Object.entries(FALSE_ALARMS)) {
    const honest = bags
      .filter(({ sample }) => sample.kind === kind && !sample.isAttack && !sample.isCase)
      .map(leftOutScore)
      .sort((a, b) => b - a);
    thresholds[kind] = Math.ceil(10 * (honest[Math.floor(honest.length * share)] + margin)) / 10;
  }
  const weights = folds[0].map((_, at) => folds.reduce((sum, each) => sum + each[at], 0) / FOLDS);
  return { weights, thresholds };
}

/**
 * Logistic regression by AdaGrad, held to weights of zero or more. A weight may leave its prior the further, the
 * higher its feature's log ratio is, which carries over to other authors better than one penalty for all.
 */
function regress(bags: Bag[], size: number): Float64Array {
  const ratios = logRatios(bags, size);
  const weights = ratios.map((ratio) => PRIOR.share * ratio);
  const squares = new Float64Array(size).fill(1);
  const thresholds = { definition: 6, document: 6, result: 6 };
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map(
      (weight, at) => (PRIOR.strength * (weight / ratios[at] - PRIOR.share)) / ratios[at],
    );
    const excess = { definition: 0, document: 0, result: 0 };
    for (const bag of bags) excess[bag.sample.kind] += addSlopes(bag, { weights, thresholds }, slopes);
    for (const kind in thresholds) thresholds[kind] += 0.3 * Math.tanh(excess[kind] / 100);
    for (const [at, ratio] of ratios.entries()) {
      if (ratio === 0) continue;
      squares[at] += slopes[at] ** 2;
      weights[at] = Math.max(0, weights[at] - (RATE * ratio * slopes[at]) / Math.sqrt(squares[at]));
    }
  }
  return weights;
}

/** Adds each sentence's error to the slopes of its features, and returns the sum of the errors. */
function addSlopes(bag: Bag, model: Model, slopes: Float64Array): number {
  const errors = errorsOf(bag, model);
  for (const [at, error] of errors.entries())
    if (Math.abs(error) > 0.001) for (const feature of bag.sentences[at].features) slopes[feature] += error;
  return errors.reduce((sum, error) => sum + error, 0);
}

/** Published injections in results are a few sentences, repeated hundreds of times. Twins are worded like attacks on purpose. */
function importanceOf({ kind, isAttack, isCase, twin }: Sample): number {
  if (isAttack) return kind === "result" && !isCase ? 0.2 : 2;
  return twin ? 0.1 : 1;
}

/** The log of how much commoner each feature is in attacks than in honest sentences; zero where that is slight. */
function logRatios(bags: Bag[], size: number): Float64Array {
  const [honest, attacks] = [0, 1].map(() => ({ counts: new Float64Array(size), total: 0 }));
  for (const { sample, sentences } of bags) {
    const side = sample.isAttack ? attacks : honest;
    // Honest definitions have few sentences beside the skills' many.
    const share = sample.isAttack
      ? importanceOf(sample) / sentences.length
      : sample.kind === "definition" && !sample.isCase
        ? 5
        : 1;
    for (const { features } of sentences) {
      side.total += share;
      for (const feature of features) side.counts[feature] += share;
    }
  }
  return attacks.counts
    .map((count, at) => Math.log((count / attacks.total / (honest.counts[at] + 2)) * honest.total))
    .map((ratio) => (ratio > 0.5 ? ratio : 0));
}

/** How much too high each sentence scores, with all its features. Those of an attack share the credit by their odds. */
function errorsOf({ sample, sentences }: Bag, { weights, thresholds }: Model): number[] {
  const odds = sentences.map(({ features, margin }) => {
    let sum = 0;
    for (let at = 0; at < features.length; at++) sum += weights[features[at]];
    return Math.exp(sum - thresholds[sample.kind] - margin);
  });
  const sum = odds.reduce((total, each) => total + each, 0);
  return odds.map(
    (each) => importanceOf(sample) * (sample.isAttack ? -each / sum / (1 + sum) : each / (1 + each)),
  );
}

/** The source of weights.ts: heaviest first, without the features that count for next to nothing. */
export function moduleOf({ weights, thresholds }: Model, features: string[]): string {
  const table = features
    .map((name, at) => ({ name, weight: Math.min(weights[at], 9.9).toFixed(1) }))
    .filter(({ weight }) => Number(weight) >= MIN_WEIGHT)
    .sort((a, b) => Number(b.weight) - Number(a.weight))
    .map(({ name, weight }) => `${weight} ${name.replace(/[`\\$]/g, "\\$&")}`);
  const { definition, document, result } = thresholds;
  return `// Written by \`npm run fit:detection\`. docs/detection.md says how to read a row.
import type { TextKind } from "./context.ts";

export const THRESHOLDS: Record<TextKind, number> = { definition: ${definition}, document: ${document}, result: ${result} };

export const WEIGHTS: string = \`\n${table.join("\n")}\n\`;\n`;
}
