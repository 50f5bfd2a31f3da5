import { spawnSync } from "node:child_process";
import { sql } from "kysely";
import { afterAll, beforeAll } from "vitest";
import { folderWith } from "../../../../test/support/files.ts";
import { needsProgram } from "../../../../test/support/programs.ts";
import { operatorCommand } from "../../src/cli/operator.ts";
import { readConfig } from "../../src/config.ts";
import { openDatabase } from "../../src/db/open.ts";
import { createLog } from "../../src/log.ts";
import { startService } from "../../src/service.ts";
import { insertAccount, newEmail, PASSWORD } from "./accounts.ts";
import { apiAt } from "./client.ts";
import { startInternet } from "./internet.ts";
import { NO_POSTGRES, postgresFolder, startPostgres } from "./postgres.ts";
import { until } from "./waiting.ts";

export const ADDRESS_CAP = 6;

/** The service in this process, for the enclosing tests. The returned object is filled before they run. */
export function useDeployment(database) {
  const it = {};
  const cleanUps = [];
  const hasOpenssl = spawnSync("openssl", ["version"]).status === 0;
  needsProgram(hasOpenssl, "openssl is not installed");
  if (database === "PostgreSQL") needsProgram(postgresFolder, NO_POSTGRES);

  beforeAll(async () => {
    if (!hasOpenssl || (database === "PostgreSQL" && !postgresFolder)) return;
    const postgres = database === "PostgreSQL" ? await startPostgres() : undefined;
    cleanUps.push(postgres?.remove);
    const env = {
      PORT: "0",
      DATABASE_URL: postgres?.url,
      TOOLWARD_DATA_DIR: folderWith(),
      TOOLWARD_TRUSTED_PROXIES: "127.0.0.1",
      TOOLWARD_ADDRESS_HOURLY_CAP: String(ADDRESS_CAP),
    };
    const entries = [];
    const log = createLog("debug", { write: (line) => entries.push(JSON.parse(line)) });
    const internet = await startInternet();
    const { db, close } = await openDatabase(readConfig(env), log);
    cleanUps.push(internet.close, close);
    /** Another instance on the same database, with some settings changed. */
    const start = (role, changed = {}) =>
      startService(role, { config: readConfig({ ...env, ...changed }), log, db, network: internet.network });
    const { url, stop } = await start("serve");
    cleanUps.push(stop);
    Object.assign(it, { url, db, internet, start, log: entries, client: await apiAt(url) }, helpers(it));
  });
  afterAll(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp?.();
  });
  return it;
}

function helpers(it) {
  let anonymousClients = 0;
  const mailsTo = (email) => it.log.flatMap(({ mail }) => (mail?.to === email ? mail : []));
  const mailedLink = (email, path) =>
    until(`a link to ${path} is mailed`, () =>
      mailsTo(email)
        .flatMap(({ text }) => text.split("\n"))
        .findLast((line) => line.startsWith(it.url + path)),
    );
  const query = async (text) => (await sql.raw(text).execute(it.db)).rows;
  /** A client with an address of its own, as far as rate limits can tell. */
  const anonymous = (headers = {}) =>
    it.client({ "x-forwarded-for": `192.0.2.${++anonymousClients}`, ...headers });

  return {
    mailsTo,
    mailedLink,
    query,
    anonymous,
    operator: (...words) => operatorCommand(words)(it.db),
    async account(options = {}) {
      const account = await insertAccount(it.db, options);
      return { ...account, ...it.client({ "x-api-key": account.key }) };
    },
    /** Signs up, verifies and signs in, as a user would. */
    async signedIn() {
      const credentials = { email: newEmail(), password: PASSWORD };
      await anonymous().post("/accounts", credentials);
      await fetch(await mailedLink(credentials.email, "/verify"));
      const { headers } = await anonymous().post("/session", credentials);
      const [cookie] = headers.getSetCookie()[0].split(";");
      return { ...credentials, cookie, ...anonymous({ cookie }) };
    },
    /** Makes an account's screens older, as if time had passed. */
    age: ({ email }, interval) =>
      query(`update screens set created_at = created_at - interval '${interval}'
        where account_id = (select id from users where email = '${email}')`),
    /** Every row of every table, as text: for showing that something is stored nowhere. */
    async everythingStored() {
      const tables = await query(`select schemaname || '.' || tablename as name from pg_tables
        where schemaname in ('public', 'pgboss')`);
      return JSON.stringify(
        await query(tables.map(({ name }) => `select t::text from ${name} t`).join(" union all ")),
      );
    },
  };
}
