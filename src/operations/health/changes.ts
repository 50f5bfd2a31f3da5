import type { HealthReport } from "../../model/health.ts";
import type { ScanReport } from "../../model/scan.ts";
import { signed } from "../../platform/text/phrases.ts";

/** Says what is new in each report of a series. An outage in between neither hides nor repeats a change. */
export class HealthChanges {
  readonly #versions = new Map<string, string>();
  /** The advisories and warnings already seen, by server. */
  readonly #seen = new Map<string, Set<string>>();
  #servers: Set<string> | undefined;

  upTo(report: HealthReport | ScanReport): string[] {
    if (!("servers" in report)) return this.#ofPackage("", report);
    const [before, now] = [this.#servers, new Set(report.servers.map(({ name }) => name))];
    this.#servers = now;
    return [
      ...[...now].filter((name) => before && !before.has(name)).map((name) => `${name}: added`),
      ...[...(before ?? [])].filter((name) => !now.has(name)).map((name) => `${name}: removed`),
      ...report.servers.flatMap(({ name, file, client, health }) =>
        (health ? this.#ofPackage(JSON.stringify([client, file, name]), health) : []).map(
          (change) => `${name}: ${change}`,
        ),
      ),
    ];
  }

  #ofPackage(key: string, report: HealthReport): string[] {
    const { trend, verdict, version, advisories, dependencies, warnings } = report;
    const changes: string[] = [];
    if (trend?.verdictChange) {
      const { from, coverageChanged } = trend.verdictChange;
      changes.push(`verdict ${from} -> ${verdict}${coverageChanged ? " (coverage differs)" : ""}`);
    }
    if (trend?.change?.points) changes.push(`score ${signed(trend.change.points)}`);

    const earlier = this.#versions.get(key);
    if (earlier && version && earlier !== version) changes.push(`version ${earlier} -> ${version}`);
    if (version) this.#versions.set(key, version);

    const seen = this.#seen.get(key);
    const marks = [
      ...[...advisories, ...(dependencies?.advisories ?? [])].map(({ id }) => `advisory ${id}`),
      ...warnings.map(({ kind }) => `warning ${kind}`),
    ];
    changes.push(...marks.filter((mark) => seen && !seen.has(mark)).map((mark) => `new ${mark}`));
    this.#seen.set(key, new Set([...(seen ?? []), ...marks]));
    return changes;
  }
}
