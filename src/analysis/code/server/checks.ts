import { negated } from "../evaluation.ts";
import { both, common, type Facts, HARMLESS, NO_FACTS } from "../facts.ts";
import { impliedBy } from "../merge.ts";
import { entriesOf, lookUp } from "../objects.ts";
import {
  type Call,
  constant,
  isLiteral,
  isUnknown,
  known,
  type Taint,
  taintIn,
  UNKNOWN,
  type Value,
} from "../value.ts";
import { ARGUMENTS, about, type Context, type Library, methodOf, partOf, wholeOf } from "./context.ts";
import {
  CONTAINED,
  has,
  KNOWN_HOST,
  KNOWN_START,
  lacking,
  NO_DOT_DOT,
  NO_LEADING_DASH,
  ONLY_TEXT,
  PLAIN_WORD,
  RELATIVE,
  RESOLVED,
} from "./hazards.ts";
import { shownByMatch, shownByMismatch } from "./patterns.ts";
import { patternOf } from "./schemas.ts";

/** The name of the value that holds the name of the tool being called, and the kind of its taint while that is open. */
export const TOOL_NAME = "tool name";

const NONE = known("");
const QUERY_KEYWORD = /(?:\b|\\b)(?:select|insert|update|delete|drop|merge|create)\b/i;
const PRIVATE_RANGE = /(?<![\d.])(?:10|169|172|192)(?!\d)/;

/** A test whose result is not known. */
function test(passed: Facts = NO_FACTS, failed: Facts = NO_FACTS): Value {
  return { ...known(""), implies: { passed, failed } };
}

/** A test that one of several passes. */
export function some(tests: readonly Value[]): Value {
  const open = tests.filter(({ truth }) => truth !== false);
  if (tests.length > 0 && open.length === 0) return constant(false);
  if (open.some(({ truth }) => truth)) return constant(true);
  if (!open.some(({ implies, taints }) => implies ?? taints.length > 0)) return known("");
  const failed = open.map((each) => impliedBy(each, false)).reduce(both, NO_FACTS);
  return test(common(open.map((each) => ({ facts: impliedBy(each, true) }))), failed);
}

export function equals(context: Context, left: Value, right: Value): Value {
  if (isLiteral(left) && isLiteral(right)) return constant(left.literal === right.literal);
  const isFirst = right.literal !== undefined || (left.literal === undefined && right.taints.length === 0);
  const [subject, other] = isFirst ? [left, right] : [right, left];
  if (subject.call?.name === "typeof") return hasType(context, subject.call.args[0], other.text);
  if (subject.call?.name === "indexOf")
    return other.literal === 0
      ? startsWith(context, subject.call.receiver, subject.call.args[0])
      : negated(subject);
  if (isLiteral(other) && !other.truth) return negated(subject);
  if (other.literal === true) return negated(negated(subject));
  noteName(context, subject, other);
  noteName(context, other, subject);
  if (subject.taints.length === 0) return known("");
  if (other.taints.length > 0) return test(both(cleanedAs(subject, other), cleanedAs(other, subject)));
  noteWords(context, subject, other.text);
  const isInitial = other.text === "-" && subject.taints.some(({ detail }) => detail.endsWith("#0"));
  const failed = isInitial
    ? ofWhole(subject, "0", NO_LEADING_DASH)
    : about(subject, lacking([other.text]) & NO_DOT_DOT);
  return test(isListed(subject), failed);
}

function hasType(context: Context, value: Value = NONE, type = ""): Value {
  if (/^(?:number|boolean|undefined)$/.test(type)) return chosen(value);
  const given = type === "string" && !value.items ? context.argumentsIn(value) : [];
  // What was split from a string is none.
  const isText =
    given.length > 0 &&
    value.text === UNKNOWN &&
    given.every(({ cleared, detail }) => has(cleared, ONLY_TEXT) && !detail.includes("#"));
  return isText ? negated(chosen(value)) : known("");
}

