import { ACCOUNT_COLUMNS, type Account, DAILY_SCREENS } from "../accounts/account.ts";
import type { Context } from "../context.ts";
import type { Db, WatchRow } from "../db/schema.ts";
import { DAY, fromNow, isUuid, MINUTE, NOW, takeTurn } from "../db/sql.ts";
import type { WatchDocument } from "../http/documents.ts";
import { Problem } from "../problem.ts";
import { admit, permittedTarget, publicAddressOf } from "./admission.ts";
import { mailWatcher } from "./alerts.ts";
import { lastScreen } from "./reading.ts";

/** Has a server screened daily, starting now. Asking twice gives the same watch. */
export async function addWatch(context: Context, account: Account, url: string): Promise<WatchDocument> {
  if (account.plan !== "pro") throw new Problem("pro-only", "Daily screens are part of the Pro plan.");
  const target = await permittedTarget(context.db, account, url);
  await publicAddressOf(context, account, target);
  const watch = await context.db.transaction().execute(async (trx) => {
    await takeTurn(trx, `account ${account.id}`);
    const existing = await ownWatches(trx, account).where("server_key", "=", target.key).executeTakeFirst();
    if (existing) return existing;
    if ((await ownWatches(trx, account).execute()).length >= DAILY_SCREENS.pro) {
      throw new Problem("too-many", `The quota covers ${DAILY_SCREENS.pro} daily screens. Stop one first.`);
    }
    return trx
      .insertInto("watches")
      .values({ account_id: account.id, server_url: target.url, server_key: target.key, due_at: NOW })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
  return present(context.db, account, watch);
}

function ownWatches(db: Db, account: Account) {
  return db.selectFrom("watches").selectAll().where("account_id", "=", account.id);
}

export async function listWatches(db: Db, account: Account): Promise<WatchDocument[]> {
  const watches = await ownWatches(db, account).orderBy("created_at", "desc").execute();
  return Promise.all(watches.map((watch) => present(db, account, watch)));
}

async function present(db: Db, account: Account, watch: WatchRow): Promise<WatchDocument> {
  const { id, server_url, created_at, due_at, last_problem } = watch;
  const last_screen = await lastScreen(db, account, watch.server_key);
  return { id, server_url, created_at, next_screen_at: due_at, last_problem, last_screen };
}

/** False if the account has no such watch. */
export async function removeWatch(db: Db, account: Account, id: string): Promise<boolean> {
  const own = db.deleteFrom("watches").where("id", "=", id).where("account_id", "=", account.id);
  return isUuid(id) && (await own.returning("id").executeTakeFirst()) !== undefined;
}

/** Asks for one due screen just as its owner would, so the same guard and quotas apply. */
export async function startDueWatch(context: Context): Promise<boolean> {
  const { db } = context;
  const watch = await reserveDueWatch(db);
  if (!watch) return false;
  const owner = db.selectFrom("users").select(ACCOUNT_COLUMNS).where("id", "=", watch.account_id);
  const problem = await admit(context, await owner.executeTakeFirstOrThrow(), watch).then(
    () => undefined,
    (error) => (error instanceof Problem ? error : Promise.reject(error)),
  );
  await db
    .updateTable("watches")
    .set({ due_at: fromNow(problem?.retryAfter ?? DAY), last_problem: problem?.title ?? null })
    .where("id", "=", watch.id)
    .execute();
  // A limit or a fault of ours passes by itself. A name that has left DNS, or a block, does not.
  if (problem && problem.status < 429 && problem.title !== watch.last_problem)
    await mailWatcher(context, db, watch, "cannot be screened", [problem.message]);
  return true;
}

/** Puts the watch off a little: other workers leave it alone, and it comes back if this one dies. */
function reserveDueWatch(db: Db): Promise<WatchRow | undefined> {
  const due = db
    .selectFrom("watches")
    .innerJoin("users", "users.id", "account_id")
    .select("watches.id")
    .where("due_at", "<=", NOW)
    .where("plan", "=", "pro")
    .orderBy("due_at")
    .limit(1)
    .forUpdate("watches")
    .skipLocked();
  return db
    .updateTable("watches")
    .set({ due_at: fromNow(10 * MINUTE) })
    .where("id", "=", due)
    .returningAll()
    .executeTakeFirst();
}
