/**
 * What the tests on a path have shown about tainted data: for a taint's detail, the hazards that it is free of,
 * as bits that the model chooses. What holds for `a.b` also holds for its parts, `a.b.c` and `a.b#c`.
 */
export type Facts = ReadonlyMap<string, number>;

export const NO_FACTS: Facts = new Map();
/** The data is empty, or one of the program's own values. */
export const HARMLESS: number = 2 ** 30 - 1;
/** The bits of checks that count even where a setting can switch them off. */
export const CONFIGURABLE = 0b11;

/** The facts at the end of one path. `isOptional`: a setting, and not the data, leads down it. */
export interface Path {
  facts: Facts;
  isOptional?: boolean;
}

export function factsAbout(facts: Facts, detail: string): number {
  let bits = 0;
  for (const [key, value] of facts) {
    if (detail.startsWith(key) && ".#".includes(detail.charAt(key.length))) bits |= value;
  }
  return bits;
}

export function both(a: Facts, b: Facts): Facts {
  if (b.size === 0 || a === b) return a;
  if (a.size === 0) return b;
  const all = new Map(a);
  for (const [key, bits] of b) all.set(key, bits | (a.get(key) ?? 0));
  return all;
}

/** What holds whichever of the paths was taken. */
export function common(paths: readonly Path[]): Facts {
  const strict = intersection(paths);
  const usual = paths.filter(({ isOptional }) => !isOptional);
  if (usual.length === paths.length) return strict;
  const lenient = [...intersection(usual)].filter(([, bits]) => bits !== HARMLESS && bits & CONFIGURABLE);
  return both(strict, new Map(lenient.map(([key, bits]) => [key, bits & CONFIGURABLE])));
}

function intersection(paths: readonly Path[]): Facts {
  return paths.reduce((a: Facts, { facts: b }) => {
    if (a === b || a.size === 0) return a;
    const shared = [...a.keys(), ...b.keys()].map(
      (key) => [key, factsAbout(a, key) & factsAbout(b, key)] as const,
    );
    return new Map(shared.filter(([, bits]) => bits !== 0));
  }, paths[0]?.facts ?? NO_FACTS);
}
