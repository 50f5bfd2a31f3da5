import type { DependencyAdvisory } from "../../model/health.ts";

const LEVELS = ["critical", "high", "medium", "low"] as const;

/**
 * A server uses a part of each dependency, and less of theirs, so a flaw is one level lower in a direct
 * dependency and two further down. Malware runs wherever it is installed.
 */
export function severityInTree({ severity, malware, path }: DependencyAdvisory): (typeof LEVELS)[number] {
  if (malware) return "critical";
  return (
    LEVELS[LEVELS.indexOf(severity === "unknown" ? "medium" : severity) + Math.min(path.length, 2)] ?? "low"
  );
}
