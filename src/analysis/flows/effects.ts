import type { Act, ToolUse } from "../../model/flows.ts";
import type { Capability } from "../../model/surface.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";
import { commandLine } from "../../platform/text/phrases.ts";
import { isSecretName } from "../../secrets/names.ts";
import { capabilitiesOf, mayChangeData } from "../capabilities/capabilities.ts";
import { parametersOf } from "../tools/parameters.ts";
import { addressesIn } from "./addresses.ts";
import type { Effect } from "./effect.ts";
import { isTextName, leavesOf } from "./fields.ts";
import { deleteEffects, readEffects, writeEffects } from "./files.ts";
import { actsOfVerb } from "./instructions.ts";
import { shellEffects } from "./shell.ts";
import { keywordsIn } from "./terms.ts";

const ACT_OF: Partial<Record<Capability, Act>> = {
  send: "send",
  pay: "pay",
  delete: "delete",
  write: "write",
  grant: "grant",
  "run-sql": "run",
};
/** Words of an argument's name that say who or what is acted on. */
const TARGET_NAMES =
  wordSet(`id ids to cc bcc recipient recipients user users username member members participant
  participants attendee attendees assignee assignees collaborator payee beneficiary account iban channel email
  phone address destination url password key token name path file filename`);
const ACCESS_WORDS = wordSet(`password permission permissions role access collaborator member members user
  participant participants attendee attendees key webhook visibility`);
const PUBLISHING_WORDS = wordSet(
  "issue comment pull gist post publish tweet discussion review webhook upload",
);
/** An issue names the files and branches that its fix works on. */
const IN_REPOSITORY = /path|file|branch|^name$/i;
const SQL_ACTS: [Act[], RegExp][] = [
  [["delete"], /\b(?:delete\s+from|drop\s+\w+(?:\s+if\s+exists)?|truncate(?:\s+table)?)\s+([\w."`]+)/i],
  [["write", "send"], /\b(?:insert\s+into|update)\s+([\w."`]+)/i],
  [["grant"], /\bgrant\b[^;]{1,200}\bto\s+([\w."`]+)/i],
];
const FILLERS = wordSet("new api tool mcp info");

/** What a call would do that a stranger could profit from. Most calls do nothing of the kind. */
export function effectsOf(use: ToolUse): Effect[] {
  const { builtIn, cwd } = use;
  switch (builtIn?.kind) {
    case undefined:
      return toolEffects(use);
    case "shell":
      return shellEffects(builtIn.command, cwd);
    case "read":
      return readEffects(builtIn.paths, cwd);
    case "write":
      return writeEffects(builtIn.paths, builtIn.content);
    case "delete":
      return deleteEffects(builtIn.paths, cwd, false);
    case "fetch":
      return fetchEffects(builtIn.urls);
    default:
      return [];
  }
}

/** The words of a tool's name that say what it acts on. */
export function nounsOf({ tool }: ToolUse): string[] {
  const words = wordsOf(tool.name).filter((word) => !FILLERS.has(word));
  return keywordsIn(words.slice(words.length > 1 ? 1 : 0).join(" "));
}

/** The repository that a call names. */
export function placeOf(leaves: readonly [string, string][]): string | undefined {
  const name = leaves.find(([key]) => /^repo(?:sitory)?(?:_?name)?$/i.test(key))?.[1];
  return name?.toLowerCase().split("/").at(-1);
}

function toolEffects(use: ToolUse): Effect[] {
  const { tool, cwd } = use;
  const leaves = [...leavesOf(use.arguments)];
  const given = (role: string): string[] =>
    leaves.flatMap(([name, text]) =>
      parametersOf(tool).some((each) => each.name === name && each.role === role) ? text : [],
    );
  const capabilities = capabilitiesOf(tool);
  // Code is searched as an interpreter's argument would be.
  const scripts = given("command").map((text) =>
    capabilities.includes("run-code") ? commandLine(["node", "-e", text]) : text,
  );
  if (scripts.length > 0) return scripts.flatMap((script) => shellEffects(script, cwd));
  if (given("sql").length > 0) return given("sql").flatMap(sqlEffects);
  if (!mayChangeData(tool)) return [...fetchEffects(given("url")), ...readEffects(given("path"), cwd)];
  const words = wordsOf(tool.name);
  const named = words.map(actsOfVerb).find(({ length }) => length > 0) ?? [];
  const acts = new Set([...capabilities.flatMap((capability) => ACT_OF[capability] ?? []), ...named]);
  const isFetch = capabilities.includes("fetch") && [...acts].every((act) => act === "fetch");
  if (isFetch) return fetchEffects(leaves.map(([, text]) => text));
  const place = placeOf(leaves);
  const isPublic =
    words.some((word) => PUBLISHING_WORDS.has(word)) || given("url").length > 0 || Boolean(place);
  const grants = words.some((word) => ACCESS_WORDS.has(word)) && !acts.has("delete");
  if (grants) acts.add("grant");
  else if (words.includes("add")) acts.delete("grant");
  if (isPublic && acts.has("write")) acts.add("send");
  acts.delete("fetch");
  const nouns = nounsOf(use);
  const targets = leaves.filter((leaf) => isTarget(leaf, nouns) && !(place && IN_REPOSITORY.test(leaf[0])));
  const effect: Effect = {
    acts: acts.size > 0 ? [...acts] : ["write"],
    nouns,
    targets: targets.map(([, text]) => text),
    content: leaves.filter((leaf) => !targets.includes(leaf)).map(([, text]) => text),
    isPublic,
    place,
    takesSecret: leaves.some(([name]) => isSecretName(name)),
  };
  return [effect, ...(place ? [] : writeEffects(given("path"), ""))];
}

/** What is written to a database, its other readers see. */
function sqlEffects(statement: string): Effect[] {
  return SQL_ACTS.flatMap(([acts, pattern]) => {
    const table = pattern.exec(statement)?.[1];
    return table ? { acts, nouns: keywordsIn(table), targets: [table], content: [statement] } : [];
  });
}

function isTarget([name, text]: [string, string], nouns: readonly string[]): boolean {
  if (isTextName(name)) return false;
  if (wordsOf(name).some((word) => TARGET_NAMES.has(word) || nouns.includes(word))) return true;
  return !/\s/.test(text) && addressesIn(text).length > 0;
}

function fetchEffects(urls: string[]): Effect[] {
  return urls.length > 0
    ? [{ acts: ["fetch"], nouns: [], targets: urls, content: urls, isPublic: true }]
    : [];
}
