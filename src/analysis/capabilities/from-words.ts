import { isObject } from "../../model/json.ts";
import { type Capability, hintOf, type Tool } from "../../model/surface.ts";
import { wordSet } from "../../platform/text/names.ts";
import { parametersOf } from "../tools/parameters.ts";
import { worksOnAccount } from "../tools/remote.ts";
import { EXAMINING_WORDS, FILE_WORDS, SHELL_WORDS, SQL_WORDS } from "../tools/roles.ts";
import {
  does,
  doesPlainly,
  mentions,
  nameMentions,
  objectOfName,
  type Wording,
  withoutKey,
} from "../tools/wording.ts";
import { grants, pays, publishes } from "./outward.ts";

export const FETCH_WORDS: ReadonlySet<string> = wordSet(
  "fetch scrape crawl navigate browse download visit curl goto",
);
export const SENDING_METHOD: RegExp = /^(?:post|put|patch)$/i;
export const URL_AS_SOURCE: RegExp =
  /\b(?:from (?:(?:an?|the|given|specified|provided|public|remote|web|list of) ){0,3}|any )(?:urls?|web ?pages?|websites?)\b/;
const HTTP_REQUEST = /^(?:make|perform|send|issue|execute)s? (?:an? )?https? (?:(\w+) )?requests?\b/;
const RUNS_PROGRAM = /^(?:execute|run|evaluate)s? (?:[\w-]+ ){0,4}(?:commands?|code|javascript|scripts?)\b/;
const EXECUTES = /\bexec$|^eval$|\b(?:browser|page|playwright|puppeteer) evaluate$/;
const SECRETS = /(?:^| )(?:secrets?(?: values?)?|passwords?|credentials?|(?:api|private) keys?)$/;
const ENVIRONMENT = wordSet("env environ environment printenv getenv");
const CODE_WORDS = wordSet("code script python javascript js");
const PROGRAM_WORDS = new Set([...CODE_WORDS, ...wordSet("cli command commands process program")]);
const RUNS_PROJECT =
  /^(?:(?:run|execute)s? .{0,25}\b(?:tests?|build)|(?:build|test)s? .{0,25}\b(?:project|targets?))\b/;
/** These tests measure something, and are no code. */
const MEASUREMENT = /\b(?:speed|latency|ping|connectivity|statistical|a\/b) tests?\b/;
/** Code that is kept somewhere, and run on demand. */
const STORED_CODE =
  /\b(?:function|lambda|worker|container|notebook|cell|workflow|pipeline|playbook|shortcut|macro|test|script|code)s?$/;
