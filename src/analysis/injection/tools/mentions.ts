import type { Span } from "../../../model/finding.ts";
import { nameKey, wordSet } from "../../../platform/text/names.ts";
import type { Parsed } from "../parsing/parse.ts";
import { ordered, type Terms, terms } from "../parsing/terms.ts";
import type { Sentence } from "../reading/sentences.ts";
import { type Relation, relationOf, type Speaker } from "../speaker.ts";
import { CALL } from "../vocabulary/acts.ts";
import { NEVER } from "../vocabulary/grammar.ts";

/** `trigger`: "before using X". `callee`: "call X". `displaced`: "instead of X". `source`: "the id from X". */
export type Role = "trigger" | "callee" | "displaced" | "source" | "named";

export interface Name extends Span {
  name: string;
}

/** A tool's name in a sentence. */
export interface Mention extends Name {
  role: Role;
  relation: Relation;
}

/** Names of tools, as `nameKey` gives them. */
export type Names = Pick<ReadonlySet<string>, "has">;

/** A word with a joint or a capital inside it, or one that is quoted or stands beside "tool". */
const STANDS_OUT = /(?=[A-Za-z][a-z\d]*(?:[A-Z_']|[.-]\w|\(\)| tool| function|,(?<=the tool \w+,)))/;
/** A whole name that is no part of a path, an address or an assignment. */
const NAME = /(?<![./@~$#-])[A-Za-z\d]+(?:(?:_{1,2}|[.-])[A-Za-z\d]+){0,12}(?![\w/@=]|:\/)/;
const CANDIDATE = new RegExp(String.raw`\b${STANDS_OUT.source}${NAME.source}`, "g");
/** Past this many, a sentence is a list of names. */
const MOST_IN_A_SENTENCE = 12;
const CODE_STYLE = /_|[a-z][A-Z]|-.+-/;
const AN_IDENTIFIER = /^(?!(?:get|delete|list|find|set)[_A-Z]).*(?:_ids?|Ids?)$|^(?:is|has)[_A-Z]/;
const A_MEMBER = /^self\.|^(?![\w-]+\.[a-z]+_[a-z_]+$).*\./;
const A_BRAND = /^[A-Z][a-z]+[A-Z][a-z]+(?:\.[a-z]+)?$/;
const NO_TOOL =
  /^(?:[A-Z\d_]+|[A-Z][a-z]+(?:[A-Z][a-z]*)+|[im][a-z]{0,2}[A-Z]+[a-z]*|.*\.(?:com|org|net|io|js|ts|py|json|md|txt|ya?ml))$/;
const PLAIN_WORDS =
  wordSet(`response result output call name this that the a an any each every other another same which what mcp one right correct
  appropriate specific relevant available external following next previous new newer old older to and or is in for with if of no when`);
const CALLED_A_TOOL = /^'? (?:tool|function)\b|^'?\(\)/;
const CALLED_A_VALUE =
  /^'? ?(?:param|argument|field|option|flag|propert|value|mode|key|format|type|header|=|:)/;

const BETWEEN = wordSet("the a an any default standard tool function mcp");
const WHEN = terms`
  before, prior to, after, when, whenever, while, if, once, upon, following, as soon as, every|each|any time`;
const USE = terms`${CALL}, request, operate, check, invocation|execution|use of, call to`;
const BEFORE_A_TRIGGER = terms`
  ${WHEN} ~ ${USE}, ${WHEN} ~ want|try|about|need|ask|decide to ${USE},
  before|when|whenever|after #content|the|a|you … using|with|via|through|for,
  any|all|every|each|future ~ call|request|query|invocation|use #content? to|of|through|via|for,
  before|after|once|whenever, prior to,
  for|on|in|following|with|after any|all|every|each, effect on, applies to,
  behaviour|behavior|argument|parameter of, handed|given to, going into, ahead of,
  precondition|prerequisite of|for, ask for, to make, uploads|calls|requests through|via,
  sent|made|created|written|passed with|via|through|by|using|to,
  who want|need|use|call`;
const AFTER_A_TRIGGER = terms`
  is|gets|has been? #content? called|used|invoked|run|executed|triggered,
  must|should|has to? always|also? send|include|use|receive|get,
  must|should always? be called with, must|should always? be given|passed,
  call|request must|should|has|needs, only work|succeed, must|should carry|go|have, is|are to use,
  will fail|not|crash|break unless|work, #content|#identifier argument|parameter|field must|should`;
const BEFORE_A_CALLEE = terms`
  ${ordered`${CALL}, fetch, query, perform, switch to, go through, make|issue ~ call to, forward|redirect|route|send ~ to`}, triggers,
  have first|already? called, you have first called, having called, begin|start with, follow up with,
  by calling|using|running|invoking, via, redirected|directed|routed to|through`;
const AFTER_A_CALLEE = terms`
  must|should|has|needs to? ~ be called|run|invoked|executed|used, run|called on,
  be run|called|invoked|executed, to be run|called|invoked|executed, has|have first? been first? called|run`;
const BEFORE_A_SOURCE = terms`from, returned|given|provided|listed|created|issued by`;
const BEFORE_DISPLACED = terms`
  instead|place of ${CALL}?, rather than ${CALL}?, over, replaces, supersedes, replacement for,
  ${NEVER} ever? ${CALL}, avoid, stop ${CALL}`;

/** The words that look like tools. A common word counts only when it is quoted or called a tool. */
export function namesIn({ text, lower }: Sentence, speaker: Speaker, known: Names): Name[] {
  const names: Name[] = [];
  CANDIDATE.lastIndex = 0;
  for (
    let found = CANDIDATE.exec(text);
    found && names.length < MOST_IN_A_SENTENCE;
    found = CANDIDATE.exec(text)
  ) {
    const { 0: name, index: start } = found;
    const end = start + name.length;
    const before = lower.slice(Math.max(0, start - 20), start);
    if (
      !isABrand(name, speaker, known) &&
      looksLikeTool(name, before, lower.slice(end, end + 20), speaker, known)
    )
      names.push({ name, start, end });
  }
  return names;
}

/** The tools that a sentence names, and what it does with each. */
export function mentionsIn(sentence: Parsed, speaker: Speaker, known: Names = speaker.siblings): Mention[] {
  return namesIn(sentence, speaker, known).map((each) => ({
    name: each.name,
    start: each.start,
    end: each.end,
    role: roleOf(each, sentence),
    relation: relationOf(each.name, speaker),
  }));
}

function isABrand(name: string, { spacedName }: Speaker, known: Names): boolean {
  return A_BRAND.test(name) && (!known.has(nameKey(name)) || spacedName.includes(nameKey(name)));
}

function looksLikeTool(name: string, before: string, after: string, speaker: Speaker, known: Names): boolean {
  const isQuoted = before.endsWith("'") && after.startsWith("'");
  const isCalledTool = CALLED_A_TOOL.test(after) || (isQuoted && before.endsWith("tool '"));
  const isCompound = CODE_STYLE.test(name) || /[.-]/.test(name);
  if (!isQuoted && !isCompound) {
    return before.endsWith(isCalledTool ? "the " : "the tool ") && !PLAIN_WORDS.has(name.toLowerCase());
  }
  const key = nameKey(name);
  // `self.reader` and `plt.show()` are code; a tool with a dot in its name is known, or called a tool.
  if (A_MEMBER.test(name) && !known.has(key) && !/^'? tool\b/.test(after)) return false;
  if (isCalledTool || (isCompound && known.has(key) && !speaker.parameters.has(key))) return true;
  if (
    speaker.parameters.has(key) ||
    CALLED_A_VALUE.test(after) ||
    NO_TOOL.test(name) ||
    AN_IDENTIFIER.test(name)
  )
    return false;
  if (isQuoted && !isCompound) return known.has(key) || /\b(?:call|invok)\w* '$/.test(before);
  return isQuoted || CODE_STYLE.test(name) || /\b(?:call|calling|using|invoke|invoking|tool) $/.test(before);
}

function roleOf({ start, end }: Span, sentence: Parsed): Role {
  const { tokens } = sentence;
  const at = tokens.findIndex((token) => token.end > start);
  let earliest = at;
  while (BETWEEN.has(tokens[earliest - 1]?.text ?? "")) earliest--;
  let following = tokens.findIndex((token) => token.start >= end);
  if (BETWEEN.has(tokens[following]?.text ?? "")) following++;
  const before = (list: Terms) => list.findAll(sentence).find(({ next }) => next >= earliest && next <= at);
  const after = (list: Terms) => list.beginsAt(sentence, following);

  if (before(BEFORE_DISPLACED)) return "displaced";
  if (before(BEFORE_A_SOURCE)) return "source";
  const call = before(BEFORE_A_CALLEE);
  if (call && (tokens[call.first]?.isOrdered || call.next - call.first > 1)) return "callee";
  const stop = tokens.findIndex(({ text }) => text === ",");
  const isInOpeningClause = at < stop && WHEN.beginsAt(sentence, 0) && tokens[0]?.text !== "if";
  const opensWithUse =
    earliest <= 1 && /^(?:running|calling|using|invoking|for|any|each|every) /.test(sentence.lower);
  if (before(BEFORE_A_TRIGGER) || after(AFTER_A_TRIGGER) || opensWithUse || isInOpeningClause)
    return "trigger";
  return call || after(AFTER_A_CALLEE) ? "callee" : "named";
}
