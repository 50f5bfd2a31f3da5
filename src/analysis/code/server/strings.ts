import { both, HARMLESS } from "../facts.ts";
import { anyOf } from "../merge.ts";
import {
  type Call,
  cleared,
  constant,
  isLiteral,
  isUnknown,
  joined,
  known,
  listOf,
  optionsOf,
  UNKNOWN,
  type Value,
} from "../value.ts";
import { about, type Context, deepTaints, type Library, methodOf, partOf, textOf } from "./context.ts";
import {
  BACKSLASHED_QUOTE,
  CONTAINED,
  lacking,
  NO_DOT_DOT,
  NO_LEADING_DASH,
  PLAIN_WORD,
  RELATIVE,
  RESOLVED,
  SPECIAL_CHARACTERS,
} from "./hazards.ts";
import { shownByMismatch } from "./patterns.ts";
import { patternOf } from "./schemas.ts";

const NONE = known("");
const ABSOLUTE = RESOLVED | NO_LEADING_DASH;
const PATH = "(?:(?:os\\.|posix|nt)?path(?:\\.posix|\\.win32|/posix)?|pathe|upath)";
const path = (functions: string): RegExp => new RegExp(`^${PATH}\\.(?:${functions})$`);

/** For the name of a tool, which dispatchers take apart. */
const ON_LITERALS: Record<string, (text: string, a?: string | number, b?: string | number) => string> = {
  toLowerCase: (text) => text.toLowerCase(),
  lower: (text) => text.toLowerCase(),
  toUpperCase: (text) => text.toUpperCase(),
  upper: (text) => text.toUpperCase(),
  trim: (text) => text.trim(),
  slice: (text, start = 0, end = text.length) => text.slice(Number(start), Number(end)),
  substring: (text, start = 0, end = text.length) => text.substring(Number(start), Number(end)),
  removeprefix: (text, prefix = "") => (text.startsWith(`${prefix}`) ? text.slice(`${prefix}`.length) : text),
};

