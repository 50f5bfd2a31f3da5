import type { Refusal } from "../../model/confinement.ts";
import type { TraceHeader } from "../../model/trace.ts";

/** The latest of each refusal, newest first, but for those that the latest session had a grant for. */
export function standingRefusals(
  refusals: readonly Refusal[],
  { sandbox }: TraceHeader,
): Refusal[] | undefined {
  const latest = new Map(refusals.map((refusal) => [`${refusal.kind} ${refusal.target}`, refusal]));
  const standing = [...latest.values()]
    .filter(({ kind, target }) => sandbox && !sandbox[kind]?.includes(target))
    .map(({ kind, target, message, command }) => ({ kind, target, message, command }));
  return standing.length > 0 ? standing.reverse() : undefined;
}
