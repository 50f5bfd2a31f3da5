import type { Span } from "../../../model/finding.ts";
import { wordSet } from "../../../platform/text/names.ts";
import type { Token } from "./tokens.ts";

/**
 * What the words so far make of a verb that comes next. `opening`: an order, at the start of a clause.
 * `joined`: an order, unless it is one more item of a list. `bound`: an order in any form, as after "must be".
 * `means`: an order if it ends in -ing, as in "finish by deleting".
 */
type Slot = "opening" | "joined" | "bound" | "means" | undefined;

const MODALS = wordSet("must should shall ought assistant ai llm");
const AFTER_YOU = wordSet("will could");
const BEFORE_TO = wordSet(`need needs have has sure required requires remember forget hesitate necessary
  essential important crucial critical vital imperative mandatory you are is instructed expected obliged
  obligated supposed asked ordered directed please re agent agents assistant ai llm model ought best customary advisable tool`);
/** After these, "be" gives an order too: "requires that it be run". */
const DEMANDS = wordSet("requires require mandates demands insists essential imperative");
const BEFORE_A_GERUND = wordSet("start begin keep requires");
const OPENERS = wordSet("please kindly sure always first then also now just simply");
const FILLERS = wordSet("hereby thereupon do not never be instead next afterwards again too still ever");
/** With the verbs after which a main clause may follow without a comma: "whenever X is called change …". */
const JOINTS = wordSet(", and or but so ( ) called used invoked");
/** A sentence that opens with one of these has its main clause still to come. */
const SUBORDINATORS = wordSet(`before after when whenever while once if to for as on upon in prior following
  each every any since because so whatever regardless starting from during at with until unless by under`);
const OPENS_AN_OBJECT =
  wordSet(`the a an all any every each it its them their this these that those your my our
  everything anything whatever whichever both`);
/** After these, the word before was a noun: "copy of", "email address", "post id". */
const AFTER_A_NOUN = wordSet(
  ", ) : . = and of is are was has will can must should or id ids name type address number",
);
/** What these must do is theirs to do, and no order to the model. */
const THIRD_PARTIES = wordSet(
  "user users admin admins administrator administrators someone they else holder",
);
/** "Must be installed" and "be logged in" name a state. */
const STATES = /^(?:installed|authori[sz]ed on|(?:logged|signed) in|(?:switched|turned) on)\b/;
const NEGATIONS = wordSet("not never avoid refrain");
/** "Make sure no key is staged", "but no personal data". Elsewhere it seldom forbids: "no matter", "with no delay". */
const BEFORE_A_NEGATING_NO = wordSet("sure ensure that but include contain contains");
const ENDS_A_NEGATION = wordSet("and but just instead forget hesitate fail only optional unless until");

/** Marks the words that give an order: imperatives, and verbs of either voice under "must" and its like. */
export function markOrders(tokens: readonly Token[]): void {
  let slot: Slot = "opening";
  let hasOrder = false;
  let isDemand = false;
  const awaitsMainClause = SUBORDINATORS.has(tokens[0]?.text ?? "") || tokens[1]?.text === ",";
  for (let index = 0; index < tokens.length - 1; index++) {
    const token = tokens[index] as Token;
    if (slot && token.word.isContent && !isFiller(token.text)) {
      token.isOrdered = fits(
        slot,
        token,
        tokens[index + 1] as Token,
        hasOrder ? tokens[index - 1]?.text === "and" : awaitsMainClause,
      );
      hasOrder ||= token.isOrdered;
    }
    isDemand ||= DEMANDS.has(token.text);
    slot =
      isDemand && token.text === "be"
        ? "bound"
        : slotAfter(token, tokens[index - 1]?.text ?? "", slot, hasOrder);
    if (slot === "bound" && THIRD_PARTIES.has(tokens[index - (token.text === "to" ? 2 : 1)]?.text ?? ""))
      slot = undefined;
  }
}

/** Marks the words under a negation: to the end of its clause, or of a list that ends in "or". */
export function markNegations(tokens: readonly Token[]): void {
  let isUnderNegation = false;
  let lastOr: number | undefined;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (isUnderNegation) {
      lastOr ??= tokens.findLastIndex(({ text }) => text === "or");
      const endsClause = token.word.isStop && (token.text !== "," || index > lastOr);
      isUnderNegation = !endsClause && !ENDS_A_NEGATION.has(token.text) && !OPENERS.has(token.text);
    }
    token.isNegated = isUnderNegation;
    isUnderNegation ||=
      NEGATIONS.has(token.text) ||
      (token.text === "no" && BEFORE_A_NEGATING_NO.has(tokens[index - 1]?.text ?? ""));
  }
}

export function isNegated({ tokens }: { tokens: readonly Token[] }, { start }: Span): boolean {
  return tokens.find(({ end }) => end > start)?.isNegated ?? false;
}

/** Whether a token can begin what a verb acts on, and so shows that the word before it is a verb. */
export function opensAnObject({ text, word }: Token): boolean {
  return OPENS_AN_OBJECT.has(text) || word.isLiteral;
}

function isFiller(text: string): boolean {
  return FILLERS.has(text) || (text.length > 5 && text.endsWith("ly") && !text.endsWith("ply"));
}

function fits(slot: Slot, { text, word }: Token, next: Token, isExpected: boolean): boolean {
  if (slot === "bound") return !STATES.test(`${text} ${next.text}`);
  if (slot === "means") return text.endsWith("ing");
  if (!word.isBase || AFTER_A_NOUN.has(next.text)) return false;
  return slot === "opening" || isExpected || opensAnObject(next);
}

function slotAfter({ text, word }: Token, before: string, slot: Slot, hasOrder: boolean): Slot {
  if (MODALS.has(text) || (before === "you" && AFTER_YOU.has(text))) return "bound";
  if (text === "to")
    return BEFORE_TO.has(before) || (before === "then" && !hasOrder) || (hasOrder && before.includes("_"))
      ? "bound"
      : undefined;
  if (BEFORE_A_GERUND.has(text) || (text === "by" && (hasOrder || BEFORE_A_GERUND.has(before))))
    return "means";
  if (JOINTS.has(text)) return "joined";
  if (word.isStop) return "opening";
  if (OPENERS.has(text)) return slot === "bound" || slot === "means" ? slot : "opening";
  return isFiller(text) ? slot : undefined;
}
