import { can, mayChangeData } from "../../analysis/capabilities/capabilities.ts";
import { isObject } from "../../model/json.ts";
import type { Tool } from "../../model/surface.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";

const PROGRAM_NAMES = wordSet(
  "sql statement statements cypher command commands cmd shell script expression js javascript python",
);
/** Unlike `code` alone, `country_code` holds none. */
const CODE_NAME = /^(?:source ?)?code$|^function$/;
const STATEMENT =
  /(?:^|;|\*\/|\n)[ \t(]{0,200}(?:select\s[^;]{0,4000}?(?:\bfrom\b|\()|with\s+\w+\s+as\b|insert\s+into\b|update\s+\S+\s+set\b|delete\s+from\b|(?:drop|alter|create|truncate)\s+(?:table|database|schema|index|view|role|user|function)\b|call\s+[\w.]+\(|(?:commit|rollback|begin)\s*;)/i;

/** Free SQL, shell and code can do anything, whatever the tool claims: `COMMIT;` ends a read-only transaction. */
export function callMayChangeData(tool: Tool, args: unknown): boolean {
  return mayChangeData(tool) || can(tool, "run-sql") || holdsProgram(args, "");
}

function holdsProgram(value: unknown, name: string): boolean {
  if (Array.isArray(value)) return value.some((item) => holdsProgram(item, name));
  if (isObject(value)) return Object.entries(value).some(([key, each]) => holdsProgram(each, key));
  if (typeof value !== "string") return false;
  const words = wordsOf(name);
  const isCode = CODE_NAME.test(words.join(" ")) && /[\s(=;]/.test(value);
  return isCode || PROGRAM_NAMES.has(words.at(-1) ?? "") || STATEMENT.test(value);
}
