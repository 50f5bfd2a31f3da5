import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../db/schema.ts";
import { fromNow, secondsUntil } from "../db/sql.ts";
import { temporaryProblem } from "../problem.ts";

export interface Limit {
  /** What is counted. It is stored as a hash. */
  of: string;
  most: number;
  seconds: number;
}

const keyOf = (limit: Limit) => createHash("sha256").update(limit.of).digest("base64url");

/**
 * Counts one attempt against each limit in turn, and throws at the first that is passed. The counts
 * live in the database and rise before the attempt, so neither more processes nor haste get more.
 */
export async function throttle(db: Db, reason: string, limits: readonly Limit[]): Promise<void> {
  const isOver = sql`throttles.resets_at <= now()`;
  for (const limit of limits) {
    const { count, wait } = await db
      .insertInto("throttles")
      .values({ key: keyOf(limit), count: 1, resets_at: fromNow(limit.seconds) })
      .onConflict((conflict) =>
        conflict.column("key").doUpdateSet({
          count: sql`case when ${isOver} then 1 else throttles.count + 1 end`,
          resets_at: sql`case when ${isOver} then excluded.resets_at else throttles.resets_at end`,
        }),
      )
      .returning(["count", secondsUntil("resets_at").as("wait")])
      .executeTakeFirstOrThrow();
    if (count > limit.most) throw temporaryProblem("rate-limited", reason, wait);
  }
}

/** Takes back an attempt that turned out well. */
export async function resetThrottle(db: Db, limits: readonly Limit[]): Promise<void> {
  const count = sql<number>`greatest(0, count - 1)`;
  for (const limit of limits) {
    await db.updateTable("throttles").set({ count }).where("key", "=", keyOf(limit)).execute();
  }
}
