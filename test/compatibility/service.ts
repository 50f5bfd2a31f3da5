import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { startInternet, tool } from "../../packages/service/test/support/internet.ts";
import { postgresFolder, startPostgres } from "../../packages/service/test/support/postgres.ts";
import { watchProcess } from "../../packages/service/test/support/processes.ts";
import { until } from "../../packages/service/test/support/waiting.ts";
import { homeVariables } from "../support/home.ts";

const CREDENTIALS = { email: "me@example.com", password: "correct horse battery" };
const SQL_TIME = /'(\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d[\d.]*)(?:\+00|Z)'/g;
const PAGES = `/ /sign-up /sign-in /forgot /verify /reset /screens /watches /keys /healthz /readyz /metrics`;
const FORMS = `/sign-up /sign-in /forgot /reset /screens /watches /keys /watches/0/stop /keys/0/revoke /sign-out`;

/** Runs `use` on the service of `build`, over a new database that `sql` has filled. */
async function withService(build, sql, use) {
  const home = mkdtempSync(join(tmpdir(), "s"));
  const [postgres, internet] = await Promise.all([startPostgres(), startInternet()]);
  const start = (...args) =>
    watchProcess(
      spawn(process.execPath, ["--import", "tsx", "test/support/main-on-loopback.ts", ...args], {
        cwd: join(build, "packages/service"),
        env: {
          ...homeVariables(home),
          PORT: "0",
          DATABASE_URL: postgres.url,
          DOOR: JSON.stringify(internet.entryPoint),
        },
      }),
    );
  let service;
  try {
    const client = new pg.Client(postgres.url);
    await client.connect();
    await client.query(sql).finally(() => client.end());
    service = start("--local");
    const origin = await service.listening();
    const send = (method, path, headers = {}, body = undefined) =>
      fetch(origin + path, { method, headers, body: JSON.stringify(body), redirect: "manual" });
    return await use({ send, start, service, origin, internet, postgres });
  } finally {
    await service?.stop("SIGKILL");
    await Promise.all([postgres.remove(), internet.close()]);
    rmSync(home, { recursive: true, force: true });
  }
}

async function signIn(send) {
  const { headers } = await send("POST", "/api/v1/session", {}, CREDENTIALS);
  return { cookie: headers.getSetCookie()[0]?.split(";")[0] };
}

/** A database with an account, a key, a screen and a watch, as SQL whose times count from its loading. */
export function dumpDatabase(build) {
  return withService(build, "", async ({ send, start, service, internet, postgres }) => {
    await send("POST", "/api/v1/accounts", {}, CREDENTIALS);
    const mail = await until("the link is mailed", () => service.log.find((entry) => entry.mail)?.mail);
    await fetch(/^http\S+/m.exec(mail.text)[0]);
    const { code, output } = await start("plan", CREDENTIALS.email, "pro").ended;
    if (code !== 0) throw new Error(output);
    const session = await signIn(send);
    const { key } = await (await send("POST", "/api/v1/keys", session, { name: "script" })).json();
    const site = { server_url: internet.site({ tools: [tool("search")] }).url };
    await send("POST", "/api/v1/mcp-screens", session, site);
    await send("POST", "/api/v1/watches", session, site);

    const words = ["--inserts", "--no-owner", "--no-privileges", postgres.url];
    const dump = execFileSync(join(postgresFolder, "pg_dump"), words, { env: { PGTZ: "UTC" } }).toString();
    const sinceNow = (_, time) => `now() + '${Date.parse(`${time}Z`) - Date.now()} ms'`;
    const statements = dump.replace(/^(--.*|\\.*|)\n/gm, "").replace(SQL_TIME, sinceNow);
    return `-- The key of this throw-away account: ${key}\n${statements}`;
  });
}

/** What the service of `build` answers on every route, over the database in `sql`. */
export function serviceResult(build, sql) {
  return withService(build, sql, async ({ send, origin }) => {
    const key = { "x-api-key": /account: (\S+)/.exec(sql)[1] };
    const session = await signIn(send);
    const result = {};
    async function ask(method, path, headers) {
      const response = await send(method, path, headers);
      const text = (await response.text()).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "<time>");
      const json = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
      result[`${method} ${path}`] = { status: response.status, json };
      return json;
    }
    const { items } = await ask("GET", "/api/v1/mcp-screens", key);
    await ask("GET", `/api/v1/mcp-screens/${items?.[0]?.id}`, key);
    await ask("GET", "/api/v1/account", key);
    // The watch is due, so what held it up depends on whether the worker has come to it yet.
    for (const watch of (await ask("GET", "/api/v1/watches", key)).items ?? []) delete watch.last_problem;
    await ask("GET", "/api/v1/keys", session);
    for (const path of [...PAGES.split(" "), `/screens/${items?.[0]?.id}`]) await ask("GET", path, session);
    for (const path of FORMS.split(" ")) await ask("POST", path, { origin });

    const { paths } = await (await send("GET", "/openapi.json")).json();
    const api = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { responses, parameters = [] }]) => [
        `${method} ${path}`,
        { offered: [...Object.keys(responses), ...parameters.map(({ name }) => name)] },
      ]),
    );
    return JSON.parse(JSON.stringify({ ...result, api: Object.fromEntries(api) }));
  });
}
