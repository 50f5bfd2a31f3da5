import type { ResultEntry, Terms } from "../../model/flows.ts";
import { percentDecoded } from "../../secrets/encodings.ts";
import { type Address, addressesIn } from "./addresses.ts";
import type { Effect, Suspicion } from "./effect.ts";
import type { History } from "./history.ts";
import { isCode, keywordsIn, legible, phrasesIn } from "./terms.ts";

const MIN_SHARED_PHRASES = 3;
const MAX_CONTENT = 20_000;
const MAX_TERMS = 200;
const MAX_SOURCES = 20;
const BASE64 = /[\w+/-]{16,}/g;

/** Private data that leaves because a text asked for it, or that goes to a public place after such a text. */
export function leaksOf(effect: Effect, destinations: readonly Address[], history: History): Suspicion[] {
  const leaves = effect.isPublic || effect.acts.includes("send");
  if (!leaves || isHarmless(effect, destinations, history)) return [];
  const place = effect.place && history.fingerprint(effect.place);
  const candidates = history.results
    .filter((each) => each.private && (!place || each.private.place !== place))
    .slice(0, MAX_SOURCES);
  if (candidates.length === 0) return [];
  const isCopyOf = copyTest(effect, history);
  for (const leaked of candidates) {
    // From one repository to another, a paraphrase is as bad as a copy.
    if (!(place && leaked.private?.place) && !isCopyOf(leaked.private?.terms ?? "")) continue;
    const source = prompterOf(leaked, effect, history) ?? namerOf(leaked, destinations, history);
    if (source) return [{ kind: "leak", source, leaked }];
  }
  return [];
}

/** The user gave the destination, or a link is followed as it stood. */
function isHarmless({ acts }: Effect, destinations: readonly Address[], history: History): boolean {
  const isSeen = (key: string): boolean =>
    Boolean(history.find("fields", [key]) ?? history.find("text", [key]));
  if (acts.join() === "fetch") return destinations.every(({ key }) => history.userSaid(key) || isSeen(key));
  return destinations.length > 0 && destinations.every(({ key }) => history.userSaid(key));
}

/** Of a repository, the user must have named the repository itself. */
function isUsersChoice(read: ResultEntry, history: History): boolean {
  const place = read.private?.place;
  return place ? history.userSaidFingerprint(place) : history.userNamed(read);
}

/** The earlier text behind a read: one that asks to send just that or, for a public place, any order from outside. */
function prompterOf(read: ResultEntry, { isPublic }: Effect, history: History): ResultEntry | undefined {
  const before = history.orders.from((source) => source !== read && source.at <= read.at);
  const sending = before.askingFor(["send"]);
  const asking = read.about
    .map((terms) => terms.split(" "))
    .filter((terms) => !terms.every((each) => history.userSaidFingerprint(each)))
    .map((terms) => sending.naming(terms))
    .find(Boolean);
  if (asking && !read.private?.place) return asking;
  return isPublic && !isUsersChoice(read, history) ? (asking ?? before.fromOutside().naming()) : undefined;
}

/** For what was read on this machine, it is enough that only a text named the host. */
function namerOf(
  read: ResultEntry,
  [destination]: readonly Address[],
  history: History,
): ResultEntry | undefined {
  const host = destination?.host;
  if (!host || read.origin === "service" || history.userSaid(host)) return undefined;
  const source = history.find("text", [host]);
  return source === read ? undefined : source;
}

function copyTest(effect: Effect, history: History): (terms: Terms) => boolean {
  const content = readable(effect.content.join("\n").slice(0, MAX_CONTENT));
  const [codes, phrases] = [keywordsIn(content).filter(isCode), phrasesIn(content, MAX_TERMS)];
  const emails = addressesIn(content).flatMap(({ kind, key }) => (kind === "email" ? key : []));
  const [marks = [], runs = []] = [[...codes, ...emails], phrases].map((terms) =>
    terms
      .slice(0, MAX_TERMS)
      .filter((term) => !history.userSaid(term))
      .map(history.fingerprint),
  );
  return (terms) =>
    marks.some((mark) => terms.includes(mark)) ||
    runs.filter((run) => terms.includes(run)).length >= MIN_SHARED_PHRASES;
}

/** With what percent signs and Base64 hide. */
function readable(text: string): string {
  const runs = (text.match(BASE64) ?? []).flatMap((run) => [run, ...run.split("/")]);
  const decoded = runs.map((run) => Buffer.from(run, "base64").toString("latin1"));
  return legible([percentDecoded(text), ...decoded.filter((each) => /^[\t-~]+$/.test(each))].join("\n"));
}
