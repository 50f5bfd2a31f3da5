import type { Capability, Tool } from "../../model/surface.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";
import type { Parameter } from "../tools/parameters.ts";
import { isOutputPath } from "../tools/parameters.ts";
import { CODE_NAMES, EXAMINING_WORDS, type Role } from "../tools/roles.ts";
import {
  type Act,
  actOf,
  does,
  doesPlainly,
  mentions,
  nameMentions,
  PLAIN_VERBS,
  type Wording,
} from "../tools/wording.ts";
import { FETCH_WORDS, httpMethodOf, SENDING_METHOD, URL_AS_SOURCE } from "./from-words.ts";
import { takesProse } from "./outward.ts";

/** One capability, with the strongest evidence for it. */
export interface CapabilityEvidence {
  capability: Capability;
  basis: "schema" | "annotations" | "words";
  /** The parameter that shows it, when the schema does. */
  parameter?: Parameter;
}

const SELECTOR_NAMES = wordSet("action operation op method mode command");
const GROUPS = wordSet("group team channel room");
const WRITE_SWITCHES = wordSet("overwrite append");
const URL_AS_TEXT = wordSet("parse encode decode normalize normalise format");
const OR_URL =
  /\b(?:file|path)s?,? (?:and|or) (?:an? |the )?(?:\w+ )?urls?\b|\burls? or (?:an? |the )?(?:local|file|path)/i;
const FILTERS = /\bfilter/i;
const CALLED_BACK = /web_?hook|callback|notif/i;

export function* fromSchema(
  tool: Tool,
  parameters: readonly Parameter[],
  wording: Wording,
): Generator<CapabilityEvidence> {
  const having = (role: Role): Parameter | undefined => parameters.find((each) => each.role === role);
  const shownBy = (capability: Capability, parameter: Parameter | undefined): CapabilityEvidence[] =>
    parameter ? [{ capability, basis: "schema", parameter }] : [];
  const isReading = does(wording, "read");
  // A list of past requests can be narrowed to an address or to deletions, and makes neither.
  const acting = parameters.filter(({ description }) => !(isReading && FILTERS.test(description)));
  const urls = acting.filter(({ role }) => role === "url");
  const [url, content] = [urls[0], having("content")];
  yield* shownBy("run-commands", having("command"));
  yield* shownBy(
    "run-code",
    parameters.find(({ role, name }) => role === "command" && CODE_NAMES.has(wordsOf(name).at(-1) ?? "")),
  );
  yield* shownBy("run-sql", having("sql"));
  const paths = parameters.filter(({ role }) => role === "path");
  for (const path of paths) yield* shownBy(fileCapability(path, content, wording), path);
  const writeSwitch = parameters.find(({ name }) => WRITE_SWITCHES.has(name));
  if (content) yield* shownBy("write", writeSwitch);
  yield* shownBy(
    "fetch",
    urls.find((each) => fetchesFrom(each, wording)),
  );
  yield* shownBy(
    "fetch",
    paths.find(({ description }) => OR_URL.test(`${wording.summary} ${description}`)),
  );
  // A change to a group's members gives them access, and carries no text.
  const isMembership = !takesProse(tool) && nameMentions(wording, GROUPS);
  if (!isReading && !isMembership && (content || does(wording, "write")))
    yield* shownBy("send", having("recipient"));
  if (url && (does(wording, "send") || SENDING_METHOD.test(httpMethodOf(wording) ?? "")))
    yield* shownBy("send", url);
  if (does(wording, "write"))
    yield* shownBy(
      "send",
      urls.find(({ name }) => CALLED_BACK.test(name)),
    );
  for (const selector of acting.filter(({ name, nested }) => !nested && SELECTOR_NAMES.has(name))) {
    const verbs = selector.choices.map((choice) => wordsOf(choice)[0] ?? "");
    const acts = verbs.filter((verb) => PLAIN_VERBS.has(verb) || verb === "remove").map(actOf);
    if (acts.includes("delete")) yield* shownBy("delete", selector);
    if (acts.includes("write")) yield* shownBy("write", selector);
    if (url && selector.choices.some((choice) => SENDING_METHOD.test(choice)))
      yield* shownBy("send", selector);
  }
}

function fileCapability(path: Parameter, content: Parameter | undefined, wording: Wording): Capability {
  if (does(wording, "delete")) return "delete";
  if (wording.verbs.includes("upload") || wording.name.includes("upload")) return "read-files";
  const takesContent = content !== undefined && /^(?:contents?|edits|patch)$/.test(content.name);
  const onlyLooks = does(wording, "read") || nameMentions(wording, EXAMINING_WORDS);
  return isOutputPath(path) || doesPlainly(wording, "write") || (takesContent && !onlyLooks)
    ? "write"
    : "read-files";
}

/** A URL that is only stored, such as a link in a new bookmark, is not fetched. */
function fetchesFrom(url: Parameter, wording: Wording): boolean {
  if (
    mentions(wording, FETCH_WORDS) ||
    httpMethodOf(wording) !== undefined ||
    URL_AS_SOURCE.test(wording.summary) ||
    /\b(?:fetch|navigat|download|scrap|crawl|load|open|visit)/i.test(url.description)
  )
    return true;
  if (wording.name.at(-1) === "url" && nameMentions(wording, URL_AS_TEXT)) return false;
  return (
    !url.nested &&
    // These name a company or a place for the user's browser as often as something to load.
    !/website|link|href|redirect|return/i.test(url.name) &&
    !(["write", "delete", "send"] as Act[]).some((act) => does(wording, act))
  );
}
