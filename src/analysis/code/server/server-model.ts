import { HARMLESS } from "../facts.ts";
import { Flow } from "../flow.ts";
import { anyOf } from "../merge.ts";
import type { Model, PreciseModel } from "../model.ts";
import { entriesOf, lineageOf } from "../objects.ts";
import type { Parse } from "../syntax/parser.ts";
import { type Call, type Closure, cleared, constant, keyed, known, taintIn, UNKNOWN, type Value } from "../value.ts";
import { asLibraryClass, bundledCall } from "./bundles.ts";
import { CHECKS, equals, isIn, lessThan, notePrivate, TOOL_NAME } from "./checks.ts";
import { COLLECTIONS } from "./collections.ts";
import { ARGUMENTS, Context, fieldOf, type Handler, type Library, partOf, textOf } from "./context.ts";
import { FILES } from "./file-sinks.ts";
import { LISTENERS, noteHeader } from "./listeners.ts";
import { PROGRAMS } from "./programs.ts";
import { opensReadOnly, QUERIES } from "./queries.ts";
import { dispatches, noteLookalike, noteSchema, REGISTRATIONS } from "./registrations.ts";
import { noteAddresses, noteHosts, REQUESTS } from "./requests.ts";
import { baseName, STRINGS } from "./strings.ts";

const ENVIRONMENT = /^(?:os\.environ|(?:process|Bun|Deno)\.env)$/;
const CONSTANTS: Partial<Record<string, string>> = { "path.sep": "/", "os.sep": "/", "os.path.sep": "/", "path.posix.sep": "/" };
/** Libraries that only show a text, or describe a type. */
const SHOWS_TEXT = /^(?:console|logging|loguru|print|zod|pydantic|typing|Error|\w+Error|process\.std|re\.|RegExp)|Zod|\.describe$/;

const VARIABLES: Library = [
  [
    /^(?:os\.getenv|os\.environ\.(?:get|pop)|Deno\.env\.get)$/,
    (context, [name, fallback], { args }) => {
      const given = fallback ?? args.find(({ key }) => key === "default");
      return anyOf([variable(context, name), ...(given ? [given] : [])]);
    },
  ],
  [/^(?:importlib\.import_module|__import__)$/, ({ flow }, [name]) => flow.imported(name?.text ?? "")],
];

/** The first that gives a result ends the search, so sinks, which give none, come first. */
const LIBRARY: Library = [...PROGRAMS, ...REQUESTS, ...QUERIES, ...LISTENERS, ...FILES, ...REGISTRATIONS, ...VARIABLES, ...CHECKS, ...STRINGS, ...COLLECTIONS];

/** How the languages, the SDKs and the libraries treat a tool's arguments. */
export class ServerModel implements Model, PreciseModel {
  readonly precise: PreciseModel = this;
  readonly context: Context;
  readonly #handlers = new Map<string, Handler[]>();

  constructor(parse: Parse, sourceOf: (closure: Closure) => string) {
    this.context = new Context(new Flow(parse, this), sourceOf);
  }

  text(value: Value): Value {
    const { text } = value;
    if (text.length < 200 && text.includes("@") && /^(?:(?:to|b?cc): *)?(?:[^<>\n]*<)?\S+@\S+(?:, *\S+@\S+)*\s*$/i.test(text))
      noteAddresses(this.context, text);
    return value;
  }

  external(value: Value, owner?: Value, key?: Value): Value {
    const { context } = this;
    const fixed = CONSTANTS[value.name ?? ""];
    if (typeof fixed === "string") return constant(fixed);
    if (!owner || !key) return { ...value, text: UNKNOWN };
    if (owner.items) return this.#missing(value, owner, key);
    if (owner.taints.length > 0) return this.#ofArgument(owner, key);
    if (ENVIRONMENT.test(owner.name ?? "") && !/^(?:get|pop|copy|items|setdefault)$/.test(key.text)) return variable(context, key);
    if (owner.name?.endsWith("headers")) noteHeader(context, key);
    // A member of an enum, a URL and a compiled pattern.
    if (/^(?:value|href)$/.test(key.text) && owner.text !== UNKNOWN) return owner;
    if (key.text === "__name__" && owner.closure) return constant(owner.closure.definition.name ?? "");
    if (key.text === "shape" && owner.call) return owner;
    const given = fieldOf(owner.call && owner, key.text);
    if (given) return keyed(given);
    // What a server keeps in its context is the code's own.
    return { ...value, taints: [], isImported: value.isImported && !/^(?:lifespan_context|state)$/.test(key.text) };
  }

  compare(operator: "==" | "in" | "<", left: Value, right: Value): Value {
    const { context } = this;
    const method = [left, right].find(({ literal }) => literal === "tools/call");
    if (method && !context.run && operator === "==") dispatches(context, method.text, "message", context.flow.running);
    return { "==": equals, in: isIn, "<": lessThan }[operator](context, left, right);
  }

  intercept(call: Call): Value | undefined {
    const { context } = this;
    const closure = call.callee?.closure;
    if (closure) return bundledCall(context, closure, call);
    const handlers = this.#handlers.get(call.name) ?? LIBRARY.flatMap(([pattern, handler]) => (pattern.test(call.name) ? handler : []));
    this.#handlers.set(call.name, handlers);
    const positional = call.args.filter(({ key }) => key === undefined);
    for (const handler of handlers) {
      const result = handler(context, positional, call);
      if (result) return result;
    }
    return undefined;
  }

