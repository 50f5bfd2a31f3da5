import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { needsProgram } from "../../../test/support/programs.ts";
import { insertAccount, newEmail, PASSWORD } from "./support/accounts.ts";
import { apiAt, outcome, tally } from "./support/client.ts";
import { startInternet } from "./support/internet.ts";
import { NO_POSTGRES, postgresFolder, startPostgres } from "./support/postgres.ts";
import { startProcess } from "./support/processes.ts";
import { startSmtp } from "./support/smtp.ts";
import { until } from "./support/waiting.ts";

// Two API and two worker processes on real PostgreSQL and SMTP. The tests run in order.

const CONCURRENCY = 2;
let [postgres, internet, smtp, db, env, apis, workers, clients] = [];

needsProgram(postgresFolder, NO_POSTGRES);

beforeAll(async () => {
  if (!postgresFolder) return;
  [postgres, internet, smtp] = await Promise.all([startPostgres(), startInternet(), startSmtp()]);
  const pool = new pg.Pool({ connectionString: postgres.url }).on("error", () => {});
  db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  env = {
    TOOLWARD_SCREEN_ENABLED: "true",
    DATABASE_URL: postgres.url,
    SMTP_URL: smtp.url,
    TOOLWARD_LEASE_SECONDS: "8",
    TOOLWARD_WORKER_CONCURRENCY: String(CONCURRENCY),
  };
  // All four find an empty database, and race to migrate it.
  [apis, workers] = ["api", "worker"].map((role) => [start(role), start(role)]);
  await Promise.all(workers.map((worker) => worker.listening()));
  clients = await Promise.all(apis.map(async (api) => apiAt(await api.listening())));
});

afterAll(async () => {
  await Promise.all([...(apis ?? []), ...(workers ?? [])].map((each) => each.stop("SIGKILL")));
  await Promise.all([db?.destroy(), internet?.close(), smtp?.close()]);
  await postgres?.remove();
});

const start = (role) => startProcess([role], env, internet.entryPoint);

/** One account, as a client of each API process. */
async function account(plan) {
  const { key } = await insertAccount(db, { plan });
  return clients.map((client) => client({ "x-api-key": key }));
}

/** Fills both workers with screens that hang, and leaves two more in the queue. */
async function busyWorkers() {
  const user = await account("pro");
  const sites = Array.from({ length: 2 * CONCURRENCY + 2 }, () => internet.site());
  const releases = sites.map((site) => site.hold());
  const ids = [];
  for (const [n, { url }] of sites.entries()) ids.push((await user[n % 2].start(url)).body.id);
  const started = () => sites.reduce((sum, site) => sum + site.screensStarted(), 0);
  await until("both workers are busy", () => started() >= 2 * CONCURRENCY);
  return { user, ids, started, release: () => releases.map((release) => release()) };
}

async function expectEachStoredOnce({ user, ids }) {
  const results = await Promise.all(ids.map((id, n) => user[n % 2].result(id)));
  expect(results.map(({ body }) => body.tools?.length)).toEqual(ids.map(() => 1));
  const { items } = (await user[0].get("/mcp-screens")).body;
  expect(items.map(({ id }) => id).sort()).toEqual(ids.toSorted());
  const stored = await sql`select screen_id from reports where screen_id = any(${ids})`.execute(db);
  expect(stored.rows).toHaveLength(ids.length);
  expect((await user[1].get("/account")).body.quota.used).toBe(ids.length);
}

test("50 simultaneous requests of one free account start exactly 3 screens", async () => {
  const user = await account("free");
  const sites = Array.from({ length: 50 }, () => internet.site());
  const replies = await Promise.all(sites.map(({ url }, n) => user[n % 2].screen(url)));
  expect(tally(replies)).toEqual({ 200: 3, "429 quota-exceeded": 47 });
  expect(sites.filter((site) => site.requests.length > 0)).toHaveLength(3);
  expect((await sql`select id from screens`.execute(db)).rows).toHaveLength(3);
});

test("no account can read another's report, through either process", async () => {
  const [owner, other] = [await account("pro"), await account("pro")];
  const { id } = (await owner[0].screen(internet.site().url)).body;
  const read = (client) => client.get(`/mcp-screens/${id}`);
  expect(tally(await Promise.all(owner.map(read)))).toEqual({ 200: 2 });
  expect(tally(await Promise.all(other.map(read)))).toEqual({ "404 not-found": 2 });
});

