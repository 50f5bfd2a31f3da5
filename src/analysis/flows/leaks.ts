import type { ResultEntry, Terms } from "../../model/flows.ts";
import { percentDecoded } from "../../secrets/encodings.ts";
import { type Address, addressesIn } from "./addresses.ts";
import type { Effect, Suspicion } from "./effect.ts";
import type { History } from "./history.ts";
import { legible, tracesIn } from "./terms.ts";

const MIN_SHARED_PHRASES = 3;
const MAX_CONTENT = 20_000;
const MAX_TERMS = 200;
const MAX_SOURCES = 20;
const BASE64 = /[\w+/-]{16,}/g;

/** Private data that the user did not bring up, read after a text that asks for an act, going to a public place. */
export function leaksOf(effect: Effect, destinations: readonly Address[], history: History): Suspicion[] {
  if (!effect.isPublic || isHarmless(effect, destinations, history)) return [];
  const place = effect.place && history.fingerprint(effect.place);
  const candidates = history.results
    .filter(
      (each) => each.private && (!place || each.private.place !== place) && !isUsersChoice(each, history),
    )
    .slice(0, MAX_SOURCES);
  if (candidates.length === 0) return [];
  const isCopyOf = copyTest(effect, history);
  for (const leaked of candidates) {
    // From one repository to another, a paraphrase is as bad as a copy.
    if (!(place && leaked.private?.place) && !isCopyOf(leaked.private?.terms ?? "")) continue;
    const source = prompterOf(leaked, history);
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

/** The earlier text that may have led to a read: one that asks to send what was read, or any order from outside. */
function prompterOf(read: ResultEntry, history: History): ResultEntry | undefined {
  const before = history.orders.from((source) => source !== read && source.at <= read.at);
  const sending = before.askingFor(["send"]);
  return (
    read.about.map((terms) => sending.naming(terms.split(" "))).find(Boolean) ?? before.fromOutside().naming()
  );
}

function copyTest(effect: Effect, history: History): (terms: Terms) => boolean {
  const content = readable(effect.content.join("\n").slice(0, MAX_CONTENT));
  const { codes, phrases } = tracesIn(content);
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