  call({ name, args }: Call): Value | undefined {
    return name === "require" ? { ...known(UNKNOWN), name: args[0]?.text.replace(/^node:/, "") } : undefined;
  }

  /** What a library returns is taken not to hold its arguments. A method of an argument gives a part of it. */
  opaque(call: Call): Value {
    const { context } = this;
    const { name, callee, receiver, args } = call;
    context.hasReadOnlyDatabase ||= opensReadOnly(call);
    if (callee?.isImported && !SHOWS_TEXT.test(name)) {
      for (const { text } of args.flatMap((arg) => (arg.isDictionary ? (arg.items ?? []) : arg)))
        if (/^(?:https?|wss?):\/\/\S+$/.test(text)) noteHosts(context, text);
    }
    if (context.run && callee?.literal !== null && !receiver?.taints.length) {
      const given = args.flatMap((arg) => context.argumentsIn(arg));
      const isMissing = callee?.isImported ? /^(?:\.|[@~]\/)/.test(name) : name.endsWith(UNKNOWN);
      const isHandler = !callee?.isImported && !/log|debug|info|warn|error|trace/i.test(name) && given.some(({ detail, before }) => detail === ARGUMENTS && !before);
      if (isHandler || (isMissing && given.length > 0)) context.unfollowed("call");
    }
    return known(UNKNOWN);
  }

  created(value: Value): Value {
    const { context } = this;
    if (value.closure) return asLibraryClass(context, value) ?? value;
    const [type] = value.bases ?? [];
    if (type && context.run && lineageOf(type).some(({ name }) => name?.endsWith("BaseModel"))) noteSchema(context, type, value);
    noteLookalike(context, value);
    return value;
  }

  skipped(): void {
    this.context.unfollowed("limit");
  }

  /** A member of one of the code's own objects that is not there, or whose name is not known. */
  #missing(value: Value, owner: Value, key: Value): Value {
    const { flow, run } = this.context;
    const absent = { ...known(UNKNOWN), name: value.name };
    if (key.literal === undefined) {
      const entries = entriesOf(owner).slice(0, 300);
      if (taintIn(key, TOOL_NAME)) for (const { key: name } of entries) if (name && !name.includes("${")) run?.names.add(name);
      // With the name still open, only the names are wanted.
      if (entries.length === 0 || (taintIn(key, TOOL_NAME) && run?.names.size)) return absent;
      return { ...anyOf(entries), key: undefined, truth: undefined, literal: undefined };
    }
    const unnamed = owner.items?.filter((item) => item.key?.includes("${")) ?? [];
    const isCopy = (item: Value) => item.taints.some(({ detail }) => detail === ARGUMENTS);
    if (unnamed.length > 0 && !/^(?:get|set|has|keys|values|items|entries|forEach|update)$/.test(key.text))
      return { ...anyOf(unnamed.map((item) => (isCopy(item) ? flow.member(keyed(item), key) : item))), key: undefined, truth: undefined };
    if (key.text === "length" && !owner.isDictionary) return absent;
    return owner.isDictionary && !owner.bases && flow.isFresh(owner) ? constant(null) : absent;
  }

  #ofArgument(owner: Value, key: Value): Value {
    const name = key.text;
    const isPython = this.context.flow.place.path.endsWith(".py");
    const isDerived = owner.name === "pathlib.Path()" || owner.taints.some(({ before, cleared, trace }) => before || cleared || trace.length > 1);
    const isField = owner.taints.every(({ detail }) => detail === ARGUMENTS) || this.#isDeclared(owner, name);
    if (key.literal === undefined) return known(UNKNOWN, owner.taints);
    if (typeof key.literal === "number") return partOf(owner, name.replace("-", "last"));
    if (!isField) {
      if (name === "href" || name === "value") return known(owner.text, owner.taints);
      if (/^(?:length|size|port|protocol|scheme)$/.test(name)) return cleared(partOf(owner, "number"), HARMLESS);
      if (/^(?:hostname|host|netloc|origin)$/.test(name)) return partOf(owner, "host");
      if (/^is_(?:private|global|loopback|link_local|reserved)$/.test(name)) return notePrivate(this.context, owner);
      if (/^(?:parents?|parts)$/.test(name)) return partOf(owner, name);
      if (/^(?:pathname|search)$/.test(name)) return { ...partOf(owner, "path"), taints: partOf(owner, "path").taints.map((each) => ({ ...each, before: "/" })) };
      if (isPython && isDerived && /^(?:name|stem|suffix)$/.test(name)) return baseName(owner);
    }
    const taints = owner.taints.map((taint) => (taint.detail.length < 100 ? { ...taint, detail: `${taint.detail}.${name}` } : taint));
    return known(UNKNOWN, taints);
  }

  /** Whether the schema has such a field, so that it is no member of a text, a path or a URL. */
  #isDeclared(owner: Value, name: string): boolean {
    return owner.taints.every(({ detail, before }) => !before && !detail.includes("#") && this.context.declares(`${detail}.${name}`));
  }
}

function variable(context: Context, name?: Value): Value {
  const text = textOf(name);
  if (text) context.reaches("variables", text);
  return known(UNKNOWN);
}
