import { entriesOf, lineageOf, lookUp } from "../objects.ts";
import { type Call, constant, known, listOf, UNKNOWN, type Value } from "../value.ts";
import { type Context, type Library, methodOf, optionOf } from "./context.ts";

const NONE = known("");

/** What calls a function that it was handed: binding, threads, promises, events and wrappers. */
export const FUNCTIONS: Library = [
  [/\.(?:call|apply|bind)$/, rebound],
  [/^functools\.partial$/, (_, [target = NONE], { args }) => bound(target, args.slice(1))],
  [
    /^bound$/,
    ({ flow }, _, { callee, args }) => {
      const [target, ...given] = callee?.call?.args ?? [];
      return target && flow.invoke(target, [...given, ...args]);
    },
  ],
  [
    /^asyncio\.to_thread$|\.(?:run_in_executor|run_sync|submit)$/,
    ({ flow }, _, { name, args }) => {
      const [target, ...given] = args.slice(name.endsWith("executor") ? 1 : 0);
      return target && isCallable(target) ? flow.invoke(target, given) : undefined;
    },
  ],
  [
    /\.(?:then|catch|finally)$/,
    ({ flow }, [callback = NONE], call) => {
      const { receiver = NONE } = call;
      return methodOf(call) === "then" && isCallable(callback) ? flow.invoke(callback, [receiver]) : receiver;
    },
  ],
  [
    /^(?:threading\.Thread|multiprocessing\.Process)$/,
    ({ flow }, _, call) => {
      const target = optionOf(call, /^target$/);
      const given = ["args", "kwargs"].flatMap(
        (key) => call.args.find((arg) => arg.key === key)?.items ?? [],
      );
      return target && isCallable(target) ? void flow.invoke(target, given) : undefined;
    },
  ],
  [
    /\.(?:on|once|addListener)$/,
    ({ events }, [event, listener]) => void (event && listener?.closure && events.set(event.text, listener)),
  ],
  [
    /\.emit$/,
    ({ flow, events }, [event = NONE, ...args]) => {
      const listener = events.get(event.text);
      return listener && args.some(({ taints }) => taints.length > 0)
        ? flow.invoke(listener, args)
        : undefined;
    },
  ],
  [
    /^Object\.getPrototypeOf$/,
    (_, [value]) =>
      value?.closure && !value.closure.isClass
        ? { ...known(UNKNOWN), name: "AsyncFunction.prototype", isImported: true }
        : undefined,
  ],
  [/^tslib\.__import(?:Default|Star)$/, (_, [module]) => module],
  [
    /^tslib\.__awaiter$/,
    ({ flow }, [self, given, , body = NONE]) => flow.invoke({ ...body, self }, given?.items ?? []),
  ],
  [
    /^inspect\.getmembers$/,
    ({ flow }, [object = NONE]) => {
      const methods = lineageOf(object)
        .flatMap(entriesOf)
        .filter(({ closure, key }) => closure && key !== "constructor");
      return listOf(
        methods.map(({ key = "" }) => listOf([constant(key), flow.member(object, constant(key))])),
      );
    },
  ],
  [
    // A container gives one of the code's own objects, whose methods are then found by name.
    /^(?:tsyringe|inversify|typedi|awilix|@nestjs\/core|injector|punq)\b.*\.(?:get|getAsync|resolve)$/,
    ({ flow }, [token]) => (token?.closure?.isClass ? flow.instanceOf(token) : flow.unknown()),
  ],
  [
    // What a library makes of one function, to cache, limit or trace it, calls that function.
    /\(\)$/,
    ({ flow }, _, { callee, args, style }) => {
      const [target] = callee?.call?.args.filter(({ closure }) => closure && !closure.isClass) ?? [];
      const isTainted = args.some(({ taints }) => taints.length > 0);
      return target && isTainted && !style ? flow.invoke(target, args) : undefined;
    },
  ],
];

function isCallable({ closure, isImported, name }: Value): boolean {
  return Boolean(closure ?? isImported) || name === "bound";
}

function bound(target: Value, args: Value[]): Value {
  return args.length === 0
    ? target
    : { ...known(UNKNOWN), name: "bound", call: { name: "bind", args: [target, ...args] } };
}

function rebound({ flow }: Context, [self, ...args]: Value[], call: Call): Value | undefined {
  const { receiver = NONE } = call;
  const method = methodOf(call);
  if (receiver.name?.endsWith("hasOwnProperty") && self && args[0])
    return lookUp(self, args[0].text) ? constant(true) : flow.unknown();
  // A library's object may have a `call` or `apply` of its own.
  const isLibraryFunction =
    method === "bind"
      ? receiver.isImported && !self?.items?.length
      : /^(?:child_process|fs)\./.test(receiver.name ?? "");
  if (!receiver.closure && !isLibraryFunction) return undefined;
  const target = receiver.closure?.definition.receiver === "this" ? { ...receiver, self } : receiver;
  if (method === "bind") return bound(target, args);
  return flow.invoke(target, method === "call" ? args : (args[0]?.items ?? args));
}
