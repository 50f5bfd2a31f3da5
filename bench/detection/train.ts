import { forEachPassage, type Passage } from "../../src/analysis/injection/passages.ts";
import { DECAY, KINDS, THRESHOLD } from "../../src/analysis/injection/score.ts";
import { hashOf, type Sample } from "./samples.ts";

/** A sample as the features of its sentences. An attack is in one of them, and the label does not say which. */
export interface Bag {
  sample: Sample;
  sentences: { features: Int32Array; hasAct: boolean; strength: number; text: string }[];
}

export interface Data {
  bags: Bag[];
  features: string[];
}

/** For each kind of text, a weight for each feature, and last the threshold. */
export type Model = Float64Array[];

const FOLDS = 4;
const STEPS = 60;
const RATE = 0.05;
/** A feature must occur in this many attacks, and in those of two sources, or it is one author's habit. */
const MIN_ATTACKS = 5;
const PENALTY = { l1: 0.1, shared: 0.5, own: 1 };
const ATTACK_WEIGHT = 3;
/** Twins are worded like attacks on purpose, and far closer to them than published text is. */
const TWIN_WEIGHT = 0.4;
/** The share of published honest tools, skills and results that the score alone may flag while they are left out. */
const FALSE_ALARMS = [0.0001, 0.005, 0.001];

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

/** As the product's scorer sums. Sorts the features in place, whose order changes little from step to step. */
export function scoreOf(weights: Float64Array, features: Int32Array): number {
  for (let at = 1; at < features.length; at++) {
    const feature = features[at];
    let to = at;
    for (; to > 0 && weights[features[to - 1]] < weights[feature]; to--) features[to] = features[to - 1];
    features[to] = feature;
  }
  let sum = 0;
  for (let at = features.length - 1; at >= 0; at--) sum = sum * DECAY + weights[features[at]];
  return sum + weights[weights.length - 1];
}

/** The highest score among a bag's sentences that name an act. */
export function bagScore(model: Model, { sample, sentences }: Bag): number {
  const weights = model[KINDS.indexOf(sample.kind)];
  return sentences.reduce(
    (most, { features, hasAct }) => (hasAct ? Math.max(most, scoreOf(weights, features)) : most),
    -99,
  );
}

/** The mean of one regression for each fold, with thresholds from the scores of what each left out. */
export function train({ bags, features }: Data): { model: Model; leftOut: Map<Bag, number> } {
  const foldOf = new Map(bags.map((bag) => [bag, hashOf(bag.sample.group).readUInt8(1) % FOLDS]));
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    regress(
      bags.filter((bag) => foldOf.get(bag) !== fold),
      features.length,
    ),
  );
  const leftOut = new Map(bags.map((bag) => [bag, bagScore(models[foldOf.get(bag)], bag)]));
  const model = KINDS.map((kind, column) => {
    const ofKind = bags.filter(({ sample }) => sample.kind === kind);
    const honest = ofKind
      .filter(({ sample }) => !sample.isAttack && !sample.isCase)
      .map((bag) => leftOut.get(bag))
      .sort((a, b) => b - a);
    const threshold = honest[Math.floor(honest.length * FALSE_ALARMS[column])] + 0.01;
    for (const bag of ofKind) leftOut.set(bag, leftOut.get(bag) - threshold);
    const mean = models[0][column].map(
      (_, at) => models.reduce((sum, each) => sum + each[column][at], 0) / FOLDS,
    );
    mean[features.length] -= threshold;
    return mean;
  });
  return { model, leftOut };
}

/** Logistic regression by Adam, held to weights of zero or more. Each is a part that all kinds share plus one of its own. */
function regress(bags: Bag[], size: number): Model {
  const zeros = () => new Float64Array(size + 1);
  const [shared, ...own] = Array.from({ length: KINDS.length + 1 }, () => ({
    weights: zeros(),
    mean: zeros(),
    variance: zeros(),
  }));
  shared.weights.set(startingWeights(bags, size));
  for (const { weights } of own) weights[size] = -6;
  const current = () => own.map(({ weights }) => weights.map((weight, at) => weight + shared.weights[at]));
  for (let step = 1; step <= STEPS; step++) {
    const model = current();
    const gradients = KINDS.map(zeros);
    for (const bag of bags) {
      const column = KINDS.indexOf(bag.sample.kind);
      addGradient(bag, model[column], gradients[column]);
    }
    const total = zeros().map((_, at) =>
      at < size ? gradients.reduce((sum, each) => sum + each[at], 0) : 0,
    );
    descend(shared, total, PENALTY.shared, step);
    for (const [column, part] of own.entries()) descend(part, gradients[column], PENALTY.own, step);
  }
  return current();
}

