import { type Account, DAILY_SCREENS } from "../accounts/account.ts";
import type { Db } from "../db/schema.ts";
import { DAY, fromNow, HOUR, secondsUntil } from "../db/sql.ts";
import type { Target } from "../guard/target.ts";
import { RUN_IT_YOURSELF, temporaryProblem } from "../problem.ts";

// Quotas are counted from the screens themselves, so there is no counter that could drift.

function screensWithin(db: Db, seconds: number) {
  return db
    .selectFrom("screens")
    .select(secondsUntil("created_at", seconds).as("wait"))
    .where("created_at", ">", fromNow(-seconds))
    .orderBy("created_at", "desc");
}

function chargedTo(db: Db, account: Account, seconds: number) {
  return screensWithin(db, seconds)
    .where("account_id", "=", account.id)
    .where("status", "in", ["queued", "running", "done"]);
}

/** Seconds until fewer than `most` of these screens are left in their window; 0 if that is so now. */
async function waitFor(screens: ReturnType<typeof screensWithin>, most: number): Promise<number> {
  const oldestThatCounts = screens.offset(most - 1).limit(1);
  return (await oldestThatCounts.executeTakeFirst())?.wait ?? 0;
}

export async function usageOf(db: Db, account: Account): Promise<{ limit: number; used: number }> {
  return { limit: DAILY_SCREENS[account.plan], used: (await chargedTo(db, account, DAY).execute()).length };
}

export async function checkAccountLimits(db: Db, account: Account, target: Target): Promise<void> {
  const most = DAILY_SCREENS[account.plan];
  const daily = await waitFor(chargedTo(db, account, DAY), most);
  const hourly = await waitFor(chargedTo(db, account, HOUR).where("server_key", "=", target.key), 1);
  if (daily) {
    const reason = `The ${account.plan} plan allows ${most} screens in any 24 hours.`;
    throw temporaryProblem("quota-exceeded", reason, Math.max(daily, hourly), RUN_IT_YOURSELF);
  }
  if (hourly)
    throw temporaryProblem(
      "server-cooldown",
      "An account may screen a server once an hour.",
      hourly,
      RUN_IT_YOURSELF,
    );
}

/** This protects the server, so every screen counts, whoever asked and however it ended. */
export async function checkAddressCap(db: Db, group: string, most: number): Promise<void> {
  const wait = await waitFor(screensWithin(db, HOUR).where("address_group", "=", group), most);
  if (wait)
    throw temporaryProblem(
      "address-cap",
      `One address gets at most ${most} screens an hour.`,
      wait,
      RUN_IT_YOURSELF,
    );
}
