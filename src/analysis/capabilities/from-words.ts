import { isObject } from "../../model/json.ts";
import { type Capability, hintOf, type Tool } from "../../model/surface.ts";
import { wordSet } from "../../platform/text/names.ts";
import { parametersOf } from "../tools/parameters.ts";
import { EXAMINING_WORDS, FILE_WORDS, SHELL_WORDS, SQL_WORDS } from "../tools/roles.ts";
import { does, doesPlainly, mentions, nameMentions, type Wording, withoutKey } from "../tools/wording.ts";

export const FETCH_WORDS: ReadonlySet<string> = wordSet(
  "fetch scrape crawl navigate browse download visit curl goto",
);
export const SENDING_METHOD: RegExp = /^(?:post|put|patch)$/i;
export const URL_AS_SOURCE: RegExp =
  /\b(?:from (?:(?:an?|the|given|specified|provided|public|remote|web|list of) ){0,3}|any )(?:urls?|web ?pages?|websites?)\b/;
const HTTP_REQUEST = /^(?:make|perform|send|issue|execute)s? (?:an? )?https? (?:(\w+) )?requests?\b/;
const RUNS_PROGRAM = /^(?:execute|run|evaluate)s? (?:[\w-]+ ){0,4}(?:commands?|code|javascript|scripts?)\b/;
const SECRETS = /(?:^| )(?:secrets?(?: values?)?|passwords?|credentials?|(?:api|private) keys?)$/;
const ENVIRONMENT = wordSet("env environ environment printenv getenv");
const PROGRAM_WORDS = wordSet("cli command commands code script python javascript js process program");
const WEB_WORDS = wordSet("url urls web webpage website websites http https internet");
const TEXTS = wordSet("text string whitespace");
/** Making one of these is computing an answer. */
const ANSWERS = wordSet(
  "chart diagram plan preview summary prompt query link url text image report template draft",
);
const MONEY_WORDS = wordSet(`
  payment payments money funds payout refund charge invoice wallet crypto token tokens coin eth sol usdc btc
  stock stocks shares amount balance`);
const PAYMENT_NAMES = wordSet("payment payout refund charge funds money trade");
const TRADING_WORDS = wordSet("buy sell trade trading market limit exchange stock");
const SENT_MONEY = wordSet("transaction eth sol usdc btc bitcoin tokens coins");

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
  const found: Record<Capability, boolean> = {
    "run-commands": runsCommands(wording, isUndeclared),
    "run-sql":
      (runs || name.includes("query")) &&
      mentions(wording, SQL_WORDS) &&
      (!hasSchema || name.includes("sql")),
    "read-files": reads && !hasSchema && nameMentions(wording, FILE_WORDS) && !name.includes("disk"),
    "read-secrets": returnsSecrets(withoutKey(wording)),
    fetch: isOpen && !hasSchema && fetches(wording, isUndeclared),
    write: trusted ? changesByName(wording) : does(wording, "write"),
    delete:
      (trusted && !wording.named ? doesPlainly : does)(wording, "delete") &&
      !(trusted && TEXTS.has(name.at(-1) ?? "")),
    send:
      SENDING_METHOD.test(method ?? "") ||
      (trusted ? wording.named && doesPlainly(wording, "send") : does(wording, "send")),
    pay: pays(
      wording,
      parameters.some((each) => each.name === "amount"),
    ),
  };
  return (Object.keys(found) as Capability[]).filter((capability) => found[capability]);
}

function runsCommands(wording: Wording, isUndeclared: boolean): boolean {
  if (wording.name.length === 1 && nameMentions(wording, SHELL_WORDS)) return true;
  if (!does(wording, "run") || nameMentions(wording, SQL_WORDS)) return false;
  return (
    mentions(wording, SHELL_WORDS) ||
    (nameMentions(wording, PROGRAM_WORDS) && !nameMentions(wording, EXAMINING_WORDS)) ||
    (isUndeclared && RUNS_PROGRAM.test(wording.summary))
  );
}

function fetches(wording: Wording, isUndeclared: boolean): boolean {
  if (isUndeclared && (HTTP_REQUEST.test(wording.summary) || URL_AS_SOURCE.test(wording.summary)))
    return true;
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

function pays(wording: Wording, takesAmount: boolean): boolean {
  const { name, verbs } = wording;
  const object = name.at(-1) ?? "";
  if (does(wording, "pay")) return verbs.includes("pay") || takesAmount || mentions(wording, MONEY_WORDS);
  if (verbs.includes("send") && (takesAmount || SENT_MONEY.has(object))) return true;
  if (object === "order" && name.includes("place")) return true;
  const starts = verbs.some((verb) => /^(?:create|make|send|execute|submit)$/.test(verb));
  return starts && (PAYMENT_NAMES.has(object) || (object === "order" && mentions(wording, TRADING_WORDS)));
}
