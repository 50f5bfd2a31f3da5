import { hintOf, type Tool } from "../../model/surface.ts";
import { wordSet } from "../../platform/text/names.ts";
import { parametersOf } from "../tools/parameters.ts";
import { worksOnAccount } from "../tools/remote.ts";
import { does, mentions, nameMentions, objectOfName, type Wording } from "../tools/wording.ts";

// What a tool's words say that it does to other people: show them text, give them access, or pay them.

/** Others read these, so writing one sends its text to them. */
const PUBLISHED =
  /(?:^| )(?:comment|issue|(?:pull|merge) request|pr|mr|review|discussion|reply|post|tweet|gist|message|ticket|release|wiki(?: page)?|announcement|broadcast|invitation|invite|feedback|(?:issue|request|discussion) (?:note|thread))s?(?: (?:description|body|text|content))?(?: patch)?$/;
const AUTHORING = wordSet("create add write make insert put append schedule");
const EDITING = wordSet("update edit modify patch");
const PROSE_NAMES =
  /(?:description|comment|note|summary|title|caption|children|properties|files|markdown)s?$/i;

const GRANTING = wordSet("grant invite share authorize authorise promote unprotect");
const PEOPLE =
  /\b(?:user|member|membership|collaborator|participant|attendee|guest|admin|owner|delegate|maintainer)s?$/;
const ACCESS =
  /\b(?:password|passcode|permission|role|privilege|acl|access|visibility|sharing|public|invitation|invite|ownership|credential|mfa|2 fa|forwarding(?: \w+)?|(?:api|access|ssh|deploy|auth) (?:key|token)|shared? link|firewall rule|(?:iam|access|bucket) policy)s?$/;

const MONEY_WORDS = wordSet(`
  payment payments money funds payout refund charge invoice wallet crypto token tokens coin eth sol usdc btc
  stock stocks shares amount balance`);
const PAYMENTS =
  /\b(?:payment|payout|refund|charge|funds|money|trade|purchase|withdrawal|booking|reservation)s?$/;
const TRANSFERS = /\b(?:transaction|transfer|standing order|bill)s?$/;
const TRADING_WORDS = wordSet("buy sell trade trading market limit exchange stock");
const SENT_MONEY = wordSet("transaction eth sol usdc btc bitcoin tokens coins");
const ALWAYS_PAYING = wordSet("pay buy purchase donate");
const SCHEDULED = wordSet("schedule scheduled recurring standing");
const BOOKING = wordSet("book reserve rent");
const FREE_TO_RESERVE = /\b(?:ip|address|port|name|memory|id)s?$|^$/;

export function publishes(tool: Tool, wording: Wording): boolean {
  if (hintOf(tool, "openWorldHint") === false || wording.name.includes("draft")) return false;
  const { verbs } = wording;
  if (verbs.includes("upload") || (wording.named && verbs.includes("push"))) return true;
  const parameters = parametersOf(tool);
  const isAuthoring = verbs.some((verb) => AUTHORING.has(verb));
  const isEditing = verbs.some((verb) => EDITING.has(verb)) && (parameters.length === 0 || takesProse(tool));
  if (!isAuthoring && !isEditing) return false;
  if (parameters.some(({ role, required }) => role === "path" && required)) return false;
  const object = objectOfName(wording);
  if (/\bfiles?$/.test(object))
    return worksOnAccount(tool) && parameters.some(({ name }) => /branch/i.test(name));
  return PUBLISHED.test(object) || (/\bnotes?$/.test(object) && /\bcomment\b/.test(wording.summary));
}

/** It takes text that is stored as it is, and so can carry anything. */
export function takesProse(tool: Tool): boolean {
  return parametersOf(tool).some(({ name, role }) => role === "content" || PROSE_NAMES.test(name));
}

export function grants(wording: Wording): boolean {
  const { verbs } = wording;
  if (verbs.some((verb) => GRANTING.has(verb))) return true;
  const object = objectOfName(wording);
  if (verbs.some((verb) => verb === "add" || verb === "create") && PEOPLE.test(object)) return true;
  const changes = does(wording, "write") || verbs.includes("send") || verbs.includes("transfer");
  return changes && !verbs.includes("revoke") && ACCESS.test(object);
}

export function pays(tool: Tool, wording: Wording): boolean {
  const { name, verbs } = wording;
  const object = objectOfName(wording);
  const takesAmount = parametersOf(tool).some((each) => each.name === "amount");
  if (does(wording, "pay"))
    return verbs.some((verb) => ALWAYS_PAYING.has(verb)) || takesAmount || mentions(wording, MONEY_WORDS);
  if (verbs.some((verb) => BOOKING.has(verb)))
    return !BOOKING.has(name.at(-1) ?? "") && !FREE_TO_RESERVE.test(object);
  if (verbs.includes("send") && (takesAmount || SENT_MONEY.has(name.at(-1) ?? ""))) return true;
  if (name.at(-1) === "order" && name.includes("place")) return true;
  const schedules = nameMentions(wording, SCHEDULED) && does(wording, "write") && !verbs.includes("cancel");
  const starts = verbs.some((verb) => /^(?:create|make|send|execute|submit|initiate)$/.test(verb));
  if (TRANSFERS.test(object)) return schedules || (starts && takesAmount);
  return (
    (starts || schedules) &&
    (PAYMENTS.test(object) || (/\border$/.test(object) && mentions(wording, TRADING_WORDS)))
  );
}
