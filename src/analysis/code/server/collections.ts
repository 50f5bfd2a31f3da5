import { negated } from "../evaluation.ts";
import { both } from "../facts.ts";
import { anyOf, impliedBy, settled } from "../merge.ts";
import { entriesOf } from "../objects.ts";
import {
  type Call,
  cleared,
  constant,
  joined,
  keyed,
  known,
  listOf,
  optionsOf,
  SPREAD,
  taintsOf,
  UNKNOWN,
  type Value,
} from "../value.ts";
import { some } from "./checks.ts";
import { type Context, fieldOf, type Handler, type Library, methodOf, partOf } from "./context.ts";
import { NO_LEADING_DASH, PLAIN_WORD } from "./hazards.ts";

const NONE = known("");
const MAX_ITEMS = 2_000;

/** Runs only for a list or dictionary of the code's own, or for an argument. */
const onData =
  (handler: (context: Context, receiver: Value, args: Value[], call: Call) => Value | undefined): Handler =>
  (context, args, call) => {
    const { receiver } = call;
    const isData = receiver && (receiver.items ? !receiver.bases : receiver.taints.length > 0);
    return isData ? handler(context, receiver, args, call) : undefined;
  };

/** Lists and dictionaries, as both languages' libraries handle them. */
export const COLLECTIONS: Library = [
  // Making and copying
  [/^(?:Map|WeakMap|dict|Object\.fromEntries|collections\.(?:OrderedDict|defaultdict))$/, dictionaryOf],
  [
    /^(?:Set|set|frozenset|list|tuple|sorted|reversed|iter|Array\.from)$/,
    (context, [source, callback]) => {
      if (!source) return listOf([]);
      const elements = source.items ? listOf(context.flow.elementsOf(source) ?? []) : source;
      return callback?.closure ? mapped(context, elements, callback) : elements;
    },
  ],
  [/^Object\.create$/, ({ flow }) => flow.dictionary([])],
  [
    /^(?:Object\.(?:freeze|seal)|structuredClone|Promise\.(?:resolve|all)|copy\.(?:deep)?copy|dataclasses\.asdict|vars|(?:util|bluebird|es6-promisify)\.promisify|pify|asyncio\.(?:run|wait_for|create_task|shield)|functools\.(?:wraps|\w*cache)\(\)|contextlib\.\w+)$/,
    (_, [value], { name, callee }) => {
      const wrapped = callee?.call?.args[0];
      return name.endsWith("wraps()") && value && wrapped
        ? { ...value, fields: new Map([["__wrapped__", wrapped]]) }
        : value;
    },
  ],
  [
    /^(?:JSON\.parse|json\.loads|(?:js-)?yaml\.(?:parse|(?:safe_)?load))$/,
    ({ run }, [text = NONE]) =>
      text.taints.length > 0 && !text.items
        ? known(
            UNKNOWN,
            text.taints.map((each) => ({ ...each, before: "" })),
          )
        : run?.message,
  ],
  [/^lodash(?:-es)?[./](?:pick|omit|clone|compact|uniq|trim|castArray)\w*$/, (_, [value]) => value],
  [
    /^lodash(?:-es)?[./](?:merge|assign|defaults)\w*$/,
    (context, args) => assigned(context, context.flow.dictionary([]), args),
  ],
  [/^typing\.cast$/, (_, [, value]) => value],
  [
    /^Promise\.(?:race|any)$/,
    (context, [all = NONE]) => ({ ...anyOf(elementsOf(context, all)), truth: undefined }),
  ],
  [/^asyncio\.gather$/, (_, args) => listOf(args)],
  [
    /\.(?:copy|model_dump|dict|toArray|sort|reverse|toSorted)$/,
    (_, __, { receiver }) => (receiver?.items || receiver?.taints.length ? receiver : undefined),
  ],
  // Objects
  [
    /^Object\.(?:keys|values|entries|getOwnPropertyNames)$/,
    (_, [object = NONE], call) => listed(object, methodOf(call)),
  ],
  [/\.(?:keys|values|entries|items)$/, onData((_, receiver, __, call) => listed(receiver, methodOf(call)))],
  [/^Object\.assign$/, (context, [target = NONE, ...sources]) => assigned(context, target, sources)],
  [
    /\.update$/,
    onData((context, receiver, _, { args }) =>
      assigned(
        context,
        receiver,
        args.map((arg) => (arg.key ? listOf([arg]) : arg)),
      ),
    ),
  ],
  [
    /^Object\.defineProperty$/,
    ({ flow }, [target = NONE, key = NONE, descriptor]) => {
      const getter = fieldOf(descriptor, "get")?.closure;
      const closure = getter && { ...getter, definition: { ...getter.definition, isGetter: true } };
      const value = closure ? { ...NONE, closure } : fieldOf(descriptor, "value");
      if (value && !target.closure) flow.setMember(target, key, value);
      return target;
    },
  ],
  [
    /^(?:getattr|Reflect\.get|lodash(?:-es)?[./]get)$/,
    ({ flow }, [object = NONE, key = NONE]) => flow.member(object, key),
  ],
  [
    /^setattr$/,
    ({ flow }, [object = NONE, key = NONE, value = NONE]) => void flow.setMember(object, key, value),
  ],
  [
    /\.(?:get|pop)$/,
    onData(({ flow }, receiver, [key = flow.unknown(), fallback]) => {
      const found = flow.member(receiver, key);
      return fallback && found.truth !== true ? anyOf([found, fallback]) : found;
    }),
  ],
  [
    /\.(?:set|setdefault)$/,
    onData(({ flow }, receiver, [key = NONE, value = NONE]) => {
      if (!receiver.items) return receiver;
      flow.setMember(receiver, key, value);
      return flow.member(receiver, key);
    }),
  ],
  // Lists
  [/\.(?:push|append|add|extend|unshift|insert|splice)$/, onData(added)],
  [/\.concat$/, onData((_, receiver, args) => flattened(listOf([receiver, ...args])))],
  [/\.flat$/, onData((_, receiver) => flattened(receiver))],
  [
    /\.slice$/,
    onData((_, { items = [] }, [start, end]) =>
      listOf(items.slice(Number(start?.literal ?? 0), Number(end?.literal ?? items.length))),
    ),
  ],
  [
    /\.(?:at|shift|popleft)$/,
    onData(({ flow }, receiver, [index]) => {
      // A queue of jobs still holds those of earlier calls.
      const last = receiver.items?.at(-1);
      return !index && (last?.closure || last?.isDictionary)
        ? last
        : flow.member(receiver, index ?? constant(0));
    }),
  ],
  [/\.join$/, join],
  [
    /^indexes$/,
    (_, [list]) =>
      list?.items?.length && !list.isDictionary
        ? listOf(list.items.map((_, index) => constant(index)))
        : undefined,
  ],
  [
    /^enumerate$/,
    (context, [source = NONE]) =>
      listOf(elementsOf(context, source).map((each) => listOf([context.flow.unknown(), each]))),
  ],
  [/^zip$/, (context, args) => listOf([listOf(args.map((each) => anyOf(elementsOf(context, each))))])],
  [/^next$/, (context, [source = NONE]) => ({ ...anyOf(elementsOf(context, source)), truth: undefined })],
  [/^any$/, (context, [tests = NONE]) => some(elementsOf(context, tests))],
  [/^all$/, (context, [tests = NONE]) => negated(some(elementsOf(context, tests).map(negated)))],
  [/^map$/, (context, [callback = NONE, source = NONE]) => mapped(context, source, callback)],
  [
    /^filter$/,
    (_, [test, source = NONE]) =>
      /^str\.is(?:alnum|alpha|digit)$/.test(test?.name ?? "")
        ? cleared(source, PLAIN_WORD | NO_LEADING_DASH)
        : source,
  ],
  [/\.(?:map|forEach|flatMap|filter|find|findLast|some|every|reduce)$/, iterated],
  [
    /^typeof$/,
    ({ flow }, [value = NONE], call) => {
      if (value.truth === undefined || value.options) return { ...flow.unknown(), call };
      if (value.closure) return constant("function");
      return value.literal === undefined || value.literal === null
        ? flow.unknown()
        : constant(typeof value.literal);
    },
  ],
];

