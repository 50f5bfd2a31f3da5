import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { ScreenReport } from "toolward";
import type { Account } from "../accounts/account.ts";
import type { Context } from "../context.ts";
import { isConnectionError } from "../db/open.ts";
import type { Changes, Db, ScreenRow } from "../db/schema.ts";
import { isUuid } from "../db/sql.ts";
import { hostRefusal, refusalProblem } from "../guard/hosts.ts";
import { parseTarget } from "../guard/target.ts";
import type { ListQuery, ScreenPage, ScreenSummary } from "../http/documents.ts";
import { notFound, Problem } from "../problem.ts";

type StoredReport = Omit<ScreenReport, "changes">;

export type HostedReport = StoredReport & {
  id: string;
  server_url: string;
  created_at: Date;
  changes?: Changes;
};

/** A screen with its report, or without while it is queued or running. */
export interface Screen {
  summary: ScreenSummary;
  report?: HostedReport;
}

type Row = ScreenRow & { report?: StoredReport | null; changes?: Changes | null };

/** The screen's own minute, and a little for queueing and storing. */
const WAIT_MS = 65_000;

const isPending = ({ status }: ScreenRow) => status === "queued" || status === "running";

/** Every read starts here, so none can reach another account's screens. */
function ownScreens(db: Db, account: Account) {
  return db.selectFrom("screens").selectAll("screens").where("account_id", "=", account.id);
}

function visibleScreens(db: Db, account: Account) {
  const own = ownScreens(db, account);
  if (account.plan === "pro") return own;
  const done = own.clearSelect().select("id").where("status", "=", "done");
  const latest = done.orderBy("finished_at", "desc").limit(1);
  return own.where((is) => is.or([is("status", "!=", "done"), is("id", "=", latest)]));
}

function withReport(screens: ReturnType<typeof ownScreens>, id: string): Promise<Row | undefined> {
  return screens
    .leftJoin("reports", "screen_id", "id")
    .select(["report", "changes"])
    .where("id", "=", id)
    .executeTakeFirst();
}

/** Throws the problem that ended the screen, if one did. */
export async function readScreen(db: Db, account: Account, id: string): Promise<Screen> {
  const row = isUuid(id) && (await withReport(visibleScreens(db, account), id));
  if (row) return present(db, account, row);
  throw notFound(account.plan === "pro" ? "report" : "report. The free plan shows the latest one only");
}

/** Waits for a screen that was just accepted. Its caller gets the report even if a later one has landed. */
export async function awaitScreen(
  { db, stopping }: Context,
  account: Account,
  accepted: ScreenRow,
  callerLeft: AbortSignal,
): Promise<Screen> {
  const started = performance.now();
  let row: Row = accepted;
  for (let waited = 0; isPending(row) && waited < WAIT_MS; waited = performance.now() - started) {
    if (callerLeft.aborted || (stopping.aborted && row.status === "queued")) break;
    await sleep(Math.min(500, 50 + waited / 10));
    // The screen outlives a restart of the database, so the wait does too.
    const current = await withReport(ownScreens(db, account), row.id).catch((error) => {
      if (!isConnectionError(error)) throw error;
    });
    row = current ?? row;
  }
  return present(db, account, row);
}

async function present(db: Db, account: Account, row: Row): Promise<Screen> {
  const { id, server_url, created_at, host, refusal, report, changes } = row;
  if (refusal) throw refusalProblem(host, (await hostRefusal(db, host)) ?? { code: refusal });
  if (row.status === "failed") {
    throw new Problem("screen-failed", "We could not finish this screen. No quota was used; try again.");
  }
  const summary = summarise(row, account);
  if (!report) return { summary };
  return {
    summary,
    report: { id, server_url, created_at, ...report, ...(account.plan === "pro" && changes && { changes }) },
  };
}

/** Newest first. The cursor is the last id of the page before, so new screens do not shift the pages. */
export async function listScreens(db: Db, account: Account, query: ListQuery): Promise<ScreenPage> {
  let screens = visibleScreens(db, account);
  if (query.server_url) screens = screens.where("server_key", "=", parseTarget(query.server_url).key);
  if (query.cursor) {
    const last = ownScreens(db, account)
      .clearSelect()
      .select(["created_at", "id"])
      .where("id", "=", query.cursor);
    screens = screens.where(sql<boolean>`(created_at, id) < ${last}`);
  }
  const rows = await screens
    .orderBy("created_at", "desc")
    .orderBy("id", "desc")
    .limit(query.limit + 1)
    .execute();
  const items = rows.slice(0, query.limit).map((row) => summarise(row, account));
  return { items, next_cursor: (rows.length > query.limit && items.at(-1)?.id) || null };
}

export async function lastScreen(db: Db, account: Account, serverKey: string): Promise<ScreenSummary | null> {
  const row = await visibleScreens(db, account)
    .where("server_key", "=", serverKey)
    .where("finished_at", "is not", null)
    .orderBy("created_at", "desc")
    .limit(1)
    .executeTakeFirst();
  return row ? summarise(row, account) : null;
}

export function summarise(row: ScreenRow, { plan }: Account): ScreenSummary {
  const { id, server_url, status, created_at, surface_hash, tool_count, failed_checks } = row;
  const { pin, outcome, poisoning_hits, changed_tools } = row;
  return {
    ...{ id, server_url, status, created_at, surface_hash, tool_count, failed_checks },
    ...{ pin, outcome, poisoning_hits, changed_tools: plan === "pro" ? changed_tools : null },
  };
}
