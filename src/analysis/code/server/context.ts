import type { Place } from "../../../model/code.ts";
import type { JsonObject } from "../../../model/json.ts";
import type { Flaw, Offer, Reach, SinkKind, Unfollowed, WrongCheck } from "../../../model/server-code.ts";
import type { Tool } from "../../../model/surface.ts";
import { type Facts, factsAbout } from "../facts.ts";
import type { Flow } from "../flow.ts";
import { lookUp } from "../objects.ts";
import { type Call, type Closure, known, optionsOf, type Taint, taintsOf, type Value } from "../value.ts";
import { clearedBySchema, hasField } from "./schema-limits.ts";

/** The detail of the taint on all of a call's arguments. One of them is `args.path`, and a part of it `args.path#host`. */
export const ARGUMENTS = "args";
/** Stands for the parameter where the code takes them all alike. */
export const ALL_PARAMETERS = "arguments";

const MAX_NESTED_VALUES = 300;

/** `args` are the positional ones. Undefined passes the call on to the next entry that fits. */
export type Handler = (context: Context, args: Value[], call: Call) => Value | undefined;
/** Functions by their qualified name. */
export type Library = [RegExp, Handler][];

export type ReachSets = { [Key in keyof Reach]: Set<Reach[Key][number]> };

/** A check that counts wherever in the tool it is made. */
export type Note = WrongCheck | "private-address";

/** One evaluation of a tool's handler. */
export interface Run {
  /** Of the taints on its arguments. Those of other runs may still lie in the program's state. */
  kind: string;
  definition?: Tool;
  place: Place;
  /** Where the arguments come in. */
  entry: Place;
  /** By the detail of what they describe. */
  schemas: [string, JsonObject][];
  notes: [string, Note][];
  flaws: (Omit<Flaw, "trace"> & { trace: Place[] })[];
  offers: Offer[];
  reach: ReachSets;
  change?: { sink: SinkKind; place: Place };
  unfollowed: { cause: Unfollowed["cause"]; place: Place }[];
  /** The texts that the tool's name was compared with. */
  names: Set<string>;
  /** The name was compared with something unknown, so code of other tools may have run too. */
  isAmbiguous?: boolean;
  isInReadOnlyTransaction?: boolean;
  /** What a server that reads JSON-RPC by itself is sent. */
  message?: Value;
}

/** A tool's argument, as it arrives somewhere. */
export interface Argument extends Taint {
  before: string;
  cleared: number;
}

/** The parts of a tool as the code gives them. */
export interface Registration {
  name?: string;
  description?: Value;
  schema?: Value;
  annotations?: Value;
  handler?: Value;
  place: Place;
}

/** A function that is handed every call, or lists the tools. `style`: the arguments that it takes. */
export interface Dispatcher {
  method: "tools/call" | "tools/list";
  style: "request" | "name-and-arguments" | "context-and-params" | "message";
  handler: Value;
  place: Place;
}

export interface HttpUse {
  listeners: { place: Place; isOnAllInterfaces: boolean; isMcp: boolean; checksOrigin?: boolean }[];
  hasTransport?: boolean;
  checksOrigin?: boolean;
  checksCredentials?: boolean;
}

/** All that the evaluation of one server has seen so far. */
export class Context {
  readonly flow: Flow;
  readonly sourceOf: (closure: Closure) => string;
  run: Run | undefined;
  readonly reach: ReachSets = emptyReach();
  readonly registrations: Registration[] = [];
  readonly dispatchers: Dispatcher[] = [];
  /** Objects that look like tools, for when the code does not show how they are registered. */
  readonly lookalikes: Map<string, Registration> = new Map();
  /** The fields that each validator of a pydantic model checks. */
  readonly validators: Map<Closure, string[]> = new Map();
  /** The latest listener for each event. */
  readonly events: Map<string, Value> = new Map();
  readonly http: HttpUse = { listeners: [] };
  hasReadOnlyDatabase = false;
  effects = 0;

  constructor(flow: Flow, sourceOf: (closure: Closure) => string) {
    this.flow = flow;
    this.sourceOf = sourceOf;
  }

  /** Data from the caller of the current tool. */
  source(detail: string): Value {
    const taint = {
      kind: this.run?.kind ?? "",
      detail,
      trace: [this.run?.entry ?? this.flow.place],
      before: "",
    };
    return this.flow.unknown(known("", [taint]));
  }

  /** The current tool's arguments in a value, with all that is known about them here. */
  argumentsIn(value?: Value): Argument[] {
    const { run } = this;
    if (!run || !value) return [];
    return deepTaints(value)
      .filter(({ kind }) => kind === run.kind)
      .map((taint) => ({
        ...taint,
        before: taint.before ?? "",
        cleared:
          (taint.cleared ?? 0) |
          factsAbout(this.flow.paths.facts, taint.detail) |
          clearedBySchema(run.schemas, taint.detail),
      }));
  }

