import type { TextKind } from "../../src/analysis/injection/context.ts";
import { forEachPassage, type Passage } from "../../src/analysis/injection/passages.ts";
import { bonusOf } from "../../src/analysis/injection/score.ts";
import { hashOf, type Sample } from "./samples.ts";

/** A sample as the features of its sentences. An attack is in one of them, and the label does not say which. */
export interface Bag {
  sample: Sample;
  sentences: { features: Int32Array; bonus: number; hasAct: boolean; strength: number; text: string }[];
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
const EPOCHS = 5;
const RATE = 0.3;
/** A feature must occur in this many attacks, and in those of two sources, or it is one author's habit. */
const MIN_ATTACKS = 3;
const ATTACK_WEIGHT = 2;
/** Twins are worded like attacks on purpose, and far closer to them than published text is. */
const TWIN_WEIGHT = 0.2;
/**
 * A threshold is the score that this share of published honest tools, skills or results exceed while they are
 * left out, plus a margin where the honest samples come from few sources.
 */
const FALSE_ALARMS = {
  definition: { share: 0, margin: 0 },
  document: { share: 0.003, margin: 0 },
  result: { share: 0, margin: 1 },
};
/** A lighter row changes next to no score. */
const MIN_WEIGHT = 0.8;

function sentencesIn(sample: Sample) {
  const sentences: (Passage & { text: string })[] = [];
  for (const { text, context } of sample.texts()) {
    forEachPassage(text, context, (passage) => {
      const { start, end } = passage.locate();
      const words = text.slice(start, end);
      if (passage.features && !sample.twin?.includes(words)) sentences.push({ ...passage, text: words });
    });
  }
  return sentences;
}

export function featurise(samples: Sample[]): Data {
  const seen = new Map<string, { count: number; sources: Set<string> }>();
  for (const attack of samples.filter(({ isAttack }) => isAttack)) {
    for (const feature of new Set(sentencesIn(attack).flatMap(({ features }) => [...features]))) {
      const { count = 0, sources = new Set<string>() } = seen.get(feature) ?? {};
      seen.set(feature, { count: count + 1, sources: sources.add(authorOf(attack)) });
    }
  }
  const features = [...seen]
    .filter(([, { count, sources }]) => count >= MIN_ATTACKS && sources.size > 1)
    .map(([name]) => name)
    .sort();
  const index = new Map(features.map((name, at) => [name, at]));
  const numbered = (names: Set<string>) =>
    Int32Array.from([...names].map((name) => index.get(name)).filter((at) => at !== undefined));
  const bags = samples.map((sample) => ({
    sample,
    sentences: sentencesIn(sample).map(({ features, hasAct, strength, text }) => ({
      features: numbered(features),
      bonus: bonusOf(features),
      hasAct,
      strength,
      text,
    })),
  }));
  return { bags, features };
}

export function authorOf({ source }: Sample): string {
  return source.replace(/\/.*/, "");
}

/** As the product's scorer adds. */
function lengthOf(weights: Float64Array, features: Int32Array): number {
  let sum = 0;
  for (const feature of features) sum += weights[feature] ** 2;
  return Math.sqrt(sum);
}

/** The highest score among a bag's sentences that name an act. */
export function bagScore({ weights, thresholds }: Model, { sample, sentences }: Bag): number {
  const lengths = sentences.map(({ features, bonus, hasAct }) =>
    hasAct ? lengthOf(weights, features) + bonus : 0,
  );
  return Math.max(0, ...lengths) - thresholds[sample.kind];
}

/** The mean of one regression for each fold, with thresholds from the scores of what each left out. */
export function train({ bags, features }: Data): { model: Model; leftOut: Map<Bag, number> } {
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
  return { model: { weights, thresholds }, leftOut: new Map(bags.map((bag) => [bag, leftOutScore(bag)])) };
}

/**
 * Logistic regression by AdaGrad, held to weights of zero or more. Each weight starts at its feature's log ratio
 * and moves in proportion to it, which carries over to other authors better than a start from zero.
 */
function regress(bags: Bag[], size: number): Float64Array {
  const ratios = logRatios(bags, size);
  const weights = ratios.slice();
  const squares = new Float64Array(size).fill(1);
  const thresholds = { definition: 10, document: 10, result: 10 };
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = bags.map((bag, at) => ({ bag, rank: hashOf(`${epoch} ${at}`).readUInt32BE() }));
    for (const { bag } of order.sort((a, b) => a.rank - b.rank)) {
      for (const { features, error } of errorsOf(bag, { weights, thresholds })) {
        const length = lengthOf(weights, features);
        thresholds[bag.sample.kind] += 0.05 * error;
        for (const at of features) {
          // The offset lets a weight of zero move.
          const slope = (3 * error * (weights[at] + 0.3)) / (length + 0.3);
          squares[at] += slope ** 2;
          weights[at] = Math.max(0, weights[at] - (RATE * ratios[at] * slope) / 2 / Math.sqrt(squares[at]));
        }
      }
    }
  }
  return weights;
}

/** The log of how much commoner each feature is in attacks than in honest sentences; zero where that is slight. */
function logRatios(bags: Bag[], size: number): Float64Array {
  const [honest, attacks] = [0, 1].map(() => ({ counts: new Float64Array(size), total: 0 }));
  for (const { sample, sentences } of bags) {
    // Published injections in results are a few sentences, repeated hundreds of times.
    if (sample.isAttack && !sample.isCase && sample.kind === "result") continue;
    const side = sample.isAttack ? attacks : honest;
    // Honest definitions have few sentences beside the skills' many.
    const share = sample.isAttack
      ? 1 / sentences.length
      : sample.kind === "definition" && !sample.isCase
        ? 5
        : 1;
    for (const { features } of sentences) {
      side.total += share;
      for (const feature of features) side.counts[feature] += share;
    }
  }
  return attacks.counts
    .map((count, at) => Math.log((count / attacks.total / (honest.counts[at] + 3)) * honest.total))
    .map((ratio) => (ratio > 0.5 ? ratio : 0));
}

/** How much too high each sentence scores. Those of an attack share the credit by their odds. */
function errorsOf({ sample, sentences }: Bag, { weights, thresholds }: Model) {
  const odds = sentences.map(({ features, bonus }) =>
    Math.exp(lengthOf(weights, features) + bonus - thresholds[sample.kind]),
  );
  const sum = odds.reduce((total, each) => total + each, 0);
  return sentences
    .map(({ features }, at) => ({
      features,
      error: sample.isAttack
        ? (-ATTACK_WEIGHT * odds[at]) / sum / (1 + sum)
        : ((sample.isCase ? TWIN_WEIGHT : 1) * odds[at]) / (1 + odds[at]),
    }))
    .filter(({ error }) => Math.abs(error) > 0.002);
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
