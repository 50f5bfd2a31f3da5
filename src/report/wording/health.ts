import type {
  Advisory,
  DependencyAdvisory,
  HealthReport,
  HealthSignal,
  SignalName,
} from "../../model/health.ts";
import type { ScannedServer, ScanReport } from "../../model/scan.ts";
import { counted, listed, shortened, signed } from "../../platform/text/phrases.ts";
import { printable } from "../../platform/text/printable.ts";
import { ago } from "../../platform/text/time.ts";

// What every format says about a package's health. The results may hold a publisher's text.

const MAX_NAMES = 40;

const SIGNAL_TITLES: Record<SignalName, string> = {
  activity: "Activity",
  maintained: "Maintained",
  provenance: "Provenance",
  "mcp-fit": "MCP fit",
  security: "Security",
};

/** The target with the version that was checked in place of the one asked for. */
export function releaseName({ target, version, kind }: HealthReport): string {
  if (!version || (kind === "github" && target.includes(version))) return printable(target);
  return printable(
    kind === "github" ? `${target} ${version}` : `${target.replace(/(?<=[^:])@.*/, "")}@${version}`,
  );
}

export function scoreText({ score, partial }: Pick<HealthReport, "score" | "partial">): string {
  return score === null ? "could not check" : `${score}/100${partial ? " (partial)" : ""}`;
}

export function minuteOf(time: string | number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

export function becauseWords({ verdict, reasons }: HealthReport): string {
  return reasons.length > 0 && verdict !== "unknown" ? `, because ${listed(reasons)}` : "";
}

export interface HealthWords {
  partial?: string;
  /** `score` is `12/20`, `8/10 of 20` when a part could not be checked, `?/20` when none could. */
  signals: (HealthSignal & { title: string; score: string })[];
  advisories: (Advisory & { level: string; words: string })[];
  warnings: string[];
  change: string;
  verdictChange?: string;
}

export function healthWords(report: HealthReport): HealthWords {
  const { partial, score, coverage, signals, warnings } = report;
  const unresolved = listed(report.dependencies?.unresolved ?? [], 5);
  const extent =
    coverage < 100 ? `only ${coverage} of the 100 points could be checked` : "not every source answered";
  return {
    partial: partial && score !== null ? `The score is partial: ${extent}.` : undefined,
    signals: signals.map((signal) => {
      const { name, weight, points, checkedWeight } = signal;
      const earned = `${points}/${checkedWeight}${checkedWeight < weight ? ` of ${weight}` : ""}`;
      return { ...signal, title: SIGNAL_TITLES[name], score: points === null ? `?/${weight}` : earned };
    }),
    advisories: allAdvisories(report).map((advisory) => {
      const { id, aliases } = advisory;
      const names = aliases.length > 0 ? `${id} (${listed(aliases, 3)})` : id;
      return {
        ...advisory,
        level: levelOf(advisory),
        words: `${names}${placeWords(advisory)}: ${fixWords(advisory)}`,
      };
    }),
    warnings: [
      ...warnings.map(({ message, quote }) => (quote ? `${message} It says: "${quote}"` : message)),
      ...(unresolved ? [`These dependencies were not checked, as no release was found: ${unresolved}.`] : []),
    ],
    ...trendWords(report),
  };
}

function allAdvisories({ advisories, dependencies }: HealthReport): (Advisory | DependencyAdvisory)[] {
  return [...advisories, ...(dependencies?.advisories ?? [])];
}

function placeWords(advisory: Advisory | DependencyAdvisory): string {
  return "path" in advisory ? ` in the dependency ${advisory.path.join(" > ")}` : "";
}

function levelOf({ malware, severity }: Advisory): string {
  return malware ? "malware" : severity;
}

function fixWords({ fixedIn }: Advisory): string {
  return fixedIn ? `fixed in ${fixedIn}` : "no fix known";
}

function trendWords(report: HealthReport): Pick<HealthWords, "change" | "verdictChange"> {
  const { change, verdictChange: turn } = report.trend ?? {};
  const since = (time: string): string =>
    `since ${minuteOf(time)} (${ago(time, Date.parse(report.checkedAt))})`;
  const caveat = turn?.coverageChanged ? " The two checks did not cover the same ground." : "";
  const verdictChange =
    turn && `Verdict changed from ${turn.from} to ${report.verdict} ${since(turn.since)}.${caveat}`;
  if (!change) return { change: "Not compared: no earlier score covers the same ground.", verdictChange };
  const { points } = change;
  const moved = points ? `${signed(points)} ${Math.abs(points) === 1 ? "point" : "points"}` : "No change";
  const against = report.partial ? ", against a partial score with the same gaps" : "";
  return { change: `${moved} ${since(change.since)}${against}.`, verdictChange };
}

export function healthNotes(reports: readonly HealthReport[]): string[] {
  const cached = reports.find(({ cachedAt }) => cachedAt);
  const notes = new Set(reports.flatMap((report) => report.notes));
  if (cached?.cachedAt) notes.add(offlineNote(cached.cachedAt, Date.parse(cached.checkedAt)));
  return [...notes];
}

export function offlineNote(cachedAt: string, now: number): string {
  return `Offline: from the cache, fetched ${ago(cachedAt, now)} (${minuteOf(cachedAt)}).`;
}

export function totalsText({ totals }: ScanReport): string {
  const { servers, risky, caution, healthy, unknown, noPackage } = totals;
  const counts = Object.entries({
    risky,
    caution,
    healthy,
    "not checked": unknown,
    "with no package": noPackage,
  });
  const parts = counts.filter(([, count]) => count > 0).map(([label, count]) => `${count} ${label}`);
  return [counted(servers, "server"), ...parts].join(", ");
}

/** Why a scanned server with a package has no score. */
export function uncheckedWords({ lookup, status }: ScannedServer): string {
  if (lookup === "not-found") return "not found";
  return status === "disabled" ? "disabled" : "could not check";
}

export function attentionWords({ name, health }: ScannedServer): string[] {
  if (!health) return [];
  const { warnings, trend, verdict } = health;
  return [
    ...allAdvisories(health).map(
      (each) => `${each.id} (${levelOf(each)})${placeWords(each)}, ${fixWords(each)}.`,
    ),
    ...warnings.map(({ message }) => message),
    ...(trend?.verdictChange ? [`Verdict changed from ${trend.verdictChange.from} to ${verdict}.`] : []),
  ].map((note) => `${name}: ${note}`);
}

/** A server's tools, resources and prompts, one line each; none if it was not reached. */
export function listsOf({ tools, resources = [], prompts = [] }: ScannedServer): string[] {
  if (!tools) return [];
  const lists = {
    tool: tools.map((tool) => tool.name),
    resource: resources.map(({ uri }) => uri),
    prompt: prompts.map((prompt) => prompt.name),
  };
  return Object.entries(lists).map(([kind, names]) => {
    const short = names.map((each) => shortened(printable(each), 70));
    const shown = listed(short, MAX_NAMES);
    return `${counted(names.length, kind)}${shown ? `: ${shown}` : ""}`;
  });
}
