import type { SignalPart } from "../../../model/health.ts";
import { type Facts, foundValue } from "../../../model/registry.ts";
import { DAY_MS } from "../../../model/units.ts";
import { ago, newest } from "../../../platform/text/time.ts";
import { packageGap, part, releaseOf, repositoryGap, repositoryOf } from "./part.ts";

const POINTS_WITHIN_DAYS = [
  [30, 35],
  [90, 30],
  [180, 22],
  [365, 12],
  [730, 4],
] as const;

export function activity(facts: Facts, now: number): SignalPart[] {
  const { published, pushed } = datesOf(facts);
  const evidence = [
    published && `last published ${dated(published, now)}`,
    pushed && `last pushed ${dated(pushed, now)}`,
  ];
  const latest = part("last publish or push", 35, newest([published, pushed]), packageGap(facts), (date) => [
    POINTS_WITHIN_DAYS.find(([days]) => now - Date.parse(date) <= days * DAY_MS)?.[1] ?? 0,
    evidence.filter(Boolean).join(", "),
  ]);
  const gap = missingDate(facts);
  // The date that is missing could only have raised the points.
  if (!gap || latest.points === null || latest.points === latest.weight) return [latest];
  return [{ ...latest, detail: `${latest.detail}; could not check ${gap}`, incomplete: true }];
}

/** The days since the last publish or push, where no source that could know of a later one is missing. */
export function idleDays(facts: Facts, now: number): number | undefined {
  const last = newest(Object.values(datesOf(facts)));
  return last && !missingDate(facts) ? (now - Date.parse(last)) / DAY_MS : undefined;
}

function datesOf(facts: Facts): { published?: string; pushed?: string } {
  const known = foundValue(facts.package);
  return {
    published: known?.seized ? undefined : known?.lastPublishedAt,
    pushed: repositoryOf(facts)?.pushedAt,
  };
}

function missingDate(facts: Facts): string | undefined {
  const { published, pushed } = datesOf(facts);
  if (facts.package && !published) return `the last publish: ${packageGap(facts)}`;
  const hasNoRepository =
    releaseOf(facts)?.source === null ||
    facts.repository?.status === "missing" ||
    foundValue(facts.backlink)?.holds === false;
  return pushed || hasNoRepository ? undefined : `the last push: ${repositoryGap(facts)}`;
}

function dated(date: string, now: number): string {
  return `${date.slice(0, 10)} (${ago(date, now)})`;
}
