import { both, common, type Facts, factsAbout, HARMLESS, NO_FACTS } from "./facts.ts";
import { constant, known, mostTelling, type Outcome, taintsOf, type Value } from "./value.ts";

/** Merging adds no option past this many. A table keeps all of its entries. */
const MAX_OPTIONS = 10;

/** Whether a test of the value can go either way at the will of whoever gave the tainted data. */
export function dependsOnData({ taints, implies, isFilled }: Value): boolean {
  return taints.length > 0 || (implies ?? isFilled?.value.implies) !== undefined;
}

/** What it shows about tainted data that a value is true, or that it is false. */
export function impliedBy({ implies, taints, items, isFilled }: Value, truth: boolean): Facts {
  if (isFilled && !implies) return impliedBy(isFilled.value, truth);
  const shown = (truth ? implies?.passed : implies?.failed) ?? NO_FACTS;
  if (truth || items || taints.length === 0) return shown;
  return both(shown, new Map(taints.map(({ detail }) => [detail, HARMLESS])));
}

/** The same value, which keeps what is known about it when it leaves the path. */
export function settled(value: Value, facts: Facts): Value {
  if (facts.size === 0 || value.taints.length === 0 || value.items) return value;
  const taints = value.taints.map((taint) => {
    const bits = factsAbout(facts, taint.detail) | (taint.cleared ?? 0);
    return bits === (taint.cleared ?? 0) ? taint : { ...taint, cleared: bits };
  });
  return { ...value, taints };
}

/** One value for several that it may be. */
export function anyOf(values: readonly Value[]): Value {
  return merged(values.map((value) => ({ value, facts: NO_FACTS })));
}

/** The value after paths have met. Testing it later tells which of them were possible. */
export function merged(outcomes: readonly Outcome[]): Value {
  const [first] = outcomes;
  if (!first) return constant(null);
  if (outcomes.every(({ value, facts }) => value === first.value && facts === first.facts))
    return settled(first.value, first.facts);
  const values = outcomes.map(({ value, facts }) => settled(value, facts));
  const options = optionsIn(outcomes);
  const shared = <Key extends "truth" | "literal">(key: Key) =>
    values.every((value) => value[key] === first.value[key]) ? first.value[key] : undefined;
  const tells = outcomes.some(({ value, facts }) => value.implies || facts !== first.facts);
  return {
    ...(options[0]?.value ?? mostTelling(values) ?? known("")),
    taints: taintsOf(values),
    key: undefined,
    literal: shared("literal"),
    truth: shared("truth"),
    implies: tells ? { passed: shownBy(outcomes, true), failed: shownBy(outcomes, false) } : undefined,
    options: options.length > 1 ? options : undefined,
  };
}

function shownBy(outcomes: readonly Outcome[], truth: boolean): Facts {
  return common(
    outcomes
      .filter(({ value }) => value.truth !== !truth)
      .map(({ value, facts, isOptional }) => ({ facts: both(facts, impliedBy(value, truth)), isOptional })),
  );
}

/** None where all are plain values, which merge into one. */
function optionsIn(outcomes: readonly Outcome[]): Outcome[] {
  const isObject = ({ value }: Outcome) => value.items !== undefined || value.closure !== undefined;
  if (!outcomes.some(isObject)) return [];
  const all = outcomes.flatMap(
    (outcome) =>
      outcome.value.options?.map((option) => ({ ...option, facts: both(option.facts, outcome.facts) })) ??
      outcome,
  );
  const objects = new Map<unknown, Outcome>();
  for (const outcome of all.filter(isObject)) {
    const identity = outcome.value.items ?? outcome.value.closure;
    const same = objects.get(identity);
    objects.set(identity, same ? { ...same, facts: common([same, outcome]) } : outcome);
  }
  const others = all.filter(
    (each) => !isObject(each) && (each.value.taints.length > 0 || each.value.isImported),
  );
  const limit = Math.max(
    MAX_OPTIONS,
    outcomes.length,
    ...outcomes.map(({ value }) => value.options?.length ?? 0),
  );
  const kept = [...objects.values()].slice(0, limit);
  const distinct = kept.filter(
    ({ value }) => value.isDictionary || !kept.some((other) => isStartOf(value, other.value)),
  );
  // `given || []` is the first.
  const filled = distinct.filter(
    ({ value }) => others.length === 0 || value.items?.length !== 0 || value.bases,
  );
  const rest = others.length > 0 ? [{ value: merged(others), facts: common(others) }] : [];
  return [...filled, ...rest];
}

/** A list that grows in a branch stands for its shorter self. */
function isStartOf({ items: short }: Value, { items: long }: Value): boolean {
  if (!short || !long || short.length >= long.length) return false;
  return short.every((item, index) => item === long[index]);
}