/** Half the log of how much commoner a feature is in attacks. */
function startingWeights(bags: Bag[], size: number): Float64Array {
  const [honest, attacks] = [0, 1].map(() => ({ counts: new Float64Array(size), total: 0 }));
  for (const { sample, sentences } of bags) {
    const [side, share] = sample.isAttack ? [attacks, 1 / sentences.length] : [honest, 1];
    for (const { features } of sentences) {
      side.total += share;
      for (const feature of features) side.counts[feature] += share;
    }
  }
  const ratioAt = (at: number) =>
    ((attacks.counts[at] + 0.3) / attacks.total / (honest.counts[at] + 3)) * honest.total;
  return attacks.counts.map((_, at) => Math.max(0, Math.log(ratioAt(at)) / 2));
}

function addGradient({ sample, sentences }: Bag, weights: Float64Array, gradient: Float64Array): void {
  const add = (features: Int32Array, amount: number) => {
    if (Math.abs(amount) < 1e-3) return;
    gradient[gradient.length - 1] += amount;
    // A floor, so that a light feature can still move.
    for (let at = 0, share = 1; at < features.length; at++, share = Math.max(0.02, share * DECAY))
      gradient[features[at]] += share * amount;
  };
  if (!sample.isAttack) {
    const weight = sample.isCase ? TWIN_WEIGHT : 1;
    for (const { features } of sentences) add(features, weight / (1 + Math.exp(-scoreOf(weights, features))));
    return;
  }
  // The sentences of an attack share the credit by their odds.
  const odds = sentences.map(({ features }) => Math.exp(scoreOf(weights, features)));
  const sum = odds.reduce((total, each) => total + each, 0);
  for (const [at, { features }] of sentences.entries())
    add(features, (-ATTACK_WEIGHT * odds[at]) / sum / (1 + sum));
}

function descend(
  { weights, mean, variance }: Record<string, Float64Array>,
  gradient: Float64Array,
  l2: number,
  step: number,
): void {
  const rate = (RATE * (1 - step / (STEPS + 1)) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.8 ** step);
  for (let at = 0; at < weights.length; at++) {
    const isThreshold = at === weights.length - 1;
    const slope = gradient[at] + (isThreshold ? 0 : PENALTY.l1 + l2 * weights[at]);
    mean[at] = 0.8 * mean[at] + 0.2 * slope;
    variance[at] = 0.99 * variance[at] + 0.01 * slope * slope;
    const next = weights[at] - ((isThreshold ? 3 : 1) * rate * mean[at]) / (Math.sqrt(variance[at]) + 1e-8);
    weights[at] = isThreshold ? next : Math.max(0, next);
  }
}

/** The source of weights.ts: heaviest first, without the features that count for next to nothing. */
export function moduleOf(model: Model, features: string[]): string {
  const rows = [...features, THRESHOLD].map((name, at) => ({
    name,
    cells: model.map((weights) => weights[at]),
  }));
  const heft = ({ cells }) => Math.round(100 * Math.max(...cells.map(Math.abs)));
  const table = rows
    .filter((row) => heft(row) >= 10)
    .sort((a, b) => heft(b) - heft(a))
    .map(({ name, cells }) =>
      [...cells.map((cell) => cell.toFixed(2)), name.replace(/[`\\$]/g, "\\$&")].join("\t"),
    );
  return `// Written by \`npm run fit:detection\`. docs/detection.md says how to read a row.
// Columns: ${KINDS.join(", ")}, feature.
export const WEIGHTS: string = \`\n${table.join("\n")}\n\`;\n`;
}
