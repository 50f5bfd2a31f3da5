import { SCHEMES } from "../../analysis/health/versions.ts";
import { canonicalName } from "../../analysis/launch/specs.ts";
import type { Advisory } from "../../model/health.ts";
import type { Ecosystem, Failure, Found } from "../../model/registry.ts";

/** A run of affected versions. An absent end is open. */
export interface VersionRange {
  from?: string;
  after?: string;
  before?: string;
  through?: string;
}

export interface Affected {
  /** Absent where the source was asked about one package or repository only, and names none. */
  package?: { ecosystem: string; name: string };
  versions: string[];
  spans: VersionRange[];
  fixes: string[];
}

/** An advisory of any source, before it is held against a version. */
export interface AdvisoryRecord extends Omit<Advisory, "fixedIn"> {
  affected: Affected[];
  /** Its source named it but did not hand over the record. */
  detailsMissing?: boolean;
}

export type Records = Found<AdvisoryRecord[]> | Failure;

/** Without a version, it asks for every advisory of the package. */
export interface AdvisoryQuery {
  ecosystem: Ecosystem;
  name: string;
  version?: string;
}

const WORST_FIRST: Advisory["severity"][] = ["critical", "high", "medium", "low", "unknown"];

export function keyOf({ ecosystem, name, version }: AdvisoryQuery): string {
  return `${ecosystem}:${name}@${version ?? ""}`;
}

/** The same record, reduced to what it says about one package. */
export function narrowed(record: AdvisoryRecord, { ecosystem, name }: AdvisoryQuery): AdvisoryRecord {
  const affected = record.affected.filter(
    (each) =>
      !each.package ||
      (each.package.ecosystem === ecosystem && canonicalName(ecosystem, each.package.name) === name),
  );
  return { ...record, affected };
}

/** Undefined where the record's ranges cannot be read. */
export function covers(
  { affected }: AdvisoryRecord,
  ecosystem: Ecosystem,
  version: string,
): boolean | undefined {
  const answers = affected.flatMap(({ versions, spans }) => [
    ...versions.map((listed) => listed === version || order(ecosystem, version, listed) === 0),
    ...spans.map((span) => isWithin(span, ecosystem, version)),
  ]);
  if (answers.includes(true)) return true;
  return answers.length === 0 || answers.includes(undefined) ? undefined : false;
}

/** Whether it also covers releases that are yet to come. */
export function isOpenEnded({ affected }: AdvisoryRecord): boolean {
  return affected.some(({ spans }) => spans.some(({ before, through }) => !before && !through));
}

export function isUnfixed({ affected }: AdvisoryRecord): boolean {
  return affected.every(({ fixes }) => fixes.length === 0);
}

/** For a record that nobody held against this version. Where its ranges cannot be read, its fixes decide. */
export function mayAffect(
  record: AdvisoryRecord,
  ecosystem: Ecosystem,
  version: string | undefined,
): boolean {
  if (!version) return isUnfixed(record);
  const fixes = record.affected.flatMap((each) => each.fixes);
  const isBelowAFix = fixes.some((fix) => (order(ecosystem, version, fix) ?? -1) < 0);
  return covers(record, ecosystem, version) ?? (isUnfixed(record) || isBelowAFix);
}

/** One advisory for each flaw, however many sources know it and by whatever names. Worst first. */
export function mergeRecords(records: AdvisoryRecord[], ecosystem: Ecosystem, version?: string): Advisory[] {
  const groupOf = new Map<string, AdvisoryRecord[]>();
  for (const record of records) {
    const earlier = new Set(namesOf(record).flatMap((name) => groupOf.get(name) ?? []));
    const group = [...earlier, record];
    for (const name of group.flatMap(namesOf)) groupOf.set(name, group);
  }
  return [...new Set(groupOf.values())]
    .map((group) => mergeGroup(group, ecosystem, version))
    .sort(bySeverity);
}

function mergeGroup(group: AdvisoryRecord[], ecosystem: Ecosystem, version: string | undefined): Advisory {
  const [worst] = group.toSorted(bySeverity) as [AdvisoryRecord];
  const malware = group.some((record) => record.malware);
  const fixes = group
    .flatMap(({ affected }) => affected.flatMap((each) => each.fixes))
    .filter((fix) => version && (order(ecosystem, fix, version) ?? 0) > 0)
    .filter((fix) => !group.some((record) => covers(record, ecosystem, fix)))
    .sort((a, b) => order(ecosystem, a, b) ?? 0);
  return {
    id: worst.id,
    aliases: [...new Set(group.flatMap(namesOf))].filter((name) => name !== worst.id),
    severity: malware ? "critical" : worst.severity,
    fixedIn: fixes[0] ?? null,
    malware,
    summary: worst.summary,
  };
}

function isWithin(
  { from, after, before, through }: VersionRange,
  ecosystem: Ecosystem,
  version: string,
): boolean | undefined {
  const holds = (bound: string | undefined, test: (sign: number) => boolean): boolean | undefined => {
    if (bound === undefined) return true;
    const sign = order(ecosystem, version, bound);
    return sign === undefined ? undefined : test(sign);
  };
  const ends = [
    holds(from, (sign) => sign >= 0),
    holds(after, (sign) => sign > 0),
    holds(before, (sign) => sign < 0),
    holds(through, (sign) => sign <= 0),
  ];
  if (ends.includes(false)) return false;
  return ends.includes(undefined) ? undefined : true;
}

/** The sign of `a - b`; undefined where either is no version. */
export function order(ecosystem: Ecosystem, a: string, b: string): number | undefined {
  const { exact, compare } = SCHEMES[ecosystem];
  const [left, right] = [exact(a), exact(b)];
  return left && right ? compare(left, right) : undefined;
}

function namesOf({ id, aliases }: AdvisoryRecord): string[] {
  return [id, ...aliases];
}

function bySeverity(a: Pick<Advisory, "severity">, b: Pick<Advisory, "severity">): number {
  return WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity);
}

/** A publisher's word for a severity. */
export function severityNamed(word: unknown): Advisory["severity"] {
  const name = typeof word === "string" ? word.toLowerCase().replace("moderate", "medium") : "";
  return WORST_FIRST.find((severity) => severity === name) ?? "unknown";
}
