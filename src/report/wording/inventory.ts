import type { InventoryItem, InventoryKind, InventoryReport, Machine } from "../../model/inventory.ts";
import { compareVerdict, SEVERITIES } from "../../model/severity.ts";
import { counted, listed } from "../../platform/text/phrases.ts";

export const KIND_TITLES: Record<InventoryKind, string> = {
  server: "Servers",
  skill: "Skills",
  hook: "Hooks",
  plugin: "Plugins",
  setting: "Settings",
  "agent-file": "Instruction files",
};

export function headlineOf({ package: spec, totals, components, machines }: InventoryReport): string {
  const all = counted(totals.machines, "machine");
  if (spec === undefined) return `Inventory of ${all}`;
  const certain = new Set(components.flatMap((each) => (each.match === "certain" ? each.machines : []))).size;
  const possible = machines.length - certain;
  return `${spec} runs on ${certain || "none"} of ${all}${possible > 0 ? `, and may run on ${possible} more` : ""}`;
}

/** What the answer does not rest on. */
export function caveatsOf({ package: spec, totals, staleDays, machines }: InventoryReport): string[] {
  const { stale, unreadable, superseded } = totals;
  const older = machines.filter(({ listsHooks }) => !listsHooks).length;
  return [
    stale > 0 && `${counted(stale, "report is", "reports are")} older than ${counted(staleDays, "day")}.`,
    unreadable > 0 && `${counted(unreadable, "report")} could not be read.`,
    superseded > 0 && `${counted(superseded, "report")} gave way to a newer one of the same label.`,
    spec === undefined &&
      older > 0 &&
      `Hooks, settings and plugins are unknown for ${counted(older, "machine")} with an earlier release.`,
    spec !== undefined && "Only the packages that configs launch are known, not their dependencies.",
  ].filter((each) => each !== false);
}

/** What tells the item from others of its name. */
export function variantOf({ version, detail, package: ref, match }: InventoryItem): string {
  const open = match === "possible" ? "(unpinned: may match)" : "(unpinned)";
  return [version, detail, ref && !ref.pinned && open].filter(Boolean).join(" ");
}

export function definitionWords({ hash, tools }: NonNullable<InventoryItem["definitions"]>[number]): string {
  return hash.slice(0, 8) + (tools.length > 0 ? `, differs in ${listed(tools, 5)}` : "");
}

/** `1 critical, 2 high` */
export function countWords({ counts }: Machine): string {
  return SEVERITIES.flatMap((each) =>
    counts[each] > 0 && each !== "info" ? `${counts[each]} ${each}` : [],
  ).join(", ");
}

export function worstFirst(machines: readonly Machine[]): Machine[] {
  return machines.toSorted(
    (a, b) => compareVerdict(a, b) || b.counts.critical - a.counts.critical || b.counts.high - a.counts.high,
  );
}
