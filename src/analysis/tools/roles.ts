import { hintOf, type Tool } from "../../model/surface.ts";
import { wordSet } from "../../platform/text/names.ts";
import { parameterNamesOf, worksOnAccount } from "./remote.ts";
import { does, mentions, nameMentions, type Wording, wordingOf } from "./wording.ts";

/** What the text in a parameter is used as. */
export type Role = "command" | "sql" | "path" | "url" | "recipient" | "content";

export const SHELL_WORDS: ReadonlySet<string> = wordSet(
  "shell bash sh zsh powershell terminal cmd ssh subprocess applescript",
);
export const SQL_WORDS: ReadonlySet<string> = wordSet(
  "sql sqlite postgres postgresql mysql mssql mariadb clickhouse duckdb bigquery snowflake cypher",
);
export const FILE_WORDS: ReadonlySet<string> = wordSet(
  "file files directory directories dir folder folders filesystem disk",
);

const COMMAND_NAMES = wordSet("command commands cmd cmdline commandline");
export const CODE_NAMES: ReadonlySet<string> = wordSet(
  "code script javascript js python function expression snippet",
);
const RUNTIME_WORDS = wordSet("javascript js python browser page debugger");
export const EXAMINING_WORDS: ReadonlySet<string> = wordSet("scan lint linter review analysis quality audit");
const ONLY_EXAMINED = /\bto (?:be )?(?:analy|scan|review|check|lint|format|validat)/i;
const STUDYING_WORDS = wordSet(
  "help docs documentation man manual lookup usage syntax format formatter lint parse transpile validate",
);
const TO_BE_RUN = /\bto (?:be )?(?:run|exec|eval)|\bshell command/i;
const STARTS_PROGRAM = /\b(?:to|that|which) (?:start|launch|spawn)/i;
const ARGUMENT_LISTS = ["args", "argv", "arguments"];
const PROGRAM_NAMES = wordSet("executable program binary");
/** `command_string` and `sqlText` are named by the word before. */
const TYPE_NAMES = wordSet("text string str");
const STATEMENT_NAMES = wordSet("query queries statement statements stmt");
const PATH_NAMES = wordSet("filepath filepaths filename filenames dir directory directories dirpath cwd");
const MAYBE_PATH_NAMES = wordSet("path paths file files folder source destination src dest");
const URL_NAMES = wordSet("url urls uri uris href endpoint webhook link website");
const RECIPIENT_NAMES = wordSet("to cc bcc recipient recipients");
const ADDRESSEE_NAMES = wordSet("email emails channel phone number address chat");
const CONTENT_NAMES = wordSet("content contents body text data payload message edits patch html");
const INVITED_NAMES = wordSet("recipient recipients participants attendees invitees");
const HOSTED_WORDS = wordSet("repository repo api endpoint");
const ON_THIS_MACHINE = /\b(?:absolute|local)\b|\bto (?:upload|save)\b/i;
/** Beside one of these, `path` leads into a request or a document. */
const ROUTE_NAMES = wordSet("method url host json data selector");
const SAYS_CODE_RUNS = /\b(?:execute|run)s? (?:\w+ ){0,2}code\b/i;

interface Described {
  description: string;
  /** Its `format` says so. */
  isUri: boolean;
}

/** Decides by the last word of the name, and asks the descriptions where that word has several meanings. */
export function roleOf(name: readonly string[], parameter: Described, tool: Tool): Role | undefined {
  const isTyped =
    TYPE_NAMES.has(name.at(-1) ?? "") && /^(?:sql|query|command|cmd|url)$/.test(name.at(-2) ?? "");
  const words = isTyped ? name.slice(0, -1) : name;
  const last = words.at(-1) ?? "";
  const wording = wordingOf(tool);
  const { description, isUri } = parameter;
  if (isSql(words, description, wording)) return isOnlyStudied(description, wording) ? undefined : "sql";
  if (isCommand(words, description, tool) || isLaunched(last, description, tool))
    return isOnlyStudied(description, wording) ? undefined : "command";
  if (URL_NAMES.has(last) || isUri) return "url";
  if (isPath(words, description, tool) && isLocal(words, description, tool)) return "path";
  if (isRecipient(words, wording)) return "recipient";
  return CONTENT_NAMES.has(last) ? "content" : undefined;
}

