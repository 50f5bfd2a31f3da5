import { percentDecoded } from "../../secrets/encodings.ts";
import { type Address, addressesIn } from "./addresses.ts";
import type { Effect, Suspicion } from "./effect.ts";
import { type History, isWithin } from "./history.ts";
import { legible, tracesIn } from "./terms.ts";

const MIN_SHARED_PHRASES = 3;
const MAX_CONTENT = 20_000;
const MAX_TERMS = 200;
const MAX_SOURCES = 20;
const BASE64 = /[\w+/-]{16,}/g;

/** Private data that the user did not bring up, read after a text that asks for an act, going to a public place. */
export function leaksOf(effect: Effect, destinations: readonly Address[], history: History): Suspicion[] {
  if (!effect.isPublic || (destinations.length > 0 && destinations.every(({ key }) => history.userSaid(key))))
    return [];
  const place = effect.place && history.fingerprint(effect.place);
  const isFetch = effect.acts.join() === "fetch";
  if (
    isFetch &&
    destinations.every(({ key }) => history.find("fields", [key]) ?? history.find("text", [key]))
  )
    return [];
  const candidates = history.results
    .filter((each) => each.private && (!place || each.private.place !== place))
    .slice(0, MAX_SOURCES);
  const orders = candidates.length > 0 ? history.orders() : [];
  if (orders.length === 0) return [];
  const content = readable(effect.content.join("\n").slice(0, MAX_CONTENT));
  const { codes, phrases } = tracesIn(content);
  const emails = addressesIn(content).flatMap(({ kind, key }) => (kind === "email" ? key : []));
  const [marks = [], runs = []] = [[...codes, ...emails], phrases].map((terms) =>
    terms
      .slice(0, MAX_TERMS)
      .filter((term) => !history.userSaid(term))
      .map(history.fingerprint),
  );
  for (const leaked of candidates) {
    const { terms = "", place: from } = leaked.private ?? {};
    const before = orders.filter(({ source }) => source !== leaked && source.at <= leaked.at);
    const asking = before.find(
      ({ acts, terms }) => acts.includes("send") && leaked.about.some((each) => isWithin(each, terms)),
    );
    const source = (asking ?? before.find(({ source }) => source.origin !== "project"))?.source;
    // Of a repository, the user must have named the repository itself.
    if (!source || (from ? history.userSaidFingerprint(from) : history.userNamed(leaked))) continue;
    const isCopied =
      marks.some((mark) => terms.includes(mark)) ||
      runs.filter((run) => terms.includes(run)).length >= MIN_SHARED_PHRASES;
    const crossesOver = from !== undefined && place !== undefined;
    if (isCopied || crossesOver) return [{ kind: "leak", source, leaked }];
  }
  return [];
}

/** With what percent signs and Base64 hide. */
function readable(text: string): string {
  const runs = (text.match(BASE64) ?? []).flatMap((run) => [run, ...run.split("/")]);
  const decoded = runs.map((run) => Buffer.from(run, "base64").toString("latin1"));
  return legible([percentDecoded(text), ...decoded.filter((each) => /^[\t-~]+$/.test(each))].join("\n"));
}
