import type { InventoryFinding, InventoryItem, InventoryKind } from "../../model/inventory.ts";
import { compareSeverity } from "../../model/severity.ts";
import { compareText, groupBy } from "../../platform/text/order.ts";
import type { Digest, Installation, Surfaces } from "./digest.ts";

const KINDS: InventoryKind[] = ["server", "skill", "hook", "plugin", "setting", "agent-file"];

interface Placed extends Installation {
  label: string;
}

/** One item for each component and version, by kind and name. */
export function mergeComponents(digests: readonly Digest[], surfaces: Surfaces): InventoryItem[] {
  const placed = digests.flatMap(({ machine: { label }, installed }) =>
    installed.map((each) => ({ ...each, label })),
  );
  const groups = groupBy(placed, ({ identity: { id, version, detail } }) => [id, version, detail].join("\n"));
  return [...groups.values()]
    .map((group) => ({
      ...(group[0] as Placed).identity,
      machines: labelsOf(group),
      unguarded: labelsOf(group.filter(({ isUnguarded }) => isUnguarded)),
      definitions: differingDefinitions(group, surfaces),
    }))
    .sort(
      (a, b) =>
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
        compareText(a.name, b.name) ||
        compareText(a.version, b.version),
    );
}

/** The worst first, then the most widespread. */
export function mergeFindings(digests: readonly Digest[]): InventoryFinding[] {
  const placed = digests.flatMap(({ machine: { label }, findings }) =>
    findings.map((finding) => ({ finding, label })),
  );
  const groups = groupBy(placed, ({ finding: { rule, severity, on } }) => [rule, severity, on].join("\n"));
  return [...groups.values()]
    .flatMap((group) => (group[0] ? { ...group[0].finding, machines: labelsOf(group) } : []))
    .sort((a, b) => compareSeverity(a.severity, b.severity) || b.machines.length - a.machines.length);
}

function differingDefinitions(group: readonly Placed[], surfaces: Surfaces): InventoryItem["definitions"] {
  const variants = [...groupBy(group, ({ hash }) => hash)]
    .flatMap(([hash, own]) => (hash ? { hash, machines: labelsOf(own) } : []))
    .sort((a, b) => b.machines.length - a.machines.length);
  const [usual, other] = variants;
  if (!usual || !other) return undefined;
  const onlyIn = (hash: string, rest: string): string[] => {
    const known = new Set(surfaces.get(rest)?.map((tool) => tool.hash));
    return (surfaces.get(hash) ?? []).filter((tool) => !known.has(tool.hash)).map(({ name }) => name);
  };
  return variants.map((each) => ({
    ...each,
    tools: [...new Set([...onlyIn(each.hash, usual.hash), ...onlyIn(usual.hash, each.hash)])],
  }));
}

function labelsOf(placed: readonly { label: string }[]): string[] {
  return [...new Set(placed.map(({ label }) => label))];
}
