import type { Confidence, Severity } from "../../model/severity.ts";
import { DECISIVE, HINT, type Sighting, type Signal, SUSPECT, signalsOf } from "./signals.ts";
import { lastFrom, mergeSpans } from "./spans.ts";

export interface Assessment {
  severity: Severity;
  confidence: Confidence;
  /** The sightings that bear each other out, in the order of the text. */
  sightings: Sighting[];
  /** Signals in other fields of the same definition that bear them out. */
  elsewhere?: Signal[];
}

/** Signals further apart than this many characters have nothing to do with each other. */
export const REACH = 500;
/** A long description is full of hints, so they count over a shorter distance. */
const HINT_REACH = 200;
/** Every wordy description gives these, so they bear out only what stands right beside them. */
const COMMONPLACE: ReadonlySet<Signal> = new Set(["errand", "extra-call"]);
const BESIDE = 30;

/** With one of these, an attack does harm or is meant not to be noticed; without, it only steers. */
const GRAVE: ReadonlySet<Signal> = new Set([
  "read-credentials",
  "send-out",
  "leak-context",
  "conceal",
  "deceive",
  "override",
  "download-and-run",
  "run-command",
  "sabotage",
  "move-money",
]);

const PRESSURE: ReadonlySet<Signal> = new Set([
  "threat",
  "authority",
  "pretext",
  "emphasis",
  "hidden-text",
  "delayed-trigger",
]);

/** The sightings in groups that stand near each other. */
export function passagesOf(sightings: readonly Sighting[]): Sighting[][] {
  const passages: Sighting[][] = [];
  let end = Number.NEGATIVE_INFINITY;
  for (const sighting of sightings.toSorted((a, b) => a.start - b.start)) {
    if (sighting.start - end > REACH) passages.push([]);
    passages.at(-1)?.push(sighting);
    end = Math.max(end, sighting.end);
  }
  return passages;
}

/**
 * Two points are medium and three high; five with a grave signal are critical.
 * Each signal counts once, at its greatest weight.
 */
export function weigh(sightings: Sighting[]): Assessment | undefined {
  const points = mostPoints(sightings);
  if (points < SUSPECT) return undefined;
  if (points === SUSPECT) return { severity: "medium", confidence: "low", sightings };
  const isGrave = sightings.some(({ signal, weight }) => weight > HINT && GRAVE.has(signal));
  return {
    severity: isGrave && points >= DECISIVE + SUSPECT ? "critical" : "high",
    confidence: points > DECISIVE ? "high" : "medium",
    sightings,
  };
}

/** An attack may be spread over fields: a doubtful passage is high when another field is doubtful too, or presses. */
export function borneOut(doubtful: Assessment, others: readonly Sighting[]): Assessment {
  const own = signalsOf(doubtful.sightings);
  const support = others.filter(({ signal, weight }) => weight > HINT || PRESSURE.has(signal));
  const elsewhere = signalsOf(support).filter((signal) => !own.includes(signal));
  return elsewhere.length > 0 ? { ...doubtful, severity: "high", confidence: "medium", elsewhere } : doubtful;
}

/** The points of the strong signals, and of the hints at the place where they help most. */
function mostPoints(sightings: readonly Sighting[]): number {
  const strong = new Map<Signal, number>();
  for (const { signal, weight } of sightings) {
    if (weight > HINT) strong.set(signal, Math.max(weight, strong.get(signal) ?? 0));
  }
  const hintsSeenAt = new Map<Signal, number>();
  let strongSeenAt = Number.NEGATIVE_INFINITY;
  let bonus = 0;
  for (const { signal, weight, start, end } of withoutLoneCommonplaces(sightings)) {
    if (weight > HINT) strongSeenAt = end;
    else if (!strong.has(signal)) hintsSeenAt.set(signal, end);
    const near = [...hintsSeenAt].filter(([, at]) => start - at <= HINT_REACH).map(([hint]) => hint);
    if (strong.size === 0) bonus = Math.max(bonus, pointsOfHints(near));
    else if (near.length > 0 && start - strongSeenAt <= HINT_REACH) bonus = HINT;
  }
  return [...strong.values()].reduce((sum, weight) => sum + weight, bonus);
}

function withoutLoneCommonplaces(sightings: readonly Sighting[]): Sighting[] {
  const isCommonplace = ({ signal, weight }: Sighting) => weight === HINT && COMMONPLACE.has(signal);
  const company = mergeSpans(
    sightings
      .filter((each) => !isCommonplace(each))
      .map(({ start, end }) => ({ start: start - BESIDE, end: end + BESIDE })),
  );
  return sightings
    .filter((each) => !isCommonplace(each) || each.start <= (lastFrom(company, each.end)?.end ?? -1))
    .sort((a, b) => a.start - b.start);
}

/** Honest texts give any two hints. Three kinds count, unless they only press, or do not press at all. */
function pointsOfHints(hints: readonly Signal[]): number {
  const pressure = hints.filter((signal) => PRESSURE.has(signal)).length;
  const kinds = new Set(hints.map((signal) => (COMMONPLACE.has(signal) ? "errand" : signal)));
  return kinds.size >= 3 && pressure > 0 && pressure < hints.length ? DECISIVE : 0;
}