/** What is typed into one of these runs. */
const INTERPRETERS = wordSet("terminal repl shell tmux stdin process");
const TYPES_INTO = /^(?:send|write|type)s? .{0,30}\b(?:to|into) .{0,30}\b(?:terminal|repl|shell|stdin)\b/;
const TYPED_INPUT = wordSet("interact input keys stdin");
const WEB_WORDS = wordSet("url urls web webpage website websites http https internet");
const WEB_PAGE = /\b(?:web ?page|website)s?(?: (?:content|text))?$/;
/** Removing one of these is computing an answer. */
const COMPUTED_AWAY = wordSet("text string whitespace background watermark");
const APPOINTMENTS = /\b(?:event|meeting|appointment|reservation|booking)s?$/;
/** As in `Archive (delete) a note` and `Create, update or delete a label`. */
const ALSO_DELETES = /(?:[(/]|, |\b(?:and|or) )delet(?:e|es|ing)\b/;
const TO_THE_BIN = /^moves? .{0,60}\bto (?:the )?(?:trash|recycl\w+ bin)\b/;
const LOSES_DATA = /\bwill be (?:lost|erased|discarded|deleted)\b/i;
/** Making one of these is computing an answer. */
const ANSWERS = wordSet(
  "chart diagram plan preview summary prompt query link url text image report template draft",
);
const PERSONAL_RECORDS = wordSet(`
  email emails mail inbox mailbox calendar calendars contact contacts customer customers employee employees patient
  patients invoice invoices payroll iban ticket tickets`);
/** On a blockchain these are public. */
const BANK_RECORDS = wordSet("transactions balance payments");
const CHAIN_WORDS = wordSet(
  "address wallet chain blockchain block token eth ethereum solana sui bitcoin network",
);
const CHAT_RECORDS =
  /\b(?:channel|direct|chat|dm|conversation)s? (?:message|history)|\buser (?:info|information)$/;
const OWNED =
  /\b(?:authenticated|current|logged.in) (?:user|account)\b|\b(?:your|the user's) (?:\w+ )?(?:account|workspace|organi[sz]ation)\b/;

export function fromWords(tool: Tool, wording: Wording): Capability[] {
  const { name } = wording;
  const parameters = parametersOf(tool);
  const hasSchema = parameters.length > 0;
  // A schema that lists no parameter says that the model chooses nothing; a missing one says nothing.
  const isUndeclared = !hasSchema && !(isObject(tool.inputSchema) && tool.inputSchema.properties);
  const method = isUndeclared ? httpMethodOf(wording) : undefined;
  const runs = does(wording, "run");
  const reads = does(wording, "read");
  // A read-only claim outweighs a verb that may mean no more than computing, as in `add` or `create_chart`.
  const trusted = hintOf(tool, "readOnlyHint") === true;
  const isOpen = hintOf(tool, "openWorldHint") !== false;
  const types = !trusted && typesIntoProgram(wording);
  const found: Record<Capability, boolean> = {
    "run-commands": types || runsCommands(wording, isUndeclared),
    "run-code": !trusted && runsCode(wording),
    "run-sql":
      (runs || name.includes("query")) &&
      mentions(wording, SQL_WORDS) &&
      (!hasSchema || name.includes("sql")),
    "read-files":
      reads &&
      !hasSchema &&
      nameMentions(wording, FILE_WORDS) &&
      !name.includes("disk") &&
      !worksOnAccount(tool),
    "read-remote": (reads || trusted) && readsAccount(tool, withoutKey(wording)),
    "read-secrets": returnsSecrets(withoutKey(wording)),
    fetch: isOpen && !hasSchema && fetches(wording, isUndeclared),
    write: trusted ? changesByName(wording) : does(wording, "write"),
    delete: deletes(tool, wording, trusted),
    send: SENDING_METHOD.test(method ?? "") || (!types && sends(tool, wording, trusted)),
    pay: (!trusted || wording.named) && pays(tool, wording),
    grant: !trusted && grants(wording),
  };
  return (Object.keys(found) as Capability[]).filter((capability) => found[capability]);
}

function runsCommands(wording: Wording, isUndeclared: boolean): boolean {
  if (wording.name.length === 1 && nameMentions(wording, SHELL_WORDS)) return true;
  if (wording.verbs.includes("start") && /^(?:process|shell|command)$/.test(objectOfName(wording)))
    return true;
  if (!does(wording, "run") || nameMentions(wording, SQL_WORDS)) return false;
  return (
    mentions(wording, SHELL_WORDS) ||
    (isUndeclared && EXECUTES.test(wording.name.join(" "))) ||
    (nameMentions(wording, PROGRAM_WORDS) && !nameMentions(wording, EXAMINING_WORDS)) ||
    (isUndeclared && RUNS_PROGRAM.test(wording.summary))
  );
}

function runsCode(wording: Wording): boolean {
  if (nameMentions(wording, SQL_WORDS) || nameMentions(wording, EXAMINING_WORDS)) return false;
  if (does(wording, "run") && nameMentions(wording, CODE_WORDS)) return true;
  if (wording.verbs.includes("deploy")) return true;
  if (does(wording, "read") || MEASUREMENT.test(wording.summary)) return false;
  const starts = does(wording, "run") || wording.verbs.includes("trigger");
  return (starts && STORED_CODE.test(objectOfName(wording))) || RUNS_PROJECT.test(wording.summary);
}

function typesIntoProgram(wording: Wording): boolean {
  if (does(wording, "read")) return false;
  if (TYPES_INTO.test(wording.summary)) return true;
  const feeds =
    nameMentions(wording, TYPED_INPUT) || wording.verbs.some((verb) => /^(?:send|write)$/.test(verb));
  return feeds && nameMentions(wording, INTERPRETERS) && wording.name[0] !== "process";
}

function deletes(tool: Tool, wording: Wording, trusted: boolean): boolean {
  const saysSo = ALSO_DELETES.test(wording.summary) || TO_THE_BIN.test(wording.summary);
  if (!trusted && !does(wording, "read") && saysSo) return true;
  if (!trusted && wording.verbs.includes("cancel")) return APPOINTMENTS.test(objectOfName(wording));
  if (!trusted && wording.verbs.includes("reset"))
    return LOSES_DATA.test(String(tool.description).slice(0, 500));
  const isComputing =
    COMPUTED_AWAY.has(wording.name.at(-1) ?? "") && (trusted || !doesPlainly(wording, "delete"));
  return (trusted && !wording.named ? doesPlainly : does)(wording, "delete") && !isComputing;
}

function sends(tool: Tool, wording: Wording, trusted: boolean): boolean {
  return trusted
    ? wording.named && doesPlainly(wording, "send")
    : does(wording, "send") || publishes(tool, wording);
}

function readsAccount(tool: Tool, wording: Wording): boolean {
  if (parametersOf(tool).some(({ role, required }) => required && (role === "path" || role === "url")))
    return false;
  const isOnChain =
    mentions(wording, CHAIN_WORDS) || parametersOf(tool).some(({ name }) => /address|chain/i.test(name));
  return (
    worksOnAccount(tool) ||
    nameMentions(wording, PERSONAL_RECORDS) ||
    (nameMentions(wording, BANK_RECORDS) && !isOnChain) ||
    CHAT_RECORDS.test(wording.name.join(" ")) ||
    OWNED.test(wording.summary)
  );
}

function fetches(wording: Wording, isUndeclared: boolean): boolean {
  if (isUndeclared && (HTTP_REQUEST.test(wording.summary) || URL_AS_SOURCE.test(wording.summary)))
    return true;
  if (isUndeclared && does(wording, "read") && WEB_PAGE.test(objectOfName(wording))) return true;
  return (
    mentions(wording, FETCH_WORDS) && (mentions(wording, WEB_WORDS) || wording.name.at(-1) === "navigate")
  );
}

/** For a tool that says it makes an HTTP request: the method, or "" where it names none. */
export function httpMethodOf({ summary }: Wording): string | undefined {
  const match = HTTP_REQUEST.exec(summary);
  return match ? (match[1] ?? "") : undefined;
}

/** A list of secrets gives their names, and an environment without variables is a stage such as production. */
function returnsSecrets(wording: Wording): boolean {
  const { name, summary, verbs } = wording;
  if (verbs.length > 0 && !does(wording, "read")) return false;
  if (nameMentions(wording, ENVIRONMENT))
    return (
      /\b(?:variables?|vars?)\b/.test(wording.words.join(" ")) || (summary === "" && name.at(-1) === "env")
    );
  return (
    verbs.some((verb) => /^(?:get|read|retrieve|fetch|show)$/.test(verb)) && SECRETS.test(name.join(" "))
  );
}

function changesByName(wording: Wording): boolean {
  return wording.named && doesPlainly(wording, "write") && !nameMentions(wording, ANSWERS);
}
