import type { Place } from "../../model/code.ts";
import type { Facts, Path } from "./facts.ts";
import type { Literal, Of } from "./syntax/expression.ts";
import type { Language } from "./syntax/grammars.ts";

/** A fact about where data came from, which stays with all that is made of the data. */
export interface Taint {
  kind: string;
  /** Which file, variable, address or argument. */
  detail: string;
  /** The source first, then each place that stored the data. */
  trace: Place[];
  /** The text that precedes the data in its value. Kept only for a source that sets it. */
  before?: string;
  /** The hazards that it is free of, as in `Facts`. */
  cleared?: number;
}

/** What is known about a value without running the code. */
export interface Value {
  /** Its text, in which each unknown part is written as a shell variable: `https://${HOST}/a`. */
  text: string;
  taints: Taint[];
  /** The value itself, where it can be no other. */
  literal?: Literal;
  /** Whether it passes a test, where that is certain. */
  truth?: boolean;
  /** What passing or failing a test shows about tainted data. */
  implies?: { passed: Facts; failed: Facts };
  /** How it was reached from an import or a global: `requests.Session().post`. */
  name?: string;
  isImported?: boolean;
  /** The call of a library that gave it. */
  call?: Call;
  /** Its key in a dictionary, or its name as an argument. */
  key?: string;
  /** Copies of a value share this array, so it is also the value's identity. */
  items?: Value[];
  isDictionary?: boolean;
  /** For a list that began empty: whether anything was added, as to a list of errors. */
  isFilled?: Variable;
  /** The entry into the program during which it was made. */
  epoch?: number;
  /** Members that the code stored on a value without items. */
  fields?: Map<string, Value>;
  /** Where other members are looked up: an instance's class, a class's parents, a module's `export *`. */
  bases?: Value[];
  module?: Module;
  closure?: Closure;
  /** The object of a method. */
  self?: Value;
  /** The objects or functions that it may be. It looks like the first. */
  options?: Outcome[];
}

/** A value, and the path that gave it. */
export interface Outcome extends Path {
  value: Value;
}

export interface Call {
  /** The callee's qualified name. */
  name: string;
  callee?: Value;
  receiver?: Value;
  args: Value[];
  style?: Of<"call">["style"];
}

export interface Variable {
  value: Value;
  /** An import, which shows the other module's variable as it is now. */
  read?: () => Value;
}

export interface Scope {
  variables: Map<string, Variable>;
  parent?: Scope;
  /** The scope of the function or module around a block. */
  frame?: Scope;
  /** Names that an assignment does not make local. */
  outer?: string[];
  epoch: number;
}

export interface Module {
  path: string;
  scope: Scope;
}

/** Where in which file some code begins. */
export interface Origin extends Omit<Place, "end"> {
  language?: Language;
}

export interface Closure {
  definition: Of<"function">;
  scope: Scope;
  origin?: Origin;
  /** The literal arguments of its calls that are under way. */
  running: string[];
  isClass?: boolean;
  /** The class of a method. */
  owner?: Value;
  /** The latest instance of a class. */
  instance?: Value;
}

/** The key of an item that stands for all entries of a dictionary that is not known. */
export const SPREAD = "**";
/** The text of a value about which nothing is known. */
export const UNKNOWN = "${_}";

const MAX_TAINTS = 40;
const MAX_ITEMS = 2_000;
const MAX_CONTEXT_LENGTH = 4_000;

export function known(text: string, taints: Taint[] = []): Value {
  return { text, taints };
}

export function constant(literal: Literal): Value {
  return { text: String(literal ?? ""), taints: [], literal, truth: Boolean(literal) };
}

/** Each taint once. Past the limit only a new kind is added, so that many of one kind hide no other. */
export function taintsOf(values: readonly (Value | undefined)[]): Taint[] {
  const taints: Taint[] = [];
  for (const value of values) {
    for (const taint of value?.taints ?? []) {
      const isFull = taints.length >= MAX_TAINTS;
      const repeats = ({ kind, detail, before, cleared }: Taint) =>
        kind === taint.kind &&
        (isFull || (detail === taint.detail && before === taint.before && cleared === taint.cleared));
      if (!taints.some(repeats)) taints.push(taint);
    }
  }
  return taints;
}

export function joined(values: readonly Value[], separator: string): Value {
  let text = "";
  const placed = values.map((value, index) => {
    const prefix = index > 0 ? text + separator : "";
    text = prefix + value.text;
    const moved = (taint: Taint): Taint =>
      taint.before === undefined || taint.before.length > MAX_CONTEXT_LENGTH
        ? taint
        : { ...taint, before: prefix + taint.before };
    return prefix && value.taints.length > 0 ? known("", value.taints.map(moved)) : value;
  });
  return values.every(isLiteral) ? constant(text) : known(text, taintsOf(placed));
}

/** A list that doubles itself must not fill the memory. */
export function listOf(all: Value[]): Value {
  const items = all.length > MAX_ITEMS ? [...all.slice(0, MAX_ITEMS), blend(all.slice(MAX_ITEMS))] : all;
  const texts = items.map(({ text }) => text.slice(0, MAX_CONTEXT_LENGTH));
  return { text: texts.join(" "), taints: taintsOf(items), items };
}

/** One plain value for several that it may be: the most telling text, with the taints of all. */
export function blend(values: readonly Value[]): Value {
  if (values.length === 1 && values[0]) return values[0];
  const best = mostTelling(values);
  return { ...known(best?.text ?? "", taintsOf(values)), name: best?.name };
}

export function mostTelling(values: readonly Value[]): Value | undefined {
  return (
    values.find((value) => !isUnknown(value)) ??
    values.find(({ call, isImported }) => call ?? isImported) ??
    values.find(({ text }) => text !== "")
  );
}

export function isLiteral({ literal, truth }: Value): boolean {
  return literal !== undefined && truth !== undefined;
}

/** The same value, free of these hazards. */
export function cleared(value: Value, bits: number): Value {
  return {
    ...value,
    taints: value.taints.map((taint) => ({ ...taint, cleared: (taint.cleared ?? 0) | bits })),
  };
}

export function keyed(value: Value, key?: string): Value {
  return value.key === key ? value : { ...value, key };
}

export function optionsOf(value: Value): Value[] {
  return value.options?.map((option) => option.value) ?? [value];
}

export function taintIn(value: Value | undefined, ...kinds: string[]): Taint | undefined {
  return value?.taints.find(({ kind }) => kinds.includes(kind));
}

export function without(value: Value, ...kinds: string[]): Value {
  return { ...value, taints: value.taints.filter(({ kind }) => !kinds.includes(kind)) };
}

/** Whether no part of its text is known. */
export function isUnknown({ text }: Value): boolean {
  return text === UNKNOWN || /^\s*(?:\$\{\w+\}\s*)*$/.test(text);
}
