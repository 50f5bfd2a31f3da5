import { LATENCY_SAMPLES, type Latency } from "../../model/screen.ts";
import { counted } from "../../platform/text/phrases.ts";
import type { Result, Rule } from "../rule.ts";
import { asCheck, info, notApplicable, notChecked } from "../support/results.ts";

export const rule: Rule = {
  id: "latency",
  aliases: ["discovery-latency", "list-latency"],
  category: "conformance",
  severity: "info",
  title: "How long discovery and listing take",
  why: "A client waits for both whenever it connects.",
  fix: "Nothing, unless the figures are too high for your users.",
  details: "A measurement of screen: median and 95th percentile of 20 requests each.",
  toolList({ facts, pages, latency, shortfall }) {
    const discovery = facts.era === "legacy" && notApplicable("A legacy server has no discovery request.");
    const list = pages.length === 0 && notApplicable("It has no list of tools.");
    return [
      ...asCheck("discovery-latency", discovery || measured(latency.discovery, shortfall)),
      ...asCheck("list-latency", list || measured(latency.list, shortfall)),
    ];
  },
};

function measured(latency?: Latency, shortfall?: string): Result[] {
  if (!latency) return notChecked(`No samples: ${shortfall}.`);
  const { samples, medianMs, p95Ms } = latency;
  const fewer = samples < LATENCY_SAMPLES ? ` Fewer samples than ${LATENCY_SAMPLES}: ${shortfall}.` : "";
  return info(
    `Median ${medianMs} ms, 95th percentile ${p95Ms} ms, of ${counted(samples, "request")}.${fewer}`,
  );
}
