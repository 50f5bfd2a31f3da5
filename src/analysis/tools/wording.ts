import { hintOf, type Tool } from "../../model/surface.ts";
import { memoize } from "../../platform/memoize.ts";
import { nameKey, wordSet, wordsOf } from "../../platform/text/names.ts";

export type Act = "read" | "write" | "delete" | "send" | "run" | "pay";

/** What a tool's name and the opening of its description say. */
export interface Wording {
  name: readonly string[];
  /** The first sentence of the description, in lower case. */
  summary: string;
  /** The words of both. */
  words: readonly string[];
  /** The verbs that lead the name or, where it has none, the description. */
  verbs: readonly string[];
  /** Whether the verbs stand in the name. */
  named: boolean;
}

const VERBS: Record<Act, string> = {
  read: `get list read search find fetch query describe show view lookup retrieve count check inspect browse
    preview explain analyze analyse validate verify estimate calculate compare summarize scrape crawl extract
    download return echo cat grep simulate quote`,
  write: `write create add update edit modify set put patch insert upsert append save store move rename copy
    replace upload merge commit push deploy install import apply assign enable disable start stop restart
    cancel close approve revoke grant archive restore reset overwrite mkdir make manage toggle mark register
    activate deactivate reactivate configure unpublish subscribe unsubscribe reopen attach detach ingest undo
    hide unlike unstar change fork like star pause resume suspend reboot rebase revert rollback upgrade protect
    unprotect unapprove unassign unarchive untrash unlock unblock unfollow ban dismiss decline reject accept
    regenerate authorize authorise promote schedule reschedule reserve book rent trigger initiate`,
  delete: `delete remove drop destroy erase purge wipe truncate unlink rm rmdir clear prune kill terminate uninstall
    del trash discard flush evict expunge unregister deregister`,
  send: `send post publish reply forward notify tweet share broadcast email submit invite comment resend retweet
    repost announce transmit`,
  run: "run execute exec eval evaluate spawn invoke rerun",
  pay: "pay transfer charge refund withdraw buy sell purchase swap deposit donate",
};
const ACTS = new Map(
  Object.entries(VERBS).flatMap(([act, verbs]) => [...wordSet(verbs)].map((verb) => [verb, act as Act])),
);
/** These may be nouns wherever they stand: in `post_list` the later word is the verb. */
const NOUNS_EVEN_FIRST = wordSet(
  `post comment email tweet transfer charge refund purchase swap commit store change fork like star schedule book
  reserve rent trigger deposit trash resume`,
);
/** These may be nouns unless they open the name. */
const ALSO_NOUNS = wordSet(
  "reply share invite run merge push patch deploy archive import forward list query search view check count preview upgrade",
);
/** These may be nouns even where they open the name, as in `drop_rates`; the description tells. */
const DOUBTFUL_OPENERS = wordSet("drop reply buy sell merge push patch deploy");
const GESTURE = /\b(?:drag|dragged|element|mouse|browser)\b/;
const GESTURE_VERBS = wordSet("drop forward");
const COMPOUNDS = /drop[-_.]?down|share[-_.]?point|(?:order|address)[-_.]?book|forward[-_.]?geocod[a-z]*/i;
const RECORD_NOUNS = wordSet("history details detail status info quote stats log lookup");
const STARTED_READS = /^(?:search|query|crawl|scrape|download)$/;
const PREPOSITIONS = wordSet("to for on in into from with by as of");
const FILLERS = /^(?:an?|the|new|tool|batch|bulk|many|multiple|v|\d+)$/;
/** Generated servers open each description with their own name: `Notion | Search by title`. */
const LABEL = /^(?:[\w ]{1,20} \||\[[\w -]{1,30}\]) /;
const CONJUNCTIONS = wordSet("and or then");

/** Verbs that mean their act beyond doubt. `add`, `start`, `remove` or `submit` may touch no data at all. */
export const PLAIN_VERBS: ReadonlySet<string> = wordSet(`
  write create update edit modify put patch insert upsert append save move rename copy overwrite mkdir upload
  merge push deploy install revoke grant delete drop destroy erase purge wipe truncate unlink rm rmdir send
  post publish tweet reply`);

const MAX_NAME_CHARACTERS = 200;
const MAX_SUMMARY_CHARACTERS = 240;

export function actOf(verb: string): Act | undefined {
  return ACTS.get(verb);
}

export const wordingOf: (tool: Tool) => Wording = memoize((tool: Tool) => {
  const name = wordsOf(
    tool.name.slice(0, MAX_NAME_CHARACTERS).replace(COMPOUNDS, (compound) => `_${nameKey(compound)}_`),
  );
  const opening =
    typeof tool.description === "string" ? tool.description.slice(0, MAX_SUMMARY_CHARACTERS) : "";
  const summary = (
    opening
      .trim()
      .replace(LABEL, "")
      .split(/\.\s|\n\n/, 1)[0] ?? ""
  ).toLowerCase();
  const summaryWords: string[] = summary.match(/[a-z]+/g) ?? [];
  const { verbs, named } = verbsOf(name, summaryWords, hintOf(tool, "readOnlyHint") === true);
  const words = [...name, ...wordsOf(LABEL.exec(opening)?.[0] ?? ""), ...summaryWords];
  const isGesture = GESTURE_VERBS.has(verbs[0] ?? "") && GESTURE.test(words.join(" "));
  return { name, summary, words, verbs: isGesture ? [] : verbs, named };
});

