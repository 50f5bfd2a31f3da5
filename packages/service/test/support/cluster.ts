import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { afterAll, beforeAll } from "vitest";
import { needsProgram } from "../../../../test/support/programs.ts";
import { apiAt } from "./client.ts";
import { startInternet } from "./internet.ts";
import { NO_POSTGRES, postgresFolder, startPostgres } from "./postgres.ts";
import { startProcess } from "./processes.ts";
import { startSmtp } from "./smtp.ts";

/** An API process and a worker process on PostgreSQL and SMTP. The object is filled before the tests run. */
export function useCluster() {
  const it = {};
  const processes = [];
  needsProgram(postgresFolder, NO_POSTGRES);

  beforeAll(async () => {
    if (!postgresFolder) return;
    [it.postgres, it.internet, it.smtp] = await Promise.all([startPostgres(), startInternet(), startSmtp()]);
    const pool = new pg.Pool({ connectionString: it.postgres.url });
    it.db = new Kysely({ dialect: new PostgresDialect({ pool }) });
    const env = { TOOLWARD_SCREEN_ENABLED: "true", DATABASE_URL: it.postgres.url };
    const start = (role, more) => {
      processes.push(startProcess([role], { ...env, ...more }, it.internet.entryPoint));
      return processes.at(-1).listening();
    };
    it.url = await start("api");
    await start("worker", { PUBLIC_URL: it.url, SMTP_URL: it.smtp.url });
    it.client = await apiAt(it.url);
  });
  afterAll(async () => {
    await Promise.all(processes.map((each) => each.stop("SIGKILL")));
    await Promise.all([it.db?.destroy(), it.internet?.close(), it.smtp?.close()]);
    await it.postgres?.remove();
  });
  return it;
}