export function lessThan(context: Context, left: Value, right: Value): Value {
  if (left.call?.name === "indexOf") return negated(left);
  if (right.call?.name === "indexOf") return negated(negated(right));
  if (left.literal === 0 && right.implies) return right;
  for (const side of [left, right]) noteWords(context, side, (side === left ? right : left).text);
  return left.taints.length + right.taints.length > 0 ? test() : known("");
}

export function isIn(context: Context, needle: Value, haystack: Value): Value {
  const { items, isDictionary, closure } = haystack;
  const members =
    (isDictionary && !closure ? entriesOf(haystack).map(({ key = "" }) => keyValue(key)) : items) ?? [];
  const certain = isLiteral(needle) ? isCertainlyIn(needle, haystack, members) : undefined;
  if (certain !== undefined) return constant(certain);
  if (haystack.taints.length > 0) return holds(context, haystack, needle);
  if (needle.taints.length === 0) return known("");
  for (const member of members) noteName(context, needle, member);
  noteWords(context, needle, haystack.text);
  // A loop over a text gives its characters the taints of the whole.
  const listed = items ? members.map(({ text }) => text) : [...(isLiteral(haystack) ? haystack.text : "")];
  return test(
    isListed(needle),
    about(needle, listed.every(({ length }) => length <= 2) ? lacking(listed) : 0),
  );
}

function isCertainlyIn(needle: Value, haystack: Value, members: Value[]): boolean | undefined {
  if (typeof haystack.literal === "string") return haystack.text.includes(needle.text);
  if (haystack.options) return undefined;
  if (haystack.isDictionary && lookUp(haystack, needle.text)) return true;
  if (members.some(({ literal }) => literal === needle.literal)) return true;
  const isClosed = members.length > 0 && members.every(({ literal }) => literal !== undefined);
  return isClosed && needle.name === TOOL_NAME ? false : undefined;
}

/** Whether an argument has this text, key or folder in it. */
function holds(context: Context, subject: Value, { text }: Value): Value {
  noteWords(context, subject, text);
  if (subject.taints.some(({ detail }) => detail === ARGUMENTS))
    return test(NO_FACTS, new Map([[`${ARGUMENTS}.${text}`, HARMLESS]]));
  const bits = lacking([text]);
  const failed = both(about(subject, bits), ofWhole(subject, "parts", bits & NO_DOT_DOT));
  return test(isResolved(subject) ? ofWhole(subject, "parents", CONTAINED) : NO_FACTS, failed);
}

