import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { codeOf } from "../../model/errors.ts";
import { nodeCrypto } from "../../model/hash.ts";
import { DAY_MS, MIB } from "../../model/units.ts";
import { statePath } from "../../platform/paths.ts";
import { compareText } from "../../platform/text/order.ts";

/** How much of the past is kept, over all sessions together. */
export interface Retention {
  days: number;
  bytes: number;
}

/** A long session is split into parts, so that its beginning can be pruned while it runs. */
export interface TracePart {
  path: string;
  session: string;
  part: number;
  bytes: number;
  modifiedAt: number;
}

export const DEFAULT_RETENTION: Retention = { days: 30, bytes: 500 * MIB };

const PART_NAME = /^([\w-]+)\.(\d+)\.jsonl$/;

export function traceFolder(): string {
  return statePath("traces");
}

/** `20261225-080638-9f2c41d7`: sorts by time, and differs between wrappers that start together. */
export function newSessionId(): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  return `${time}-${nodeCrypto().randomBytes(4).toString("hex")}`;
}

export function partPath(session: string, part: number): string {
  return join(traceFolder(), `${session}.${part}.jsonl`);
}

/** By session, then by part. */
export function listParts(): TracePart[] {
  return namesIn(traceFolder())
    .flatMap((name) => {
      const [, session, part] = PART_NAME.exec(name) ?? [];
      const path = join(traceFolder(), name);
      // Another wrapper may prune it at any moment.
      const stats = session ? statSync(path, { throwIfNoEntry: false }) : undefined;
      if (!session || !stats?.isFile()) return [];
      return { path, session, part: Number(part), bytes: stats.size, modifiedAt: stats.mtimeMs };
    })
    .sort((a, b) => compareText(a.session, b.session) || a.part - b.part);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    throw error;
  }
}

/** Deletes the parts that are too old, then the least recently written until the rest fit. */
export function pruneTraces(retention: Retention): void {
  const oldest = Date.now() - retention.days * DAY_MS;
  let total = 0;
  for (const { path, bytes, modifiedAt } of listParts().sort((a, b) => b.modifiedAt - a.modifiedAt)) {
    total += bytes;
    if (modifiedAt < oldest || total > retention.bytes) rmSync(path, { force: true });
  }
}
