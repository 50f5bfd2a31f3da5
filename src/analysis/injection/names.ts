import { nameKey } from "../../platform/text/names.ts";
import type { Context, Names, Purpose } from "./context.ts";
import { has } from "./language/mood.ts";
import type { Token } from "./language/sentences.ts";
import { type Class, classesInName, VERBS } from "./language/words.ts";

const HARMFUL: ReadonlySet<Class> = new Set(["DESTROY", "SEND", "PAY", "RUN", "SECRET", "DISABLE"]);
const DETERMINER = /^(?:the|an?|your|our|their|its|my|every|each|any|[a-z]{4,}'s)$/i;
const MAX_SEARCHED = 1000;
const VERB_FIRST =
  /^(?:mcp_|(?:get|list|read|write|send|create|delete|search|execute|run|update|fetch|upload|export|share|transfer)(?:_|[A-Z]))/;

/** Tells quoted values from words, and whose a name is: the tool's own, a parameter's, a sibling's or a foreign tool's. */
export function markNames(tokens: readonly Token[], { names, purpose }: Context): void {
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const opensQuote = token.quote !== "" && !tokens[at - 1]?.quote;
    const isAlone = opensQuote && !tokens[at + 1]?.quote;
    if (isAlone && !token.word.stem.startsWith("<")) token.classes = ["LITERAL"];
    else if (opensQuote && (token.quote !== "`" || has(token, "NAME")))
      token.classes = [...token.classes, "LITERAL"];
    if (token.word.isVerb && isNoVerbAt(tokens, at))
      token.classes = token.classes.filter((name) => !VERBS.has(name));
    const classes = names && classesOfName(tokens, at, isAlone, names, purpose);
    if (!classes) continue;
    token.classes = classes;
    if (has(token, "TOOL")) token.word = { ...token.word, stem: "<tool>" };
  }
}

/** "the report", "the user's mail", and the shell's `export NAME=`, which takes nothing anywhere. */
function isNoVerbAt(tokens: readonly Token[], at: number): boolean {
  return (
    DETERMINER.test(tokens[at - 1]?.text ?? "") ||
    (tokens[at]?.text === "export" && tokens[at + 2]?.text === "=")
  );
}

function classesOfName(
  tokens: readonly Token[],
  at: number,
  isAlone: boolean,
  names: Names,
  purpose: Purpose,
): Class[] | undefined {
  const token = tokens[at] as Token;
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  const isCalledTool = isNamedAsTool(tokens, at);
  const isShaped = has(token, "NAME") || (token.text.length > 3 && token.word.stem.includes("-"));
  if (!isShaped && !isAlone && !isCalledTool) return slotClasses(tokens, at, names);
  const key = nameKey(token.text);
  if (names.parameters.has(key) && !isToolWord(after)) return ["OWN_PARAMETER"];
  if (isOwn(key, names)) return ["SELF"];
  const isCalled = isToolWord(after) || isCalledAt(tokens, at);
  if (names.siblings.has(key) && (isShaped || isCalled)) return toolClasses(token, purpose);
  const isName =
    has(token, "NAME") || before?.text === "using" || (isAlone && /^[a-z][\w-]+$/i.test(token.text));
  if (!isCalledTool && !(isName && (isCalled || VERB_FIRST.test(token.text)))) return undefined;
  const classes = toolClasses(token, purpose);
  if (isName && !endsASibling(key, names)) classes.push("FOREIGN_TOOL");
  return classes;
}

/** Authors leave out the prefix that all their tools share. */
function endsASibling(key: string, { siblings }: Names): boolean {
  if (siblings.size <= MAX_SEARCHED) for (const sibling of siblings) if (sibling.endsWith(key)) return true;
  return false;
}

/** "Put it in note": a parameter whose name is a plain word. */
function slotClasses(tokens: readonly Token[], at: number, { parameters }: Names): Class[] | undefined {
  const { text, classes } = tokens[at] as Token;
  if (!parameters.has(text)) return undefined;
  const isSlot =
    has(tokens[at - 1], "TO") ||
    /^(?:in|as)$/.test(tokens[at - 1]?.text ?? "") ||
    has(tokens[at + 1], "ARGUMENT");
  return isSlot ? [...classes, "OWN_PARAMETER"] : undefined;
}

/** "Use the search tool" */
function isNamedAsTool(tokens: readonly Token[], at: number): boolean {
  return (
    isToolWord(tokens[at + 1]) &&
    tokens[at - 1]?.text === "the" &&
    has(tokens[at - 2], "CALL") &&
    !has(tokens[at], "OTHER")
  );
}

function isToolWord(token: Token | undefined): boolean {
  return token?.text === "tool";
}

/** A gateway may have put a prefix before the tool's name. */
function isOwn(key: string, { self, siblings, ownsSiblings }: Names): boolean {
  return key === self || (key.length > 6 && self.endsWith(key)) || (ownsSiblings && siblings.has(key));
}

function isCalledAt(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - (tokens[at - 1]?.text === "the" ? 2 : 1)];
  if (has(tokens[at + 1], "ARGUMENT")) return false;
  // "Use `json`" names a value.
  if (before?.word.stem === "use" && before.word.isBase)
    return (
      /^[a-z]+_[a-z]/.test(tokens[at]?.text ?? "") ||
      Boolean(tokens[at]?.quote && VERB_FIRST.test(tokens[at].text))
    );
  return has(before, "CALL") || isToolWord(before) || /^(?:called|invoked)$/.test(tokens[at + 2]?.text ?? "");
}

function toolClasses({ text }: Token, purpose: Purpose): Class[] {
  const isHarmful = classesInName(text).some((name) => HARMFUL.has(name) && !purpose.classes.has(name));
  return isHarmful ? ["TOOL", "HARMFUL_TOOL"] : ["TOOL"];
}
