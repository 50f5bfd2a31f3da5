import type { Context } from "../context.ts";
import type { Changes, Db, ScreenRow, WatchRow } from "../db/schema.ts";
import { type Concern, concernsOf } from "./concerns.ts";

type Server = Pick<WatchRow, "account_id" | "server_key" | "server_url">;

/**
 * Mails every change, and the first screen that finds the server poisoned or cannot read it. It follows
 * any screen of a watched server: one run by hand would otherwise swallow the day's news.
 */
export async function mailAboutScreen(
  context: Context,
  trx: Db,
  screen: ScreenRow,
  changes: Changes | null,
): Promise<void> {
  const concerns = concernsOf(screen);
  if (!concerns.some(isWorthAMail)) return;
  const known = await lastLabels(trx, screen);
  if (
    !concerns.some((each) => each.kind === "changed" || (isWorthAMail(each) && !known.includes(each.label)))
  )
    return;
  // Counts only: a tool's name is the server's text, and would arrive with our name on it.
  const counts =
    changes && screen.changed_tools
      ? `Tools: ${changes.added.length} added, ${changes.removed.length} removed, ${changes.changed.length} changed.`
      : [];
  await mailWatcher(context, trx, screen, concerns.map(({ label }) => label).join(", "), [
    ...concerns.map(({ sentence }) => sentence).concat(counts),
    `The report:\n${context.publicUrl}/screens/${screen.id}`,
  ]);
}

export async function mailWatcher(
  { queue, publicUrl }: Context,
  db: Db,
  { account_id, server_key, server_url }: Server,
  headline: string,
  paragraphs: string[],
): Promise<void> {
  const watcher = await db
    .selectFrom("watches")
    .innerJoin("users", "users.id", "account_id")
    .select("email")
    .where("account_id", "=", account_id)
    .where("server_key", "=", server_key)
    .where("plan", "=", "pro")
    .executeTakeFirst();
  if (!watcher) return;
  const text = [`You watch ${server_url}`, ...paragraphs, `To stop these mails: ${publicUrl}/watches\n`];
  const subject = `${new URL(server_url).hostname}: ${headline}`;
  await queue.add(db, "mail", { to: watcher.email, subject, text: text.join("\n\n") });
}

function isWorthAMail({ kind }: Concern): boolean {
  return kind === "poisoned" || kind === "changed" || kind === "unread";
}

async function lastLabels(db: Db, { id, account_id, server_key }: ScreenRow): Promise<string[]> {
  const last = await db
    .selectFrom("screens")
    .selectAll()
    .where("account_id", "=", account_id)
    .where("server_key", "=", server_key)
    .where("status", "=", "done")
    .where("id", "!=", id)
    .orderBy("created_at", "desc")
    .limit(1)
    .executeTakeFirst();
  return last ? concernsOf(last).map(({ label }) => label) : [];
}
