import type { SignalPart } from "../../../model/health.ts";
import { type Facts, foundValue, type Release, type Repository } from "../../../model/registry.ts";

type Points = [points: number, evidence: string];

/** `value` is scored where it is known; otherwise the part is unchecked, for the reason `gap`. */
export function part<T>(
  name: string,
  weight: number,
  value: T | undefined,
  gap: string,
  score: (value: T) => Points,
): SignalPart {
  const [points, detail] = value === undefined ? [null, gap] : score(value);
  return { name, weight, points, detail };
}

/**
 * For a fact that a whole reply need not hold. Where the source `answered` without it, that is said,
 * but it is no gap: the part has no weight, and the rest of its signal shares it.
 */
export function optional(scored: SignalPart, answered: boolean): SignalPart {
  return answered && scored.points === null ? { ...scored, weight: 0 } : scored;
}

/** Whether the part makes the score partial. */
export function isGap({ weight, points, incomplete = false }: SignalPart): boolean {
  return incomplete || (points === null && weight > 0);
}

/** The points of the first step whose bound `value` reaches; bounds fall. */
export function stepped(value: number, steps: readonly (readonly [bound: number, points: number])[]): number {
  return steps.find(([bound]) => value >= bound)?.[1] ?? 0;
}

/** The first value that is there; "none" only if some source said so. */
export function either<T>(first: T | null | undefined, second: T | null | undefined): T | null | undefined {
  return first || second || (first === undefined ? second : first);
}

export function releaseOf(facts: Facts): Release | undefined {
  const known = foundValue(facts.package);
  return known?.seized ? undefined : known?.release;
}

/** A linked repository that belongs to something else lends none of its reputation. */
export function repositoryOf(facts: Facts): Repository | undefined {
  return foundValue(facts.backlink)?.holds === false ? undefined : foundValue(facts.repository);
}

/** Why a fact of the package is not known. */
export function packageGap(facts: Facts): string {
  if (facts.package?.status === "failed") return facts.package.reason;
  if (!facts.package) return repositoryGap(facts);
  return releaseOf(facts) ? "the registry does not say" : "the registry does not hold this release";
}

/** Why a fact of the repository is not known. */
export function repositoryGap(facts: Facts): string {
  if (facts.repository?.status === "failed") return facts.repository.reason;
  if (facts.repository?.status === "missing") return "the linked repository does not exist";
  if (repositoryOf(facts)) return "GitHub does not say";
  if (facts.repository) return "the linked repository does not lead back to the package";
  const release = releaseOf(facts);
  if (release?.source === undefined) return packageGap(facts);
  return release.source === "elsewhere" ? "its source is not on GitHub" : "no repository is linked";
}
