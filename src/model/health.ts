import type { Gap } from "./location.ts";
import type { Severity, Verdict } from "./severity.ts";

export type SignalName = "activity" | "maintained" | "provenance" | "mcp-fit" | "security";

/** One question within a signal. */
export interface SignalPart {
  name: string;
  /** 0 for a fact that its source need not give, and did not. */
  weight: number;
  /** Null when it could not be checked. */
  points: number | null;
  /** The evidence, or why there is none. */
  detail: string;
  /** It has points, but one of its sources did not answer. */
  incomplete?: boolean;
}

export interface HealthSignal {
  name: SignalName;
  weight: number;
  /** Out of `checkedWeight`. Null when nothing of it could be checked. */
  points: number | null;
  /** How much of `weight` could be checked. */
  checkedWeight: number;
  status: "checked" | "unchecked";
  detail: string;
  parts: SignalPart[];
}

/** A published advisory that affects the version in question. */
export interface Advisory {
  id: string;
  aliases: string[];
  /** As its publisher rates it. Malware is critical. */
  severity: Exclude<Severity, "info"> | "unknown";
  /** Null when no fix is known. */
  fixedIn: string | null;
  malware: boolean;
  /** Untrusted text. */
  summary: string;
}

export interface DependencyAdvisory extends Advisory {
  package: string;
  /** Absent for a package that the registry has removed. */
  version?: string;
  /** From a direct dependency down to the affected one, each as `NAME@VERSION`. */
  path: string[];
}

/** What OSV says about the packages that are installed along with one. */
export interface Dependencies {
  /** How many were looked up. */
  checked: number;
  advisories: DependencyAdvisory[];
  /** Those for which no release could be chosen, such as one from Git. Their own dependencies are not known. */
  unresolved: string[];
  /** The sources that did not answer. */
  gaps: Gap[];
}

export interface HealthWarning {
  kind:
    | "seized"
    | "removed"
    | "deprecated"
    | "archived"
    | "abandoned"
    | "install-script"
    | "fresh-release"
    | "repository-mismatch"
    | "repository-unconfirmed"
    | "registry-status";
  /** In Toolward's own words. */
  message: string;
  /** The publisher's own words: untrusted text. */
  quote?: string;
}

/** One logged check. */
export interface HealthPoint {
  /** ISO 8601. */
  at: string;
  version: string | null;
  score: number | null;
  verdict: Verdict;
  partial: boolean;
}

export interface HealthTrend {
  /** The latest checks, oldest first, ending with this one. Draw partial ones apart from whole ones. */
  points: HealthPoint[];
  /** Against the last check that covered the same ground; absent when there is none. */
  change?: { points: number; since: string };
  /** Against the check before this one. `coverageChanged`: the two did not cover the same ground. */
  verdictChange?: { from: Verdict; since: string; coverageChanged: boolean };
}

/** What `check` found out about one package or repository. */
export interface HealthReport {
  schemaVersion: 1;
  /** In a spelling that `check` takes: `name@1.2.3`, `pypi:name`, `owner/repo`. */
  target: string;
  kind: "npm" | "pypi" | "github";
  /** The release that was checked; null when it could not be told. */
  version: string | null;
  /** Out of 100, over what could be checked. Null when nothing could. */
  score: number | null;
  verdict: Verdict;
  /** Why the verdict is not better. */
  reasons: string[];
  partial: boolean;
  /** How many of the 100 points could be checked. */
  coverage: number;
  signals: HealthSignal[];
  advisories: Advisory[];
  /** Absent where the release is not known. */
  dependencies?: Dependencies;
  warnings: HealthWarning[];
  /** The sources that did not answer, and why. */
  gaps: Gap[];
  /** The GitHub repository it was joined with, as `owner/repo`. */
  repository?: string;
  latestVersion?: string;
  checkedAt: string;
  /** Under `--offline`: when the oldest answer that was used had been fetched. */
  cachedAt?: string;
  trend?: HealthTrend;
  /** Things to know about this run, such as a history that could not be written. */
  notes: string[];
}

/** What `badge --format json` prints: a shields.io endpoint document. */
export interface BadgeEndpoint {
  schemaVersion: 1;
  label: string;
  message: string;
  color: string;
}
