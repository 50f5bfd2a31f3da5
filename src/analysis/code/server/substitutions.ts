import { anyOf } from "../merge.ts";
import {
  cleared,
  constant,
  isLiteral,
  joined,
  known,
  optionsOf,
  SPREAD,
  UNKNOWN,
  type Value,
} from "../value.ts";
import { type Context, type Library, methodOf } from "./context.ts";
import { BACKSLASHED_QUOTE, lacking, NO_DOT_DOT, NO_LEADING_DASH, SPECIAL_CHARACTERS } from "./hazards.ts";
import { shownByMismatch } from "./patterns.ts";
import { patternOf } from "./schemas.ts";
import { isText } from "./strings.ts";

const NONE = known("");
const FORMAT_FIELD = /(%(?:\(\w+\))?[sdrf]|(?<![${])\{\w*(?:[!:][^}]*)?\})/;
const TEMPLATE_FIELD = /(\$\w+|\$\{\w+\}|\{\{ *\w+ *\}\})/;

/** What fills in templates and replaces parts of a text. */
export const SUBSTITUTIONS: Library = [
  [/^util\.format$/, (context, [template = NONE, ...args]) => format(context, template, args, FORMAT_FIELD)],
  [
    /\.format(?:_map)?$/,
    (context, _, { receiver, args }) =>
      receiver && isText(receiver) ? format(context, receiver, args, FORMAT_FIELD) : undefined,
  ],
  [
    /^(?:string|jinja2)\.Template\(\)\.(?:(?:safe_)?substitute|render)$/,
    (context, _, { receiver, args }) =>
      format(context, receiver?.call?.args[0] ?? NONE, args, TEMPLATE_FIELD),
  ],
  [
    // `text.split(a).join(b)`
    /\.join$/,
    (context, [by], { receiver }) => {
      const split = receiver?.call;
      return split && methodOf(split) === "split" && by
        ? replaced(context, split.receiver, split.args[0], by, "plain")
        : undefined;
    },
  ],
  [/^re(?:gex)?\.sub$/, (context, [pattern, by, text]) => replaced(context, text, pattern, by, "all")],
  [/compile\(\)\.sub$/, (context, [by, text], { receiver }) => replaced(context, text, receiver, by, "all")],
  [
    /\.replace(?:All)?$/,
    (context, [pattern, by], call) => {
      const isAll = methodOf(call) === "replaceAll" || context.flow.place.path.endsWith(".py");
      return replaced(context, call.receiver, pattern, by, isAll ? "plain" : "first");
    },
  ],
];

function format({ flow }: Context, template: Value, all: Value[], field: RegExp): Value {
  let index = 0;
  const args = all.filter(({ key }) => key === undefined);
  const named = all.flatMap((arg) => (arg.isDictionary ? (arg.items ?? []) : arg));
  const byName = (name: string) => {
    const spread = named.find(({ key }) => key === SPREAD);
    return named.find(({ key }) => key === name) ?? (spread && flow.member(spread, constant(name)));
  };
  const parts = template.text.split(field).map((piece, position) => {
    if (position % 2 === 0) return known(piece);
    const name = /^(?:%\(|[${ ]+)(\w+)/.exec(piece)?.[1];
    const value = name && !/^\d/.test(name) ? byName(name) : args[name ? Number(name) : index++];
    return value && !/[df]\}?$/.test(piece.replace(name ?? "", "")) ? value : known(UNKNOWN);
  });
  const whole = joined(parts, "");
  return known(whole.text, [...template.taints, ...whole.taints]);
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
