import type { Advisory, SignalPart } from "../../../model/health.ts";
import type { Facts } from "../../../model/registry.ts";
import { counted, listed } from "../../../platform/text/phrases.ts";

const WEIGHT = 20;
const COST: Record<Advisory["severity"], number> = { critical: 20, high: 12, medium: 6, unknown: 6, low: 2 };

export function security({ security: facts, version }: Facts): SignalPart[] {
  const { advisories, sources, failures, doubt } = facts;
  const base = { name: "advisories", weight: WEIGHT };
  if (doubt && advisories.length === 0) return [{ ...base, points: null, detail: doubt }];
  const cost = advisories.reduce((sum, { severity }) => sum + COST[severity], 0);
  const scope = version ? ` for ${version}` : "";
  const named = listed(
    advisories.map(({ id, severity }) => `${id} (${severity})`),
    3,
  );
  const evidence =
    advisories.length > 0
      ? `${counted(advisories.length, "advisory", "advisories")}${scope}: ${named}`
      : `no known advisory${scope} in ${sources.join(" or ")}`;
  const gaps = listed([...new Set(failures.map(({ reason }) => reason))]);
  const checked = { ...base, points: Math.max(WEIGHT - cost, 0), detail: evidence };
  return [
    gaps
      ? { ...checked, detail: `${evidence}; could not check further: ${gaps}`, incomplete: true }
      : checked,
  ];
}
