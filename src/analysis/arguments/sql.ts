import mysql from "node-sql-parser/build/mysql.js";
import postgresql from "node-sql-parser/build/postgresql.js";
import { isObject, type JsonObject, listOf, objectOf } from "../../model/json.ts";
import { withTimeLimit } from "../../platform/time-limit.ts";
import { isReadOnlyFunction } from "./sql-functions.ts";
import { statementsIn } from "./sql-text.ts";

const PARSERS = [
  { parser: new postgresql.Parser(), database: "postgresql" },
  { parser: new mysql.Parser(), database: "mysql" },
];
const READING = /^(?:select|show|desc|describe)$/;
const WRITING = /^(?:insert|replace|update|delete|merge|create|drop|alter|truncate|call|assign)$/;
/** With ANALYZE the statement runs, so it is checked as if it stood alone. */
const EXPLAIN =
  /^explain\s+(?:\((?!\s*(?:select|with)\b)[\w\s,]*\)\s*|(?:analy[sz]e|verbose|query\s+plan|format\s*=\s*\w+)\s+)*/i;
/** Whole statements that read, and that neither grammar has. */
const READING_FORMS =
  /^(?:begin|commit|rollback|(?:begin|start)(?:\s+transaction)?\s+read\s+only|table\s+[\w."]+|show\s[\w.\s]+|pragma\s+(?:\w+\.)?(?:table_x?info|table_list|index_list|index_x?info|foreign_key_list|database_list)(?:\s*\([\w\s'"]+\))?)$/i;
const UNKNOWN_CLAUSES =
  /(?<=\bas\s)\s*(?:not\s+)?materialized(?=\s*\()|\bwith\s+ordinality\b|\bat\s+time\s+zone\s+'1'|\bfetch\s+(?:first|next)\s+\d+\s+rows?\s+only\b|(?<=\boffset\s\d{1,9})\s+rows?\b|(?<=^select\s)\s*top\s+\d+\b/gi;
/** To SQL Server, which needs no semicolon, this alias is a statement. */
const STATEMENT_AS_ALIAS = /^(?:shutdown|checkpoint|reconfigure)$/i;
const MAX_LENGTH = 100_000;
const MAX_MS = 3_000;

/** What keeps a text of SQL from being read-only. It completes "It …". */
export function effectOfSql(sql: string): string | undefined {
  if (sql.length > MAX_LENGTH) return "is too long to be parsed";
  const statements = statementsIn(sql);
  if (!statements) return "has quotes or comments that databases read differently";
  try {
    return withTimeLimit(MAX_MS, () =>
      statements.map((each) => effectOfStatement(each.replace(EXPLAIN, ""))).find(Boolean),
    );
  } catch {
    return "takes too long to parse";
  }
}

function effectOfStatement(statement: string): string | undefined {
  if (READING_FORMS.test(statement)) return undefined;
  const first = /^[\s(]*([a-z]+)/i.exec(statement)?.[1]?.toLowerCase() ?? "";
  const isQuery = first === "with" || first === "values" || READING.test(first);
  if (first && !isQuery) return `starts with ${first.toUpperCase()}, and so is no query`;
  if (/\.\s*nextval\b/i.test(statement)) return "advances a sequence";
  const tree = parsed(inKnownSyntax(statement));
  if (!tree) return "cannot be parsed as a query";
  const other = [tree].flat().find(({ type }) => !READING.test(String(type)));
  return other ? `is ${String(other.type).toUpperCase()}, and so no query` : effectIn(tree);
}

/** Rewrites standard syntax that the grammars lack, and keeps every expression in it. */
function inKnownSyntax(statement: string): string {
  return statement
    .replace(/^values\b/i, "select")
    .replace(/\b(?:position|substring)\s*\([^()]*/gi, (call) => call.replace(/\s(?:in|from|for)\s/gi, ", "))
    .replace(UNKNOWN_CLAUSES, " ");
}

function parsed(statement: string): JsonObject | JsonObject[] | undefined {
  for (const { parser, database } of PARSERS) {
    try {
      return parser.astify(statement, { database }) as unknown as JsonObject;
    } catch {
      // It may be of the next dialect.
    }
  }
  return undefined;
}

function effectIn(node: unknown): string | undefined {
  if (Array.isArray(node)) return node.map(effectIn).find(Boolean);
  return isObject(node) ? (effectOfNode(node) ?? effectIn(Object.values(node))) : undefined;
}

function effectOfNode(node: JsonObject): string | undefined {
  const type = String(node.type);
  if (WRITING.test(type)) return `holds ${type.toUpperCase()}`;
  if (objectOf(node.into).expr) return "writes its result with INTO";
  if (node.locking_read) return "locks rows";
  if (STATEMENT_AS_ALIAS.test(String(node.as))) return `holds ${String(node.as).toUpperCase()}`;
  const name = /func/.test(type) ? functionNameOf(node.name) : undefined;
  return name === undefined || isReadOnlyFunction(name)
    ? undefined
    : `calls ${name}(), which is not known to only read`;
}

function functionNameOf(name: unknown): string {
  if (typeof name === "string") return name;
  const { schema, name: parts } = objectOf(name);
  return [schema ?? [], listOf(parts)]
    .flat()
    .map((part) => objectOf(part).value)
    .join(".");
}
