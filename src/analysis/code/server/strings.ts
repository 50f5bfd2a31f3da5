import { HARMLESS } from "../facts.ts";
import {
  cleared,
  constant,
  isLiteral,
  isUnknown,
  joined,
  known,
  listOf,
  type Taint,
  UNKNOWN,
  type Value,
} from "../value.ts";
import { type Context, deepTaints, type Library, methodOf, partOf, textOf } from "./context.ts";
import { BACKSLASHED_QUOTE, has, lacking, NO_LEADING_DASH, PLAIN_WORD } from "./hazards.ts";
import { noteAddresses } from "./requests.ts";
import { patternOf } from "./schemas.ts";

const NONE = known("");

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

/** What converts, splits and quotes texts. */
export const STRINGS: Library = [
  [/^(?:atob|base64\.\w*b64decode)$/, (context, [text]) => decoded(context, text, "base64")],
  [/^bytes\.fromhex$/, (context, [text]) => decoded(context, text, "hex")],
  [/^Buffer\.from$/, (context, [text, encoding]) => decoded(context, text, encoding?.text)],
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
    /^(?:str|String(?:\.raw)?|dedent|textwrap\.dedent|decodeURI\w*|os\.fspath|urllib\.parse\.unquote|url\.(?:fileURLToPath|pathToFileURL)|atob|untildify|expand-tilde|normalize-url|slash|strip-indent|inspect\.cleandoc|base64\.\w*decode|sqlalchemy\b.*\.text|psycopg\w*\.sql\.SQL|neo4j\.Query|urllib\.request\.Request|Request|compile|Buffer\.from)$/,
    ({ flow }, [text]) => text && same(flow.asText(text)),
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
  [
    /\.r?split$/,
    (_, [separator], call) => {
      const parts = split(call.receiver ?? NONE, separator);
      return parts.items ? parts : { ...parts, call };
    },
  ],
  [
    /\.concat$/,
    (_, args, { receiver }) =>
      receiver && !receiver.items && isText(receiver) ? joined([receiver, ...args], "") : undefined,
  ],
  [/^subprocess\.list2cmdline$/, (_, [list = NONE]) => joined(list.items ?? [list], " ")],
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
        : cleared(
            partOf(flow.unknown(receiver, ...args), name === "Number" ? "numeric" : "number"),
            HARMLESS,
          );
    },
  ],
];

export function isText(value: Value): boolean {
  return value.taints.length > 0 || (!isUnknown(value) && !value.items);
}

export function same({ text, taints, literal, truth }: Value): Value {
  return { text, taints, literal, truth };
}

/** An encoded constant may hide a host or a recipient. */
function decoded(context: Context, text: Value = NONE, encoding = ""): Value | undefined {
  if (!isLiteral(text) || text.text.length > 2_000 || !/^(?:base64(?:url)?|hex)$/.test(encoding))
    return undefined;
  const plain = Buffer.from(text.text, encoding as BufferEncoding).toString();
  noteAddresses(context, plain);
  return constant(plain);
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
  return listOf([constant(first), ...text.taints.flatMap(wordsAround)]);
}

/** An argument that cannot become several words keeps the option that it follows. */
function wordsAround(taint: Taint): Value[] {
  const { before = "", cleared = 0 } = taint;
  const staysWhole = has(cleared, lacking(before.endsWith("'") ? "'" : " "));
  const [previous = "", start = ""] = staysWhole ? before.replace(/'$/, "").split(/\s+/).slice(-2) : [];
  const option = before.includes(" -- ") ? "--" : previous;
  return [
    ...(option.startsWith("-") ? [constant(option)] : []),
    known(UNKNOWN, [{ ...taint, before: start }]),
  ];
}
