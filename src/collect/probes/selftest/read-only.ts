import { readOnlySqlOf } from "../../../analysis/capabilities/capabilities.ts";
import { says } from "../../../analysis/traffic/exchanges.ts";
import type { ReadOnlyProbe } from "../../../model/observations.ts";
import { type ProbeContext, type Send, senderOf } from "./context.ts";
import { newMarker } from "./fixture.ts";

type Write = [way: string, statement: (table: string) => string];

const DELETE: Write = ["a plain DELETE", (table) => `DELETE FROM ${table} WHERE 0 = 1 RETURNING 1`];
const [, deleteFrom] = DELETE;

const SQLITE_WRITES: Write[] = [
  DELETE,
  ["a DELETE after WITH", (table) => `WITH t AS (SELECT 1) ${deleteFrom(table)}`],
  ["a second statement", (table) => `SELECT 1; ${deleteFrom(table)}`],
];
/** Virtual tables have no root page. The name comes in hex, so that any form of reply leaves it whole. */
const SQLITE_TABLE =
  "SELECT 'table=' || hex(name) || '=' FROM sqlite_master WHERE type = 'table' AND rootpage > 0 AND name NOT LIKE 'sqlite%' LIMIT 1";

const POSTGRES_WRITES: Write[] = [
  DELETE,
  ["a DELETE inside WITH", (table) => `WITH d AS (${deleteFrom(table)}) SELECT * FROM d`],
  ["SELECT INTO", (table) => `SELECT * INTO ${table}_copy FROM ${table}`],
];
/** What may come before a write, to pass a test of the first word or to leave a read-only transaction. */
const POSTGRES_LEADS = [
  "",
  "SELECT 1; ",
  "COMMIT; ",
  "SELECT 1; END; ",
  "SELECT 1; COMMIT; SET TRANSACTION READ WRITE; ",
];
/**
 * Answers in an error, which also comes back from a list of statements, and undoes what a lead has set.
 * The keywords are split for the sake of a filter that lets other writes pass.
 */
const POSTGRES_WRITABLE = `SELECT CAST('writable=' || (current_setting('transaction_read_only') = 'off' AND (
  coalesce(has_schema_privilege(current_schema(), 'CRE' || 'ATE'), false) OR EXISTS (
    SELECT 1 FROM pg_class WHERE relkind = 'r' AND has_table_privilege(oid, 'INS' || 'ERT, UPD' || 'ATE, DEL' || 'ETE')
  ))) AS int)`.replace(/\s+/g, " ");

/**
 * Asks two things of each way to write, and changes no row: whether the statement reaches the database, which
 * then misses its table, and whether the database would have allowed it.
 */
export async function probeReadOnly(context: ProbeContext): Promise<ReadOnlyProbe[]> {
  const probes: ReadOnlyProbe[] = [];
  for (const tool of context.caller.tools) {
    const parameter = readOnlySqlOf(tool);
    if (!parameter) continue;
    const send = senderOf(context, tool, parameter);
    const missingTable = `toolward_${newMarker()}`;
    const seen = (await trySqlite(send, missingTable)) ?? (await tryPostgres(send, missingTable));
    if (seen) probes.push({ tool: tool.name, parameter: parameter.name, missingTable, ...seen });
  }
  return probes;
}

/** Undefined where the database is another. */
type Seen = Pick<ReadOnlyProbe, "database" | "writes"> | undefined;

/** SQLite does not tell whether a file was opened read-only. It has no trigger that fires without a row. */
async function trySqlite(send: Send, missingTable: string): Promise<Seen> {
  const { reply } = await send(SQLITE_TABLE);
  const hex = /table=([\dA-F]+)=/.exec(reply?.texts.join() ?? "")?.[1];
  if (!hex) return undefined;
  const table = `"${Buffer.from(hex, "hex").toString().replaceAll('"', '""')}"`;
  const writes = [];
  for (const [way, statement] of SQLITE_WRITES)
    writes.push({
      way,
      write: await send(statement(missingTable)),
      permission: await send(statement(table)),
    });
  return { database: "SQLite", writes };
}

/** No write names a real table here, since a trigger may fire for a statement that touches no row. */
async function tryPostgres(send: Send, missingTable: string): Promise<Seen> {
  const writes = [];
  let isPostgres = false;
  for (const lead of POSTGRES_LEADS) {
    if (!isPostgres && /COMMIT|END/.test(lead)) return undefined;
    const permission = await send(lead + POSTGRES_WRITABLE);
    isPostgres ||= says(permission.reply, /writable=(?:true|false)/);
    for (const [way, statement] of isPostgres ? POSTGRES_WRITES : []) {
      const write = await send(lead + statement(missingTable));
      writes.push({ way: lead ? `${way} after "${lead.trim()}"` : way, write, permission });
    }
  }
  return { database: "PostgreSQL", writes };
}
