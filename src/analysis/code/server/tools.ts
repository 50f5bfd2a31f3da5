import { isObject } from "../../../model/json.ts";
import type { Tool } from "../../../model/surface.ts";
import { constant, keyed, known, optionsOf, UNKNOWN, type Value } from "../value.ts";
import { TOOL_NAME } from "./checks.ts";
import {
  ARGUMENTS,
  type Context,
  type Dispatcher,
  emptyReach,
  fieldOf,
  type Registration,
  type Run,
  textOf,
} from "./context.ts";
import { described, unwrapped } from "./registrations.ts";
import { SchemaReader } from "./schemas.ts";

const MAX_TOOLS = 2_000;
const TAKES_ARGUMENTS = /^_?(?:args|arguments|params|parameters|input|toolArgs)$/;

/** Evaluates each tool that the code has registered, with arguments that the caller chooses. */
export class ToolRunner {
  readonly runs: Run[] = [];
  readonly #context: Context;
  readonly #hasStepsLeft: () => boolean;
  #count = 0;

  constructor(context: Context, hasStepsLeft: () => boolean) {
    this.#context = context;
    this.#hasStepsLeft = hasStepsLeft;
  }

  runAll(): Run[] {
    const { registrations, dispatchers, lookalikes } = this.#context;
    const named = new Set(
      registrations.flatMap(({ name, place }) => (name ? `${place.path} ${place.start}` : [])),
    );
    // A wrapper that was also evaluated by itself has registered a tool without a name.
    const wanted = registrations.filter(
      ({ name, place }) => name ?? !named.has(`${place.path} ${place.start}`),
    );
    for (const tool of latest(wanted, ({ name, place }) => `${name} ${place.path} ${place.start}`))
      this.#runRegistered(tool);
    const distinct = latest(dispatchers, ({ method, place }) => `${method} ${place.path} ${place.start}`);
    const ofSdk = distinct.filter(({ style }) => style !== "message");
    const used = ofSdk.length + this.runs.length > 0 ? ofSdk : distinct;
    for (const each of used) if (each.method === "tools/call") this.#runDispatcher(each, used);
    const isOpen = this.runs.length === 0 || this.runs.some(({ definition }) => !definition);
    for (const tool of [...lookalikes.values()].filter(({ handler }) => handler)) {
      const runs = this.runs.filter(({ definition }) => definition?.name === tool.name);
      if (runs.length > 0 ? runs.every(({ unfollowed }) => unfollowed.length > 0) : isOpen)
        this.#runRegistered(tool, true);
    }
    // With no sign of how they are served, the definitions can still be checked.
    if (this.runs.length === 0) for (const tool of lookalikes.values()) this.#runRegistered(tool, true);
    return this.runs;
  }

