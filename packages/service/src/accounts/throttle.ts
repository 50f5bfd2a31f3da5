import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../db/schema.ts";
import { fromNow, HOUR, MINUTE, secondsUntil } from "../db/sql.ts";
import { temporaryProblem } from "../problem.ts";

interface Limit {
  /** What is counted. It is stored as a hash. */
  of: string;
  /** The address whose password reset lifts it. */
  owner?: string;
  most: number;
  seconds: number;
}

const hashOf = (text: string) => createHash("sha256").update(text).digest("base64url");

/**
 * Counts one attempt against each limit in turn, and throws at the first that is passed. The counts
 * live in the database and rise before the attempt, so neither more processes nor haste get more.
 */
export async function throttle(db: Db, reason: string, limits: readonly Limit[]): Promise<void> {
  const isOver = sql`throttles.resets_at <= now()`;
  for (const limit of limits) {
    const { count, wait } = await db
      .insertInto("throttles")
      .values({
        key: hashOf(limit.of),
        owner: limit.owner && hashOf(limit.owner),
        count: 1,
        resets_at: fromNow(limit.seconds),
      })
      .onConflict((conflict) =>
        conflict.column("key").doUpdateSet({
          owner: sql`excluded.owner`,
          count: sql`case when ${isOver} then 1 else throttles.count + 1 end`,
          resets_at: sql`case when ${isOver} then excluded.resets_at else throttles.resets_at end`,
        }),
      )
      .returning(["count", secondsUntil("resets_at").as("wait")])
      .executeTakeFirstOrThrow();
    if (count > limit.most) throw temporaryProblem("rate-limited", reason, wait);
  }
}

export function throttleMail(db: Db, client: string, email: string): Promise<void> {
  return throttle(db, "Too many mails were asked for.", [
    { of: `mail ${client}`, most: 60, seconds: HOUR },
    { of: `mail ${email}`, most: 5, seconds: HOUR },
  ]);
}

/** Counts one try at a password. The function that it returns takes the try back, for a right one. */
export async function throttlePassword(db: Db, client: string, email: string): Promise<() => Promise<void>> {
  const seconds = 15 * MINUTE;
  // Narrowest first: one client is stopped long before it can lock the owner out.
  const limits: Limit[] = [
    { of: `sign-in ${client} ${email}`, owner: email, most: 5, seconds },
    { of: `sign-in ${client}`, most: 50, seconds },
    { of: `sign-in ${email}`, owner: email, most: 25, seconds },
  ];
  await throttle(db, "There were too many wrong passwords.", limits);
  return async () => {
    const count = sql<number>`greatest(0, count - 1)`;
    for (const { of } of limits) {
      await db.updateTable("throttles").set({ count }).where("key", "=", hashOf(of)).execute();
    }
  };
}

export async function liftThrottles(db: Db, email: string): Promise<void> {
  await db.deleteFrom("throttles").where("owner", "=", hashOf(email)).execute();
}
