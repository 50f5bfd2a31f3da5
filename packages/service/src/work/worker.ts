import type { Context } from "../context.ts";
import type { Db } from "../db/schema.ts";
import { fromNow, HOUR, NOW } from "../db/sql.ts";
import { expireSubmissions } from "../http/submissions.ts";
import { startDueWatch } from "../screens/watches.ts";
import { claimNext, recoverLapsed } from "./leases.ts";
import { repeat } from "./loop.ts";
import { deliverMail } from "./mail.ts";
import { runScreen } from "./run-screen.ts";

/** Everything a worker does. Resolves when the process is shutting down and its screens have ended. */
export async function work(context: Context): Promise<void> {
  await Promise.all([
    runScreens(context),
    deliverMail(context),
    repeat(context, "recovery", 1000, () => recoverLapsed(context)),
    repeat(context, "watches", 1000, () => startDueWatch(context)),
    repeat(context, "tidying", 600_000, () => deleteExpired(context.db).then(() => false)),
  ]);
}

async function runScreens(context: Context): Promise<void> {
  const running = new Set<Promise<unknown>>();
  await repeat(context, "screens", 100, async () => {
    const claim = await claimNext(context);
    if (claim === "idle") return false;
    if (claim === "passed-over") return true;
    const run = runScreen(context, claim).finally(() => running.delete(run));
    running.add(run);
    if (running.size >= context.config.concurrency) await Promise.race(running);
    return true;
  });
  await Promise.all(running);
}

async function deleteExpired(db: Db): Promise<void> {
  await db.deleteFrom("throttles").where("resets_at", "<", NOW).execute();
  await db.deleteFrom("opt_outs").where("expires_at", "<", NOW).execute();
  await db.deleteFrom("sessions").where("expiresAt", "<", NOW).execute();
  await db.deleteFrom("verifications").where("expiresAt", "<", NOW).execute();
  await db
    .deleteFrom("screens")
    .where("account_id", "is", null)
    .where("created_at", "<", fromNow(-HOUR))
    .execute();
  await expireSubmissions(db);
}
