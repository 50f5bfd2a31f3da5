// Databases disagree on where a string or a comment ends, and a statement can hide in the difference.

const COMMENT = String.raw`--[^\n\r]*|/\*[^]*?(?:\*/|$)`;
const STANDARD = `'[^']*'|"[^"]*"`;
const BACKTICKS = "`[^`]*`";
const DOLLARS = String.raw`(?<![\w$])\$(?<tag>[A-Za-z_]\w*|)\$[^]*?(?:\$\k<tag>\$|$)`;
const ESCAPING = String.raw`'(?:[^'\\]|\\[^])*'`;

/** The reading that is parsed. */
const QUOTED = new RegExp(`${COMMENT}|${STANDARD}|${BACKTICKS}|${DOLLARS}`, "g");
const OTHER_READINGS = [
  // PostgreSQL, with and without standard_conforming_strings
  String.raw`${COMMENT}|\b[Ee]'(?:[^'\\]|\\[^]|'')*'|${STANDARD}|${DOLLARS}`,
  `${COMMENT}|${ESCAPING}|"[^"]*"|${DOLLARS}`,
  // MySQL, which runs what stands in /*! … */
  String.raw`(?:--\s|#)[^\n]*|/\*(?!M?!)[^]*?(?:\*/|$)|${ESCAPING}|"(?:[^"\\]|\\[^])*"|${BACKTICKS}`,
  // SQLite and SQL Server
  String.raw`--[^\n]*|/\*[^]*?(?:\*/|$)|${STANDARD}|${BACKTICKS}|\[[^\]]*\]?`,
].map((source) => new RegExp(source, "g"));
/** Without one of these, text that comes out of a string cannot start a statement, call a function or write. */
const ACTIVE =
  /[;(]|\b(?:into|insert|update|delete|merge|drop|alter|create|truncate|exec|execute|grant|shutdown)\b/gi;

/** The statements in a text, without comments and with plain literals. Undefined when databases would differ. */
export function statementsIn(sql: string): string[] | undefined {
  const ours = new Set(activePlaces(sql, QUOTED));
  if (OTHER_READINGS.some((reading) => activePlaces(sql, reading).some((place) => !ours.has(place))))
    return undefined;
  // Some databases nest comments.
  if (sql.match(QUOTED)?.some((part) => /^\/\*.*\/\*/s.test(part))) return undefined;
  return sql
    .replace(QUOTED, (part) => {
      if (/^[-/]/.test(part)) return " ";
      return /^["`]/.test(part) ? part.replace(/(?<!^)\W(?!$)/g, "_") : "'1'";
    })
    .replace(/(?:'1'){2,}|\b[EeNn]'1'/g, "'1'")
    .split(";")
    .map((statement) => statement.trim())
    .filter(Boolean);
}

function activePlaces(sql: string, quoted: RegExp): number[] {
  return [...sql.replace(quoted, ({ length }) => " ".repeat(length)).matchAll(ACTIVE)].map(
    ({ index }) => index,
  );
}
