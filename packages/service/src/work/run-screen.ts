import { setTimeout as sleep } from "node:timers/promises";
import { type ScreenReport, screen as screenServer } from "toolward";
import type { Context } from "../context.ts";
import { isConnectionError } from "../db/open.ts";
import type { Db, ScreenRow } from "../db/schema.ts";
import { chooseAddress } from "../guard/address.ts";
import { recordOptOut } from "../guard/hosts.ts";
import { mailAboutScreen } from "../screens/alerts.ts";
import { changesSinceLast } from "../screens/changes.ts";
import { finish, holdLease, retryOrFail } from "./leases.ts";

/** `dropped`: the lease was lost, and the screen is someone else's now. */
type Outcome = "done" | "opted-out" | "error" | "dropped";

const STORE_RETRY_MS = 500;

/** One attempt at a claimed screen. Never rejects: whatever it cannot settle, the lapsing lease does. */
export async function runScreen(context: Context, screen: ScreenRow): Promise<void> {
  const { db, metrics } = context;
  const log = context.log.child({ screen: screen.id, host: screen.host, attempt: screen.attempts });
  const lease = holdLease(context, screen);
  const stopTimer = metrics.screenSeconds.startTimer();

  /** Outlasts a short absence of the database, which spares the server a second screen. */
  async function keep(report: ScreenReport): Promise<Outcome> {
    while (!lease.lost.aborted) {
      try {
        return await db.transaction().execute((trx) => store(context, trx, screen, report));
      } catch (err) {
        if (!isConnectionError(err)) throw err;
        log.warn({ err }, "could not store the report yet");
        await sleep(STORE_RETRY_MS);
      }
    }
    return "dropped";
  }

  async function giveBack(err: unknown): Promise<Outcome> {
    if (lease.lost.aborted) return "dropped";
    log.error({ err }, "screen failed");
    const returned = db.transaction().execute((trx) => retryOrFail(context, trx, screen));
    await returned.catch((err) => log.warn({ err }, "could not give the screen back"));
    return "error";
  }

  const outcome = await contact(context, screen, lease.lost).then(keep).catch(giveBack);
  lease.release();
  metrics.screens.inc({ outcome });
  log.info({ outcome, ms: Math.round(stopTimer() * 1000) }, "screen ended");
}

async function contact({ network }: Context, screen: ScreenRow, signal: AbortSignal): Promise<ScreenReport> {
  // Checked once more: the row may have been accepted by an older guard.
  const address = chooseAddress(screen.host, [screen.address]);
  const { connect, ca } = network;
  return screenServer(
    { transport: "http", url: screen.server_url, headers: {} },
    {
      pin: screen.pin ?? undefined,
      signal,
      network: { resolve: async () => [address], connect, ca, proxy: false, redirects: false },
    },
  );
}

async function store(context: Context, trx: Db, screen: ScreenRow, report: ScreenReport): Promise<Outcome> {
  if (report.outcome === "refused") {
    await recordOptOut(trx, screen.host);
    await finish(trx, screen, { status: "refused", refusal: "opted-out" });
    return "opted-out";
  }
  const changes = await changesSinceLast(trx, screen, report);
  const done = await finish(trx, screen, {
    status: "done",
    surface_hash: report.surfaceHash,
    tool_count: report.surfaceHash ? report.tools.length : null,
    failed_checks: report.checks.filter(({ status }) => status === "fail").length,
    outcome: report.outcome,
    poisoning_hits: report.lint.length,
    changed_tools: changes && changes.added.length + changes.removed.length + changes.changed.length,
  });
  if (!done) return "dropped";
  await trx
    .insertInto("reports")
    .values({
      screen_id: screen.id,
      report: JSON.stringify(report),
      changes: changes && JSON.stringify(changes),
    })
    .execute();
  await mailAboutScreen(context, trx, done, changes);
  return "done";
}