test("mail goes by SMTP, also after a refusal; sessions and the sign-in limit span the processes", async () => {
  const credentials = { email: newEmail(), password: PASSWORD };
  smtp.refuseNext();
  await clients[0]().post("/accounts", credentials);
  const link = await smtp.link(credentials.email, "/verify");
  const token = new URL(link).searchParams.get("token");
  await fetch(link);
  const [cookie] = (await clients[0]().post("/session", credentials)).headers.getSetCookie()[0].split(";");
  expect(outcome(await clients[1]({ cookie }).get("/account"))).toBe("200");

  // No proxy is trusted here, so a claimed address changes nothing.
  const guess = (n) =>
    clients[n % 2]({ "x-forwarded-for": `192.0.2.${n}` }).post("/session", {
      ...credentials,
      password: "wrong",
    });
  const guesses = await Promise.all(Array.from({ length: 12 }, (_, n) => guess(n)));
  expect(tally(guesses)).toEqual({ "401 wrong-credentials": 5, "429 rate-limited": 7 });
  expect([...apis, ...workers].map((each) => each.output()).join()).not.toContain(token);
});

test("a database restart loses no accepted screen and stores none twice", async () => {
  const work = await busyWorkers();
  const probe = async (path) => (await fetch((await apis[0].listening()) + path)).status;
  await postgres.crash();
  work.release();
  expect([await probe("/healthz"), await probe("/readyz")]).toEqual([200, 503]);
  expect(outcome(await work.user[0].screen(internet.site().url))).toBe("503 unavailable");
  // On a slow machine the leases run out before any screen has a report to store.
  await until("a worker has met the outage", () =>
    workers.some((each) => /could not store|"dropped"/.test(each.output())),
  );

  await postgres.start();
  await expectEachStoredOnce(work);
  expect([...apis, ...workers].map(({ child }) => child.exitCode)).toEqual([null, null, null, null]);
});

test("a worker that froze past its lease stores nothing when it wakes", async () => {
  const work = await busyWorkers();
  workers[0].child.kill("SIGSTOP");
  work.release();
  await expectEachStoredOnce(work);
  const before = await Promise.all(work.ids.map(async (id) => (await work.user[0].result(id)).text));

  const seen = workers[0].log.length;
  workers[0].child.kill("SIGCONT");
  const dropped = () => workers[0].log.slice(seen).filter((entry) => entry.outcome === "dropped");
  await until("it has dropped its screens", () => dropped().length === CONCURRENCY);
  expect(await Promise.all(work.ids.map(async (id) => (await work.user[0].result(id)).text))).toEqual(before);
});

test("a worker killed in mid-screen loses no accepted screen, and none is stored twice", async () => {
  const work = await busyWorkers();
  await workers[0].stop("SIGKILL");
  work.release();
  await expectEachStoredOnce(work);
  expect(work.started()).toBeGreaterThanOrEqual(work.ids.length + CONCURRENCY);
});

test("on SIGTERM a worker finishes its screen, and an API process its answer", async () => {
  const [user, site] = [await account("free"), internet.site()];
  const release = site.hold();
  const answer = user[0].screen(site.url);
  await until("the screen has begun", site.screensStarted);

  const probe = `${await workers[1].listening()}/readyz`;
  const endings = [workers[1].stop(), apis[0].stop()];
  await until("the worker is no longer ready", async () => (await fetch(probe)).status === 503);
  release();
  expect((await answer).body.tools).toHaveLength(1);
  expect((await Promise.all(endings)).map(({ code }) => code)).toEqual([0, 0]);
  expect(site.screensStarted()).toBe(1);
});

test("a backup holds accounts and waiting screens, and they run after a restore", async () => {
  const { key } = await insertAccount(db);
  const { body } = await clients[1]({ "x-api-key": key }).start(internet.site().url);
  const restored = postgres.url.replace(/postgres$/, "restored");
  await sql`create database restored`.execute(db);
  const input = execFileSync(join(postgresFolder, "pg_dump"), ["--format=custom", postgres.url]);
  execFileSync(join(postgresFolder, "pg_restore"), ["--no-owner", `--dbname=${restored}`], { input });

  const service = startProcess(["serve"], { ...env, DATABASE_URL: restored }, internet.entryPoint);
  workers.push(service);
  const client = await apiAt(await service.listening());
  expect((await client({ "x-api-key": key }).result(body.id)).body.tools).toHaveLength(1);
});