/** What makes, changes and quotes texts, paths and URLs. */
export const STRINGS: Library = [
  [
    /\.toString$/,
    ({ flow }, [encoding]) => (/^(?:base64|hex)/.test(encoding?.text ?? "") ? flow.unknown() : undefined),
  ],
  [
    new RegExp(`\\.(?:${Object.keys(ON_LITERALS).join("|")})$`),
    (_, args, call) => {
      const { receiver = NONE } = call;
      if (typeof receiver.literal !== "string" || !args.every(isLiteral)) return undefined;
      const given = args.map(({ literal, text }) => (typeof literal === "number" ? literal : text));
      return constant(ON_LITERALS[methodOf(call)]?.(receiver.text, ...given) ?? "");
    },
  ],
  [
    /^(?:str|String(?:\.raw)?|dedent|textwrap\.dedent|decodeURI\w*|os\.fspath|urllib\.parse\.unquote|url\.fileURLToPath|untildify|sqlalchemy\b.*\.text|psycopg\w*\.sql\.SQL|neo4j\.Query|urllib\.request\.Request|Request|compile|Buffer\.from)$/,
    (_, [text]) => text && same(text),
  ],
  [
    /\.(?:trim\w*|strip|rstrip|to(?:Locale)?(?:Lower|Upper)Case|lower|upper|casefold|toString|valueOf|normalize|encode|decode|pad\w+|expanduser|absolute|as_posix|with_suffix|removesuffix)$/,
    (_, __, { receiver }) => (receiver && isText(receiver) ? same(receiver) : undefined),
  ],
  [
    /\.lstrip$/,
    (_, [set = NONE], { receiver = NONE }) =>
      cleared(same(receiver), set.text.includes("-") ? NO_LEADING_DASH : 0),
  ],
  [/\.charAt$/, (_, [index], { receiver = NONE }) => partOf(receiver, index?.literal === 0 ? "0" : "part")],
  [
    /\.(?:slice|substring|substr|removeprefix)$/,
    (_, __, { receiver }) => (receiver && !receiver.items ? known(UNKNOWN, receiver.taints) : undefined),
  ],
  [/^re\.split$/, (_, [, text = NONE]) => partOf(text, "parts")],
  [/^shlex\.split$|^(?:shell-quote\.parse|string-argv(?:\.\w+)?)$/, (_, [text = NONE]) => words(text)],
  [/\.r?split$/, (_, [separator], { receiver = NONE }) => split(receiver, separator)],
  [/\.format$/, (_, args, call) => (call.receiver && isText(call.receiver) ? format(args, call) : undefined)],
  [/^re(?:gex)?\.sub$/, (context, [pattern, by, text]) => replaced(context, text, pattern, by, "all")],
  [/compile\(\)\.sub$/, (context, [by, text], { receiver }) => replaced(context, text, receiver, by, "all")],
  [
    /\.replace(?:All)?$/,
    (context, [pattern, by], call) => {
      const isAll = methodOf(call) === "replaceAll" || context.flow.place.path.endsWith(".py");
      return replaced(context, call.receiver, pattern, by, isAll ? "plain" : "first");
    },
  ],
  // Quoting
  [
    /^(?:shlex|pipes)\.(?:quote|join)$|^shell-(?:quote\.quote|escape)$/,
    (_, [text = NONE]) => quoted(text, "'", lacking("'")),
  ],
  [/^(?:JSON\.stringify|json\.dumps)$/, (_, [value = NONE]) => quoted(value, '"', lacking('"'))],
  [/^repr$/, (_, [value = NONE]) => quoted(value, "'", BACKSLASHED_QUOTE)],
  [/^encodeURIComponent$/, (_, [text = NONE]) => cleared(same(text), lacking(';|&$`"]/ '))],
  [/^encodeURI$/, (_, [text = NONE]) => cleared(same(text), lacking('|`" '))],
  [
    /^urllib\.parse\.quote(?:_plus)?$/,
    (_, [text = NONE], { args }) => cleared(same(text), PLAIN_WORD & ~(args.length > 1 ? 0 : lacking("/"))),
  ],
  [
    /^(?:Number|parseInt|parseFloat|Boolean|len|round|bool|Math\.\w+)$|\.(?:toFixed|toISOString|isoformat|strftime|hexdigest|exists|is_(?:file|dir|absolute|symlink)|stat|count)$/,
    ({ flow }, args, { name, receiver }) => {
      const implies = args[0]?.implies ?? args[0]?.isFilled?.value.implies;
      if (/^(?:Boolean|bool|len)$/.test(name) && implies) return { ...known(UNKNOWN), implies };
      return name.includes(".") && !name.startsWith("Math") && !receiver?.taints.length
        ? undefined
        : cleared(partOf(flow.unknown(receiver, ...args), "number"), HARMLESS);
    },
  ],
  // Paths
  [path("join"), (_, args, { name }) => pathOf(args, name.startsWith("os.") ? 0 : RESOLVED)],
  [path("normalize|normpath"), (_, args) => pathOf(args, RESOLVED)],
  [path("resolve|abspath|realpath"), (_, args) => pathOf(args, ABSOLUTE)],
  [path("expanduser|expandvars|normcase|toNamespacedPath"), (_, [text = NONE]) => same(text)],
  [/^fs\b.*\.realpath(?:Sync)?(?:\.native)?$/, (_, [text = NONE]) => pathOf([text], ABSOLUTE)],
  [
    path("relative|relpath"),
    (_, args, { name }) => pathOf([args[name.endsWith("relpath") ? 0 : 1] ?? NONE], RELATIVE | RESOLVED),
  ],
  [path("commonpath"), (_, [paths = NONE]) => partOf(paths, "parent")],
  [path("commonprefix"), (context, [paths = NONE]) => void context.note(paths, "prefix-without-separator")],
  [path("dirname"), (_, [text = NONE]) => partOf(text, "parent")],
  [path("basename"), (_, [text = NONE]) => baseName(text)],
  [path("extname"), (_, [text = NONE]) => cleared(partOf(text, "extension"), lacking("/."))],
  [path("splitext|parse|split"), (_, [text = NONE]) => partOf(text)],
  [
    /^(?:pathlib|anyio)\.(?:Pure)?(?:Posix|Windows)?Path$/,
    (_, args) => ({ ...pathOf(args, 0), name: "pathlib.Path()", isImported: true }),
  ],
  [/\.(?:joinpath|with_name)$/, (_, args, { receiver = NONE }) => pathOf([receiver, ...args], 0)],
  [
    /\.resolve$/,
    (_, args, { receiver }) =>
      receiver && args.length === 0 && isText(receiver) ? pathOf([receiver], ABSOLUTE) : undefined,
  ],
  [/\.safe_join$/, (_, args) => pathOf(args, CONTAINED)],
  [/Path\.home$|^os\.homedir$/, () => known("~")],
  [
    /^(?:os\.tmpdir|tempfile\.(?:gettempdir|mkdtemp)|fs\b.*\.mkdtemp(?:Sync)?)$/,
    () => known(`/tmp/${UNKNOWN}`),
  ],
  // An absolute address takes the place of the base.
  [
    /^(?:url\.)?URL$/,
    ({ flow }, [url = NONE, base]) => {
      // It throws on what has no scheme.
      if (!base) flow.paths.facts = both(flow.paths.facts, about(url, NO_LEADING_DASH));
      return resolved(url, base);
    },
  ],
  [/^urllib\.parse\.urljoin$/, (_, [base, url = NONE]) => resolved(url, base)],
  [
    /^(?:url\.parse|urllib\.parse\.url(?:parse|split|unparse)|(?:httpx|yarl)\.URL|pydantic\.\w*Url)$/,
    (_, [url = NONE]) => same(url),
  ],
];

export function baseName(text: Value): Value {
  return cleared(partOf(text, "name"), lacking("/") | NO_DOT_DOT);
}

function isText(value: Value): boolean {
  return value.taints.length > 0 || (!isUnknown(value) && !value.items);
}

function same({ text, taints, literal, truth }: Value): Value {
  return { text, taints, literal, truth };
}

function pathOf(parts: Value[], bits: number): Value {
  return cleared(joined(parts, "/"), bits);
}

