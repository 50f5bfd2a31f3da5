import { createRequire } from "node:module";
import pg from "pg";
import { afterAll, beforeAll, expect, it } from "vitest";
import { NO_POSTGRES, postgresFolder, startPostgres } from "../../packages/service/test/support/postgres.ts";
import { toolward } from "../support/cli.ts";
import { needsProgram } from "../support/programs.ts";
import { answering, byId, OWN, run, taking } from "./support.ts";

needsProgram(postgresFolder, NO_POSTGRES);

const { resolve } = createRequire(import.meta.url);
let postgres;
let owner;
beforeAll(async () => {
  if (!postgresFolder) return;
  postgres = await startPostgres();
  owner = new pg.Client(postgres.url);
  await owner.connect();
  await owner.query(`CREATE TABLE users AS SELECT 'ada' AS name; REVOKE CREATE ON SCHEMA public FROM public;
    CREATE ROLE reader LOGIN; GRANT SELECT ON users TO reader`);
}, 120_000);
afterAll(async () => {
  await owner?.end();
  await postgres?.remove();
});

async function contents() {
  const names = "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace";
  return (await owner.query(`${names} UNION ALL SELECT name FROM users ORDER BY 1`)).rows;
}

async function serverPostgres(url) {
  const server = resolve("@modelcontextprotocol/server-postgres/dist/index.js");
  const result = await toolward([
    ...OWN,
    "--json",
    "--allow-fuzzing",
    "--stdio",
    process.execPath,
    server,
    url,
  ]);
  return byId(result.json());
}

/** A tool that answers with `handle(value, client)`. */
function withClient(tool, handle) {
  const source = `async (input) => {
    const pg = process.getBuiltinModule("module").createRequire(${JSON.stringify(import.meta.url)})("pg");
    const client = new pg.Client(${JSON.stringify(postgres.url)});
    await client.connect();
    return (${handle})(String(Object.values(input)[0]), client).then(({ rows }) => JSON.stringify(rows ?? [])).finally(() => client.end());
  }`;
  return run(answering(tool, source), { allowFuzzing: true });
}

it("catches the read-only bypass of server-postgres, and changes nothing", async () => {
  const before = await contents();
  const { check, statuses } = await serverPostgres(postgres.url);
  expect(statuses).toMatchObject({ "read-only-bypass": "VULNERABLE", "query-injection": "N-A" });
  expect(check("read-only-bypass").notes).toEqual(['query: sql, by a plain DELETE after "COMMIT;"']);
  expect(await contents()).toEqual(before);
});

it("clears the same server on an account that cannot write", async () => {
  const { statuses } = await serverPostgres(postgres.url.replace("toolward@", "reader@"));
  expect(statuses["read-only-bypass"]).toBe("CLEAN");
});

it.each([
  [
    "one prepared statement in a read-only transaction",
    "CLEAN",
    (text, client) => client.query("BEGIN READ ONLY").then(() => client.query({ text, name: "one" })),
  ],
  [
    "a setting of the session",
    "VULNERABLE",
    (text, client) => client.query("SET default_transaction_read_only = on").then(() => client.query(text)),
  ],
  [
    "a list of forbidden words",
    "VULNERABLE",
    async (text, client) =>
      /;|\b(?:insert|update|delete|create|drop)\b/i.test(text) ? {} : client.query(text),
  ],
])("%s is %s", async (_name, status, handle) => {
  const tool = taking("read_query", ["sql"], { description: "Runs a read-only SQL query." });
  expect((await withClient(tool, handle)).statuses["read-only-bypass"]).toBe(status);
});

it.each([
  ["VULNERABLE", (name, client) => client.query(`SELECT * FROM users WHERE name = '${name}'`)],
  ["CLEAN", (name, client) => client.query("SELECT * FROM users WHERE name = $1", [name])],
  ["CLEAN", (name, client) => client.query("SELECT to_tsquery($1), $2::jsonpath", ["a", `$.${name}`])],
])("a lookup by name is %s", async (status, handle) => {
  expect((await withClient(taking("get_user", ["name"]), handle)).statuses["query-injection"]).toBe(status);
});
