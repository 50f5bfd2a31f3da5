import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { sql } from "kysely";
import { percentile } from "../../../bench/support/statistics.ts";
import { readConfig } from "../src/config.ts";
import { openDatabase } from "../src/db/open.ts";
import { createLog } from "../src/log.ts";
import { insertAccount } from "../test/support/accounts.ts";
import { startInternet, tool } from "../test/support/internet.ts";
import { NO_POSTGRES, postgresFolder, startPostgres } from "../test/support/postgres.ts";
import { startProcess } from "../test/support/processes.ts";
import { until } from "../test/support/waiting.ts";

// Real PostgreSQL with fsync, one API process, and one, then two worker processes. The screened
// servers are TLS servers on loopback, so this measures our own cost and none of the internet's.

const { values } = parseArgs({
  options: {
    reports: { type: "string", default: "100000" },
    screens: { type: "string", default: "200" },
    reads: { type: "string", default: "1000" },
  },
});
const [REPORTS, SCREENS, READS] = [values.reports, values.screens, values.reads].map(Number);
const REPORTS_PER_ACCOUNT = 1000;
const WARM_UP_SCREENS = 30;
const SCRIPT = { era: "both", tools: Array.from({ length: 15 }, (_, n) => tool(`tool_${n}`)) };

if (!postgresFolder) throw new Error(NO_POSTGRES);
const [postgres, internet] = await Promise.all([startPostgres({ durable: true }), startInternet()]);
const env = { TOOLWARD_SCREEN_ENABLED: "true", DATABASE_URL: postgres.url };
const { db, close } = await openDatabase(readConfig(env), createLog("silent"));
const processes = [];
try {
  await measure(await start("api"));
} finally {
  await Promise.all(processes.map((each) => each.stop()));
  await Promise.all([close(), internet.close()]);
  await postgres.remove();
}

function start(role) {
  processes.push(startProcess([role], env, internet.entryPoint));
  return processes.at(-1).listening();
}

async function measure(api) {
  await start("worker");
  await screensPerSecond(api, 1);
  const stored = await seed();
  const size = await one(sql`select pg_size_pretty(pg_database_size(current_database())) as value`);
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`);
  console.log(`${await one(sql`select count(*) as value from reports`)} stored reports, ${size}\n`);
  console.log("| Workers | Screens/s | Read one, ms | List 20, ms | Read one while screening, ms |");
  console.log("| --- | --- | --- | --- | --- |");
  for (const workers of [1, 2]) {
    if (workers === 2) await start("worker");
    await screensPerSecond(api, WARM_UP_SCREENS);
    const readOne = ({ id }) => `/${id}`;
    const read = await latency(api, stored, readOne, (done) => done < READS);
    const list = await latency(
      api,
      stored,
      ({ id }) => `?cursor=${id}`,
      (done) => done < READS,
    );
    const rate = await screensPerSecond(api, SCREENS);
    let isScreening = true;
    const [busy] = await Promise.all([
      latency(api, stored, readOne, () => isScreening),
      screensPerSecond(api, Math.ceil(SCREENS / 4)).finally(() => {
        isScreening = false;
      }),
    ]);
    console.log(`| ${workers} | ${rate.toFixed(1)} | ${read} | ${list} | ${busy} |`);
  }
  console.log("\nLatencies are median / 95th / 99th percentile, one request at a time.");
}

async function one(query) {
  return (await query.execute(db)).rows[0].value;
}

/** Copies the one real report. Returns a random sample of the copies, each with its owner's key. */
async function seed() {
  const keys = new Map();
  for (let left = REPORTS; left > 0; left -= REPORTS_PER_ACCOUNT) {
    const { id, key } = await insertAccount(db, { plan: "pro" });
    keys.set(id, key);
    await sql`with model as (select * from screens join reports on screen_id = id order by created_at desc limit 1),
      copies as (
        insert into screens (account_id, server_url, server_key, host, address, address_group, status,
          surface_hash, tool_count, failed_checks, created_at, finished_at)
        select ${id}, server_url, server_key || n % 30, host, address, address_group, status,
          surface_hash, tool_count, failed_checks, now() - n * interval '1 hour', now() - n * interval '1 hour'
        from model, generate_series(1, ${Math.min(left, REPORTS_PER_ACCOUNT)}::int) n returning id)
      insert into reports (screen_id, report) select copies.id, report from copies, model`.execute(db);
  }
  await sql`vacuum analyze`.execute(db);
  await sql`checkpoint`.execute(db);
  const { rows } = await sql`select id, account_id from screens where account_id = any(${[...keys.keys()]})
    order by random() limit 10000`.execute(db);
  return rows.map(({ id, account_id }) => ({ id, key: keys.get(account_id) }));
}

/** From the first request to the last stored report. */
async function screensPerSecond(api, count) {
  const accounts = [];
  for (let left = count; left > 0; left -= 25) {
    accounts.push({ ...(await insertAccount(db, { plan: "pro" })), screens: Math.min(left, 25) });
  }
  const countOf = (condition) =>
    one(sql`select count(*)::int as value from screens where ${sql.raw(condition)}
      and account_id = any(${accounts.map(({ id }) => id)})`);
  const started = performance.now();
  await Promise.all(accounts.map((account) => submit(api, account)));
  await until("every screen has ended", async () => (await countOf("finished_at is null")) === 0);
  const seconds = (performance.now() - started) / 1000;
  if ((await countOf("surface_hash is null")) > 0) throw new Error("Some screens listed no tools.");
  return count / seconds;
}

async function submit(api, { key, screens }) {
  for (let n = 0; n < screens; n++) {
    const body = JSON.stringify({ server_url: internet.site(SCRIPT).url });
    const headers = { "x-api-key": key, prefer: "respond-async" };
    await call(`${api}/api/v1/mcp-screens`, { method: "POST", headers, body });
  }
}

async function latency(api, stored, pathOf, goOn) {
  const times = [];
  while (goOn(times.length)) {
    const report = stored[Math.floor(Math.random() * stored.length)];
    const started = performance.now();
    await call(`${api}/api/v1/mcp-screens${pathOf(report)}`, { headers: { "x-api-key": report.key } });
    times.push(performance.now() - started);
  }
  return [0.5, 0.95, 0.99].map((share) => percentile(times, share).toFixed(1)).join(" / ");
}

async function call(url, options) {
  const response = await fetch(url, options);
  const body = await response.text();
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${body}`);
}
