import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../../model/hash.ts";
import type { JsonObject } from "../../../model/json.ts";
import { statePath } from "../../../platform/paths.ts";
import { replaceFile } from "../../../platform/write-file.ts";
import { makeFolderFor, OWNER_ONLY_FILE, readStored, type StoredFormat } from "../../../store/files.ts";

const MAX_FILES = 3_000;
/** Raised when more is read out of replies, so that older entries are fetched anew and not revalidated. */
export const READER = 2;

/** What was read out of one reply. Neither the request nor the reply itself is kept. */
export interface CacheEntry<T> {
  schemaVersion: 1;
  fetchedAt: string;
  etag?: string;
  /** The `READER` that made `value`. */
  reader?: number;
  /** Null for a 404. */
  value: T | null;
}

const FORMAT: StoredFormat<CacheEntry<unknown>> = {
  name: "cache entry",
  version: 1,
  isValid: (document): document is JsonObject & CacheEntry<unknown> =>
    "value" in document && !Number.isNaN(Date.parse(String(document.fetchedAt))),
};

// The cache only saves time. Whatever is wrong with it counts as a miss and never fails a check.

export function readCache<T>(key: string): CacheEntry<T> | undefined {
  try {
    return readStored(cacheFile(key), FORMAT) as CacheEntry<T> | undefined;
  } catch {
    return undefined;
  }
}

export function writeCache(key: string, value: unknown, etag?: string): void {
  const entry: CacheEntry<unknown> = {
    schemaVersion: 1,
    fetchedAt: new Date().toISOString(),
    etag,
    reader: READER,
    value,
  };
  const file = cacheFile(key);
  try {
    makeFolderFor(file);
    replaceFile(file, JSON.stringify(entry), { mode: OWNER_ONLY_FILE, kind: "cache" });
  } catch {}
}

/** Drops the entries that were used longest ago. */
export function pruneCache(maxFiles: number = MAX_FILES): void {
  const folder = statePath("cache", "health");
  try {
    const names = readdirSync(folder);
    if (names.length <= maxFiles) return;
    const files = names
      .map((name) => join(folder, name))
      .map((file) => ({ file, at: statSync(file).mtimeMs }));
    for (const { file } of files.sort((a, b) => b.at - a.at).slice(maxFiles)) rmSync(file, { force: true });
  } catch {}
}

export function cacheFile(key: string): string {
  return statePath("cache", "health", `${sha256(key).slice(0, 32)}.json`);
}
