import type { NamedInCall } from "../../model/arguments.ts";
import { formatPath, isObject, type JsonPath, jsonIn } from "../../model/json.ts";
import { MAX_NESTING } from "../../model/limits.ts";
import type { Tool } from "../../model/surface.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";
import { can } from "../capabilities/capabilities.ts";
import { toolOfCall } from "../tools/from-call.ts";
import { parametersOf } from "../tools/parameters.ts";
import { worksOnAccount } from "../tools/remote.ts";
import { CODE_NAMES, type Role } from "../tools/roles.ts";
import { addAddress, addUrlsIn, STARTS_AS_URL } from "./addresses.ts";
import { addCode, addScript, LOOKS_LIKE_PATH } from "./shell.ts";

const PATH_NAMES = wordSet(`
  path paths file files filename filenames filepath filepaths dir dirs directory directories folder folders cwd workdir`);
const MAYBE_PATH_NAMES = wordSet(
  "source sources src destination dest dst target from to input output name root",
);
const HOST_NAMES = wordSet("host hosts hostname hostnames domain domains proxy");
const STATEMENT_NAMES = wordSet("query queries statement statements stmt");
/** What stands under these is stored or searched for, and names nothing that the tool opens. */
const TEXT_NAMES = wordSet(`
  content contents body text string str message description title subject comment note summary prompt thought
  pattern patterns regex query selector xpath pointer route patch diff html markdown`);
/** Relative paths in the same call start from this folder. */
const BASE_NAME =
  /^(?:cwd|workdir|(?:work(?:ing)? |base |root )?(?:dir|directory|folder)(?: path)?|repo path)$/;
