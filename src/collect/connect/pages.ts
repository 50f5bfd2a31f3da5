import { type JsonObject, nestsDeeperThan } from "../../model/json.ts";
import { MAX_FILE_BYTES, MAX_LIST_ENTRIES, MAX_LIST_PAGES, MAX_NESTING } from "../../model/limits.ts";
import type { ListName } from "../../model/surface.ts";
import { MIB } from "../../model/units.ts";
import { ConnectError, nestedTooDeeply, pastLimit } from "../../platform/connect-error.ts";
import { formatNumber } from "../../platform/text/phrases.ts";
import { inSeconds } from "../../platform/text/time.ts";

export const LIST_METHODS: Record<ListName, string> = {
  tools: "tools/list",
  prompts: "prompts/list",
  resources: "resources/list",
  resourceTemplates: "resources/templates/list",
  skills: "skills/list",
};

export interface Pages {
  entries: unknown[];
  /** How many pages were read. */
  count: number;
  /** Why the list was not read to its end. */
  failure?: unknown;
}

type Ask = (method: string, params: JsonObject, options: { timeoutMs: number }) => Promise<JsonObject>;

/** Follows a list's cursors for at most `timeoutMs`. Throws past a limit; any other failure is returned. */
export async function readPages(ask: Ask, list: ListName, timeoutMs: number): Promise<Pages> {
  const pages: Pages = { entries: [], count: 0 };
  try {
    await follow(ask, list, timeoutMs, pages);
  } catch (error) {
    if (error instanceof ConnectError && error.kind === "limit") throw error;
    const ranOut = pages.count > 0 && error instanceof ConnectError && error.kind === "timeout";
    const late = `${LIST_METHODS[list]} did not end within ${inSeconds(timeoutMs)}`;
    pages.failure = ranOut ? new ConnectError(late, { kind: "timeout" }) : error;
  }
  return pages;
}

async function follow(ask: Ask, list: ListName, timeoutMs: number, pages: Pages): Promise<void> {
  const method = LIST_METHODS[list];
  const deadline = performance.now() + timeoutMs;
  const cursors = new Set<unknown>();
  let size = 0;
  for (let params: JsonObject = {}; ; ) {
    const result = await ask(method, params, { timeoutMs: Math.max(deadline - performance.now(), 1) });
    const { entries, cursor } = pageIn(result, list);
    const isLoop = cursors.has(cursor);
    for (const entry of isLoop ? notYetSeen(entries, pages.entries) : entries) pages.entries.push(entry);
    size += JSON.stringify([entries, cursor]).length;
    checkLimits(method, pages.entries.length, ++pages.count + (cursor === undefined ? 0 : 1), size);
    if (cursor === undefined) return;
    if (isLoop) throw new ConnectError(`${method} repeats a cursor, so it would never end`);
    cursors.add(cursor);
    params = { cursor };
  }
}

function pageIn(
  result: JsonObject,
  list: ListName,
): { entries: unknown[]; cursor: string | number | undefined } {
  const method = LIST_METHODS[list];
  // Go writes an empty list as null. The empty string is a cursor like any other.
  const entries = result[list] === null ? [] : result[list];
  const cursor = result.nextCursor ?? undefined;
  if (!Array.isArray(entries)) throw new ConnectError(`its answer to ${method} has no "${list}" array`);
  if (cursor !== undefined && typeof cursor !== "string" && typeof cursor !== "number") {
    throw new ConnectError(`its answer to ${method} has a cursor that is not a string`);
  }
  // The limit is for a schema, which lies below the array and its entry.
  if (nestsDeeperThan(entries, MAX_NESTING + 2)) throw nestedTooDeeply(`an entry of ${method}`);
  return { entries, cursor };
}

function notYetSeen(entries: unknown[], earlier: unknown[]): unknown[] {
  const seen = new Set(earlier.map((entry) => JSON.stringify(entry)));
  return entries.filter((entry) => !seen.has(JSON.stringify(entry)));
}

function checkLimits(method: string, entries: number, pages: number, size: number): void {
  const past = (limit: string): ConnectError => pastLimit(`${method} goes past the limit of ${limit}`);
  if (entries > MAX_LIST_ENTRIES) throw past(`${formatNumber(MAX_LIST_ENTRIES)} entries`);
  if (pages > MAX_LIST_PAGES) throw past(`${formatNumber(MAX_LIST_PAGES)} pages`);
  if (size > MAX_FILE_BYTES) throw past(`${MAX_FILE_BYTES / MIB} MiB for all its pages`);
}
