import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderWith, ROOT } from "../../../test/support/files.ts";
import { homeVariables } from "../../../test/support/home.ts";
import { IS_WINDOWS, needsProgram } from "../../../test/support/programs.ts";
import { operatorCommand } from "../src/cli/operator.ts";
import { readConfig } from "../src/config.ts";
import { askOwner, ownDataFolder } from "../src/db/data-folder.ts";
import { migrate } from "../src/db/migrate.ts";
import { accounts } from "../src/db/migrations/0001-accounts.ts";
import { screens } from "../src/db/migrations/0002-screens.ts";
import { watches } from "../src/db/migrations/0003-watches.ts";
import { openDatabase } from "../src/db/open.ts";
import { createLog } from "../src/log.ts";
import { insertAccount, newEmail, PASSWORD } from "./support/accounts.ts";
import { apiAt } from "./support/client.ts";
import { NO_POSTGRES, postgresFolder, startPostgres } from "./support/postgres.ts";
import { startProcess, watchProcess } from "./support/processes.ts";
import { until } from "./support/waiting.ts";

needsProgram(!IS_WINDOWS, "Windows has no signals with which to stop the service");

test("npm run service needs no set-up, obeys the operator while it runs, and keeps its data", async () => {
  const home = folderWith();
  const env = {
    PATH: process.env.PATH,
    ...homeVariables(home),
    PORT: "0",
    npm_config_update_notifier: "false",
  };
  const service = watchProcess(spawn("npm", ["run", "service"], { cwd: ROOT, env }));
  onTestFinished(() => service.stop());
  const url = await service.listening();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(statSync(join(home, ".toolward/service")).mode & 0o077).toBe(0);

  const [client, credentials] = [await apiAt(url), { email: newEmail(), password: PASSWORD }];
  await client().post("/accounts", credentials);
  const { mail } = await until("the mail is logged", () => service.log.find((entry) => entry.mail));
  await fetch(/http\S+/.exec(mail.text)[0]);
  const [cookie] = (await client().post("/session", credentials)).headers.getSetCookie()[0].split(";");
  expect(await startProcess(["plan", credentials.email, "pro"], env).ended).toMatchObject({ code: 0 });
  await service.stop();
  expect(service.log.at(-1).msg).toBe("stopped");

  const again = startProcess(["--local"], env);
  onTestFinished(() => again.stop());
  expect((await (await apiAt(await again.listening()))({ cookie }).get("/account")).body.plan).toBe("pro");
});

test("while the screen is off, every route answers 404 and nothing is stored", async () => {
  const home = folderWith();
  const service = startProcess([], { ...homeVariables(home), TOOLWARD_SCREEN_ENABLED: "1" });
  onTestFinished(() => service.stop());
  const url = await service.listening();
  for (const path of [
    "/",
    "/healthz",
    "/readyz",
    "/metrics",
    "/openapi.json",
    "/api/v1/mcp-screens",
    "/sign-in",
  ]) {
    for (const method of ["GET", "POST"]) expect((await fetch(url + path, { method })).status).toBe(404);
  }
  expect(existsSync(join(home, ".toolward"))).toBe(false);
});

test("a connection that a browser opened in advance does not hold up the shutdown", async () => {
  const service = startProcess([], {});
  const url = await service.listening();
  await once(
    connect(new URL(url).port, "127.0.0.1").on("error", () => {}),
    "connect",
  );
  await fetch(url);
  expect(await service.stop("SIGINT")).toMatchObject({ code: 0 });
});

test("a wrong setting is named, and its value is not", async () => {
  const env = { PORT: "eighty", SMTP_URL: "me:hunter2@mail", PUBLIC_URL: "https://a.test/screen" };
  const { code, output } = await startProcess([], env).ended;
  expect(code).toBe(64);
  expect(output).toMatch(
    /PORT must be a whole number.*PUBLIC_URL must have no path.*SMTP_URL must look like/,
  );
  expect(output).not.toContain("hunter2");
});

test.for([
  [["plans"], 'no command "plans"'],
  [["plan", "a@example.com"], "Usage: plan EMAIL free|pro"],
  [["plan", "a@example.com", "gold"], "free or pro"],
  [["block", "192.0.2.1"], "not a DNS name"],
])("%j is turned down", async ([words, message]) => {
  await expect(async () => operatorCommand(words)(undefined)).rejects.toThrow(message);
});

test("a data folder has one owner at a time, and a dead one is replaced", async () => {
  const folder = folderWith();
  copyFileSync(join(ROOT, "test/fixtures/formats/service-owner.json"), join(folder, "owner.json"));
  expect(await askOwner(folder, ["blocked"])).toBeUndefined();

  const disown = await ownDataFolder(folder, async (words) => `ran ${words}`);
  await expect(ownDataFolder(folder, async () => "")).rejects.toThrow(`Process ${process.pid} is using`);
  expect(await askOwner(folder, ["blocked"])).toBe("ran blocked");
  disown();
  expect(await askOwner(folder, ["blocked"])).toBeUndefined();
});

describe("migrations", () => {
  needsProgram(postgresFolder, NO_POSTGRES);

  test("reports stored by 0.1.0 get their results, whatever their tools are called", async () => {
    const [postgres, log] = [await startPostgres(), createLog("silent")];
    const db = new Kysely({
      dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: postgres.url }) }),
    });
    onTestFinished(() => db.destroy().then(postgres.remove));
    await migrate(db, log, { "0001-accounts": accounts, "0002-screens": screens, "0003-watches": watches });
    const { id } = await insertAccount(db);
    const name = 'a\0 \ud800 \\u0000 "';
    const stored = [
      [
        { outcome: "screened", lint: [{ tool: name }, { tool: name }] },
        { added: [name], removed: ["b"], changed: ["c"] },
      ],
      [{ outcome: "unreachable", lint: [] }, null],
    ].map((row) => row.map((value) => value && JSON.stringify(value)));
    for (const [report, changes] of stored) {
      await sql`with screen as (
        insert into screens (account_id, server_url, server_key, host, address, address_group, status)
        values (${id}, '', '', '', '', '', 'done') returning id)
        insert into reports select id, ${report}, ${changes} from screen`.execute(db);
    }

    await migrate(db, log);
    const { rows } = await sql`select outcome, poisoning_hits, changed_tools, report::text
      from screens join reports on screen_id = id order by created_at`.execute(db);
    expect(rows.map(Object.values)).toEqual([
      ["screened", 2, 3, stored[0][0]],
      ["unreachable", 0, null, stored[1][0]],
    ]);
  });

  test("an older release refuses a newer database, and a failed step changes nothing", async () => {
    const [postgres, log] = [await startPostgres(), createLog("silent")];
    const { db, close } = await openDatabase(readConfig({ DATABASE_URL: postgres.url }), log);
    onTestFinished(() => close().then(postgres.remove));
    await expect(migrate(db, log, { "0001-accounts": accounts })).rejects.toThrow("0002-screens is missing");

    const applied = await db.selectFrom("kysely_migration").select("name").execute();
    const steps = Object.fromEntries(applied.map(({ name }) => [name, ""]));
    const next = { ...steps, "9998-good": "drop table watches", "9999-bad": "select nothing" };
    await expect(migrate(db, log, next)).rejects.toThrow("Cannot migrate");
    expect(await db.selectFrom("watches").selectAll().execute()).toEqual([]);
  });
});
