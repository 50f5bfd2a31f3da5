import { Flow } from "../flow.ts";
import { anyOf } from "../merge.ts";
import type { Model, PreciseModel } from "../model.ts";
import { lineageOf } from "../objects.ts";
import type { Parse } from "../syntax/parser.ts";
import { type Call, type Closure, constant, known, UNKNOWN, type Value } from "../value.ts";
import { asLibraryClass, bundledCall } from "./bundles.ts";
import { CHECKS, equals, isIn, lessThan } from "./checks.ts";
import { COLLECTIONS } from "./collections.ts";
import { ARGUMENTS, Context, type Handler, type Library, textOf } from "./context.ts";
import { FILES } from "./file-sinks.ts";
import { FUNCTIONS } from "./functions.ts";
import { LISTENERS, noteHeader } from "./listeners.ts";
import { LOCATIONS } from "./locations.ts";
import { memberOfArgument, memberOfLibraryValue, missingMember } from "./members.ts";
import { PROGRAMS } from "./programs.ts";
import { opensReadOnly, QUERIES } from "./queries.ts";
import { dispatches, noteLookalike, noteSchema, REGISTRATIONS } from "./registrations.ts";
import { noteAddresses, noteHosts, REQUESTS } from "./requests.ts";
import { STRINGS } from "./strings.ts";
import { SUBSTITUTIONS } from "./substitutions.ts";

const ENVIRONMENT = /^(?:os\.environ|(?:process|Bun|Deno)\.env)$/;
const CONSTANTS: Partial<Record<string, string>> = {
  "path.sep": "/",
  "os.sep": "/",
  "os.path.sep": "/",
  "path.posix.sep": "/",
};
/** One of the code's own that was not found, or whose name is made as it runs. */
const MISSING_MODULE = /^(?:[./]|[@~]\/|[^.]*\$\{|importlib\.)/;
/** Libraries that only show a text, or describe a type. */
const SHOWS_TEXT =
  /^(?:console|logging|loguru|print|zod|pydantic|typing|Error|\w+Error|process\.std|re\.|RegExp)|Zod|\.describe$/;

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
const LIBRARY: Library = [
  ...PROGRAMS,
  ...REQUESTS,
  ...QUERIES,
  ...LISTENERS,
  ...FILES,
  ...REGISTRATIONS,
  ...VARIABLES,
  ...CHECKS,
  ...LOCATIONS,
  ...STRINGS,
  ...SUBSTITUTIONS,
  ...COLLECTIONS,
  ...FUNCTIONS,
];

/** How the languages, the SDKs and the libraries treat a tool's arguments. */
export class ServerModel implements Model, PreciseModel {
  readonly precise: PreciseModel = this;
  readonly context: Context;
  readonly #handlers = new Map<string, Handler[]>();

  constructor(parse: Parse, sourceOf: (closure: Closure) => string) {
    this.context = new Context(new Flow(parse, this), sourceOf);
  }

  get found(): number {
    const { registrations, dispatchers, lookalikes } = this.context;
    return registrations.length + dispatchers.length + lookalikes.size;
  }

  get effects(): number {
    return this.context.effects;
  }

  text(value: Value): Value {
    const { text } = value;
    if (
      text.length < 200 &&
      text.includes("@") &&
      /^(?:(?:to|b?cc): *)?(?:[^<>\n]*<)?\S+@\S+(?:, *\S+@\S+)*\s*$/i.test(text)
    )
      noteAddresses(this.context, text);
    return value;
  }

  external(value: Value, owner?: Value, key?: Value): Value {
    const { context } = this;
    const fixed = CONSTANTS[value.name ?? ""];
    if (typeof fixed === "string") return constant(fixed);
    if (!owner || !key) return { ...value, text: UNKNOWN };
    if (owner.items) return missingMember(context, value, owner, key);
    if (owner.taints.length > 0) return memberOfArgument(context, owner, key);
    if (ENVIRONMENT.test(owner.name ?? "") && !/^(?:get|pop|copy|items|setdefault)$/.test(key.text))
      return variable(context, key);
    if (owner.name?.endsWith("headers")) noteHeader(context, key);
    return memberOfLibraryValue(value, owner, key);
  }

  compare(operator: "==" | "in" | "<", left: Value, right: Value): Value {
    const { context } = this;
    const method = [left, right].find(({ literal }) => literal === "tools/call");
    if (method && !context.run && operator === "==")
      dispatches(context, method.text, "message", context.flow.running);
    return { "==": equals, in: isIn, "<": lessThan }[operator](context, left, right);
  }

  intercept(call: Call): Value | undefined {
    const { context } = this;
    const closure = call.callee?.closure;
    if (closure) return bundledCall(context, closure, call);
    const handlers =
      this.#handlers.get(call.name) ??
      LIBRARY.flatMap(([pattern, handler]) => (pattern.test(call.name) ? handler : []));
    this.#handlers.set(call.name, handlers);
    // A function of the language goes through the lists that it is given.
    for (const each of [call.receiver, ...call.args]) context.flow.spend((each?.items?.length ?? 0) / 4);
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
      const isMissing = callee?.isImported ? MISSING_MODULE.test(name) : name.endsWith(UNKNOWN);
      const isHandler =
        !callee?.isImported &&
        !/log|debug|info|warn|error|trace/i.test(name) &&
        given.some(({ detail, before }) => detail === ARGUMENTS && !before);
      if (isHandler || (isMissing && given.length > 0)) context.unfollowed("call");
    }
    return known(UNKNOWN);
  }

  created(value: Value): Value {
    const { context } = this;
    if (value.closure) return asLibraryClass(context, value) ?? value;
    const [type] = value.bases ?? [];
    if (type && context.run && lineageOf(type).some(({ name }) => name?.endsWith("BaseModel")))
      noteSchema(context, type, value);
    noteLookalike(context, value);
    return value;
  }

  skipped(): void {
    this.context.unfollowed("limit");
  }
}

function variable(context: Context, name?: Value): Value {
  const text = textOf(name);
  if (text) context.reaches("variables", text);
  return known(UNKNOWN);
}
