import type { Updateable } from "kysely";
import type { Context } from "../context.ts";
import type { Db, ScreenRow } from "../db/schema.ts";
import { fromNow, NOW, takeTurn } from "../db/sql.ts";
import { hostRefusal } from "../guard/hosts.ts";

// A queued screen has a job, and a running one has a lease. One is traded for the other in a
// single transaction, so no crash leaves a screen with neither. `attempts` numbers the leases:
// a worker that lost its own can no longer write.

const MAX_ATTEMPTS = 3;
const RETRY_DELAY_SECONDS = 1;

type Ending = Updateable<ScreenRow> & { status: "done" | "refused" | "failed" };

/** Takes the next job. It is passed over if its host is being screened, or may no longer be. */
export function claimNext({ db, queue, config }: Context): Promise<ScreenRow | "idle" | "passed-over"> {
  return db.transaction().execute(async (trx) => {
    const job = await queue.take(trx, "screens");
    if (!job) return "idle";
    await queue.remove(trx, job);
    const screen = await trx
      .selectFrom("screens")
      .selectAll()
      .where("id", "=", job.data.screenId)
      .where("status", "=", "queued")
      .executeTakeFirst();
    if (!screen) return "passed-over";

    await takeTurn(trx, `host ${screen.host}`);
    if (await isBeingScreened(trx, screen.host)) {
      await queue.add(trx, "screens", job.data, RETRY_DELAY_SECONDS);
      return "passed-over";
    }
    const update = trx.updateTable("screens").where("id", "=", screen.id);
    const refusal = await hostRefusal(trx, screen.host);
    if (refusal) {
      await update.set({ status: "refused", refusal: refusal.code, finished_at: NOW }).execute();
      return "passed-over";
    }
    return update
      .set({ status: "running", attempts: screen.attempts + 1, lease_until: fromNow(config.leaseSeconds) })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

async function isBeingScreened(db: Db, host: string): Promise<boolean> {
  const running = db
    .selectFrom("screens")
    .select("id")
    .where("host", "=", host)
    .where("status", "=", "running");
  return (await running.executeTakeFirst()) !== undefined;
}

function whileLeased(db: Db, { id, attempts }: ScreenRow) {
  return db
    .updateTable("screens")
    .where("id", "=", id)
    .where("attempts", "=", attempts)
    .where("status", "=", "running")
    .returningAll();
}

/** Renews the lease until `release`. `lost` aborts before another worker could be given the host. */
export function holdLease(
  { db, config, log }: Context,
  screen: ScreenRow,
): { lost: AbortSignal; release(): void } {
  const lost = new AbortController();
  const beatMs = (config.leaseSeconds * 1000) / 5;
  let deadline = setTimeout(() => lost.abort(), 4 * beatMs);
  const renew = async () => {
    const asked = performance.now();
    const held = await whileLeased(db, screen)
      .set({ lease_until: fromNow(config.leaseSeconds) })
      .executeTakeFirst();
    if (!held) return lost.abort();
    clearTimeout(deadline);
    deadline = setTimeout(() => lost.abort(), 4 * beatMs - (performance.now() - asked)).unref();
  };
  const beat = setInterval(() => {
    renew().catch((err) => log.warn({ err, screen: screen.id }, "could not renew a lease"));
  }, beatMs);
  const release = () => {
    clearInterval(beat);
    clearTimeout(deadline);
  };
  return { lost: lost.signal, release };
}

/** Ends a running screen. Undefined if the lease has passed on, in which case nothing may be stored. */
export function finish(trx: Db, screen: ScreenRow, ending: Ending): Promise<ScreenRow | undefined> {
  const ended = whileLeased(trx, screen).set({ ...ending, lease_until: null, finished_at: NOW });
  return ended.executeTakeFirst();
}

/** Gives a screen whose attempt failed back to the queue or, after the last attempt, gives it up. */
export async function retryOrFail({ queue }: Context, trx: Db, screen: ScreenRow): Promise<void> {
  if (screen.attempts >= MAX_ATTEMPTS) {
    await finish(trx, screen, { status: "failed" });
  } else if (await whileLeased(trx, screen).set({ status: "queued", lease_until: null }).executeTakeFirst()) {
    await queue.add(trx, "screens", { screenId: screen.id }, RETRY_DELAY_SECONDS);
  }
}

/** Takes back one screen whose worker has gone silent. */
export function recoverLapsed(context: Context): Promise<boolean> {
  return context.db.transaction().execute(async (trx) => {
    const screen = await trx
      .selectFrom("screens")
      .selectAll()
      .where("status", "=", "running")
      .where("lease_until", "<", NOW)
      .limit(1)
      .forUpdate()
      .skipLocked()
      .executeTakeFirst();
    if (!screen) return false;
    await retryOrFail(context, trx, screen);
    context.log.warn({ screen: screen.id, attempt: screen.attempts }, "a lease lapsed");
    context.metrics.screens.inc({ outcome: "lapsed" });
    return true;
  });
}
