import type { Latency, ScreenCheck } from "../../../model/screen.ts";
import { counted } from "../../../platform/text/phrases.ts";
import { check } from "./check.ts";
import type { Observation } from "./observe.ts";
import { SAMPLES } from "./samples.ts";

/** The 95th percentile is by nearest rank: of 20 samples, the second slowest. */
export function latencyOf(times: readonly number[]): Latency | undefined {
  if (times.length === 0) return undefined;
  const sorted = [...times].sort((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? 0;
  const middle = (sorted.length - 1) / 2;
  const rounded = (ms: number): number => Math.round(ms * 100) / 100;
  return {
    samples: sorted.length,
    medianMs: rounded((at(Math.floor(middle)) + at(Math.ceil(middle))) / 2),
    p95Ms: rounded(at(Math.ceil(sorted.length * 0.95) - 1)),
  };
}

export function latencyChecks({ facts, pages, discoveryMs, listMs, shortfall }: Observation): ScreenCheck[] {
  function measured(
    id: "discovery-latency" | "list-latency",
    times: number[],
    absence: string | false,
  ): ScreenCheck {
    const latency = latencyOf(times);
    if (!latency) return check(id, "not-checked", absence || `No samples: ${shortfall}.`);
    const fewer = times.length < SAMPLES ? ` Fewer samples than ${SAMPLES}: ${shortfall}.` : "";
    const figures = `Median ${latency.medianMs} ms, 95th percentile ${latency.p95Ms} ms`;
    return check(id, "info", `${figures}, of ${counted(times.length, "request")}.${fewer}`);
  }
  return [
    measured(
      "discovery-latency",
      discoveryMs,
      facts.era === "legacy" && "A legacy server has no discovery request.",
    ),
    measured("list-latency", listMs, pages.length === 0 && "It has no list of tools."),
  ];
}
