import { type Digest, digestOf, type Surfaces } from "../analysis/inventory/digest.ts";
import { mergeComponents, mergeFindings } from "../analysis/inventory/merge.ts";
import { packageRangeOf } from "../analysis/package-range.ts";
import { ToolwardError } from "../model/errors.ts";
import type { InventoryItem, InventoryReport } from "../model/inventory.ts";
import type { Gap } from "../model/location.ts";
import type { PackageRange } from "../model/policy.ts";
import type { Redacted } from "../model/redacted.ts";
import { DAY_MS } from "../model/units.ts";
import { displayPath, statOf } from "../platform/paths.ts";
import { compareText } from "../platform/text/order.ts";
import { redactReport } from "../secrets/redactor.ts";
import { findReports, readReport } from "../store/reports.ts";

export interface InventoryOptions {
  /** Only what runs this package: `NAME`, `npm:NAME@<2` or `pypi:NAME==1.2`. */
  package?: string;
  /** The age at which a report is stale. Default: 7. */
  staleDays?: number;
}

const DEFAULT_STALE_DAYS = 7;
const MAKE_ONE = 'Make a report with "toolward audit --label NAME --out NAME.json".';

/** Puts the JSON reports of many machines together. The newest of each label counts. */
export function inventory(
  paths: readonly string[],
  options: InventoryOptions = {},
): Redacted<InventoryReport> {
  const { package: spec, staleDays = DEFAULT_STALE_DAYS } = options;
  const range = spec === undefined ? undefined : rangeOf(spec);
  const surfaces: Surfaces = new Map();
  const { digests, superseded, gaps } = readAll(paths, staleDays, surfaces);
  if (digests.length + gaps.length === 0)
    throw new ToolwardError("input", "No JSON report was found.", MAKE_ONE);

  const all = mergeComponents(digests, surfaces);
  const components = range ? all.flatMap((item) => matching(item, range)) : all;
  const labels = new Set(components.flatMap(({ machines }) => machines));
  const ids = new Set<string | undefined>(components.map(({ id }) => id));
  const concerned = range ? digests.filter(({ machine }) => labels.has(machine.label)) : digests;
  const stale = digests.filter(({ machine }) => machine.stale).length;
  return redactReport<InventoryReport>({
    schemaVersion: 1,
    package: spec,
    totals: { machines: digests.length, stale, superseded, unreadable: gaps.length },
    staleDays,
    machines: concerned.map(({ machine }) => machine),
    components,
    findings: mergeFindings(concerned).filter(({ id }) => !range || ids.has(id)),
    gaps,
  });
}

function readAll(
  paths: readonly string[],
  staleDays: number,
  surfaces: Surfaces,
): { digests: Digest[]; superseded: number; gaps: Gap[] } {
  const gaps: Gap[] = [];
  const refuse = (path: string, cause: string): void =>
    void gaps.push({ code: "invalid-file", file: displayPath(path), reason: `Left out: ${cause}.` });
  const newest = new Map<string, Digest>();
  const now = Date.now();
  let read = 0;
  for (const { file, name } of findReports(paths, (folder) => refuse(folder, "it cannot be read"))) {
    const report = readReport(file);
    if (typeof report === "string") {
      refuse(file, report);
      continue;
    }
    read++;
    // A clock that is far ahead would make its report the newest for good.
    const stated = Date.parse(report.generatedAt ?? "");
    const time = stated > 0 && stated < now + DAY_MS ? stated : (statOf(file)?.mtimeMs ?? 0);
    const [label, generatedAt] = [report.label || name, new Date(time).toISOString()];
    if (generatedAt < (newest.get(label)?.machine.generatedAt ?? "")) continue;
    const stale = now - time > staleDays * DAY_MS;
    newest.set(label, digestOf(report, { label, file: displayPath(file), generatedAt, stale }, surfaces));
  }
  const digests = [...newest.values()].sort((a, b) => compareText(a.machine.label, b.machine.label));
  return { digests, superseded: read - digests.length, gaps };
}

function rangeOf(spec: string): PackageRange {
  const range = packageRangeOf(spec);
  if (range) return range;
  const hint = 'Give a name, with a range that holds a version: "npm:NAME@<2" or "pypi:NAME>=1,<1.4".';
  throw new ToolwardError("usage", `--package ${spec} can match no package.`, hint);
}

function matching(item: InventoryItem, range: PackageRange): InventoryItem[] {
  const placement = item.package ? range(item.package) : "outside";
  return placement === "outside" ? [] : [{ ...item, match: placement === "inside" ? "certain" : "possible" }];
}
