import { sha256 } from "../model/hash.ts";
import type { HealthPoint, HealthReport, HealthTrend } from "../model/health.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import type { PackageRef } from "../model/launch.ts";
import { statePath } from "../platform/paths.ts";
import { OWNER_ONLY_FILE, readStored, type StoredFormat, withFileLock, writeStored } from "./files.ts";

const MAX_ENTRIES = 500;
const TREND_LENGTH = 30;

/** A package, or a repository as `owner/repo`, with the version, range or tag that was asked for. */
export interface HistorySubject {
  ecosystem: PackageRef["ecosystem"] | "github";
  name: string;
  version?: string;
}

interface Entry extends HealthPoint {
  requested?: string;
  /** The parts that could not be checked. Scores compare only where these are the same. */
  unchecked: string[];
}

interface History {
  schemaVersion: 1;
  subject: string;
  entries: Entry[];
}

const FORMAT: StoredFormat<History> = {
  name: "health history",
  version: 1,
  isValid: (document): document is JsonObject & History =>
    Array.isArray(document.entries) && document.entries.every(isEntry),
};

/** The logged checks of a subject, oldest first. A damaged history is a `ToolwardError`. */
export function readHistory(subject: HistorySubject): HealthPoint[] {
  const entries = readStored(historyFile(subject), FORMAT)?.entries ?? [];
  return seriesOf(entries, requestedOf(subject), subject.version).map(pointOf);
}

/** Logs a check, and sets it against the earlier ones. */
export function logCheck(subject: HistorySubject, report: HealthReport): Promise<HealthTrend> {
  const file = historyFile(subject);
  const entry = entryOf(subject, report);
  return withFileLock(file, async () => {
    const earlier = readStored(file, FORMAT)?.entries ?? [];
    const entries = [...earlier, entry].slice(-MAX_ENTRIES);
    const history: History = { schemaVersion: 1, subject: keyOf(subject), entries };
    await writeStored(file, history, OWNER_ONLY_FILE);
    return trendOf(seriesOf(earlier, entry.requested, entry.version), entry);
  });
}

export function historyFile(subject: HistorySubject): string {
  return statePath("history", `${sha256(keyOf(subject)).slice(0, 32)}.json`);
}

function keyOf({ ecosystem, name }: HistorySubject): string {
  if (ecosystem === "pypi") return `pypi:${name.toLowerCase().replace(/[-_.]+/g, "-")}`;
  return `${ecosystem}:${ecosystem === "github" ? name.toLowerCase() : name}`;
}

function requestedOf({ version }: HistorySubject): string | undefined {
  return version === "latest" ? undefined : version;
}

/** Two pinned releases of one package are two series; otherwise a config that runs both would seem to flap. */
function seriesOf(entries: Entry[], requested: string | undefined, version?: string | null): Entry[] {
  return entries.filter((each) => each.requested === requested || (version && each.version === version));
}

function entryOf(subject: HistorySubject, report: HealthReport): Entry {
  const unchecked = report.signals
    .flatMap(({ parts }) => parts)
    .filter(({ points, incomplete }) => points === null || incomplete)
    .map(({ name, points }) => (points === null ? name : `${name} (in part)`));
  return { ...pointOf({ ...report, at: report.checkedAt }), requested: requestedOf(subject), unchecked };
}

function trendOf(earlier: Entry[], current: Entry): HealthTrend {
  const coversTheSame = (entry: Entry): boolean => entry.unchecked.join() === current.unchecked.join();
  const trend: HealthTrend = { points: [...earlier, current].slice(-TREND_LENGTH).map(pointOf) };
  const comparable = earlier.findLast(coversTheSame);
  if (comparable && comparable.score !== null && current.score !== null) {
    trend.change = { points: current.score - comparable.score, since: comparable.at };
  }
  // An outage between two checks must not hide that the verdict moved.
  const previous = earlier.findLast(({ score }) => score !== null);
  if (previous && current.score !== null && previous.verdict !== current.verdict) {
    const coverageChanged = !coversTheSame(previous);
    trend.verdictChange = { from: previous.verdict, since: previous.at, coverageChanged };
  }
  return trend;
}

function pointOf({ at, version, score, verdict, partial }: HealthPoint): HealthPoint {
  return { at, version, score, verdict, partial };
}

function isEntry(value: unknown): boolean {
  return (
    isObject(value) &&
    typeof value.at === "string" &&
    !Number.isNaN(Date.parse(value.at)) &&
    (value.score === null || typeof value.score === "number") &&
    (value.version === null || typeof value.version === "string") &&
    ["healthy", "caution", "risky", "unknown"].includes(value.verdict as string) &&
    Array.isArray(value.unchecked)
  );
}