const ARGUMENT_LISTS = ["args", "argv", "arguments"];
const SQL_START =
  /^[\s(;]*(?:--|\/\*|(?:select|with|insert|update|delete|merge|replace|drop|alter|create|truncate|grant|revoke|call|exec|execute|do|copy|set|begin|commit|vacuum|attach|pragma|explain|refresh|lock|load|rename|reindex)\b)/i;
const QUERIES_DATABASE = /^query$|\b(?:execute|exec|run|read|write) quer(?:y|ies)$|\b(?:db|database)\b/;
const GRAPHQL = /^\s*(?:\{|(?:query|mutation|subscription)\b)/;

interface Context {
  named: NamedInCall;
  tool: Tool;
  roles: Map<string, Role | undefined>;
  /** Its definition says that its paths are those of a service. */
  isHosted: boolean;
  from: string[][];
}

/** The paths, hosts and SQL in a call: by the names and roles of its arguments, and by the shape of their values. */
export function namedInCall(name: string, args: unknown, definition?: Tool): NamedInCall {
  const tool = toolOfCall(name, args, definition);
  const named: NamedInCall = { paths: [], hosts: [], sql: [], unparsed: [] };
  const roles = new Map(
    parametersOf(tool).flatMap(({ name, role }) => (role ? [[name, role] as const] : [])),
  );
  const isHosted = definition !== undefined && worksOnAccount(definition);
  addValue({ named, tool, roles, isHosted, from: [[]] }, args, [], "");
  return named;
}

function addValue(context: Context, value: unknown, route: JsonPath, key: string): void {
  if (route.length > MAX_NESTING) throw new Error("its arguments are nested too deeply");
  if (typeof value === "string") {
    addText(context, value, route, key);
  } else if (Array.isArray(value) && isCommand(context, key) && !key.endsWith("s")) {
    addScript(context.named, formatPath(route), value.map(quoted).join(" "), context.from);
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) addValue(context, item, [...route, index], key);
  } else if (isObject(value)) {
    addMembers(context, value, route);
  }
}

function addMembers(context: Context, members: Record<string, unknown>, route: JsonPath): void {
  const entries = Object.entries(members);
  const bases = entries.filter(
    ([key, value]) => typeof value === "string" && value && BASE_NAME.test(wordsOf(key).join(" ")),
  );
  const below = context.from.flatMap((steps) => bases.map(([, base]) => [...steps, String(base)]));
  const inner = bases.length > 0 ? { ...context, from: below } : context;
  const list = ARGUMENT_LISTS.map((name) => members[name]).find(Array.isArray);
  for (const entry of entries) {
    const [key, value] = entry;
    if (LOOKS_LIKE_PATH.test(key) || STARTS_AS_URL.test(key)) addText(inner, key, route, "");
    const whole =
      list && typeof value === "string" && isCommand(context, key)
        ? [value, ...list.map(quoted)].join(" ")
        : value;
    addValue(bases.includes(entry) ? context : inner, whole, [...route, key], key);
  }
}

function addText(context: Context, text: string, route: JsonPath, key: string): void {
  const { named, tool, roles, from } = context;
  const field = formatPath(route) || "arguments";
  const last = wordsOf(key).at(-1) ?? "";
  if (isSql(context, text, key)) named.sql.push({ field, text });
  else if (isCommand(context, key)) addScript(named, field, text, from);
  else if (roles.get(key) === "command") addCode(named, field, text, from);
  else if (last === "glob" || (last === "pattern" && /glob/i.test(tool.name)))
    named.paths.push({ field, text, from, isDoubtful: true });
  else if (!TEXT_NAMES.has(last) || roles.get(key) === "url") addLocation(context, text, route, key);
  else if (can(tool, "fetch") && last === "prompt") addUrlsIn(named, field, text);
}

function addLocation(context: Context, text: string, route: JsonPath, key: string): void {
  const { named, tool, roles, from, isHosted } = context;
  const field = formatPath(route) || "arguments";
  const last = wordsOf(key).at(-1) ?? "";
  const role = roles.get(key);
  const inner = /^\s*[[{]/.test(text) ? jsonIn(text) : undefined;
  if (inner !== undefined) addValue(context, inner, route, key);
  else if (/^\s*(?:[\w-]+:)*file:/i.test(text)) named.paths.push({ field, text, from });
  else if (STARTS_AS_URL.test(text) || HOST_NAMES.has(last)) addAddress(named, field, text);
  else if (role === "url" && !/^[~.]|^\/(?![/\\\s])/.test(text)) addAddress(named, field, text);
  else if (role === "path") named.paths.push({ field, text, from, isPattern: text.includes("*") });
  else if (isHosted || text.includes("\n")) return;
  else if (PATH_NAMES.has(last)) named.paths.push({ field, text, from, isDoubtful: worksOnAccount(tool) });
  else if (MAYBE_PATH_NAMES.has(last) || LOOKS_LIKE_PATH.test(text))
    named.paths.push({ field, text, from, isDoubtful: true });
}

/** A shell command, as opposed to code in another language. */
function isCommand({ roles, tool }: Context, key: string): boolean {
  const last = wordsOf(key).at(-1) ?? "";
  if (/^(?:command|commands|cmd)$/.test(last)) return true;
  if (roles.get(key) === "command") return !CODE_NAMES.has(last) || /sh(?:ell)?(?![a-z])/i.test(tool.name);
  return /^(?:input|keys|chars|text)$/.test(last) && can(tool, "run-commands");
}

function isSql({ roles, tool }: Context, text: string, key: string): boolean {
  const words = wordsOf(key);
  if (roles.get(key) === "sql" || words.at(-1) === "sql") return true;
  const name = wordsOf(tool.name).join(" ");
  if (!STATEMENT_NAMES.has(words.at(-1) ?? "") || /\b(?:search|find|docs|grep)\b/.test(name)) return false;
  return SQL_START.test(text) || (QUERIES_DATABASE.test(name) && !GRAPHQL.test(text));
}

function quoted(word: unknown): string {
  return `'${String(word).replaceAll("'", "'\\''")}'`;
}
