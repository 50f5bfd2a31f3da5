import type { Endpoint } from "../../../model/endpoint.ts";
import type { JsonObject } from "../../../model/json.ts";
import type { SessionFacts } from "../../../model/session.ts";
import type { Tool } from "../../../model/surface.ts";
import { sortEntries } from "../../connect/entries.ts";
import type { ConnectError } from "../../connect/errors.ts";
import { readTools } from "../../connect/listing.ts";
import type { ConnectOptions } from "../../connect/options.ts";
import { openSession, type Session } from "../../connect/session.ts";
import { MAX_MS, outOfRequests, type RequestBudget } from "./budget.ts";
import { type Samples, takeSamples } from "./samples.ts";

/** Kept back for ending the session. */
const CLOSING_MS = 2_000;

/** What a server that could be listed showed. */
export interface Observation extends Samples {
  facts: SessionFacts;
  opening: JsonObject;
  /** The raw result of each page. */
  pages: JsonObject[];
  tools: Tool[];
  /** Entries that had no name. */
  unnamed: number;
  /** Why the list was not read to its end, and whether the screen's own bounds were the cause. */
  cut?: { reason: string; byUs: boolean };
}

/** Shakes hands, reads the tools and takes the samples. Throws a `ConnectError` that is free of secrets. */
export async function observe(
  endpoint: Endpoint,
  budget: RequestBudget,
  options: ConnectOptions,
): Promise<Observation> {
  const began = performance.now();
  const isLocal = endpoint.transport === "stdio";
  if (!isLocal) await budget.askForOptOut(new URL(endpoint.url), options);
  const remoteMs = began + MAX_MS - CLOSING_MS - performance.now();
  const session = await openSession(endpoint, {
    ...options,
    ...budget.hooks,
    listen: false,
    ...(!isLocal && { connectTimeoutMs: Math.min(options.connectTimeoutMs ?? remoteMs, remoteMs) }),
  });
  // A local server's minute begins once it runs; fetching its package may take longer than that.
  const deadline = (isLocal ? performance.now() : began) + MAX_MS - CLOSING_MS;
  try {
    const observation = await measure(session, budget, deadline);
    await options.beforeClose?.();
    return observation;
  } catch (error) {
    throw session.explain(error);
  } finally {
    await session.close();
  }
}

async function measure(session: Session, budget: RequestBudget, deadline: number): Promise<Observation> {
  const { facts, opening } = session;
  const farewells = facts.transport === "http" && facts.era === "legacy" ? 1 : 0;
  const room = { requests: () => budget.requestsLeft - farewells, ms: () => deadline - performance.now() };
  const pages: JsonObject[] = [];
  const { entries, failure } = await readTools(session, async (method, params, limits) => {
    if (room.requests() <= 0) throw outOfRequests();
    const timeoutMs = Math.max(Math.min(limits?.timeoutMs ?? session.timeoutMs, room.ms()), 1);
    const page = await session.request(method, params, { timeoutMs });
    pages.push(page);
    return page;
  });
  const cause: ConnectError | undefined = failure ? session.explain(failure) : undefined;
  const { kept } = sortEntries("tools", entries);
  return {
    facts,
    opening,
    pages,
    tools: kept,
    unnamed: entries.length - kept.length,
    cut: cause && { reason: cause.summary, byUs: room.requests() <= 0 || room.ms() <= 1 },
    ...(await takeSamples(session, pages, room)),
  };
}