  /** `isGuessed`: nothing shows how the handler is called. */
  #runRegistered(tool: Registration, isGuessed = false): void {
    const context = this.#context;
    const { flow } = context;
    const { handler } = tool;
    const run = this.#run(tool, ({ schemas }) => {
      if (!handler?.closure && handler?.name !== "bound") return context.unfollowed("call");
      const args = context.source(ARGUMENTS);
      if (handler.closure?.origin?.language === "python" && !isGuessed) {
        const { properties } = schemas[0]?.[1] ?? {};
        const names = Object.keys(isObject(properties) ? properties : {});
        const others = flow
          .parametersOf(unwrapped(handler))
          .filter(({ name }) => name && !names.includes(name));
        const given = names.map((name) => keyed(context.source(`${ARGUMENTS}.${name}`), name));
        return void flow.invoke(handler, [
          ...given,
          ...others.map(({ name }) => ({ ...known(UNKNOWN), name, key: name })),
        ]);
      }
      const index = isGuessed
        ? flow.parametersOf(handler).findIndex(({ name }) => TAKES_ARGUMENTS.test(name))
        : 0;
      flow.invoke(
        handler,
        [0, 1, 2].map((each) => (each === Math.max(index, 0) ? args : flow.unknown())),
      );
    });
    if (!tool.name) run.unfollowed.push({ cause: "dispatch", place: tool.place });
    this.runs.push(run);
  }

  #runDispatcher(dispatcher: Dispatcher, all: Dispatcher[]): void {
    const context = this.#context;
    const { place } = dispatcher;
    const lists = all.filter(({ method }) => method === "tools/list");
    const near = lists.filter((each) => each.place.path === place.path);
    const listed = (near.length > 0 ? near : lists).flatMap((each) => this.#listed(each));
    const open = this.#run({ place }, (run) =>
      this.#dispatch(dispatcher, known(UNKNOWN, [{ kind: TOOL_NAME, detail: TOOL_NAME, trace: [] }]), run),
    );
    const tools = new Map<string, Registration>();
    for (const name of open.names) tools.set(name, context.lookalikes.get(name) ?? { name, place });
    for (const tool of listed.length + tools.size > 0 ? listed : context.lookalikes.values())
      tools.set(tool.name ?? "", tool);
    for (const [name, tool] of tools) {
      const run = this.#run(
        tool,
        (each) => this.#dispatch(dispatcher, { ...constant(name), name: TOOL_NAME }, each),
        place,
      );
      if (run.isAmbiguous) run.unfollowed.push({ cause: "dispatch", place });
      this.runs.push(run);
    }
    if (tools.size > 0) return;
    open.unfollowed = [{ cause: "dispatch", place }];
    this.runs.push(open);
  }

  #listed(dispatcher: Dispatcher): Registration[] {
    const context = this.#context;
    const tools: Registration[] = [];
    this.#run({ place: dispatcher.place }, () => {
      const result = context.flow.invoke(dispatcher.handler, [
        context.flow.unknown(),
        context.flow.unknown(),
      ]);
      const lists = optionsOf(result).flatMap((each) => optionsOf(fieldOf(each, "tools") ?? each));
      context.flow.place = dispatcher.place;
      for (const tool of lists.flatMap(({ items = [] }) => items.flatMap(optionsOf)))
        tools.push(described(context, tool));
    });
    return tools.filter(({ name }) => name);
  }

  #dispatch({ handler, style }: Dispatcher, name: Value, run: Run): void {
    const context = this.#context;
    const { flow } = context;
    const args = context.source(ARGUMENTS);
    const object = (members: Record<string, Value>) => ({
      ...flow.dictionary(Object.entries(members).map(([key, value]) => keyed(value, key))),
      taints: args.taints,
    });
    const params = object({ name, arguments: args, _meta: flow.unknown() });
    const method = constant("tools/call");
    const request = object({ method, params, id: flow.unknown(), jsonrpc: constant("2.0") });
    if (style === "message") run.message = request;
    const given = {
      request: () => [request, flow.unknown()],
      "name-and-arguments": () => [name, args],
      "context-and-params": () => [flow.unknown(), params],
      message: () => flow.parametersOf(handler).map((each) => fieldOf(request, each.name) ?? request),
    };
    flow.invoke(handler, given[style]());
  }

  /** `entry`: where the arguments come in. */
  #run(tool: Registration, evaluate: (run: Run) => void, entry = tool.place): Run {
    const context = this.#context;
    const run: Run = {
      kind: `argument ${this.#count++}`,
      definition: tool.name ? { name: tool.name } : undefined,
      place: tool.place,
      entry,
      schemas: [],
      notes: [],
      flaws: [],
      offers: [],
      reach: emptyReach(),
      unfollowed: [],
      names: new Set(),
    };
    context.run = run;
    const isWhole =
      this.#count < MAX_TOOLS &&
      this.#hasStepsLeft() &&
      context.flow.enter(() => {
        context.flow.place = entry;
        this.#define(tool, run);
        evaluate(run);
      });
    if (!isWhole) run.unfollowed.push({ cause: "limit", place: tool.place });
    context.run = undefined;
    return run;
  }

  #define({ description, schema, annotations, handler }: Registration, run: Run): void {
    const reader = new SchemaReader(this.#context);
    const isTyped = !schema && handler?.closure?.origin?.language === "python";
    const inputSchema = isTyped ? reader.ofParameters([unwrapped(handler)]) : schema && reader.read(schema);
    if (inputSchema) run.schemas.push([ARGUMENTS, inputSchema]);
    const text = textOf(description) ?? description?.text.replaceAll(UNKNOWN, "…");
    const parts = {
      description: text || undefined,
      inputSchema,
      annotations: annotations && reader.json(annotations),
    };
    // The copy drops what is undefined, and what JSON cannot hold.
    if (run.definition) run.definition = JSON.parse(JSON.stringify({ ...run.definition, ...parts })) as Tool;
  }
}

/** The last of each key: code that was evaluated again knew more of its callers. */
function latest<T>(all: readonly T[], keyOf: (item: T) => string): T[] {
  return [...new Map(all.map((item) => [keyOf(item), item])).values()];
}
