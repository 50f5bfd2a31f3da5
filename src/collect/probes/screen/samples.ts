import { canonicalJson } from "../../../model/hash.ts";
import { type JsonObject, listOf, nestsDeeperThan, objectOf } from "../../../model/json.ts";
import { MAX_NESTING } from "../../../model/limits.ts";
import type { ToolList } from "../../../model/observations.ts";
import { LATENCY_SAMPLES, type Latency } from "../../../model/screen.ts";
import { counted } from "../../../platform/text/phrases.ts";
import type { Session } from "../../connect/session.ts";
import { MAX_MS, MAX_REQUESTS } from "./budget.ts";

const SAMPLE_TIMEOUT_MS = 10_000;

type Samples = Pick<ToolList, "latency" | "shortfall" | "instability">;

/** Times discovery and listing in turn. The list samples go round the pages, and so also test their order. */
export async function takeSamples(
  session: Session,
  pages: readonly JsonObject[],
  left: { requests(): number; ms(): number },
): Promise<Samples> {
  const [discoveryMs, listMs]: [number[], number[]] = [[], []];
  let shortfall: string | undefined;
  async function timed(method: string, params: JsonObject, times: number[]): Promise<JsonObject | undefined> {
    if (left.requests() <= 0)
      shortfall ??= `reading ${counted(pages.length, "page")} left no more of the ${MAX_REQUESTS} requests`;
    if (left.ms() <= 1) shortfall ??= `the ${MAX_MS / 1000} s were up`;
    if (shortfall) return undefined;
    const began = performance.now();
    try {
      const timeoutMs = Math.min(SAMPLE_TIMEOUT_MS, session.timeoutMs, left.ms());
      const result = await session.request(method, params, { timeoutMs });
      times.push(performance.now() - began);
      return result;
    } catch (error) {
      shortfall = session.explain(error).summary;
      return undefined;
    }
  }

  let instability: Samples["instability"];
  let next = { index: 0, params: {} };
  for (let round = 0; round < LATENCY_SAMPLES && !shortfall; round++) {
    const page = pages.length > 0 && (await timed("tools/list", next.params, listMs));
    if (page) {
      if (instability !== "content") instability = difference(page, pages, next.index) ?? instability;
      const [cursor, index] = [page.nextCursor, next.index + 1];
      const goesOn = index < pages.length && (typeof cursor === "string" || typeof cursor === "number");
      next = goesOn ? { index, params: { cursor } } : { index: 0, params: {} };
    }
    if (session.facts.era === "modern") await timed("server/discover", {}, discoveryMs);
  }
  return { latency: { discovery: latencyOf(discoveryMs), list: latencyOf(listMs) }, shortfall, instability };
}

function difference(page: JsonObject, pages: readonly JsonObject[], index: number): Samples["instability"] {
  const [first, again] = [listOf(pages[index]?.tools), listOf(page.tools)];
  if (first.length !== again.length || nestsDeeperThan(again, MAX_NESTING + 2)) return "content";
  if (JSON.stringify(first) === JSON.stringify(again)) return undefined;
  const known = new Set(pages.flatMap(({ tools }) => listOf(tools)).map(canonicalJson));
  if (!again.every((tool) => known.has(canonicalJson(tool)))) return "content";
  return again.every((tool, at) => objectOf(tool).name === objectOf(first[at]).name) ? undefined : "order";
}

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
