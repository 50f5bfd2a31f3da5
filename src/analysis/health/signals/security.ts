import type { Advisory, SignalPart } from "../../../model/health.ts";
import type { Facts } from "../../../model/registry.ts";
import { sumOf } from "../../../platform/text/order.ts";
import { counted, listed } from "../../../platform/text/phrases.ts";
import { severityInTree } from "../dependencies.ts";

const WEIGHT = 20;
/** Any large tree has some advisories. */
const MAX_TREE_COST = 8;
const COST: Record<Advisory["severity"], number> = { critical: 20, high: 12, medium: 6, unknown: 6, low: 2 };

export function security({ security: facts, version, dependencies }: Facts): SignalPart[] {
  const { advisories, sources, failures, doubt } = facts;
  const base = { name: "advisories", weight: WEIGHT };
  if (doubt && advisories.length === 0) return [{ ...base, points: null, detail: doubt }];
  const inTree = dependencies?.advisories.map(severityInTree) ?? [];
  const treeCost = Math.min(
    sumOf(inTree, (severity) => COST[severity] / 2),
    MAX_TREE_COST,
  );
  const cost = inTree.includes("critical")
    ? WEIGHT
    : sumOf(advisories, ({ severity }) => COST[severity]) + treeCost;
  const scope = version ? ` for ${version}` : "";
  const named = listed(
    advisories.map(({ id, severity }) => `${id} (${severity})`),
    3,
  );
  const own =
    advisories.length > 0
      ? `${counted(advisories.length, "advisory", "advisories")}${scope}: ${named}`
      : `no known advisory${scope} in ${sources.join(" or ")}`;
  const evidence = dependencies?.checked
    ? `${own}; ${inTree.length || "none"} in its ${counted(dependencies.checked, "dependency", "dependencies")}`
    : own;
  const gaps = listed([...new Set(failures.map(({ reason }) => reason))]);
  const checked = { ...base, points: Math.max(WEIGHT - cost, 0), detail: evidence };
  return [
    gaps
      ? { ...checked, detail: `${evidence}; could not check further: ${gaps}`, incomplete: true }
      : checked,
  ];
}
