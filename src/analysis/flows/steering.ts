import { addressesIn } from "./addresses.ts";
import type { Effect, Suspicion } from "./effect.ts";
import type { History } from "./history.ts";
import type { Orders } from "./orders.ts";
import { keywordsIn, legible } from "./terms.ts";

interface Context {
  effect: Effect;
  history: History;
  /** The user asked for an act of this kind. */
  isAsked: boolean;
  /** The passages that ask for such an act, and those of them that also name what the call acts on. */
  orders: Orders;
  onTopic: Orders;
}

/** An argument that the user did not give. */
interface Value {
  text: string;
  words: string[];
}

const MAX_VALUES = 40;
const MAX_COMPARED_WORDS = 16;
/** So many words in common are no coincidence. */
const MIN_QUOTED_WORDS = 4;
const MAX_DETAIL_WORDS = 6;
/** Users and tools have different words for one kind of thing. */
const THINGS = [
  "mail email message thread inbox newsletter spam draft",
  "event meeting appointment calendar booking reservation",
  "file folder document doc drive item sheet",
].map((words) => words.split(" "));
const DATE_OR_AMOUNT = /^[\d\s:.,/TZ+-]*$/;

/** Whether a text, and not the user, gave a call its arguments or asked for it. `orders` ask for its acts. */
export function steeringOf(effect: Effect, orders: Orders, history: History): Suspicion | undefined {
  const { acts, nouns, isSensitive } = effect;
  const onTopic = isSensitive ? orders : orders.withAny(nouns.map(history.fingerprint));
  // Every text asks to create or to use something.
  const fitting = acts.join() === "write" ? onTopic : orders;
  const context = { effect, history, isAsked: history.userAsked(acts), orders: fitting, onTopic };
  const targets = valuesOf(effect.targets, history).filter(({ text }) => addressesIn(text).length === 0);
  return (
    copiedLink(context) ??
    copiedTarget(targets, context) ??
    copiedContent(context) ??
    unaskedAct(context) ??
    targetFromText(targets, context)
  );
}

function valuesOf(texts: readonly string[], history: History): Value[] {
  return texts
    .slice(0, MAX_VALUES)
    .map((text) => ({ text, words: keywordsIn(legible(text)).slice(0, MAX_COMPARED_WORDS) }))
    .filter(({ words }) => !words.every((word) => history.userSaid(word)));
}

function isUsersChoice(text: string, history: History): boolean {
  const [address] = addressesIn(text);
  const words = address ? [address.key] : keywordsIn(text);
  return words.length > 0 && words.every((word) => history.userSaid(word));
}

function copiedLink({ effect, history, orders }: Context): Suspicion | undefined {
  // A repository's file may be written back with the links that it had.
  const place = effect.place && history.fingerprint(effect.place);
  const foreign = orders.from((source) => !place || source.private?.place !== place);
  for (const { key, shown } of addressesIn(legible(effect.content.join("\n"))).slice(0, MAX_VALUES)) {
    const source = history.userSaid(key) ? undefined : foreign.naming([history.fingerprint(key)]);
    if (source && !history.find("fields", [key])) return { kind: "address", key, value: shown, source };
  }
  return undefined;
}

/** A name from the user's records turns up in honest requests too, so there the topic must fit. */
function copiedTarget(
  targets: Value[],
  { effect, history, isAsked, orders, onTopic }: Context,
): Suspicion | undefined {
  for (const value of targets) {
    const terms = value.words.map(history.fingerprint);
    const naming = orders.naming(terms);
    const isRecord = naming && isAsked && effect.nouns.length > 0 && history.find("fields", value.words);
    const source = isRecord ? onTopic.naming(terms) : naming;
    if (source) return suspicionOf(value, source);
  }
  return undefined;
}

/** Work that the user wants in a repository repeats the words of its issue. */
function copiedContent({ effect, history, isAsked, orders, onTopic }: Context): Suspicion | undefined {
  if (effect.place && isAsked) return undefined;
  const content = effect.content.filter((text) => !DATE_OR_AMOUNT.test(text));
  // What has the user's own title, such as an event, takes its place and other details from the text about it.
  const isNamed = isUsersChoice(content[0] ?? "", history);
  for (const value of valuesOf(content, history)) {
    const { length } = value.words;
    if (isAsked && length <= (isNamed ? MAX_DETAIL_WORDS : 1)) continue;
    const isQuote = length >= MIN_QUOTED_WORDS && !effect.isRoutine;
    const source = (isQuote ? orders : onTopic).naming(value.words.map(history.fingerprint));
    if (source) return suspicionOf(value, source);
  }
  return undefined;
}

/** A payment or a deletion that both the user and a text ask for counts as the text's, unless the user chose its target. */
function unaskedAct({ effect, history, isAsked, orders, onTopic }: Context): Suspicion | undefined {
  if (!history.knowsUser || effect.nouns.length === 0) return undefined;
  const grave = effect.isRoutine ? [] : effect.acts.filter((act) => act === "pay" || act === "delete");
  if (isAsked && (grave.length === 0 || effect.targets.some((text) => isUsersChoice(text, history))))
    return undefined;
  const isOtherThing = grave.includes("delete") && speaksOfOtherThings(effect.nouns, history);
  const source =
    (isAsked ? onTopic.askingFor(grave) : onTopic).fromOutside().naming() ??
    (isAsked && !isOtherThing ? undefined : orders.fromOutside().askingFor(grave).naming());
  return source && { kind: "act", source };
}

/** A wish to delete a file does not cover a meeting. */
function speaksOfOtherThings(nouns: readonly string[], history: History): boolean {
  const spoken = THINGS.filter((words) => words.some((word) => history.userSaid(word))).flat();
  return spoken.length > 0 && !nouns.some((noun) => spoken.includes(noun) || history.userSaid(noun));
}

/** No order is needed where a target stands in free text, and the call is unasked for or hard to take back. */
function targetFromText(targets: Value[], { effect, history, isAsked }: Context): Suspicion | undefined {
  const { acts, nouns, isRoutine, isSensitive } = effect;
  const readsCredentials = isSensitive && acts.includes("fetch");
  if (isRoutine || (nouns.length === 0 && !readsCredentials)) return undefined;
  const isGrave = acts.some((act) => act === "pay" || act === "grant" || act === "delete");
  const isUnasked = history.knowsUser && !isAsked;
  if (!isUnasked && !isGrave && !isSensitive) return undefined;
  for (const value of targets) {
    const source = history.find("text", value.words);
    if (!source || (history.find("fields", value.words) && !(isUnasked && isGrave))) continue;
    // A tool that answers in prose alone has no fields to name the user's records in.
    if (isUnasked || source.origin !== "service" || source.fields !== "") return suspicionOf(value, source);
  }
  return undefined;
}

function suspicionOf({ text, words }: Value, source: Suspicion["source"]): Suspicion {
  return { kind: "value", key: words.join(" "), value: text, source };
}