function elementsOf({ flow }: Context, source: Value): Value[] {
  return flow.elementsOf(source) ?? [flow.member(source, flow.unknown())];
}

function flattened(list: Value): Value {
  return list.items
    ? listOf(list.items.flatMap((item) => (item.isDictionary ? item : (item.items ?? item))))
    : list;
}

function dictionaryOf(context: Context, [source]: Value[], { args }: Call): Value {
  const { flow } = context;
  if (source?.taints.length && !source.items) return source;
  const entries = source?.isDictionary
    ? entriesOf(source)
    : (source?.items ?? []).map((pair) =>
        keyed(flow.member(pair, constant(1)), flow.member(pair, constant(0)).text),
      );
  // What an unknown source holds is not known to be missing.
  const rest = source && !source.items ? [keyed(flow.unknown(), SPREAD)] : [];
  return flow.dictionary([...rest, ...entries, ...args.filter(({ key }) => key !== undefined)]);
}

function listed(object: Value, part: string): Value {
  const pairs = optionsOf(object).flatMap((each): [Value, Value][] => {
    if (!each.items) return [[partOf(each, "key"), known(UNKNOWN, each.taints)]];
    const spreads = each.items.filter(({ key }) => key === SPREAD);
    return [...entriesOf(each), ...spreads].map((item, index) => {
      const isKnown = item.key !== SPREAD && !item.key?.includes("${");
      return [isKnown ? constant(item.key ?? index) : known(UNKNOWN), keyed(item)];
    });
  });
  if (part === "values") return listOf(pairs.map(([, value]) => value));
  return listOf(pairs.map((pair) => (part === "entries" || part === "items" ? listOf(pair) : pair[0])));
}

