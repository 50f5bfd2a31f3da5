import { canonicalJson } from "../../../model/hash.ts";
import { isObject, type JsonObject, listOf, nestsDeeperThan } from "../../../model/json.ts";
import { MAX_NESTING } from "../../../model/limits.ts";
import { counted } from "../../../platform/text/phrases.ts";
import type { Session } from "../../connect/session.ts";
import { MAX_MS, MAX_REQUESTS } from "./budget.ts";

export const SAMPLES = 20;
const SAMPLE_TIMEOUT_MS = 10_000;

export interface Samples {
  discoveryMs: number[];
  listMs: number[];
  /** Why there are fewer samples than usual. */
  shortfall?: string;
  /** How a page differed when it was read again. */
  instability?: "order" | "content";
}

interface Room {
  requests(): number;
  ms(): number;
}

/** Times discovery and listing in turn. The list samples walk the pages again, and so also test their order. */
export async function takeSamples(
  session: Session,
  pages: readonly JsonObject[],
  room: Room,
): Promise<Samples> {
  const samples: Samples = { discoveryMs: [], listMs: [] };
  const walk = new Walk(pages);

  async function timed(method: string, params: JsonObject, times: number[]): Promise<JsonObject | undefined> {
    if (room.requests() <= 0) {
      samples.shortfall ??= `reading ${counted(pages.length, "page")} left no more of the ${MAX_REQUESTS} requests`;
    }
    if (room.ms() <= 1) samples.shortfall ??= `the ${MAX_MS / 1000} s were up`;
    if (samples.shortfall) return undefined;
    const began = performance.now();
    try {
      const timeoutMs = Math.min(SAMPLE_TIMEOUT_MS, session.timeoutMs, room.ms());
      const result = await session.request(method, params, { timeoutMs });
      times.push(performance.now() - began);
      return result;
    } catch (error) {
      samples.shortfall = session.explain(error).summary;
      return undefined;
    }
  }

  for (let round = 0; round < SAMPLES && !samples.shortfall; round++) {
    const page = pages.length > 0 && (await timed("tools/list", walk.params, samples.listMs));
    if (page) walk.take(page);
    if (session.facts.era === "modern") await timed("server/discover", {}, samples.discoveryMs);
  }
  return { ...samples, instability: walk.instability };
}

/** Goes round the pages, holding each against its first reading. */
class Walk {
  params: JsonObject = {};
  instability: Samples["instability"];
  readonly #pages: readonly JsonObject[];
  #index = 0;
  #known: Set<string> | undefined;

  constructor(pages: readonly JsonObject[]) {
    this.#pages = pages;
  }

  take(page: JsonObject): void {
    if (this.instability !== "content") this.instability = this.#difference(page) ?? this.instability;
    const cursor = page.nextCursor;
    const goesOn =
      this.#index + 1 < this.#pages.length && (typeof cursor === "string" || typeof cursor === "number");
    this.#index = goesOn ? this.#index + 1 : 0;
    this.params = goesOn ? { cursor } : {};
  }

  #difference(page: JsonObject): Samples["instability"] {
    const [first, again] = [toolsOf(this.#pages[this.#index]), toolsOf(page)];
    if (first.length !== again.length || nestsDeeperThan(again, MAX_NESTING + 2)) return "content";
    if (JSON.stringify(first) === JSON.stringify(again)) return undefined;
    this.#known ??= new Set(this.#pages.flatMap(toolsOf).map(canonicalJson));
    if (!again.every((tool) => this.#known?.has(canonicalJson(tool)))) return "content";
    return again.every((tool, index) => nameOf(tool) === nameOf(first[index])) ? undefined : "order";
  }
}

function toolsOf(page: JsonObject | undefined): unknown[] {
  return listOf(page?.tools);
}

function nameOf(tool: unknown): unknown {
  return isObject(tool) ? tool.name : undefined;
}
