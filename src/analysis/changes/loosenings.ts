import type { DiffReport, Loosening } from "../../model/diff.ts";
import { objectOf } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";
import { wideningsOf } from "./widening.ts";

/** The value with which each hint promises something. Left out, none does. */
const PROMISES: [hint: string, value: boolean, promise: string][] = [
  ["readOnlyHint", true, "to be read-only"],
  ["destructiveHint", false, "not to destroy"],
  ["idempotentHint", true, "that a repeated call does nothing more"],
  ["openWorldHint", false, "to stay away from the outside world"],
];

/** How the tools that both versions have accept more, or promise less. */
export function looseningsOf(
  before: readonly Tool[],
  after: readonly Tool[],
): Pick<DiffReport, "schemasWidened" | "annotationsWeakened"> {
  const earlier = new Map(before.map((tool) => [tool.name, tool]));
  const pairs = after.flatMap((is) => {
    const was = earlier.get(is.name);
    return was ? [{ was, is }] : [];
  });
  return {
    schemasWidened: pairs.flatMap(({ was, is }) =>
      wideningsOf(was.inputSchema, is.inputSchema).map((widening) => ({ tool: is.name, ...widening })),
    ),
    annotationsWeakened: pairs.flatMap(({ was, is }) => weakeningsOf(was, is)),
  };
}

function weakeningsOf(was: Tool, is: Tool): Loosening[] {
  const [from, to] = [was, is].map(({ annotations }) => objectOf(annotations));
  // Being read-only includes destroying nothing and being repeatable.
  const isMoot = (hint: string): boolean => to?.readOnlyHint === true && hint !== "openWorldHint";
  const dropped = PROMISES.filter(
    ([hint, value]) => from?.[hint] === value && to?.[hint] !== value && !isMoot(hint),
  );
  // A client asks before a call because of this warning.
  const lostWarning =
    from?.destructiveHint === true &&
    (to?.destructiveHint !== true || to.readOnlyHint === true) &&
    from.readOnlyHint !== true;
  return [
    ...dropped.map(([hint, , promise]) => ({
      field: `annotations.${hint}`,
      change: `no longer claims ${promise}`,
    })),
    ...(lostWarning
      ? [{ field: "annotations.destructiveHint", change: "no longer warns that it destroys" }]
      : []),
  ].map((weakening) => ({ tool: is.name, ...weakening }));
}
