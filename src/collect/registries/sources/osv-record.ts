import type { Advisory } from "../../../model/health.ts";
import { type JsonObject, listOf, objectOf } from "../../../model/json.ts";
import type { Ecosystem } from "../../../model/registry.ts";
import {
  type AdvisoryRecord,
  type Affected,
  order,
  severityNamed,
  type VersionRange,
} from "../advisories.ts";
import { quoteOf, stringOf, wordOf, wordsOf } from "./fields.ts";

const EMBEDDED_MALICIOUS_CODE = "CWE-506";
const EVENT_KINDS = ["introduced", "last_affected", "fixed"] as const;

export interface OsvRecord extends AdvisoryRecord {
  withdrawn: boolean;
  vectors: string[];
}

interface Event {
  kind: (typeof EVENT_KINDS)[number];
  version: string;
}

export function readOsvRecord(document: unknown): OsvRecord | undefined {
  const record = objectOf(document);
  const id = wordOf(record.id);
  if (!id) return undefined;
  const extra = objectOf(record.database_specific);
  const affected = listOf(record.affected).map(objectOf);
  const scores = [record, ...affected].flatMap(({ severity }) => listOf(severity));
  return {
    id,
    aliases: wordsOf(record.aliases),
    severity: severityNamed(extra.severity),
    malware: id.startsWith("MAL-") || listOf(extra.cwe_ids).includes(EMBEDDED_MALICIOUS_CODE),
    summary: quoteOf(record.summary) ?? quoteOf(record.details) ?? "",
    affected: affected.map(readAffected),
    withdrawn: Boolean(record.withdrawn),
    vectors: scores.flatMap((each) => stringOf(objectOf(each).score) ?? []),
  };
}

/** A record that names no severity gets the one of its CVSS vectors. */
export async function withCvssSeverity({
  withdrawn: _,
  vectors,
  ...record
}: OsvRecord): Promise<AdvisoryRecord> {
  if (record.severity !== "unknown" || vectors.length === 0) return record;
  const { default: cvss } = await import("ae-cvss-calculator");
  const scores = vectors.map((vector) => {
    try {
      return cvss.fromVector(vector)?.calculateScores().overall || 0;
    } catch {
      return 0;
    }
  });
  return { ...record, severity: severityOfScore(Math.max(...scores)) };
}

function severityOfScore(score: number): Advisory["severity"] {
  if (score >= 9) return "critical";
  if (score >= 7) return "high";
  if (score >= 4) return "medium";
  return score > 0 ? "low" : "unknown";
}

function readAffected(entry: JsonObject): Affected {
  const { ecosystem, name } = objectOf(entry.package);
  const ranges = listOf(entry.ranges)
    .map(objectOf)
    .filter(({ type }) => type !== "GIT")
    .map(({ events }) => listOf(events).flatMap((event) => readEvent(objectOf(event))));
  return {
    package: { ecosystem: wordOf(ecosystem)?.toLowerCase() ?? "", name: wordOf(name) ?? "" },
    versions: wordsOf(entry.versions),
    spans: ranges.flatMap((events) => spansOf(events, ecosystem === "PyPI" ? "pypi" : "npm")),
    fixes: ranges.flat().flatMap(({ kind, version }) => (kind === "fixed" ? version : [])),
  };
}

function readEvent(event: JsonObject): Event[] {
  return EVENT_KINDS.flatMap((kind) => {
    const version = wordOf(event[kind]);
    return version ? { kind, version } : [];
  });
}

/** Events may come in any order; `introduced: "0"` stands before every version. */
function spansOf(events: Event[], ecosystem: Ecosystem): VersionRange[] {
  const isStart = ({ version }: Event): number => Number(version === "0");
  const sorted = events.toSorted(
    (a, b) => isStart(b) - isStart(a) || (order(ecosystem, a.version, b.version) ?? 0),
  );
  const spans: VersionRange[] = [];
  let open: VersionRange | undefined;
  for (const { kind, version } of sorted) {
    if (kind !== "introduced") {
      if (open) open[kind === "fixed" ? "before" : "through"] = version;
      open = undefined;
    } else if (!open) {
      open = version === "0" ? {} : { from: version };
      spans.push(open);
    }
  }
  return spans;
}