  /** Whether a schema has this argument. */
  declares(detail: string): boolean {
    return (
      this.run?.schemas.some(([root, schema]) =>
        hasField(schema, detail.slice(root.length).split(".").slice(1)),
      ) ?? false
    );
  }

  reaches<Key extends keyof Reach>(key: Key, name: Reach[Key][number]): void {
    if (key !== "variables") this.effects++;
    this.reach[key].add(name);
    this.run?.reach[key].add(name);
  }

  note(value: Value | undefined, note: Note): void {
    for (const { detail } of this.argumentsIn(value)) this.run?.notes.push([wholeOf(detail), note]);
  }

  noted<Wanted extends Note>({ detail }: Argument, ...notes: Wanted[]): Wanted | undefined {
    return notes.find((note) =>
      this.run?.notes.some((each) => each[0] === wholeOf(detail) && each[1] === note),
    );
  }

  report(argument: Argument, flaw: Omit<Flaw, "trace" | "parameter" | "tool">): void {
    const trace = [...argument.trace, this.flow.place];
    this.run?.flaws.push({
      ...flaw,
      tool: this.run.definition?.name,
      parameter: parameterOf(argument),
      trace,
    });
  }

  offer(argument: Argument, sink: SinkKind): void {
    this.run?.offers.push({ sink, parameter: parameterOf(argument) });
  }

  changes(sink: SinkKind): void {
    if (this.run) this.run.change ??= { sink, place: this.flow.place };
  }

  unfollowed(cause: Unfollowed["cause"]): void {
    this.run?.unfollowed.push({ cause, place: this.flow.place });
  }
}

export function emptyReach(): ReachSets {
  const [programs, hosts, addresses] = [new Set<string>(), new Set<string>(), new Set<string>()];
  return { sinks: new Set(), programs, hosts, addresses, variables: new Set(), files: new Set() };
}

/** The argument that a part was taken from. */
export function wholeOf(detail: string): string {
  return detail.replace(/#.*/, "");
}

export function parameterOf({ detail }: Taint): string {
  return detail.replace(/#\w*/g, "").split(".")[1] ?? ALL_PARAMETERS;
}

/** Whether the argument, or the object that it lies in, has such a name. Words are joined by `_`. */
export function isNamed({ detail }: Taint, pattern: RegExp): boolean {
  const names = wholeOf(detail).split(".").slice(1);
  return names.some((name) => pattern.test(name.replace(/(?<=[a-z])(?=[A-Z])|-/g, "_").toLowerCase()));
}

/** A value that is made from a part of another, so that a test of it says nothing about the whole. */
export function partOf(value: Value, label = "part"): Value {
  const taints = deepTaints(value).map((taint) =>
    taint.detail.endsWith(`#${label}`) || taint.detail.length > 100
      ? taint
      : { ...taint, detail: `${taint.detail}#${label}` },
  );
  return known("${_}", taints);
}

/** The facts that each argument in the value is free of these hazards. */
export function about({ taints }: Value, bits: number): Facts {
  return new Map(bits === 0 ? [] : taints.map(({ detail }) => [detail, bits]));
}

/** A container's own taints are those that it was made with. */
export function deepTaints(value: Value): Taint[] {
  if (!value.items) return value.taints;
  const all = new Set([value]);
  const isOpen = ({ items, closure, module }: Value) => items && !closure && !module;
  const leaves: Value[] = [];
  for (const each of all) {
    if (!isOpen(each) || all.size > MAX_NESTED_VALUES) leaves.push(each);
    else for (const item of optionsOf(each).flatMap((option) => option.items ?? option)) all.add(item);
  }
  return taintsOf(leaves);
}

/** A member of an object, or a named argument of the library call that made it. */
export function fieldOf(value: Value | undefined, ...keys: string[]): Value | undefined {
  for (const key of value ? keys : []) {
    const found = (value && lookUp(value, key)?.value) ?? value?.call?.args.find((each) => each.key === key);
    if (found && found.literal !== null) return found;
  }
  return undefined;
}

/** An argument that is given by name, or in an object of options. */
export function optionOf({ args }: Call, name: RegExp): Value | undefined {
  return args
    .flatMap((arg) => (arg.key === undefined && arg.isDictionary ? (arg.items ?? []) : arg))
    .findLast(({ key, literal }) => key !== undefined && name.test(key) && literal !== null);
}

/** Its text, where all of it is known. */
export function textOf(value?: Value): string | undefined {
  return value?.text && !value.items && !value.text.includes("${") ? value.text : undefined;
}

export function methodOf({ name }: Call): string {
  return name.slice(name.lastIndexOf(".") + 1);
}