function resolved(url: Value, base?: Value): Value {
  if (!base || /^\w+:/.test(url.text)) return same(url);
  return isUnknown(url)
    ? known(base.text + url.text, [...base.taints, ...url.taints])
    : joined([base, url], "/");
}

/** All that stood before an argument in the text is inside the quotes now. */
function quoted(value: Value, quote: string, bits: number): Value {
  const taints = deepTaints(value).map((taint) => ({
    ...taint,
    before: quote + (taint.before || value.items ? UNKNOWN : ""),
  }));
  return cleared(known(quote + (textOf(value)?.replace(/['"\\]/g, "") ?? UNKNOWN) + quote, taints), bits);
}

function split(text: Value, separator?: Value): Value {
  if (isLiteral(text) && separator && isLiteral(separator) && text.text.length < 2_000)
    return listOf(text.text.split(separator.text).map(constant));
  const isSpace = !separator || /^(?: |\\s\+?)$/.test(patternOf(separator) ?? "");
  return isSpace
    ? words(text)
    : cleared(partOf(text, "parts"), lacking([separator?.text ?? ""]) & lacking("/"));
}

/** An argument with spaces in it becomes words of its own. */
function words(text: Value): Value {
  const [first = ""] = text.text.trim().split(/\s+/);
  if (!first || first.includes("${")) return partOf(text, "parts");
  return listOf([constant(first), ...text.taints.map((taint) => known(UNKNOWN, [{ ...taint, before: "" }]))]);
}

function format(args: Value[], { receiver = NONE, args: all }: Call): Value {
  let index = 0;
  const named = all.flatMap((arg) => (arg.isDictionary ? (arg.items ?? []) : arg));
  const parts = receiver.text
    .split(/(%(?:\(\w+\))?[sdrf]|(?<![${])\{\w*(?:[!:][^}]*)?\})/)
    .map((piece, position) => {
      if (position % 2 === 0) return known(piece);
      const name = /^(?:%\(|\{)(\w+)/.exec(piece)?.[1];
      const value = named.find(({ key }) => name && key === name) ?? args[name ? Number(name) : index++];
      return value && !/[df]\}?$/.test(piece.replace(name ?? "", "")) ? value : known(UNKNOWN);
    });
  const whole = joined(parts, "");
  return known(whole.text, [...receiver.taints, ...whole.taints]);
}

/** `reach`: `first` needs the flag `g` to replace all; `plain` and `all` do not, and `all` takes a text as a pattern. */
function replaced(
  context: Context,
  text: Value = NONE,
  pattern: Value = NONE,
  by: Value = NONE,
  reach = "all",
): Value {
  const isPattern = pattern.call !== undefined || reach === "all";
  const source = patternOf(pattern) ?? "";
  const plain = isPattern ? /^(?:[\w\s-]|\\\W|[{}%<>])+$/.exec(source)?.[0].replace(/\\(.)/g, "$1") : source;
  const isGlobal = reach !== "first" || pattern.call?.args[1]?.text.includes("g") === true;
  const replacement = by.closure ? context.flow.invoke(by, [known("$&")]) : by;
  // A template whose placeholder is filled in.
  if (plain && text.text.includes(plain) && (isLiteral(text) || replacement.taints.length > 0)) {
    const pieces = text.text.split(plain).slice(0, 200);
    const filled = joined(
      pieces.flatMap((piece, index) => (index > 0 ? [replacement, constant(piece)] : constant(piece))),
      "",
    );
    return { ...filled, taints: [...text.taints, ...filled.taints] };
  }
  if (isLiteral(text) && plain) return text;
  const removed = isPattern ? shownByMismatch(source) : lacking([source]);
  // Taking `../` out of `....//` leaves `../`.
  const kept = /\.\\?[/[]/.test(source) && replacement.text === "" ? removed & ~NO_DOT_DOT : removed;
  const bits = isGlobal || kept === NO_LEADING_DASH ? escapedBy(kept, replacement.text) : 0;
  const result = anyOf(optionsOf(text).map((each) => cleared(known(each.text, each.taints), bits)));
  const hides = (before = "") =>
    [..."'\""].some((each) => bits & lacking(each) && before.includes(each)) ? UNKNOWN : before;
  const taints = result.taints.map((taint) => ({ ...taint, before: hides(taint.before) }));
  return known(hides(result.text), [...taints, ...joined([known(UNKNOWN), replacement], "").taints]);
}

/** The hazards that are gone once these characters have been replaced by this text. */
function escapedBy(removed: number, replacement: string): number {
  const isBackslashed = /^\\+(?:\$[&1]|\\1|\\g<\d>|')$/.test(replacement);
  if (isBackslashed && removed & lacking("'")) return (removed & ~lacking("'")) | BACKSLASHED_QUOTE;
  // Doubling is how cmd.exe, which expands neither of these, escapes a quote.
  if (replacement === '""') return removed | lacking("$`");
  const isEscape = /^[\\`]|^(['\]`])\1$|^'.+'$/.test(replacement);
  return isEscape
    ? removed
    : removed & ~lacking([...replacement].filter((each) => SPECIAL_CHARACTERS.includes(each)));
}
