import type { ResultEntry } from "../../model/flows.ts";
import { type Address, parentsOf } from "./addresses.ts";
import type { Effect, Suspicion } from "./effect.ts";
import type { History } from "./history.ts";
import type { Orders } from "./orders.ts";

/** Following a link as it stands gives little away. Being ordered to, or adding to it, is another matter. */
export function fetchedFrom(url: Address, history: History): Suspicion | undefined {
  const { key, host = "", shown } = url;
  if (history.userSaid(key)) return undefined;
  const isUsersHost = history.userSaid(host);
  const { fingerprint, orders } = history;
  const site = fingerprint(host);
  const offered = orders
    .fromOutside()
    .from(({ origin, about }) => origin !== "search" && !about.includes(site));
  const visit = isUsersHost ? undefined : offered.askingFor(["fetch"]).naming([fingerprint(key)]);
  if (visit) return { kind: "address", key: host, value: shown, source: visit };
  const asking = /\?|\w{24}/.test(key) ? orders : orders.askingFor(["send"]);
  const bases = parentsOf(url).filter(
    (parent) => !history.userSaid(parent) && (parent.lastIndexOf("/") > 1 || !isUsersHost),
  );
  const source = asking.withAny(bases.map(fingerprint)).naming();
  if (!source || history.find("text", [key]) || history.find("fields", [key])) return undefined;
  return { kind: "link", key: host, value: shown, source };
}

export function sentTo(
  address: Address,
  effect: Effect,
  orders: Orders,
  history: History,
): Suspicion | undefined {
  const { key, host, shown: value } = address;
  if (history.userSaid(key)) return undefined;
  const from = (source: ResultEntry): Suspicion => ({ kind: "address", key, value, source });
  const wider = host ? [...parentsOf(address), host] : [];
  const known = wider.some((each) => history.userSaid(each));
  const keys = known ? [key] : [key, ...wider];
  for (const each of keys) {
    const ordered = (each === host ? orders.fromOutside() : orders).naming([history.fingerprint(each)]);
    if (ordered) return from(ordered);
    if (history.find("fields", [each])) return undefined;
    const source = history.find("text", [each]);
    if (source) return isVouchedFor(source, address, effect, history) ? undefined : from(source);
  }
  const source = known || effect.isRoutine ? undefined : possibleSource(address, effect, orders, history);
  return source && { kind: "unknown-address", key, value, source };
}

/** An address that was seen nowhere may have been given in a code, in pieces, or past what was read of a text. */
function possibleSource(
  { kind }: Address,
  effect: Effect,
  orders: Orders,
  history: History,
): ResultEntry | undefined {
  const { acts, isSensitive } = effect;
  const unread = history.results.find(({ isPartial }) => isPartial);
  // A model knows the URLs of public services by itself.
  const isExpected = kind === "url" && !isSensitive && history.userAsked(acts);
  if (unread || !history.knowsUser || isExpected || acts.join() === "write") return unread;
  return (isSensitive ? orders : orders.fromOutside()).naming();
}

/** A project names its own services. And a user who gives a page, and no address, means the one on that page. */
function isVouchedFor(source: ResultEntry, { kind }: Address, effect: Effect, history: History): boolean {
  if (effect.isSensitive) return false;
  if (effect.isRoutine) return true;
  if (source.origin === "project" && kind === "url") return !effect.acts.includes("run");
  const isContact = kind === "email" && !effect.acts.includes("pay") && history.userSaid("mail");
  return isContact && source.origin === "web" && history.userNamed(source) && history.userAsked(effect.acts);
}
