import { compareTools, type ScreenReport } from "toolward";
import type { Changes, Db, ScreenRow } from "../db/schema.ts";

/** Screens that could not read the whole list are passed over, so an outage never reads as "all removed". */
export async function changesSinceLast(
  db: Db,
  screen: ScreenRow,
  report: ScreenReport,
): Promise<Changes | null> {
  if (!report.surfaceHash) return null;
  const last = await db
    .selectFrom("screens")
    .innerJoin("reports", "screen_id", "id")
    .select(["id", "report"])
    .where("account_id", "=", screen.account_id)
    .where("server_key", "=", screen.server_key)
    .where("surface_hash", "is not", null)
    .orderBy("created_at", "desc")
    .limit(1)
    .executeTakeFirst();
  return last ? { since: last.id, ...compareTools(last.report.tools, report.tools) } : null;
}
