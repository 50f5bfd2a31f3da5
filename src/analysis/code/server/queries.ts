import { hintOf } from "../../../model/surface.ts";
import { HARMLESS } from "../facts.ts";
import { type Call, isUnknown, UNKNOWN, type Value } from "../value.ts";
import { type Argument, type Context, isNamed, type Library, methodOf, optionOf } from "./context.ts";
import { has, lacking, openQuote, staysData } from "./hazards.ts";

const STATEMENT =
  /^[\s(]*(?:select\b.*\bfrom\b|select\s+(?:\*|\$\{|\w+\()|insert\s+(?:or \w+ )?into|update\s.*\bset\b|delete\s+from|(?:create|drop|alter|truncate)\s+(?:\w+\s+){0,3}(?:table|index|view|database|schema|user|role)|with\s.*\bas\s*\(|pragma\s|describe\s|explain\s|show\s+(?:\w+\s+)?(?:tables|columns|databases|index|schemas|table)|(?:optional\s+)?(?:match|merge|create)\s*\(|call\s+[\w.]+\(|\.show\s|(?:begin|start)\b.*read only)|\|\s*(?:getschema|take|sample|project|where|summarize)\b/is;
const DATABASE =
  /^(?:pg|postgres|mysql\w*|mariadb|mssql|(?:better-|aio)?sqlite3?|bun:sqlite|knex|sequelize|typeorm|oracledb|neo4j\b|psycopg\w*|asyncpg|pymysql|aiomysql|pyodbc|pymssql|sqlalchemy|duckdb|snowflake|clickhouse\w*|@clickhouse|trino|azure.kusto|google.cloud.bigquery|@libsql|@neondatabase)\b|\bcursor(?:\(\))?\.\w+$/;
/** Other libraries have methods of these names too. */
const COMMON_METHOD = /^(?:get|all|run|each|exec|fetch|command|sql)$/;
const QUERY_NAME = /(?:^|_)(?:sql|query|queries|statements?|stmt|cypher|kql|ddl)(?:_(?:text|str|string))?$/;
const CLAUSE_NAME = /(?:^|_)(?:where|clause|conditions?|filter|predicate|having)(?:_(?:expr|expression))?$/;
const CHANGES =
  /^\s*(?:delete\s+from|drop|truncate|alter|update|insert\s+into)\s+(?!.{0,30}(?:log|cache|audit|history|te?mp|usage|stat))/i;
const SAYS_READ_ONLY =
  /read[- _]?only|^(?:\w+_)?(?:read|select)_|\bonly\b.{0,20}\bselect\b|\bselect\b.{0,30}\b(?:only|quer)|\bread \w* ?quer/i;

/** What hands a query to a database. */
export const QUERIES: Library = [
  [
    /\.(?:query\w*|execute\w*|exec|exec_driver_sql|run|all|get|each|prepare|raw|\w+Raw|unsafe|\$\w+RawUnsafe|fetch|fetchrow|fetchval|fetch_all|fetch_one|sql|command|read_sql\w*)$/,
    queried,
  ],
];

/** Whether the text or option opens a database so that it refuses to write. */
export function opensReadOnly(call: Call): boolean {
  if (!DATABASE.test(call.name)) return false;
  const option = optionOf(call, /^read_?only$/i);
  if (option) return option.text !== "false";
  return call.args.some(({ text, name }) =>
    /mode=ro|query_only|default_transaction_read_only|OPEN_READONLY/i.test(text + name),
  );
}

function queried(context: Context, args: Value[], call: Call): undefined {
  const query = queryIn(context, args, call);
  if (!query) return;
  context.reaches("sinks", "query");
  if (CHANGES.test(query.text)) context.changes("query");
  if (context.run && /\b(?:begin|start|set)\b.{0,80}\bread only/i.test(query.text))
    context.run.isInReadOnlyTransaction = true;
  for (const argument of context.argumentsIn(query).filter(({ cleared }) => cleared !== HARMLESS)) {
    const { before } = argument;
    const quote = openQuote(before.replace(/--.*\n/g, ""), before.endsWith("[") ? "'\"`[" : "'\"`");
    if (!quote && (isNamed(argument, QUERY_NAME) || (!before && isUnknown(query))))
      offered(context, argument, args, call);
    else if (!quote && isNamed(argument, CLAUSE_NAME)) context.offer(argument, "query");
    else if (!staysData(argument.cleared, quote, ";'("))
      context.report(argument, { class: "query-injection", sink: "query" });
  }
}

/** The text of the query, where the call is one. A tagged template and a prepared statement bind their values. */
function queryIn(context: Context, [first, second]: Value[], call: Call): Value | undefined {
  if (call.style === "tag" || call.receiver?.taints.length || /\.prepare\(\)\.\w+$/.test(call.name))
    return undefined;
  // A prompt that begins "Select the best from" is none.
  const isStatement = (text = "") =>
    STATEMENT.test(text.slice(0, 2_000)) && !/^\s*(?:[A-Z][a-z]|describe|explain)/.test(text);
  const takesDatabase = /kusto/i.test(call.name) || (isStatement(second?.text) && !isStatement(first?.text));
  const query =
    optionOf(call, /^(?:sql|sqlText|text|query_?|statement|operation)$/) ?? (takesDatabase ? second : first);
  if (!query || query.items) return undefined;
  const given = context.argumentsIn(query);
  const method = methodOf(call);
  const isDatabase =
    DATABASE.test(call.name) ||
    /^(?:\$?query|\$execute|(?:or|and)?[wW]here|having|join|\w+By)Raw/.test(method);
  const isQuery =
    (isDatabase && !COMMON_METHOD.test(method)) ||
    [query.text, ...given.map(({ before }) => before + UNKNOWN)].some(isStatement) ||
    given.some((each) => isNamed(each, isDatabase ? QUERY_NAME : /(?:^|_)(?:sql|cypher|kql)(?:_|$)/));
  return isQuery ? query : undefined;
}

/** A tool that takes any query is flawed only where it promises to read, and keeps that promise by weak means. */
function offered(context: Context, argument: Argument, args: Value[], call: Call): void {
  context.offer(argument, "query");
  const { definition, isInReadOnlyTransaction } = context.run ?? {};
  if (context.hasReadOnlyDatabase || /^explain/i.test(argument.before)) return;
  if (isInReadOnlyTransaction) {
    // Without parameters these drivers take several statements, and the first can be COMMIT.
    const takesSeveral = /^(?:pg|psycopg\w*)\b/.test(call.name) && args.length === 1 && !args[0]?.items;
    if (takesSeveral && !has(argument.cleared, lacking(";")))
      context.report(argument, {
        class: "read-only-bypass",
        sink: "query",
        wrongCheck: "read-only-transaction",
      });
    return;
  }
  const claims =
    definition &&
    (hintOf(definition, "readOnlyHint") ||
      [definition.name, definition.description].some((text) => SAYS_READ_ONLY.test(String(text))));
  if (claims && context.noted(argument, "keyword-filter"))
    context.report(argument, { class: "read-only-bypass", sink: "query", wrongCheck: "keyword-filter" });
}