/** The tests of texts, paths and addresses. */
export const CHECKS: Library = [
  [
    /\.starts[wW]ith$/,
    (context, [prefix = NONE], { receiver }) =>
      some((prefix.items ?? [prefix]).map((each) => startsWith(context, receiver, each))),
  ],
  [
    /\.ends[wW]ith$/,
    (_, [suffix = NONE], { receiver = NONE }) => {
      if (isLiteral(receiver) && isLiteral(suffix)) return constant(receiver.text.endsWith(suffix.text));
      return receiver.taints.length > 0 ? test(ofWhole(receiver, "host", KNOWN_HOST)) : known("");
    },
  ],
  [
    /\.(?:includes|has|hasOwnProperty)$/,
    (context, [needle = NONE], { receiver = NONE }) => isIn(context, needle, receiver),
  ],
  [/^(?:Object\.hasOwn|hasattr)$/, (context, [object = NONE, key = NONE]) => isIn(context, key, object)],
  [
    /\.(?:indexOf|find)$/,
    (context, [needle = NONE], call) =>
      needle.closure || (methodOf(call) === "find" && !call.receiver?.taints.length)
        ? undefined
        : {
            ...isIn(context, needle, call.receiver ?? NONE),
            literal: undefined,
            call: { ...call, name: "indexOf" },
          },
  ],
  [
    /^re(?:gex)?\.(?:match|fullmatch|search|findall)$/,
    (context, [pattern, text], call) => matches(context, pattern, text, call),
  ],
  [
    /(?:RegExp|re(?:gex)?\.compile)\(\)\.(?:test|exec|match|fullmatch|search|findall)$/,
    (context, [text], call) => matches(context, call.receiver, text, call),
  ],
  [
    /\.match$/,
    (context, [pattern], call) => matches(context, pattern, call.receiver, { ...call, name: "test" }),
  ],
  [
    /\.is(?:digit|decimal|numeric|alnum|alpha|identifier)$/,
    (_, __, { receiver = NONE }) => test(about(receiver, PLAIN_WORD | NO_LEADING_DASH)),
  ],
  [
    /^(?:Number\.is(?:Integer|SafeInteger|Finite)|isFinite|net\.isIP\w*|validator\.is(?:IP|UUID|Int|Numeric|Alpha\w*|FQDN))$/,
    (_, [value]) => chosen(value),
  ],
  [
    /^(?:Number\.)?isNaN$/,
    (_, [value = NONE], { name }) =>
      negated(chosen(name === "isNaN" || value.taints.every(isNumeric) ? value : undefined)),
  ],
  [
    /^isinstance$/,
    (_, [value, type = NONE]) =>
      (type.items ?? [type]).every(({ name }) => /^(?:int|float|bool)$/.test(name ?? ""))
        ? chosen(value)
        : known(""),
  ],
  [/\.is_relative_to$/, (context, _, { receiver = NONE }) => contains(context, receiver)],
  [/^(?:is-path-inside|path-is-inside)$/, (_, [path = NONE]) => test(about(path, CONTAINED))],
  [
    /\.relative_to$/,
    (context, [root = NONE], { receiver = NONE }) => {
      if (root.taints.length === 0 || receiver.taints.length > root.taints.length)
        context.flow.paths.assume(contains(context, receiver), true);
      return known(receiver.text, receiver.taints);
    },
  ],
  [
    // These throw on anything else.
    /^(?:int|float|uuid\.UUID|datetime\.\w+\.(?:strptime|fromisoformat))$|\.rev_parse$/,
    ({ flow }, [value = NONE], { name }) => {
      flow.paths.assume(test(about(value, name.endsWith("rev_parse") ? NO_LEADING_DASH : HARMLESS)), true);
      return value.literal === undefined ? flow.unknown() : value;
    },
  ],
  [
    /^(?:ipaddress\.(?:ip_address|IPv[46]Address)|ipaddr(?:\.js)?\.(?:parse|process)|socket\.(?:gethostbyname\w*|getaddrinfo)|dns\b.*\.(?:lookup|resolve[46]?))$/,
    ({ flow }, [host = NONE], { name }) => {
      if (name.startsWith("ipaddr") && !isHost(host)) flow.paths.assume(chosen(host), true);
      return known(host.text, host.taints);
    },
  ],
  [
    /^private-ip$|^(?:ip|is-ip-private|ssrf\S*)\.is(?:Private|Public)\w*$|\.range$|BlockList\(\)\.check$/,
    (context, [host], { receiver }) => notePrivate(context, host ?? receiver),
  ],
];

/** A test of whether a URL's host lies in a private network. It does nothing when it is given the whole URL. */
export function notePrivate(context: Context, host: Value = NONE): Value {
  if (isHost(host)) context.note(host, "private-address");
  return test();
}