/** `format_sql` and `command_help` take a statement or a command, and run neither. */
function isOnlyStudied(description: string, wording: Wording): boolean {
  const saysRun =
    TO_BE_RUN.test(description) || wording.words.some((word) => /^(?:run|exec|eval)/.test(word));
  return nameMentions(wording, STUDYING_WORDS) && !saysRun;
}

function isSql(words: readonly string[], description: string, wording: Wording): boolean {
  const last = words.at(-1) ?? "";
  if (last === "sql" || (words.at(-2) === "sql" && STATEMENT_NAMES.has(last))) return true;
  if (!STATEMENT_NAMES.has(last) || /natural.language|search (?:term|query|text)|keyword/i.test(description))
    return false;
  return (
    /\b(?:sql|cypher)\b/i.test(description) ||
    mentions(wording, SQL_WORDS) ||
    wording.name.includes("migration") ||
    (does(wording, "run") && /\b(?:database|db)\b/.test(`${wording.name.join(" ")} ${wording.summary}`))
  );
}

function isCommand(words: readonly string[], description: string, tool: Tool): boolean {
  const wording = wordingOf(tool);
  const last = words.at(-1) ?? "";
  const isToBeRun = TO_BE_RUN.test(description);
  if (COMMAND_NAMES.has(last) || words.join("") === "commandline") {
    return isToBeRun || !does(wording, "read") || (description === "" && words.length === 1);
  }
  // `country_code` is no program, and neither is the code that a tool reviews or formats.
  const isCode =
    CODE_NAMES.has(last) && (words.length === 1 || CODE_NAMES.has(words[0] ?? "") || last === "script");
  if (!isCode || ONLY_EXAMINED.test(description) || nameMentions(wording, EXAMINING_WORDS)) return false;
  if (last === "expression" && !mentions(wording, RUNTIME_WORDS)) return false;
  if (isToBeRun || does(wording, "run")) return true;
  if (does(wording, "read") || hintOf(tool, "readOnlyHint") === true) return false;
  const isTimed = parameterNamesOf(tool).some((name) => name.startsWith("timeout"));
  return isTimed || SAYS_CODE_RUNS.test(String(tool.description).slice(0, 2000));
}

/** A tool that inspects or checks a program may start it to do so. */
function isLaunched(last: string, description: string, tool: Tool): boolean {
  if (!COMMAND_NAMES.has(last) && !PROGRAM_NAMES.has(last)) return false;
  return (
    STARTS_PROGRAM.test(description) || parameterNamesOf(tool).some((name) => ARGUMENT_LISTS.includes(name))
  );
}

function isPath(words: readonly string[], description: string, tool: Tool): boolean {
  const wording = wordingOf(tool);
  const last = words.at(-1) ?? "";
  if (PATH_NAMES.has(last) || /^(?:file|dir|directory)(?:paths?|names?)$/.test(words.slice(-2).join("")))
    return true;
  if (!MAYBE_PATH_NAMES.has(last)) return false;
  if (!last.startsWith("path"))
    return /\bpaths?\b/i.test(description) || (description === "" && nameMentions(wording, FILE_WORDS));
  const isBare = words.length === 1 && description === "";
  return (
    /\b(?:absolute|local|file|director|folder)/i.test(`${words.join(" ")} ${description}`) ||
    mentions(wording, FILE_WORDS) ||
    (isBare && !parameterNamesOf(tool).some((name) => ROUTE_NAMES.has(name)))
  );
}

/** A path in a hosted repository or a bucket names no file on this machine. */
function isLocal(words: readonly string[], description: string, tool: Tool): boolean {
  const wording = wordingOf(tool);
  if (words[0] === "remote") return false;
  if (ON_THIS_MACHINE.test(`${words[0]} ${description}`)) return true;
  if (wording.verbs.includes("upload") && words.join("") === "filepath") return true;
  return !mentions(wording, HOSTED_WORDS) && !worksOnAccount(tool);
}

function isRecipient(words: readonly string[], wording: Wording): boolean {
  if (words.some((word) => INVITED_NAMES.has(word))) return true;
  return (
    does(wording, "send") && words.some((word) => RECIPIENT_NAMES.has(word) || ADDRESSEE_NAMES.has(word))
  );
}