/** The first clear verb, and those joined to it: `get_or_create` has two, `get_delete_status` one. */
function verbsOf(
  name: readonly string[],
  summary: readonly string[],
  claimsReading: boolean,
): Pick<Wording, "verbs" | "named"> {
  const candidates = name.filter((word) => ACTS.has(word));
  const main = mainVerb(name, candidates);
  if (main && claimsReading && (DOUBTFUL_OPENERS.has(main) || NOUNS_EVEN_FIRST.has(main))) {
    const described = leadingVerb(summary);
    if (described.some((verb) => actOf(verb) === "read")) return { verbs: described, named: false };
  }
  const isInnerNoun = main !== undefined && ALSO_NOUNS.has(main) && name.slice(1, -1).includes(main);
  if (isInnerNoun && leadingVerb(summary)[0] === "send") return { verbs: ["send"], named: false };
  // `post` may be no more than the HTTP method.
  if (main === "post" && leadingVerb(summary)[0] === "create") return { verbs: ["create"], named: false };
  if (main) {
    const joined = name.filter((word, at) => ACTS.has(word) && CONJUNCTIONS.has(name[at - 1] ?? ""));
    return { verbs: [main, ...joined], named: true };
  }
  const described = leadingVerb(summary);
  return { verbs: described.length > 0 ? described : candidates.slice(0, 1), named: false };
}

/** Undefined when the name has no verb, or only one that may be a noun, as in `transfer_history`. */
function mainVerb(name: readonly string[], candidates: readonly string[]): string | undefined {
  const [first = "", last = ""] = [name[0], name.at(-1)];
  if (RECORD_NOUNS.has(last) && NOUNS_EVEN_FIRST.has(first)) return undefined;
  if (first === "start" && STARTED_READS.test(last)) return last;
  if (ACTS.has(first) && !NOUNS_EVEN_FIRST.has(first) && first !== "list") return first;
  if (first === "list") return /^(?:create|update|delete|remove)$/.test(last) ? last : first;
  const clear = candidates.find((verb) => !ALSO_NOUNS.has(verb) && !NOUNS_EVEN_FIRST.has(verb));
  return clear ?? candidates.find((verb) => actOf(verb) === "read") ?? (ACTS.has(first) ? first : undefined);
}

/** `Permanently deletes …` and `This tool sends …` lead with a verb too. */
function leadingVerb(words: readonly string[]): string[] {
  const first = words.find((word) => !/^(?:this|tool|use|to|will|it|a)$|.{4}ly$/.test(word)) ?? "";
  const stems = [first, first.replace(/s$/, ""), first.replace(/es$/, ""), first.replace(/ies$/, "y")];
  return stems.filter((stem) => ACTS.has(stem)).slice(0, 1);
}

/** What the name's verb acts on: `issue comment` in `add_issue_comment`, `issue` in `issue_create`. */
export function objectOfName({ name, verbs }: Wording): string {
  const at = name.findLastIndex((word) => verbs.includes(word));
  const objectIn = (words: readonly string[]): string => {
    const end = words.findIndex((word) => PREPOSITIONS.has(word));
    return (end < 0 ? words : words.slice(0, end)).filter((word) => !FILLERS.test(word)).join(" ");
  };
  return objectIn(name.slice(at + 1)) || objectIn(name.slice(0, Math.max(at, 0)));
}

/** `get_order_by_email` reads an order, and no mail. */
export function withoutKey(wording: Wording): Wording {
  const at = wording.name.indexOf("by");
  return at > 1 ? { ...wording, name: wording.name.slice(0, at) } : wording;
}

/** The name and the description each say by themselves that it reads. */
export function onlyReads(wording: Wording): boolean {
  const [described = ""] = leadingVerb(wording.summary.match(/[a-z]+/g) ?? []);
  return wording.named && [...wording.verbs, described].every((verb) => actOf(verb) === "read");
}

export function does(wording: Wording, act: Act): boolean {
  return wording.verbs.some((verb) => actOf(verb) === act);
}

export function doesPlainly(wording: Wording, act: Act): boolean {
  return wording.verbs.some((verb) => actOf(verb) === act && PLAIN_VERBS.has(verb));
}

export function mentions(wording: Wording, vocabulary: ReadonlySet<string>): boolean {
  return wording.words.some((word) => vocabulary.has(word));
}

export function nameMentions(wording: Wording, vocabulary: ReadonlySet<string>): boolean {
  return wording.name.some((word) => vocabulary.has(word));
}