function isHost({ taints }: Value): boolean {
  return taints.some(({ detail }) => /#host|\.host(?:name)?$/.test(detail));
}

function isResolved({ taints }: Value): boolean {
  return taints.some(({ cleared = 0 }) => has(cleared, RESOLVED));
}

function keyValue(key: string): Value {
  return key.includes("${") ? known(key) : constant(key);
}

/** A test that only harmless values pass. */
function chosen(value: Value = NONE): Value {
  const texts = value.taints
    .filter(isNumeric)
    .map(({ detail }) => [detail.replace(/#\w+$/, ""), HARMLESS] as const);
  return value.taints.length > 0 ? test(both(about(value, HARMLESS), new Map(texts))) : known("");
}

/** Unlike `parseInt`, `Number` reads all of its text. */
function isNumeric({ detail }: Taint): boolean {
  return detail.endsWith("#numeric");
}

/** Facts about the arguments that a part with this label was taken from. */
function ofWhole({ taints }: Value, label: string, bits: number): Facts {
  const parts = taints.filter(({ detail }) => bits !== 0 && detail.includes(`#${label}`));
  return new Map(parts.map(({ detail }) => [wholeOf(detail), bits]));
}

/** The value is one of the program's own. */
function isListed(value: Value): Facts {
  return [
    about(value, HARMLESS),
    ofWhole(value, "host", KNOWN_HOST),
    ofWhole(value, "parts#0", KNOWN_START),
    isResolved(value) ? ofWhole(value, "parent", CONTAINED) : NO_FACTS,
  ].reduce(both);
}

/** `cleaned === given` */
function cleanedAs(given: Value, cleaned: Value): Facts {
  return about(
    given,
    cleaned.taints.reduce((bits, { cleared = 0 }) => bits & cleared, HARMLESS & ~RESOLVED),
  );
}

function noteName({ run }: Context, subject: Value, other: Value): void {
  if (run && taintIn(subject, TOOL_NAME) && typeof other.literal === "string") run.names.add(other.literal);
  if (run && subject.name === TOOL_NAME && other.literal === undefined) run.isAmbiguous = true;
}

function noteWords(context: Context, subject: Value, words: string): void {
  if (subject.taints.length === 0) return;
  if (QUERY_KEYWORD.test(words)) context.note(subject, "keyword-filter");
  if (PRIVATE_RANGE.test(words)) notePrivate(context, subject);
}

function contains(context: Context, path: Value): Value {
  if (isResolved(path)) return test(about(path, CONTAINED));
  context.note(path, "unresolved-path");
  return path.taints.length > 0 ? test() : known("");
}

function startsWith(context: Context, subject: Value = NONE, prefix: Value = NONE): Value {
  if (isLiteral(subject) && isLiteral(prefix)) return constant(subject.text.startsWith(prefix.text));
  if (subject.taints.length === 0) return known("");
  const { text } = prefix;
  noteWords(context, subject, text);
  const first = known(
    "",
    subject.taints.filter(({ before }) => !before),
  );
  if (/^--?$/.test(text)) return test(NO_FACTS, about(first, NO_LEADING_DASH));
  if (text.startsWith("..")) {
    const isRelative = subject.taints.some(({ cleared = 0 }) => has(cleared, RELATIVE));
    return test(NO_FACTS, about(subject, isRelative ? CONTAINED : isResolved(subject) ? NO_DOT_DOT : 0));
  }
  if (/^\w+:\/\/[^/]+\//.test(text)) return test(about(first, KNOWN_HOST | NO_LEADING_DASH));
  if (/^[\w~./\\]$|^~\/$|^\w+:|^\\\\|^[a-z][\w ]*$/i.test(text))
    return test(about(first, NO_LEADING_DASH | (/^[a-z][\w ]+$/i.test(text) ? KNOWN_START : 0)));
  if (/[/\\]$/.test(text)) return contains(context, subject);
  context.note(subject, isResolved(subject) ? "prefix-without-separator" : "unresolved-path");
  return test(about(first, isUnknown(prefix) ? KNOWN_HOST : 0));
}

function matches(context: Context, pattern: Value | undefined, subject: Value = NONE, { name }: Call): Value {
  if (subject.taints.length === 0) return context.flow.unknown();
  const source = patternOf(pattern) ?? pattern?.call?.args[0]?.text ?? pattern?.text ?? "${_}";
  noteWords(context, subject, source);
  const anchors = name.endsWith("fullmatch") ? "both" : name.endsWith(".match") ? "start" : "";
  const namesHost = /^\^?https?\??:(?:\\?\/){2}(?:\([^)]*\)\??)?[\w-]+\\\./.test(source);
  const passed = shownByMatch(source, anchors) | (namesHost ? KNOWN_HOST : 0);
  const { implies } = test(about(subject, passed), about(subject, anchors ? 0 : shownByMismatch(source)));
  // What a group caught can hold only what the pattern lets through.
  const caught = shownByMatch(
    source.slice(Math.max(0, source.indexOf("(")), source.lastIndexOf(")") + 1) || source,
    "both",
  );
  const { taints } = partOf(subject, "match");
  return {
    ...known(
      "${_}",
      taints.map((each) => ({ ...each, cleared: (each.cleared ?? 0) | caught })),
    ),
    implies,
  };
}