export function assigned({ flow }: Context, target: Value, sources: Value[]): Value {
  for (const source of sources.flatMap(optionsOf)) {
    if (!source.items && source.literal === undefined) target.items?.push(keyed(source, SPREAD));
    for (const item of entriesOf(source)) flow.setMember(target, constant(item.key ?? ""), item);
  }
  return target;
}

function added({ flow }: Context, list: Value, args: Value[], call: Call): Value {
  const method = methodOf(call);
  const given = method === "insert" ? args.slice(1) : method === "splice" ? args.slice(2) : args;
  const all = method === "extend" ? given.flatMap(optionsOf).flatMap((each) => each.items ?? each) : given;
  const values = all.map((each) => flow.traced(settled(keyed(each), flow.paths.facts)));
  const index = method === "unshift" ? 0 : given === args ? undefined : args[0]?.literal;
  if (list.items && list.items.length < MAX_ITEMS)
    list.items.splice(typeof index === "number" ? index : list.items.length, 0, ...values);
  list.taints = taintsOf([list, ...values]);
  if (list.isFilled) flow.paths.write(list.isFilled, constant(true));
  return flow.unknown();
}

function join(_: Context, [first]: Value[], { receiver = NONE }: Call): Value | undefined {
  const isPython = typeof receiver.literal === "string";
  const [list, separator] = isPython ? [first ?? NONE, receiver.text] : [receiver, first?.text ?? ","];
  if (!list.items && list.taints.length === 0) return undefined;
  return anyOf(
    optionsOf(list).map((each) => {
      // A list may have been filled by code that was not followed.
      const { text, taints } = each.items ? joined(flattened(each).items ?? [], separator) : each;
      return each.items?.length && taints.length === 0 && !text.includes("${")
        ? constant(text)
        : known(text || UNKNOWN, taints);
    }),
  );
}

function mapped(context: Context, source: Value, callback: Value): Value {
  const { flow } = context;
  const elements = flow.elementsOf(source);
  const isEntry = source.isDictionary;
  const rounds = elementsOf(context, source).map(
    (each) => () => flow.invoke(callback, isEntry ? (each.items ?? []).toReversed() : [each, flow.unknown()]),
  );
  return listOf(flow.paths.loop(rounds, elements !== undefined).map((each) => keyed(each)));
}

function iterated(context: Context, [callback, start]: Value[], call: Call): Value | undefined {
  const { flow } = context;
  const { receiver = NONE } = call;
  const method = methodOf(call);
  if (!callback?.closure && !(callback?.name && (receiver.items || receiver.taints.length > 0)))
    return undefined;
  if (/map|forEach/i.test(method))
    return (method === "flatMap" ? flattened : keyed)(mapped(context, receiver, callback));
  const elements = elementsOf(context, receiver);
  if (method === "reduce")
    return elements.reduce((all, each) => flow.invoke(callback, [all, each]), start ?? NONE);
  const tests = elements.map((each) => flow.invoke(callback, [each, flow.unknown()]));
  if (method === "some") return some(tests);
  if (method === "every") return negated(some(tests.map(negated)));
  const passing = elements.flatMap((each, index) => {
    const result = tests[index] ?? NONE;
    return result.truth === false ? [] : settled(each, both(flow.paths.facts, impliedBy(result, true)));
  });
  if (method === "filter") return listOf(passing);
  const { truth, implies } = some(tests);
  return truth
    ? (elements[tests.findIndex((each) => each.truth)] ?? NONE)
    : { ...anyOf(passing), truth, implies };
}
